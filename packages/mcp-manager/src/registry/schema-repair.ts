// One schema that a model's API refuses fails every request of a conversation. The server checks its own arguments,
// so a repair may loosen a schema.
import { isRecord } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import type { JsonSchema } from "./tool.js";

const TYPES: unknown[] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const SUBSCHEMAS = ["items", "additionalProperties", "propertyNames", "contains"];
const DROPPED = ["$defs", "definitions", "not", "if", "then", "else", "dependentSchemas", "patternProperties"];
const MAX_NODES = 5000;
const MAX_DEPTH = 40;

type Repair = (schema: unknown) => JsonSchema;

/** The schema without references, unions or arrays that lack `items`. Throws the reason when it cannot be repaired. */
export function repairSchema(root: unknown): JsonSchema {
  let nodes = 0;
  const atDepth =
    (depth: number): Repair =>
    (schema) => {
      if (depth > MAX_DEPTH || ++nodes > MAX_NODES) throw new Error("is recursive or too large");
      if (typeof schema === "boolean") return {};
      if (!isRecord(schema)) throw new Error("has a part that is not a schema");
      const { $ref, ...rest } = schema;
      const repair = atDepth(depth + 1);
      return $ref === undefined ? repairNode(schema, repair) : repair({ ...resolveReference(root, $ref), ...rest });
    };
  const { enum: _values, ...schema } = atDepth(0)(root);
  if ((schema.type ?? "object") !== "object") throw new Error("does not describe an object");
  if (Object.keys(propertiesOf(schema)).some((name) => !/^[\w.-]{1,64}$/.test(name))) {
    throw new Error("has an argument name that some models refuse");
  }
  return { ...schema, type: "object", properties: propertiesOf(schema) };
}

function repairNode(original: JsonSchema, repair: Repair): JsonSchema {
  const { anyOf, oneOf, allOf, prefixItems, ...schema } = original;
  for (const key of DROPPED) delete schema[key];
  // A tuple becomes a list of any of its members.
  const tuple = prefixItems ?? schema.items;
  if (Array.isArray(tuple)) schema.items = { anyOf: tuple };
  for (const key of SUBSCHEMAS) {
    if (schema[key] !== undefined && (key === "items" || typeof schema[key] !== "boolean")) {
      schema[key] = repair(schema[key]);
    }
  }
  if (schema.properties !== undefined) {
    if (!isRecord(schema.properties)) throw new Error("has properties that are not a map");
    schema.properties = Object.fromEntries(Object.entries(schema.properties).map(([key, it]) => [key, repair(it)]));
  }
  if (schema.required !== undefined) schema.required = requiredOf(schema);

  const types = schema.type === undefined ? [] : [schema.type].flat();
  const unknown = types.find((type) => !TYPES.includes(type));
  if (unknown !== undefined) throw new Error(`has the unknown type ${clip(JSON.stringify(unknown), 40)}`);
  if (Array.isArray(schema.type)) delete schema.type;

  const unions = [anyOf, oneOf, schema.type === undefined && types.map((type) => ({ type }))].filter(Array.isArray);
  const parts = [...(Array.isArray(allOf) ? allOf.map(repair) : []), ...unions.map((it) => either(it.map(repair)))];
  const merged = parts.reduce(both, schema);
  if (merged.required !== undefined && requiredOf(merged).length === 0 && !Array.isArray(original.required)) {
    delete merged.required;
  }
  return merged.type === "array" ? { items: {}, ...merged } : merged;
}

function both(a: JsonSchema, b: JsonSchema): JsonSchema {
  const merged = { ...b, ...a };
  if (a.description && b.description) merged.description = `${a.description} ${b.description}`;
  if (a.properties && b.properties) merged.properties = { ...propertiesOf(b), ...propertiesOf(a) };
  if (a.required && b.required) merged.required = [...new Set([...requiredOf(a), ...requiredOf(b)])];
  return merged;
}

/** One schema that accepts what any of the branches does, except `null`. */
function either(all: JsonSchema[]): JsonSchema {
  const distinct = [...new Map(all.map((branch) => [JSON.stringify(branch), branch])).values()];
  const branches = distinct.filter(({ type }) => type !== "null");
  const [first = {}] = branches;
  if (branches.length < 2) return first;
  const type = branches.every((branch) => branch.type === first.type) ? first.type : undefined;
  const typed = type === undefined ? {} : { type };

  if (branches.every((branch) => "const" in branch || Array.isArray(branch.enum))) {
    return { ...typed, enum: [...new Set(branches.flatMap((branch) => branch.enum ?? [branch.const]))] };
  }
  if (branches.every((branch) => branch.type === "object" || branch.properties || branch.required)) {
    const variants = branches.flatMap((branch) => Object.entries(propertiesOf(branch)));
    const merge = (name: string) => either(variants.flatMap(([key, it]) => (key === name ? [it] : [])));
    const properties = Object.fromEntries([...new Set(variants.map(([name]) => name))].map((it) => [it, merge(it)]));
    const required = requiredOf(first).filter((name) => branches.every((it) => requiredOf(it).includes(name)));
    return { type: "object", properties, required };
  }
  return {
    ...typed,
    ...(type === "array" && { items: {} }),
    description: `One of: ${clip(JSON.stringify(branches), 600)}`,
  };
}

function resolveReference(root: unknown, reference: unknown): JsonSchema {
  const [start, ...path] = String(reference).split("/");
  const step = (node: unknown, key: string) =>
    Object(node)[decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~")];
  const found = start === "#" ? path.reduce(step, root) : undefined;
  if (!isRecord(found)) throw new Error(`refers to ${clip(String(reference), 80)}, which it does not contain`);
  return found;
}

function propertiesOf(schema: JsonSchema): Record<string, JsonSchema> {
  return (schema.properties ?? {}) as Record<string, JsonSchema>;
}

function requiredOf({ required }: JsonSchema): string[] {
  return Array.isArray(required) ? required.filter((name) => typeof name === "string") : [];
}
