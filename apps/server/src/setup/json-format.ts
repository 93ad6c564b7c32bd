import { append, remove, replace, styleOf } from "@neurospec/base/jsonc-edits";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { type Format, nested } from "./format.js";

/** JSON with comments and trailing commas. */
export const json: Format = {
  parse(text) {
    const tree = treeOf(text);
    // The parser's objects have no prototype, and would equal no others.
    return tree ? JSON.parse(JSON.stringify(getNodeValue(tree))) : {};
  },
  set,
};

function set(text: string, path: string[], value: unknown): string {
  const tree = treeOf(text);
  const { newline } = styleOf(text);
  if (!tree) return set(`${text.trim() ? text.trimEnd() + newline : ""}{}${newline}`, path, value);

  let node = tree;
  for (const [depth, key] of path.entries()) {
    const child = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    if (!child) return append(text, node, nested(path.slice(depth + 1), value), key);
    node = child;
  }
  if (value === undefined) return remove(text, node);
  if (node.type !== "array" || !Array.isArray(value)) return replace(text, node, value);
  const edited = withOneItemChanged(text, node, value);
  return edited === undefined ? text : set(edited, path, value);
}

// Item by item, so that comments inside the list stay.
function withOneItemChanged(text: string, list: Node, wanted: unknown[]): string | undefined {
  const items = list.children ?? [];
  const index = items.findIndex((item, at) => JSON.stringify(getNodeValue(item)) !== JSON.stringify(wanted[at]));
  const wrong = items[index];
  if (wrong) return items.length > wanted.length ? remove(text, wrong) : replace(text, wrong, wanted[index]);
  return items.length < wanted.length ? append(text, list, wanted[items.length]) : undefined;
}

function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return tree;
  const line = text.slice(0, first.offset).split("\n").length;
  throw new Error(`it is not valid JSON at line ${line} (${printParseErrorCode(first.error)})`);
}
