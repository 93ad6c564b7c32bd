// The rules of `macro_rules!`. One that parses as a block, with its metavariables as unknown values, is read as such.
import type { Builder, Reader } from "../model/builder.js";
import type { Excerpt } from "../model/excerpts.js";
import { declaredIn, type Name, scopesFrom } from "../model/model.js";
import { wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { attributesBefore } from "./attributes.js";
import { IN_MACRO } from "./tokens.js";

export function macroRules(nodes: readonly Node[], text: string): Excerpt[] {
  return nodes.flatMap((node) => {
    const body = node.type === "macro_rule" ? node.get("right") : undefined;
    if (!body) return [];
    const inner = withoutRepetitions(body, text).slice(1, -1);
    return { start: body.start, text: `{${inner.replace(/\$crate\b/g, " crate").replaceAll("$", "_")}}` };
  });
}

/** The text of a node, in which `$(item),*` has become a single `item`. */
function withoutRepetitions(node: Node, text: string): string {
  let result = "";
  for (const child of node.children) {
    const isMark = node.type === "token_repetition" && /^[$()*+?]$/.test(child.type) && isOutermost(child, node);
    const own = isMark
      ? ""
      : /^token_(?:tree|repetition)$/.test(child.type)
        ? withoutRepetitions(child, text)
        : text.slice(child.start, child.end);
    result = result.padEnd(child.start - node.start) + own;
  }
  return result.padEnd(node.end - node.start);
}

function isOutermost(mark: Node, { children }: Node): boolean {
  return mark === children[0] || mark === children.at(-1) || /[()]/.test(mark.type);
}

export const readMacroDefinition: Reader = (node, builder) => {
  const name = node.get("name");
  builder.define(node, name, "function", { space: "macro" });
  builder.opaque(name?.end ?? node.start, node.end, IN_MACRO.obstacle);
  const calls = new RegExp(`\\b${name?.text.replace(/\W/g, "")}!`);
  const elsewhere = builder.text.slice(0, node.start) + builder.text.slice(node.end);
  const isUsedHere = calls.test(elsewhere) && !attributesBefore(node).some(({ text }) => text.includes("macro_export"));
  for (const rule of node.items) {
    const block = builder.excerpts.get(rule.get("right")?.start ?? -1);
    const first = builder.model.names.length;
    builder.read(block);
    for (const each of builder.model.names.slice(first)) doubt(builder, each, node, isUsedHere);
  }
  // A metavariable, and the kind of fragment that it takes.
  for (const word of wordsIn(node, /\$\w+|(?<=\$\w+:)\w+/g)) builder.name(word, "label");
};

/** Items are declared and looked up where the macro is used, which may be another module, or inside an `impl`. */
function doubt(builder: Builder, name: Name, macro: Node, isUsedHere: boolean): void {
  const word = { start: name.offset, text: name.text };
  const isInner = () =>
    [...scopesFrom(name.scope)].some((scope) => scope.start > macro.start && declaredIn(scope, name).length > 0);
  const isLoose = name.declaration?.kind === "function" && name.scope.parent === builder.scope;
  const isFree = name.form === "bare" && name.space !== "macro" && !isUsedHere && !isInner();
  name.obstacle ??= IN_MACRO.obstacle;
  if (isFree) name.isDoubtful = true;
  if (isFree || isLoose) builder.name(word, "opaque", { ...IN_MACRO, space: name.space });
}
