// Patterns, and the conditions that hold them. The grammar gives both as flat lists of signs and names.
import type { Builder, Reader } from "../model/builder.js";
import { supply, unticked } from "../model/implicit.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { elementOf, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

interface Binding {
  /** It stands after `let` or `var`, where a name is a new variable. */
  isBinding?: boolean;
  visibleFrom?: number;
}

export function bindPattern(builder: Builder, node: Node, value: Expression, how: Binding): void {
  bindParts(builder, node.children, value, how);
}

function bindParts(builder: Builder, parts: Node[], subject: Expression, outer: Binding): void {
  const how = { ...outer, isBinding: outer.isBinding || parts.some(({ type }) => type === "value_binding_pattern") };
  const castAt = parts.findIndex(({ type }) => type === "as" || type === "is");
  const value = castAt < 0 ? subject : (builder.readType(parts[castAt + 1]) ?? UNKNOWN);
  const own = castAt < 0 ? parts : parts.slice(0, castAt);
  const isTuple = own.filter(({ type }) => type === "pattern").length > 1;
  let [owner, enumCase, position]: [Expression, Expression | undefined, number] = [value, undefined, 0];
  for (const [index, part] of own.entries()) {
    const [before, next] = [own[index - 1]?.type, own[index + 1]?.type];
    if (part.type === "pattern") {
      const held: Expression = enumCase
        ? { kind: "parameter", of: enumCase, index: position }
        : isTuple
          ? elementOf(value, position)
          : value;
      bindPattern(builder, part, held, how);
      position++;
    } else if (next === "." && part.isNamed && part.type !== "value_binding_pattern")
      owner = builder.readType(part) ?? UNKNOWN;
    else if (part.type !== "simple_identifier") builder.read(part, value);
    else if (before === ".") enumCase = builder.member(unticked(part), owner, { side: "class" });
    else if (next === ":") builder.name(part, "label");
    else if (!how.isBinding) builder.bare(unticked(part));
    else if (part.text !== "self")
      variable(builder, unticked(part), part, { visibleFrom: how.visibleFrom, space: "value" }, value);
  }
}

/** `let a = b, case .c(let d) = e, f`. */
function readConditions(builder: Builder, nodes: Node[]): void {
  const conditions: Node[][] = [[]];
  let depth = 0;
  for (const node of nodes.filter(({ type }) => !type.endsWith("comment"))) {
    depth += node.type === "(" ? 1 : node.type === ")" ? -1 : 0;
    if (node.type === "," && depth === 0) conditions.push([]);
    else conditions.at(-1)?.push(node);
  }
  for (const parts of conditions) {
    const sign = parts.findIndex(({ type }) => type === "=");
    // In `if let total`, the new variable must keep the name of the old one, and so counts as the same.
    if (sign < 0) builder.readAll(parts);
    else {
      const annotation = parts.find(({ type }) => type === "type_annotation");
      const type = builder.readType(annotation?.items.at(-1));
      const [value = UNKNOWN] = parts.slice(sign + 1).map((part) => builder.read(part, type));
      const pattern = parts.slice(0, sign).filter((part) => part !== annotation);
      bindParts(builder, pattern, type ?? value, { visibleFrom: parts.at(-1)?.end });
    }
  }
}

/** `if`, `while` and `guard`. What a guard binds lasts beyond it, and is not seen in its block. */
export const readConditional: Reader = (node, builder, expected) => {
  const { children } = node;
  const [open, close] = ["{", "}"].map((brace) => children.findIndex(({ type }) => type === brace));
  const [conditions, body] = [children.slice(1, open), children.slice(open, close)];
  if (node.type === "guard_statement") {
    // The block gets the variables as they are before the conditions, which add to a copy.
    const { scope } = builder;
    builder.scope = { ...scope, declarations: new Map(scope.declarations) };
    builder.readAll(body);
    builder.scope = scope;
    readConditions(
      builder,
      conditions.filter(({ type }) => type !== "else"),
    );
    return;
  }
  builder.within("block", node, () => {
    readConditions(builder, conditions);
    for (const part of body) builder.read(part, expected);
  });
  for (const part of children.slice(close)) builder.read(part, expected);
};

export const readSwitch: Reader = (node, builder, expected) => {
  const subject = builder.read(node.get("expr"));
  for (const entry of node.items.filter(({ field }) => field !== "expr")) {
    builder.within("block", entry, () => {
      for (const item of entry.items) {
        if (item.type === "switch_pattern" && item.items[0]) bindPattern(builder, item.items[0], subject, {});
        else builder.read(item, item.type === "statements" ? expected : undefined);
      }
    });
  }
};

export const readFor: Reader = (node, builder) => {
  const [item, collection] = [node.get("item"), node.get("collection")];
  const value = elementOf(builder.read(collection), "loop");
  builder.within("block", node, () => {
    if (item) bindPattern(builder, item, value, { isBinding: !item.child("case") });
    builder.readRest(node, item, collection);
  });
};

export const readCatch: Reader = (node, builder) =>
  builder.within("block", node, () => {
    const pattern = node.get("error");
    if (pattern) bindPattern(builder, pattern, UNKNOWN, {});
    else supply(builder, node, "error", { space: "value" });
    builder.readRest(node, pattern);
  });
