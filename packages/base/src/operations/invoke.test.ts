import { join } from "node:path";
import { argumentSchema } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { invoke } from "@neurospec/base/invoke";
import { scratchFolder } from "@neurospec/testing/project";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";

const operation = {
  name: "echo",
  input: z.object({
    text: z.string(),
    count: z.int().min(1).optional(),
    dry_run: z.boolean().optional(),
    kind: z.enum(["rule", "note"]).optional(),
    tags: z.array(z.string()).optional(),
    nested: z.object({ depth: z.int().optional() }).optional(),
    env: z.record(z.string(), z.string()).optional(),
  }),
  annotations: { destructiveHint: false },
  rootArgument: "project_root",
  run: async (input) => input,
  render: ({ text }) => text,
};
const call = (args, changes = {}, root = "/default") =>
  invoke({ ...operation, ...changes }, args, { root: async () => root });

test.each([
  [
    { count: "3", dry_run: "True", tags: '["a"]', nested: '{"depth":"2"}' },
    { count: 3, dry_run: true, tags: ["a"], nested: { depth: 2 } },
  ],
  [{ count: null, kind: "", nested: { depth: null } }, { nested: {} }],
  [
    { kind: "RULE", dryRun: true, tags: "one" },
    { kind: "rule", dry_run: true, tags: ["one"] },
  ],
  [
    { text: 404, env: { myPort: 80 }, added_by_client: 1 },
    { text: "404", env: { myPort: "80" } },
  ],
  [{ text: '["a"]' }, { text: '["a"]' }],
])("%j is understood", async (args, expected) => {
  expect((await call({ text: "", ...args })).output).toEqual({ text: "", ...expected });
});

test.each([
  [{}, "text: is required"],
  [{ text: "", count: 0 }, "count: Too small"],
  [{ text: "", nested: { depth: "deep" } }, "nested.depth:"],
  [{ text: "", dry_rn: true }, "Did you mean dry_run?"],
  [{ text: "", max_chars: 5 }, "max_chars:"],
])("%j is refused with its cause", async (args, cause) => {
  const { failed, content } = await call(args);
  expect([failed, content[0].text]).toEqual([true, expect.stringContaining("[invalid_argument]")]);
  expect(content[0].text).toContain(cause);
});

test("an operation that changes things refuses any unknown argument", async () => {
  expect((await call({ text: "", preview: true }, { annotations: { destructiveHint: true } })).error.message).toContain(
    "preview",
  );
});

test.each(["project_root", "project_root_path", "project_path"])("%s names the root", async (name) => {
  const folder = scratchFolder({ "web/a.txt": "" });
  const rootOf = async (given) => {
    const { output, error } = await call(
      { text: "", [name]: given },
      { run: async (_, { root }) => ({ text: await root() }) },
      folder,
    );
    return output?.text ?? error.code;
  };
  const web = join(folder, "web");
  expect(await Promise.all([web, ".\\web", "", "missing", "web/a.txt"].map(rootOf))).toEqual([
    web,
    web,
    folder,
    "invalid_root",
    "invalid_root",
  ]);
});

test("a long result is cut to the budget and says so, unless it is uncut", async () => {
  const text = "line\n".repeat(5000);
  expect((await call({ text })).content[0].text).toMatch(/^[\s\S]{7900,8000}$/);
  expect((await call({ text, max_chars: "300" })).content[0].text).toMatch(
    /^[\s\S]{1,270}raise max_chars to see them\.$/,
  );
  expect((await call({ text }, { uncut: true })).content[0].text).toBe(text);
});

test("what is thrown becomes a code, a cause and a next step", async () => {
  const textOf = async (error) => (await call({ text: "" }, { run: () => Promise.reject(error) })).content[0].text;
  expect(await textOf(new NeuroSpecError("not_found", "No such id.", { hint: "List them." }))).toBe(
    "Error [not_found]: No such id.\nList them.",
  );
  expect(await textOf(new TypeError("oops"))).toMatch(/^Error \[internal_error\]: oops\n[^\n]+$/);
});

test("a schema that clients would refuse is caught", () => {
  expect(() => argumentSchema({ ...operation, input: z.object({ id: z.union([z.string(), z.int()]) }) })).toThrow(
    "input.id",
  );
});

test("any arguments are accepted or refused, and nothing else happens", async () => {
  const name = fc.oneof(
    fc.constantFrom(...Object.keys(operation.input.shape), "max_chars", "__proto__", "constructor"),
    fc.string(),
  );
  const property = fc.asyncProperty(
    fc.dictionary(name, fc.oneof(fc.jsonValue(), fc.json(), fc.string())),
    async (args) => {
      expect([undefined, "invalid_argument"]).toContain((await call({ text: "", ...args })).error?.code);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 500 });
});
