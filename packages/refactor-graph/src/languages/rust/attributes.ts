import type { Builder, Reader } from "../model/builder.js";
import type { Declaration, Expression } from "../model/model.js";
import { wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { FORMATTED } from "./tokens.js";

export const IN_DERIVE = "in a list of derives";
const IN_ATTRIBUTE = "in an attribute";
/** The compiler's own attributes, which name nothing of the project. */
const BUILT_IN =
  /^(?:cfg|allow|warn|deny|forbid|expect|test|inline|cold|repr|doc|must_use|feature|ignore|should_panic|deprecated|non_exhaustive|default)$/;
/** Further ones that have no use for the name of a function. */
const INERT = /^(?:rustfmt|clippy)::|(?:^|::)(?:cfg_attr|track_caller|target_feature|instrument|test|main)$/;
/** A function that an attribute names, as in `#[serde(default = "name")]`. */
const NAMED_FUNCTION = /\b(?:default|\w*with|\w+_if|from|into|try_from|getter)\s*=\s*"([\w:]+)/g;
/** The methods that a derive adds, and that give the type itself. */
const DERIVED: Record<string, string> = { Clone: "clone", Default: "default" };

export const readAttribute: Reader = (node, builder) => {
  const { spans } = builder.model;
  const name = node.child("attribute")?.items[0]?.text ?? "";
  const isBuiltIn = BUILT_IN.test(name);
  if (isBuiltIn) spans.push({ start: node.start, end: node.end, kind: "keyword" });
  else builder.opaque(node.start, node.end, name === "derive" ? IN_DERIVE : IN_ATTRIBUTE);
  // The strings of an attribute are prose or settings, other than those that name a function or a field.
  for (const { start, text } of wordsIn(node, /"(?:\\.|[^"\\])*"/gs))
    spans.push({ start, end: start + text.length, kind: "string" });
  if (isBuiltIn) return;
  const named = wordsIn(node, NAMED_FUNCTION).flatMap((path) => wordsIn(path, /\w+/g));
  for (const word of [...named, ...wordsIn(node, FORMATTED)])
    builder.name(word, "opaque", { isQuoted: true, obstacle: IN_ATTRIBUTE });
};

/** Adds `clone` and `default` to the type being read, if the attributes before `item` derive them. */
export function declareDerived(builder: Builder, item: Node, type: Expression): void {
  const { scope } = builder;
  const lists = attributesBefore(item).filter(({ text }) => text.startsWith("#[derive"));
  for (const { start, text } of lists.flatMap((list) => wordsIn(list, /\b[A-Z]\w+/g))) {
    const name = DERIVED[text];
    if (!name) continue;
    const method: Declaration = { kind: "function", name, offset: start, scope, space: "value", type };
    scope.declarations = new Map(scope.declarations).set(name, [method]);
  }
}

/** The first attribute that may export an item or register a function, as `#[get("/")]` does. */
export function decoratorOf(item: Node): string | undefined {
  const attributes = attributesBefore(item);
  if (attributes.some(({ text }) => text.includes("no_mangle"))) return "[no_mangle]";
  const paths = item.type === "function_item" ? attributes.map((each) => each.child("attribute")?.items[0]?.text) : [];
  const path = paths.find((each) => each && !BUILT_IN.test(each) && !INERT.test(each));
  return path && `[${path}]`;
}

export function attributesBefore(item: Node): Node[] {
  const siblings = item.parent?.children ?? [];
  const end = siblings.indexOf(item);
  let start = end;
  while (/^attribute_item$|comment$/.test(siblings[start - 1]?.type ?? "")) start--;
  return siblings.slice(start, end).filter(({ type }) => type === "attribute_item");
}
