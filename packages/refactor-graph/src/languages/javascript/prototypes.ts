// Before `class`, a constructor function got its supertypes and mixins through statements about its prototype.
import type { Builder } from "../model/builder.js";
import { declarationsOf, type Expression } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";

/** Reads `Cart.prototype = value`, given `Cart.prototype`. */
export function assignPrototype(builder: Builder, prototype: Expression, value: Expression): void {
  const isCreated = value.kind === "call" && value.callee.kind === "name" && value.callee.text === "create";
  if (prototype.kind === "instance") addBases(builder, prototype.of, isCreated ? value.arguments.slice(0, 1) : [value]);
}

/** Reads `inherits(Cart, Base)`, `Object.setPrototypeOf(Cart.prototype, …)` and `Object.assign(Cart.prototype, …)`. */
export function readInheritance(
  builder: Builder,
  callee: Expression,
  [first, ...rest]: Expression[],
  firstNode: Node | undefined,
): void {
  const called = callee.kind === "name" ? callee.text : "";
  if (called === "inherits" && first && rest[0]) addBases(builder, first, [{ kind: "instance", of: rest[0] }]);
  else if (
    first?.kind === "instance" &&
    firstNode?.type === "member_expression" &&
    /^(?:setPrototypeOf|assign|extend|mixin)$/.test(called)
  )
    addBases(builder, first.of, rest);
}

function addBases(builder: Builder, type: Expression, bases: Expression[]): void {
  if (type.kind !== "name" || type.form !== "bare") return;
  // A function is hoisted, so it may be declared further down.
  builder.later(() => {
    const [declaration] = declarationsOf(type);
    const [assigned] = declaration?.assignments ?? [];
    const held = declaration?.kind === "variable" && assigned?.value.kind === "declared" && assigned.value.declaration;
    const owner = held || declaration;
    if (owner) owner.bases = [...(owner.bases ?? []), ...bases];
  });
}
