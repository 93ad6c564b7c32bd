import { expect, test } from "vitest";
import { setUp } from "../../test/manager.js";

function offer(inputSchema: Record<string, unknown>) {
  const { manager } = setUp();
  manager.register("a", { name: "tool", inputSchema }, () => ({ content: [] }));
  return { schema: manager.offeredTools()[0]?.inputSchema, withheld: manager.tools()[0]?.withheld };
}

const string = { type: "string" };
const object = (properties: object, rest = {}) => ({ type: "object", properties, ...rest });

test("leaves a good schema as it is, also where arguments are named like keywords", () => {
  const properties = { anyOf: { ...string, default: { $ref: "x" } }, definitions: { type: "array", items: string } };
  const schema = object(properties, { required: ["anyOf"], additionalProperties: false });
  expect(offer(schema).schema).toEqual(schema);
});

test.each([
  ["an array without items", { type: "array" }, { type: "array", items: {} }],
  ["a nullable type list", { type: ["string", "null"] }, string],
  ["an optional value", { anyOf: [string, { type: "null" }], title: "T" }, { ...string, title: "T" }],
  ["a reference", { $ref: "#/$defs/id", description: "D" }, { ...string, description: "D" }],
  ["constants", { oneOf: [1, 2].map((it) => ({ type: "integer", const: it })) }, { type: "integer", enum: [1, 2] }],
  ["a tuple", { type: "array", prefixItems: [string, string], items: false }, { type: "array", items: string }],
  ["mixed types", { type: ["string", "number"] }, { description: 'One of: [{"type":"string"},{"type":"number"}]' }],
  ["a required flag", { ...string, required: true }, string],
  ["an intersection", { allOf: [object({ a: string }), object({ b: string })] }, object({ a: string, b: string })],
])("repairs %s", (_what, before, after) => {
  expect(offer(object({ it: before }, { $defs: { id: string } })).schema).toEqual(object({ it: after }));
});

test("merges a union at the root, and requires only what every branch does", () => {
  const branch = (kind: string) =>
    object({ kind: { ...string, const: kind }, [kind]: string }, { required: ["kind", kind] });
  expect(offer({ oneOf: [branch("a"), branch("b")] }).schema).toEqual(
    object({ kind: { ...string, enum: ["a", "b"] }, a: string, b: string }, { required: ["kind"] }),
  );
});

test.each([
  [object({ child: { $ref: "#" } }), "recursive"],
  [object({ it: { $ref: "other.json#/a" } }), "does not contain"],
  [object({ it: "string" }), "not a schema"],
  [object({ "filter[name]": string }), "argument name"],
  [string, "does not describe an object"],
])("withholds %j", (schema, reason) => {
  expect(offer(schema)).toEqual({ schema: undefined, withheld: expect.stringContaining(reason) });
});
