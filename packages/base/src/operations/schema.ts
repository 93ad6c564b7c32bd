import { z } from "zod";
import { DEFAULT_MAX_CHARS } from "./budget.js";
import type { Operation } from "./operation.js";

/** The part of JSON Schema that every MCP client and model accepts. */
export interface FlatSchema {
  type: "object" | "array" | "string" | "number" | "integer" | "boolean";
  description?: string;
  enum?: string[];
  default?: unknown;
  properties?: Record<string, FlatSchema>;
  required?: string[];
  items?: FlatSchema;
  /** Present on an object whose keys are the caller's own. */
  additionalProperties?: FlatSchema | true;
}

/** The schema of an operation's arguments, with the root and the budget that all operations share. */
export function argumentSchema(operation: Operation): FlatSchema {
  const schema = flatSchema(operation.input);
  const properties = { ...schema.properties };
  if (operation.rootArgument) {
    properties[operation.rootArgument] = {
      type: "string",
      description: "Project folder. Default: the current project",
    };
  }
  if (!operation.uncut) {
    properties.max_chars = { type: "integer", description: "Result size limit", default: DEFAULT_MAX_CHARS };
  }
  return { ...schema, properties };
}

const flattened = new WeakMap<z.ZodType, FlatSchema>();

/** Every call asks for it more than once, so it is kept. */
export function flatSchema(input: z.ZodType): FlatSchema {
  const flat = flattened.get(input) ?? flatten(z.toJSONSchema(input, { io: "input" }), "input");
  flattened.set(input, flat);
  return flat;
}

// Bounds are dropped to save the model's context: zod still checks them, and its errors name them.
function flatten(schema: z.core.JSONSchema._JSONSchema | z.core.JSONSchema._JSONSchema[], path: string): FlatSchema {
  if (
    typeof schema !== "object" ||
    Array.isArray(schema) ||
    typeof schema.type !== "string" ||
    schema.type === "null"
  ) {
    throw new Error(`${path} must have exactly one type: clients refuse unions and untyped properties.`);
  }
  const flat: FlatSchema = { type: schema.type };
  if (schema.description) flat.description = schema.description;
  if (schema.enum) flat.enum = schema.enum.map(String);
  if (schema.default !== undefined) flat.default = schema.default;
  if (schema.type === "array") flat.items = flatten(schema.items ?? true, `${path}[]`);
  if (schema.properties) {
    flat.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([name, property]) => [name, flatten(property, `${path}.${name}`)]),
    );
  }
  if (schema.required?.length) flat.required = schema.required;
  const values = schema.additionalProperties;
  if (typeof values === "object") flat.additionalProperties = values.type ? flatten(values, `${path}.*`) : true;
  return flat;
}
