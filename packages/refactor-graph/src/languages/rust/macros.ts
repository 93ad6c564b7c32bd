// The grammar gives the arguments of a macro only as tokens. Most are plain expressions, so chains of paths, members and
// calls are read from them. Whatever else a token might be, only the macro's expansion could tell.
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, each, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readPathPart } from "./paths.js";

const IN_MACRO = { obstacle: "inside a macro" };
const WORD = /^(?:identifier|self|crate|super|primitive_type|default|union)$/;
/** What may stand before an expression. */
const OPENER = /^(?:[({[,;&=+*/!<>%-]|[=!<>]=|=>|&&|\|\||\.\.=?|mut|mutable_specifier|as|if|match|return|in)$/;
/** A captured argument, width or precision. */
const FORMATTED = /(?<=(?<!\{)\{)[a-z_]\w*(?=[}:])|(?<=(?<!\{)\{\w*:[^{}]*)[a-z_]\w*(?=\$[^{}"]*\})/gi;
/** A function that an attribute names, as in `#[serde(default = "name")]`. */
const NAMED_FUNCTION = /\b(?:default|\w*with|\w+_if|from|into|try_from|getter)\s*=\s*"([\w:]+)/g;
const DOC_TEST = /^[ \t]*\/\/[/!][ \t]*```(.*)\r?\n((?:[ \t]*\/\/[/!](?![ \t]*```).*\r?\n)*)[ \t]*\/\/[/!][ \t]*```/gm;

/** Gives the value of the first expression. `struct` is set for the fields of a literal. */
function readTokens(builder: Builder, tree: Node, struct?: Expression): Expression {
  const tokens = tree.children.filter(({ type }) => !type.endsWith("comment"));
  const bound = boundNames(tree);
  let first: Expression | undefined;
  let value: Expression = UNKNOWN;
  for (const [index, token] of tokens.entries()) {
    const [before = "", after = ""] = [tokens[index - 1]?.type, tokens[index + 1]?.type];
    const isCall = tokens[index + 1]?.children[0]?.type === "(";
    if (token.type === "token_tree") {
      const opener = token.children[0]?.type;
      const isStruct = opener === "{" && /^[A-Z]/.test(tokens[index - 1]?.text ?? "");
      const created: Expression | undefined = isStruct
        ? value.kind === "name"
          ? { kind: "instance", of: value }
          : value
        : undefined;
      const inner = readTokens(builder, token, created);
      const follows = WORD.test(before) || before === "token_tree";
      if (opener === "(" && follows) value = builder.call(value, token.children.length > 2 ? [inner] : []);
      else value = created ?? (opener === "[" && follows ? { kind: "element", of: value, by: "index" } : UNKNOWN);
    } else if (token.type.endsWith("string_literal")) {
      for (const word of wordsIn(token, FORMATTED)) builder.bare(word, { space: "value", isQuoted: true });
      value = builtin("str");
    } else if (!WORD.test(token.type)) {
      if (token.type === "?") value = { kind: "unwrapped", of: value };
      if (token.type === "," || index === tokens.length - 1) first ??= value;
      if (!/^(?:[.?&]|::)$/.test(token.type)) value = UNKNOWN;
    } else if (before === ".")
      value = builder.member(token, value, { ...IN_MACRO, space: isCall || after === "::" ? "value" : "field" });
    else if (struct && /^[{,]$|^(?:ref|mut)/.test(before) && /^[:,}]$/.test(after)) {
      const start = /^[{,]$/.test(before) ? token.start : (tokens[index - 1]?.start ?? 0);
      const isShorthand = after !== ":";
      builder.member(token, struct, {
        ...IN_MACRO,
        space: "field",
        shorthand: isShorthand ? { side: "key", start } : undefined,
      });
      if (isShorthand) builder.bare(token, { ...IN_MACRO, space: "value", shorthand: { side: "value", start } });
    } else if (
      before === "::" ||
      ((OPENER.test(before) || (struct && before === ":")) && after !== "=" && after !== ":" && !bound.has(token.text))
    ) {
      const space = after === "::" ? "type" : after === "!" ? "macro" : "value";
      value = readPathPart(builder, token, before === "::" ? value : undefined, space, IN_MACRO);
    } else value = builder.name(token, "opaque", IN_MACRO);
  }
  return first ?? UNKNOWN;
}

/** The variables that closures and `let` declare among the tokens, which would be mistaken for outer ones. */
function boundNames(tree: Node): Set<string> {
  let top = tree;
  while (top.parent?.type === "token_tree") top = top.parent;
  const known =
    bindings.get(top) ??
    new Set(
      top.text
        .match(/\|[^|\n]{1,80}\||\b(?:let|for)\s[^=;]{1,80}?(?:=|\bin\b)/g)
        ?.join()
        .match(/\b[a-z_]\w*/g),
    );
  bindings.set(top, known);
  return known;
}
const bindings = new WeakMap<Node, Set<string>>();

const readInvocation: Reader = (node, builder) => {
  const target = node.get("macro");
  const path = target?.get("path");
  const macro = readPathPart(
    builder,
    target?.get("name") ?? target ?? node,
    path && builder.reading("types", () => builder.read(path)),
    "macro",
    { use: "call" },
  );
  const tree = node.child("token_tree");
  const first = tree ? readTokens(builder, tree) : UNKNOWN;
  const name = macro.kind === "name" ? macro.text : "";
  return name === "vec" ? builtin("array", first) : name === "format" ? builtin("str") : UNKNOWN;
};

const readAttribute: Reader = (node, builder) => {
  builder.opaque(node.start, node.end, "in an attribute");
  const text = { start: node.start, text: node.text };
  // The strings of an attribute are prose or settings, other than those that name a function or a field.
  for (const { start, text: literal } of wordsIn(text, /"(?:\\.|[^"\\])*"/gs))
    builder.model.spans.push({ start, end: start + literal.length, kind: "string" });
  const named = wordsIn(text, NAMED_FUNCTION).flatMap((path) => wordsIn(path, /\w+/g));
  for (const word of [...named, ...wordsIn(text, FORMATTED)])
    builder.name(word, "opaque", { isQuoted: true, obstacle: "in an attribute" });
};

export function readDocTests(builder: Builder): void {
  for (const { index, 0: whole, 1: tags = "", 2: code = "" } of builder.text.matchAll(DOC_TEST)) {
    if (!/^(?:\s|,|rust|no_run|should_panic|edition\d+)*$/.test(tags)) continue;
    const lines = { start: index + whole.indexOf("\n") + 1, text: code };
    // The comments and strings of an example stay text.
    const plain = wordsIn(lines, /^[ \t]*\/\/[/!]|\/\/.*|"[^"\n]*"|([^"/\n]+)/gm).filter(({ text }) => text !== "");
    for (const { start, text } of plain) builder.opaque(start, start + text.length, "in a doc test", "doc");
  }
}

export const macroReaders: Record<string, Reader> = {
  macro_invocation: readInvocation,
  macro_definition: (node, builder) => {
    const name = node.get("name");
    builder.define(node, name, "function", { space: "macro" });
    builder.opaque(name?.end ?? node.start, node.end, "inside a macro");
    for (const word of wordsIn(node, /\$\w+/g)) builder.name(word, "label");
  },
  ...each("attribute_item inner_attribute_item", readAttribute),
};
