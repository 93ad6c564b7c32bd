// What Ruby code means depends on where it stands: what `self` is, where `def` puts a method, which locals are in reach.
// A frame holds that for one scope.
import type { Builder } from "../model/builder.js";
import { type Declaration, type Expression, type Scope, scopesFrom, UNKNOWN } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";

/** The body of a type, and the side of it that gets a member. Without a side, both do. */
export interface Home {
  scope: Scope;
  side?: Declaration["side"];
}

export interface Frame {
  self: Expression;
  /** Where `def` and `attr_reader` declare. */
  methods: Home;
  /** Where `@name = 1` does. */
  fields: Home;
  /** It is a block, and so sees the locals around it. */
  isBlock?: boolean;
}

const frames = new WeakMap<Scope, Frame>();

export function frameOf({ scope: innermost }: Builder): Frame {
  for (const scope of scopesFrom(innermost)) {
    const frame = frames.get(scope);
    if (frame) return frame;
  }
  return { self: UNKNOWN, methods: { scope: innermost }, fields: { scope: innermost } };
}

export function setFrame({ scope }: Builder, frame: Frame): void {
  frames.set(scope, frame);
}

/** Ruby takes a word for a local from its first assignment on, and for a call before that. */
export function isLocalName({ scope: innermost }: Builder, text: string): boolean {
  for (const scope of scopesFrom(innermost)) {
    if (scope.declarations?.has(text)) return true;
    if (frames.has(scope) && !frames.get(scope)?.isBlock) break;
  }
  return false;
}

/** A type for methods whose class the code does not name, as at the top level or in a block that a library evaluates. */
export function namelessHome(builder: Builder, node: Node, bases?: Expression[]): Home {
  const type = builder.define(node, undefined, "type", { traits: ["mixin"], bases });
  return { scope: builder.within("type", node, () => builder.scope, type) };
}

/** The value that has the members of a home. */
export function holderOf({ scope: { owner }, side }: Home): Expression {
  if (!owner) return UNKNOWN;
  return side === "class" ? { kind: "declared", declaration: owner } : { kind: "self", of: owner };
}
