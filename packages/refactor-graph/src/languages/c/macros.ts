// Macros are not expanded. A body that parses as statements is read like a function's, and any other is left opaque.
import type { Builder, Reader, Word } from "../model/builder.js";
import type { Excerpt } from "../model/excerpts.js";
import { parameter, readFunction, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { COMMENT_OR_STRING, codeOf, directivesIn, type Macro, macrosIn, WORD } from "./directives.js";
import { privateReach } from "./scopes.js";

const IN_MACRO = "in the body of a macro";
const PASTED = /\w+(?:\s*##\s*\w+)+/g;
/** A macro that stands for an attribute, with its arguments. The parser is not shown those. */
const DECORATION = /\b[A-Z][A-Z\d]*_\w+(?:\([^();{}]*\))?/g;
const BEFORE_NAME = /^[ \t*]+(?!__|asm\b|final\b)\w*[a-z]\w*\s*\(/;

export function macroBodies(_nodes: readonly Node[], text: string): Excerpt[] {
  return macrosIn(codeOf(text)).flatMap(({ body }) => {
    const code = body.text
      .replace(PASTED, (pasted) => "_".repeat(pasted.length))
      .replace(/#\s*\w+/g, (quoted) => `${'"'.padEnd(quoted.length - 1)}"`)
      .replace(/[\\#]/g, " ");
    return /[A-Za-z]/.test(code) ? { start: body.start - 1, text: `{${code};}` } : [];
  });
}

export const readTranslationUnit: Reader = (node, builder) => {
  builder.scope.namespace = "";
  builder.readRest(node);
  const code = codeOf(builder.text);
  const macros = macrosIn(code);
  // Where the grammar ended a macro early, it has taken the rest for code.
  dropNamesIn(builder, macros);
  undeclareDecorations(builder);
  for (const macro of macros) readMacro(builder, node, macro);
  readHiddenWords(builder, code);
};

function dropNamesIn({ model }: Builder, macros: Macro[]): void {
  const long = macros.map(({ body }) => body).filter(({ text }) => text.includes("\n"));
  const isInside = (offset: number) => long.some(({ start, text }) => start <= offset && offset < start + text.length);
  model.names = model.names.filter(({ offset }) => !isInside(offset));
}

/** In `int LIB_CALL main()`, the grammar takes the macro for the name that is declared. No name is followed by another. */
function undeclareDecorations({ model, text }: Builder): void {
  for (const name of model.names) {
    const { declaration, offset, text: word } = name;
    if (
      !declaration ||
      !/^[A-Z][A-Z\d_]+$/.test(word) ||
      !BEFORE_NAME.test(text.slice(offset + word.length, offset + word.length + 80))
    )
      continue;
    declaration.scope.declarations?.delete(word);
    Object.assign(name, { form: "bare", declaration: undefined, space: undefined });
  }
}

function readMacro(builder: Builder, file: Node, { name, parameters, body }: Macro): void {
  const kind = parameters ? "function" : "variable";
  const macro = builder.declare(name, kind, { reach: privateReach(builder), traits: ["macro"] });
  const block = builder.excerpts.get(body.start - 1);
  const first = builder.model.names.length;
  readFunction(builder, block ?? file, parameters ? macro : builder.define(file, undefined, "function"), () => {
    Object.assign(builder.scope, { start: name.start, end: body.start + body.text.length });
    for (const word of parameters ?? []) parameter(builder, word, file);
    const [statement, second] = block?.items ?? [];
    if (statement?.type !== "expression_statement" || second) builder.readAll(block?.items ?? []);
    else builder.assign(macro, builder.read(statement.items[0]), file);
  });
  // A word that is pasted to another is only a piece of a name, unless it is a parameter.
  const own = builder.model.names.splice(first).filter(({ text }) => !text.includes("##"));
  builder.model.names.push(...own);
  const pieces = wordsIn(body, PASTED).flatMap((pasted) => wordsIn(pasted, WORD));
  const read = new Set(own.map(({ offset }) => offset));
  for (const word of wordsIn(body, WORD).filter(({ start }) => !read.has(start))) {
    if (parameters?.some(({ text }) => text === word.text)) builder.bare(word, { scope: macro.body });
    else if (pieces.some(({ start }) => start === word.start)) builder.name(word, "label");
    else builder.opaque(word.start, word.start + word.text.length, IN_MACRO);
  }
}

/** The names in conditions, and the macros that were blanked so that the file would parse. */
function readHiddenWords(builder: Builder, code: string): void {
  const { names, spans, root } = builder.model;
  const read = new Set(names.map(({ offset }) => offset));
  const isUnread = ({ start, text }: Word) => !read.has(start) && text !== "defined";
  const directives = directivesIn(code);
  const tests = directives.filter(({ keyword }) => /^(?:if|elif|undef)/.test(keyword));
  for (const word of tests.flatMap((each) => wordsIn(each, WORD)).filter(isUnread)) builder.bare(word);
  const lines = directives.map(({ start, text }) => ({ start, text: builder.text.slice(start, start + text.length) }));
  for (const { start, text } of lines.flatMap((line) => wordsIn(line, COMMENT_OR_STRING)))
    spans.push({ start, end: start + text.length, kind: text.startsWith("/") ? "comment" : "string" });
  for (const { start, text } of directives.filter(({ keyword }) => keyword === "error" || keyword === "warning"))
    spans.push({ start, end: start + text.length, kind: "comment" });

  const outsideDirectives = code.replace(/^[ \t]*#(?:\\\r?\n|.)*/gm, (line) => " ".repeat(line.length));
  for (const decoration of wordsIn({ start: 0, text: outsideDirectives }, DECORATION).filter(isUnread)) {
    const [macro] = wordsIn(decoration, WORD);
    if (macro && /^[A-Z\d_]+$/.test(macro.text)) builder.bare(macro, { scope: root });
    const guard = /^\w+\((\w+)\)$/.test(decoration.text) ? wordsIn(decoration, WORD)[1] : undefined;
    const before = guard && names.findLast(({ offset, declaration }) => declaration && offset < guard.start);
    if (guard && before && isUnread(guard)) builder.bare(guard, { scope: before.scope });
  }
}
