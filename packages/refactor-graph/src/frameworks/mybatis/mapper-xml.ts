// Reads a mapper's XML, tag by tag. Each open element says which object its properties and its expressions belong to.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Expression, UNKNOWN } from "../../languages/model/model.js";
import { elementOf, wordsIn } from "../../languages/model/readers.js";
import { WRITABLE } from "../beans/beans.js";
import { blanked, capitalised } from "../reading.js";
import { type Context, parametersOf, readExpression, readPath, readPlaceholders } from "./expressions.js";

export const ALIAS = "type with an alias";
export const STATEMENTS = "MyBatis statements";

/** The text of one, for what it names in ways that cannot be renamed. */
export interface Statement extends Word {
  id: string;
  /** The class that its rows become, without its package. */
  result?: string;
  /** The properties that its result map ties to a column. */
  mapped: string[];
}

interface Element extends Context {
  /** What a result map is filling. */
  result: Expression;
  mapped: string[];
  statement?: Statement;
}

const TAG = /<(\/?)(\w+)((?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>/g;
const TYPE_ATTRIBUTES = ["type", "ofType", "javaType", "resultType", "parameterType", "typeHandler"];

function attributesOf({ start, text }: Word): Map<string, Word> {
  return new Map(
    Array.from(
      text.matchAll(/([\w:]+)\s*=\s*("[^"]*"|'[^']*')/g),
      ({ index, 0: whole, 1: key = "", 2: quoted = "" }) => [
        key,
        { start: start + index + whole.length - quoted.length + 1, text: quoted.slice(1, -1) },
      ],
    ),
  );
}

/** A value of the class with this full name, or with this alias. */
function readType(builder: Builder, written: Word): Expression {
  const parts = wordsIn(written, /\w+/g);
  const first = parts.findIndex(({ text }) => /^\p{Lu}/u.test(text));
  const packages = parts.slice(0, first < 0 ? -1 : first);
  const [outer, ...nested] = parts.slice(packages.length);
  if (!outer) return UNKNOWN;
  for (const part of packages) builder.name(part, "label");
  const asType = { use: "type", space: "value" } as const;
  const namespace: Expression = { kind: "namespace", name: packages.map(({ text }) => text).join(".") };
  const head =
    packages.length > 0
      ? builder.member(outer, namespace, asType)
      : builder.bare({ start: outer.start, text: capitalised(outer.text) }, { ...asType, onlyFor: ALIAS });
  return { kind: "instance", of: nested.reduce((of, part) => builder.member(part, of, asType), head) };
}

/** `findAll` in this mapper, or `app.UserMapper.findAll`. */
export function readStatementId(builder: Builder, { start, text }: Word, mapper: Expression): void {
  const dot = text.lastIndexOf(".");
  const owner = dot < 0 ? mapper : readType(builder, { start, text: text.slice(0, dot) });
  builder.member({ start: start + dot + 1, text: text.slice(dot + 1) }, owner, { space: "method" });
}

/** Reads the attributes of an element, and gives what holds inside it. */
function enter(
  builder: Builder,
  tag: string,
  attributes: Map<string, Word>,
  outer: Element,
  mapper: Expression,
): Element {
  const inner = { ...outer, statement: undefined };
  const read = <Result>(key: string, work: (word: Word) => Result) => {
    const word = attributes.get(key);
    return word && work(word);
  };
  const [type, ofType, javaType] = TYPE_ATTRIBUTES.map((key) => read(key, (word) => readType(builder, word)));
  const id = /^(?:select|insert|update|delete)$/.test(tag) ? attributes.get("id") : undefined;
  if (id) inner.parameters = { kind: "member", of: mapper, name: parametersOf(id.text) };
  const statement = id ?? attributes.get("select");
  if (statement) readStatementId(builder, statement, mapper);

  const filled = { parameters: outer.result, variables: new Map() };
  const property = read("property", (word) => readPath(builder, word, filled, WRITABLE));
  const held = property && (tag === "collection" ? elementOf(property, "loop") : property);
  inner.result = type ?? ofType ?? (tag === "collection" ? held : (javaType ?? held)) ?? outer.result;
  read("property", ({ text }) => outer.mapped.push(text));
  if (tag === "resultMap" || property) inner.mapped = [];

  read("keyProperty", (word) => wordsIn(word, /[\w.]+/g).map((path) => readPath(builder, path, inner, WRITABLE)));
  read(tag === "bind" ? "value" : "test", (word) => readExpression(builder, word, inner));
  const collection = read("collection", (word) => readPath(builder, word, inner));
  const variables = new Map(outer.variables);
  read("item", ({ text }) => variables.set(text, elementOf(collection ?? UNKNOWN, "loop")));
  read("index", ({ text }) => variables.set(text, UNKNOWN));
  if (tag === "bind") read("name", ({ text }) => (outer.variables = variables.set(text, UNKNOWN)));
  // These are names of SQL, or of the file's own fragments and result maps.
  for (const key of ["column", "item", "index", "refid", "resultMap", ...(id ? [] : ["id"])])
    read(key, (word) => builder.name(word, "label"));
  return { ...inner, variables };
}

export function readMapper(builder: Builder): void {
  const text = blanked(builder.text, /<!--.*?-->/gs);
  const outermost: Element = { parameters: UNKNOWN, variables: new Map(), result: UNKNOWN, mapped: [] };
  const open: Element[] = [];
  const statements = new Map<Statement, string | undefined>();
  const resultMaps = new Map<string | undefined, Pick<Statement, "result" | "mapped">>();
  const classOf = (word: Word | undefined) => word && capitalised(word.text.replace(/.*[.$]/, ""));
  let mapper: Expression = UNKNOWN;
  let end = 0;
  for (const { index, 0: whole, 1: closes, 2: tag = "", 4: isEmpty } of text.matchAll(TAG)) {
    const outer = open.at(-1) ?? outermost;
    readPlaceholders(builder, { start: end, text: text.slice(end, index) }, outer);
    end = index + whole.length;
    if (closes) {
      const { statement } = open.pop() ?? {};
      if (statement) statement.text = text.slice(statement.start, index);
      continue;
    }
    const attributes = attributesOf({ start: index, text: whole });
    const [namespace, id] = [attributes.get("namespace"), attributes.get("id")?.text];
    if (tag === "mapper" && namespace) mapper = readType(builder, namespace);
    const element = enter(builder, tag, attributes, outer, mapper);
    if (tag === "resultMap") resultMaps.set(id, { result: classOf(attributes.get("type")), mapped: element.mapped });
    else if (id && open.length === 1) {
      element.statement = { id, start: end, text: "", result: classOf(attributes.get("resultType")), mapped: [] };
      statements.set(element.statement, attributes.get("resultMap")?.text);
    }
    if (!isEmpty) open.push(element);
  }
  builder.model.facts[STATEMENTS] = Array.from(statements, ([each, map]) => ({
    ...each,
    ...(map && resultMaps.get(map)),
  }));
}
