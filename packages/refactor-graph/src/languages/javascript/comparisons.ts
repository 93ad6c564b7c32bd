// A test that compares a value with a literal expects that literal to have the value's members.
import type { Builder } from "../model/builder.js";
import type { Expression } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";

const COMPARES_ARGUMENTS = /^(?:deep(?:Strict)?Equal|partialDeepStrictEqual|assertEquals)$/;
const MATCHERS = /^(?:to(?:Strict)?Equal|toMatchObject)$/;

/** Reads the arguments of `deepEqual(actual, wanted)` or `expect(actual).toEqual(wanted)`, and of no other call. */
export function readComparison(builder: Builder, callee: Expression, nodes: Node[]): Expression[] | undefined {
  if (callee.kind !== "name") return undefined;
  const { text, receiver } = callee;
  const isExpectation =
    receiver?.kind === "call" && receiver.callee.kind === "name" && receiver.callee.text === "expect";
  const takesBoth = COMPARES_ARGUMENTS.test(text) && nodes.length > 1;
  const actual = takesBoth ? builder.read(nodes[0]) : isExpectation && MATCHERS.test(text) && receiver.arguments[0];
  if (!actual) return undefined;
  const [wanted, ...rest] = nodes.slice(takesBoth ? 1 : 0);
  const other = builder.read(wanted, actual);
  if (actual.kind === "name") actual.comparedWith = other;
  if (other.kind === "name") other.comparedWith = actual;
  return [...(takesBoth ? [actual] : []), other, ...builder.readAll(rest)];
}
