import { parseQuestionnaire, validateAnswers } from "@neurospec/probe-forms";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setup } from "../test/setup.js";

const question = { id: "a", question: "A?" };
const option = { label: "One", value: "1" };

test("a questionnaire is read leniently", () => {
  const sloppy = [{ id: 1, question: "A?", context: null, multiSelect: "true", options: [{ label: "One", value: 1 }] }];
  expect(parseQuestionnaire({ title: "T", questions: JSON.stringify(sloppy) })).toEqual({
    title: "T",
    questions: [{ id: "1", question: "A?", multi_select: true, options: [option] }],
  });
});

test.each([
  [{ title: undefined }, /title: is required/],
  [{ questions: [] }, /questions: .*1/],
  [{ questions: [question, question] }, /questions.1.id: "a" is used twice/],
  [{ questions: [{ ...question, question: " " }] }, /questions.0.question: must not be blank/],
  [{ questions: [{ ...question, options: [option, option] }] }, /options.1.value: "1" is used twice/],
  [{ questions: [{ ...question, options: [{ label: "One" }] }] }, /options.0.value: is required/],
  [{ questions: Array.from({ length: 101 }, (_, id) => ({ ...question, id })) }, /questions: .*100/],
  [{ questions: [{ ...question, options: Array.from({ length: 51 }, (_, value) => ({ ...option, value })) }] }, /50/],
])("a bad questionnaire is refused with its cause, case %#", (change, cause) => {
  expect(() => parseQuestionnaire({ title: "T", questions: [question], ...change })).toThrow(cause);
});

test("any questionnaire reads the same with its lists and switches as JSON strings, and with nulls for what is absent", () => {
  const words = fc.stringMatching(/^[a-z中"[{]\S{0,8}$/);
  const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined });
  const choice = fc.record({ label: words, value: words, recommended: maybe(fc.boolean()) });
  const options = maybe(fc.uniqueArray(choice, { selector: ({ value }) => value }));
  const any = fc.record({
    id: words,
    question: words,
    context: maybe(words),
    multi_select: maybe(fc.boolean()),
    options,
  });
  const sloppy = (value: unknown): unknown => {
    if (Array.isArray(value)) return JSON.stringify(value.map(sloppy));
    if (typeof value !== "object") return value === undefined ? null : String(value);
    return Object.fromEntries(Object.entries(value ?? {}).map(([key, field]) => [key, sloppy(field)]));
  };
  const property = fc.property(fc.uniqueArray(any, { minLength: 1, selector: ({ id }) => id }), (questions) => {
    expect(parseQuestionnaire(sloppy({ title: "T", questions }))).toEqual({ title: "T", questions });
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

const db = { question_id: "db", selected_options: ["sqlite"] };
const systems = { question_id: "systems", selected_options: ["win32", "linux", "win32"], custom_input: " BSD " };

test("answers come in the questionnaire's order, and a text question may stay empty", () => {
  expect(validateAnswers(setup, [systems, { ...db, custom_input: " " }])).toMatchObject([
    {
      question_id: "db",
      question: "Which database?",
      selected_options: ["sqlite"],
      custom_input: null,
      is_custom: false,
    },
    { question_id: "systems", selected_options: ["linux", "win32"], custom_input: " BSD ", is_custom: true },
    { question_id: "notes", selected_options: [], custom_input: null, is_custom: false },
  ]);
});

test.each([
  [[systems], /"Which database\?" needs an answer/],
  [[{ ...db, selected_options: ["SQLite"] }, systems], /has no option "SQLite"/],
  [[{ ...db, selected_options: ["sqlite", "postgres"] }, systems], /one option only/],
  [[{ ...db, custom_input: "MySQL" }, systems], /no custom text/],
  [[db, db, systems], /"db" is answered twice/],
  [[db, systems, { question_id: "other" }], /no question's id/],
  ["db", /array/],
])("answers that do not fit are refused with their cause, case %#", (responses, cause) => {
  expect(() => validateAnswers(setup, responses)).toThrow(cause);
});
