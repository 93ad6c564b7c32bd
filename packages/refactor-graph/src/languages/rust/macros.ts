// The grammar gives the arguments of a macro only as tokens. Most are a list of expressions, and are parsed again as one.
import type { Builder, Reader } from "../model/builder.js";
import type { Excerpt } from "../model/excerpts.js";
import { declaredIn, type Expression, NULL, scopesFrom, UNKNOWN } from "../model/model.js";
import { builtin, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readPathPart } from "./paths.js";
import { FORMATTED, IN_MACRO, readTokens } from "./tokens.js";

/** The standard macros that take nothing but expressions. */
const PLAIN = /^(?:(?:debug_)?assert\w*|e?print(?:ln)?|write(?:ln)?|format(?:_args)?|vec|dbg|panic|unreachable|todo)$/;
const DIVERGING = /^(?:panic|unreachable|todo|unimplemented|bail)$/;

/** `text` is what these nodes were parsed from, in which an example has lost its comment marks. */
export function macroArguments(nodes: readonly Node[], text: string): Excerpt[] {
  return nodes.flatMap((node) => {
    const tree = node.type === "macro_invocation" ? node.child("token_tree") : undefined;
    // What is in braces is seldom an expression, and a failed parse is slow.
    if (!tree?.child("(", "[") || node.get("macro")?.text === "matches") return [];
    const inner = text.slice(tree.start + 1, tree.end - 1);
    return inner.includes("=>") && !/\bmatch\b/.test(inner) ? [] : { start: tree.start, text: `[${inner}];` };
  });
}

export const readInvocation: Reader = (node, builder, expected) => {
  const target = node.get("macro") ?? node;
  const path = target.get("path") && builder.reading("types", () => builder.read(target.get("path")));
  const word = target.get("name") ?? target;
  readPathPart(builder, word, path, "macro", { use: "call" });
  const tree = node.child("token_tree");
  const list = tree && builder.excerpts.get(tree.start)?.child("array_expression");
  if (!list && tree) readTokens(builder, tree);
  const [first] = list ? builder.reading("values", () => readArguments(builder, list, PLAIN.test(word.text))) : [];
  if (word.text === "vec") return first ? builtin("array", first) : (expected ?? builtin("array", UNKNOWN));
  return word.text === "format" ? builtin("str") : DIVERGING.test(word.text) ? NULL : UNKNOWN;
};

function readArguments(builder: Builder, list: Node, isPlain: boolean): Expression[] {
  const keyOf = (item: Node) => (item.type === "assignment_expression" ? item.get("left") : undefined);
  const keys = list.items.flatMap((item) => keyOf(item)?.text ?? []);
  return list.items.map((item) => {
    const key = keyOf(item);
    if (key?.type === "identifier") {
      builder.name(key, isPlain ? "label" : "opaque", IN_MACRO);
      return builder.read(item.get("right"));
    }
    for (const word of item.type.endsWith("string_literal") ? wordsIn(item, FORMATTED) : []) {
      if (keys.includes(word.text)) builder.name(word, "label");
      else builder.bare(word, { space: "value", isQuoted: true });
    }
    // A macro may make a field or a method of a lone word.
    const mayBeMember = !isPlain && item.type === "identifier" && !isVariable(builder, item);
    if (mayBeMember) builder.name(item, "member", { ...IN_MACRO, receiver: UNKNOWN, space: undefined });
    return builder.read(item);
  });
}

function isVariable({ scope }: Builder, { text, start }: Node): boolean {
  const isDeclared = [...scopesFrom(scope)].some(
    (each) => each.kind !== "type" && declaredIn(each, { text, offset: start }).length > 0,
  );
  return isDeclared || /^[A-Z]/.test(text);
}
