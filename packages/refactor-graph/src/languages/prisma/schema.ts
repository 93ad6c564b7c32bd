// Reads a schema: blocks, with one field or attribute on each line. All of a project's schemas share one namespace, and
// where several have a model of one name, a file means the nearest.
import { blank } from "../model/blanking.js";
import type { Builder, Word } from "../model/builder.js";
import type { Declaration, Expression } from "../model/model.js";
import { builtin, wordsIn } from "../model/readers.js";

export const SCHEMA = "@prisma/client";
export const MODEL = "Prisma model";

const NOT_CODE = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const BLOCK = /\b(?:model|view|type|enum|generator|datasource)[ \t]+\w+\s*\{[^{}]*\}/g;
const SCALAR = /^(?:String|Boolean|Int|BigInt|Float|Decimal|DateTime|Json|Bytes|Unsupported)$/;
/** A list of fields, with the name of the argument that it is. */
const LIST = /\w*\s*:?\s*\[[^\]]+\]/g;
const MIGRATE = "Run prisma generate. No migration was edited.";

function exposureOf(name: string, what: "table" | "column" | "value" | "type", isMapped: boolean): string {
  const attribute = what === "table" || what === "type" ? "@@map" : "@map";
  if (isMapped) return `${attribute} keeps the name of the ${what} of ${name}. ${MIGRATE}`;
  return `${name} is also a ${what} in the database, which prisma migrate would drop with its data. Keep it with ${attribute}("${name}"), or write the rename into the new migration. ${MIGRATE}`;
}

/** The fields in `@@index([a, b(sort: Desc)])`, and in `@relation(fields: [a], references: [b])`. */
function readLists(builder: Builder, line: Word, self: Expression, related: Expression): void {
  for (const list of wordsIn(line, LIST)) {
    const items = wordsIn(list, /(?<=[[,]\s*)\w+\b(?!\s*:)/g);
    for (const item of items) builder.member(item, list.text.startsWith("references") ? related : self);
  }
}

function readField(builder: Builder, line: Word, owner: Declaration): void {
  const [name, written] = wordsIn(line, /\w+/g);
  if (!name || !written) return;
  const isScalar = SCALAR.test(written.text);
  const one: Expression = isScalar
    ? builtin(written.text)
    : { kind: "instance", of: builder.bare(written, { use: "type" }) };
  const isList = builder.text.startsWith("[]", written.start + written.text.length);
  // Without `@relation`, a field of another block's type may be an enum's column or the far side of a relation.
  const mayBeColumn = isScalar || !line.text.includes("@relation");
  const column = mayBeColumn ? exposureOf(name.text, "column", /(?<!@)@map\b/.test(line.text)) : MIGRATE;
  const exposure = `${name.text} is also a key in the JSON of ${owner.name}. ${isScalar || !mayBeColumn ? "" : "Unless it is a relation: "}${column}`;
  builder.declare(name, "variable", { type: isList ? builtin("Array", one) : one, exposure });
  const [defaults] = isScalar ? [] : wordsIn(line, /@default\(([^()]*)\)/g);
  for (const value of defaults ? wordsIn(defaults, /\w+/g) : []) builder.member(value, one);
  if (line.text.includes("@relation")) readLists(builder, line, builder.self(), one);
}

function readBlock(builder: Builder, block: Word): void {
  const [keyword, name] = wordsIn(block, /\w+/g);
  if (!keyword || !name || /^(?:generator|datasource)$/.test(keyword.text)) return;
  const isEnum = keyword.text === "enum";
  const owner = builder.declare(name, "type", {
    role: isEnum ? undefined : MODEL,
    traits: isEnum ? ["definition"] : ["definition", "interface"],
    exposure: exposureOf(name.text, isEnum ? "type" : "table", block.text.includes("@@map")),
  });
  const readLines = () => {
    // An attribute's arguments may go on over several lines.
    for (const line of wordsIn(block, /(?<=\n[ \t]*)[@\w](?:[^\n(]|\((?:[^()]|\([^()]*\))*\))*/g)) {
      const [value] = wordsIn(line, /^\w+/g);
      if (!value) readLists(builder, line, builder.self(), builder.self());
      else if (!isEnum) readField(builder, line, owner);
      else {
        const exposure = exposureOf(value.text, "value", line.text.includes("@map"));
        builder.declare(value, "variable", { traits: ["static", "final"], exposure });
      }
    }
  };
  builder.within("type", { start: block.start, end: block.start + block.text.length }, readLines, owner);
}

export function readSchema(builder: Builder): void {
  const { root, spans, names } = builder.model;
  root.namespace = SCHEMA;
  const code = builder.text.replace(NOT_CODE, (found, start: number) => {
    spans.push({ start, end: start + found.length, kind: found.startsWith('"') ? "string" : "comment" });
    return blank(found);
  });
  const blocks = wordsIn({ start: 0, text: code }, BLOCK);
  for (const block of blocks) readBlock(builder, block);
  // What else a block holds is Prisma's own: attributes, their arguments and settings.
  const read = new Set(names.map(({ offset }) => offset));
  for (const { start, text } of blocks.flatMap((block) => wordsIn(block, /\w+/g)))
    if (!read.has(start)) spans.push({ start, end: start + text.length, kind: "keyword" });
}
