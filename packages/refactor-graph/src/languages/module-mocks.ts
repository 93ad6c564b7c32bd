// The keys of what the factory in `vi.mock("./cart", factory)` returns stand in for the exports of that module.
import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField } from "../syntax/nodes.js";

const MOCK = /^(?:(?:vi|vitest|jest)\.(?:mock|doMock|unstable_mockModule)|mock\.module)$/;
const WRAPPER = /^(?:parenthesized|as|satisfies)_expression$/;

/** Reads a key of an object literal inside the factory of a mock. */
export function readMockKey(key: SyntaxNode, name: string): Partial<Mention> | undefined {
  const isShorthand = key.type === "shorthand_property_identifier";
  const literal = isShorthand ? key.parent : key.parent?.parent;
  if (literal?.type !== "object" || !(isShorthand || isField(key, "key") || isField(key, "name"))) return undefined;
  const factory = ancestor(literal, ["arrow_function", "function_expression"]);
  const call = factory?.parent?.parent;
  if (!factory || !MOCK.test(fieldText(call, "function") ?? "")) return undefined;
  const specifier = /^(?:import\(\s*)?["'`]([^"'`]+)/.exec(factory.parent?.firstNamedChild?.text ?? "")?.[1];
  if (!specifier) return undefined;
  let holder = literal.parent;
  while (holder && WRAPPER.test(holder.type)) holder = holder.parent;
  const isReturned = holder?.id === factory.id || holder?.type === "return_statement";
  const link = { specifier, name };
  return isReturned && !isShorthand ? { form: "name", link, declares: undefined } : { mocks: link };
}
