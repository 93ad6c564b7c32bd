// The arguments of a macro that are no list of expressions. Chains of paths, members and calls are still read from the
// tokens. Whatever else a token might be, only the macro's expansion could tell.
import type { Builder } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, elementOf, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readPathPart } from "./paths.js";

export const IN_MACRO: { obstacle: string } = { obstacle: "inside a macro" };
/** A captured argument, width or precision. */
export const FORMATTED: RegExp = /(?<=(?<!\{)\{)[a-z_]\w*(?=[}:])|(?<=(?<!\{)\{\w*:[^{}]*)[a-z_]\w*(?=\$[^{}"]*\})/gi;
const WORD = /^(?:identifier|self|crate|super|primitive_type|default|union)$/;
/** What may stand before an expression. */
const OPENER = /^(?:[({[,;&=+*/!<>%-]|[=!<>]=|=>|&&|\|\||\.\.=?|mut|mutable_specifier|as|if|match|return|in)$/;
const BINDER = /\|[^|\n]{1,80}\||\b(?:let|for)\s[^=;]{1,80}?(?:=|\bin\b)/g;

interface Position {
  token: Node;
  before?: Node;
  after?: Node;
  /** The value of the chain so far. */
  value: Expression;
  /** Set among the fields of a literal. */
  struct?: Expression;
  /** The variables that closures and `let` declare among the tokens, which would be mistaken for outer ones. */
  bound: Set<string>;
}

export function readTokens(builder: Builder, tree: Node): void {
  const bound = new Set(
    tree.text
      .match(BINDER)
      ?.join()
      .match(/\b[a-z_]\w*/g),
  );
  readTree(builder, tree, bound);
}

/** Gives the value of the first expression. */
function readTree(builder: Builder, tree: Node, bound: Set<string>, struct?: Expression): Expression {
  const tokens = tree.children.filter(({ type }) => !type.endsWith("comment"));
  let first: Expression | undefined;
  let value: Expression = UNKNOWN;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "," || index === tokens.length - 1) first ??= value;
    value = readToken(builder, { token, before: tokens[index - 1], after: tokens[index + 1], value, struct, bound });
  }
  return first ?? UNKNOWN;
}

function readToken(builder: Builder, position: Position): Expression {
  const { token, value } = position;
  if (token.type === "token_tree") return readGroup(builder, position);
  if (WORD.test(token.type)) return readWord(builder, position);
  if (token.type.endsWith("string_literal")) {
    for (const word of wordsIn(token, FORMATTED)) builder.bare(word, { space: "value", isQuoted: true });
    return builtin("str");
  }
  if (token.type === "?") return { kind: "unwrapped", of: value };
  return /^(?:[.&]|::)$/.test(token.type) ? value : UNKNOWN;
}

function readGroup(builder: Builder, { token, before, value, bound }: Position): Expression {
  const opener = token.children[0]?.type;
  if (opener === "{" && /^[A-Z]/.test(before?.text ?? "")) {
    const created: Expression = value.kind === "name" ? { kind: "instance", of: value } : value;
    readTree(builder, token, bound, created);
    return created;
  }
  const inner = readTree(builder, token, bound);
  const follows = WORD.test(before?.type ?? "") || before?.type === "token_tree";
  if (!follows || opener === "{") return UNKNOWN;
  return opener === "[" ? elementOf(value, "index") : builder.call(value, token.children.length > 2 ? [inner] : []);
}

function readWord(builder: Builder, position: Position): Expression {
  const { token, value, struct, bound } = position;
  const [before = "", after = ""] = [position.before?.type, position.after?.type];
  if (before === ".") {
    const isCall = position.after?.children[0]?.type === "(" || after === "::";
    return builder.member(token, value, { ...IN_MACRO, space: isCall ? "value" : "field" });
  }
  if (struct && /^[{,]$|^(?:ref|mut)/.test(before) && /^[:,}]$/.test(after))
    return readField(builder, position, struct);
  const opensValue = OPENER.test(before) || (struct && before === ":");
  const isPath = before === "::" || (opensValue && after !== "=" && after !== ":" && !bound.has(token.text));
  if (!isPath) return builder.name(token, "opaque", IN_MACRO);
  const space = after === "::" ? "type" : after === "!" ? "macro" : "value";
  return readPathPart(builder, token, before === "::" ? value : undefined, space, IN_MACRO);
}

function readField(builder: Builder, { token, before, after }: Position, struct: Expression): Expression {
  const { start } = before && /^(?:ref|mut)/.test(before.type) ? before : token;
  const isShorthand = after?.type !== ":";
  const shorthand = isShorthand ? ({ side: "key", start } as const) : undefined;
  builder.member(token, struct, { ...IN_MACRO, space: "field", shorthand });
  if (isShorthand) builder.bare(token, { ...IN_MACRO, space: "value", shorthand: { side: "value", start } });
  return UNKNOWN;
}
