// The variables that patterns, `foreach` and queries declare. A pattern's `expected` is the value that it is matched with.
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, either, elementOf, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { typeOf } from "./names.js";

/** Declares `name`, or each variable of `(a, (b, c))`. */
export function readDesignation(
  builder: Builder,
  node: Node | undefined,
  value: Expression,
  from: number | undefined = node?.start,
): void {
  if (node?.type === "identifier") variable(builder, node, node, { type: value, space: "value", visibleFrom: from });
  else if (node && /^(?:tuple_pattern|parenthesized_variable_designation)$/.test(node.type)) {
    for (const [position, part] of node.items.entries())
      readDesignation(builder, part, elementOf(value, position), from);
  } else builder.read(node);
}

/** `Cart cart`, `var (a, b)`, `Cart { Total: 0 } cart`, `[first, ..] all`, and the variable of `out` or `catch`. */
export const readDeclaringPattern: Reader = (node, builder, expected = UNKNOWN) => {
  const value = typeOf(builder, node.get("type")) ?? expected;
  const designation = node.get("name") ?? node.child("parenthesized_variable_designation");
  for (const part of node.items.filter((item) => item !== designation && item !== node.get("type"))) {
    if (part.type === "property_pattern_clause") for (const each of part.items) readSubpattern(builder, each, value);
    else if (part.type === "positional_pattern_clause")
      for (const each of part.items) readSubpattern(builder, each, UNKNOWN);
    else
      builder.read(
        part,
        node.type === "list_pattern" && part.type !== "slice_pattern" ? elementOf(value, "index") : undefined,
      );
  }
  readDesignation(builder, designation, value);
};

function readSubpattern(builder: Builder, node: Node, subject: Expression): void {
  const readPath = (path: Node | undefined): Expression =>
    path?.type === "member_access_expression"
      ? builder.member(path.get("name"), readPath(path.get("expression")))
      : builder.member(path, subject);
  builder.read(node.items.at(-1), node.child(":") ? readPath(node.items[0]) : UNKNOWN);
}

export const readCombinedPattern: Reader = (node, builder, expected) => {
  // After `Cart and`, the value has a narrower type.
  for (const part of node.items)
    builder.read(part, node.type === "and_pattern" && part.field === "right" ? UNKNOWN : expected);
};

export const readSwitchExpression: Reader = (node, builder, expected) => {
  const [subject, ...arms] = node.items;
  const value = builder.read(subject);
  const readArm = (arm: Node) =>
    arm.items.map((part, index) => builder.read(part, index === 0 ? value : expected)).at(-1);
  return either(...arms.map((arm) => builder.within("block", arm, () => readArm(arm) ?? UNKNOWN)));
};

export const readForEach: Reader = (node, builder) =>
  builder.within("block", node, () => {
    const visited = elementOf(builder.read(node.get("right")), "loop");
    readDesignation(builder, node.get("left"), typeOf(builder, node.get("type")) ?? visited, node.get("right")?.end);
    builder.read(node.get("body"));
  });

/** Each clause sees the variables of those before it. It gives what the last one selects. */
export const readQuery: Reader = (node, builder) =>
  builder.within("block", node, () => {
    let selected: Expression = UNKNOWN;
    for (const clause of node.items) {
      if (clause.type === "from_clause" || clause.type === "join_clause") readSource(builder, clause);
      else if (clause.type === "let_clause")
        readDesignation(builder, clause.items[0], builder.read(clause.items[1]), clause.end);
      else if (clause.type === "identifier") readDesignation(builder, clause, selected);
      else if (clause.type === "select_clause") selected = builder.read(clause.items[0]);
      else if (clause.type === "group_clause") selected = builtin("array", builder.readAll(clause.items)[0]);
      else builder.read(clause);
    }
    return builtin("array", selected);
  });

function readSource(builder: Builder, clause: Node): void {
  const [name, source, ...rest] = clause.items.filter(({ field }) => field !== "type");
  const visited = elementOf(builder.read(source), "loop");
  const element = builder.readType(clause.get("type")) ?? visited;
  readDesignation(builder, name, element, source?.end);
  for (const part of rest) {
    if (part.type === "join_into_clause") readDesignation(builder, part.items[0], builtin("array", element));
    else builder.read(part);
  }
}
