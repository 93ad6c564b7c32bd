// Models and shells send arguments in many near-right forms. This module turns them into what a schema wants.
import type { z } from "zod";
import { NeuroSpecError } from "../errors.js";
import { nearNames } from "../text/near-names.js";
import { clip } from "./budget.js";
import { type FlatSchema, flatSchema } from "./schema.js";

export { argumentSchema, type FlatSchema } from "./schema.js";

const MAX_REPORTED_ISSUES = 5;

export function invalidArgument(message: string, hint = "Correct the arguments and try again."): NeuroSpecError {
  return new NeuroSpecError("invalid_argument", message, { hint });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks a value against a schema, and throws an `invalid_argument` error that names each wrong field. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? "is required" : undefined),
  });
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map(({ path, message }) => clip(path.length > 0 ? `${path.join(".")}: ${message}` : message, 300));
  throw invalidArgument(issues.join("; "));
}

/**
 * Validates after repairing what is unambiguous: JSON in a string, `null` or `""` for an absent value, the case of an
 * enum value, a camelCase name, one item for a list. An unknown name is dropped, since some clients add their own,
 * unless it looks like a typo or `strict` is set.
 */
export function parseArguments<Input>(schema: z.ZodType<Input>, value: unknown, strict = false): Input {
  return validate(schema, repair(value, flatSchema(schema), strict));
}

/** The top-level names that `parseArguments` would drop. */
export function unknownNames(schema: z.ZodType, value: Record<string, unknown>): string[] {
  const { properties = {}, additionalProperties } = flatSchema(schema);
  const isUnknown = (name: string) => !Object.hasOwn(properties, snakeCase(name)) && !isBlank(value[name]);
  return additionalProperties ? [] : Object.keys(value).filter(isUnknown);
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

function repair(value: unknown, schema: FlatSchema, strict: boolean): unknown {
  if (schema.type === "string") {
    const text = typeof value === "number" || typeof value === "boolean" ? String(value) : value;
    if (typeof text !== "string") return text;
    return schema.enum?.find((option) => option.toLowerCase() === text.trim().toLowerCase()) ?? text;
  }
  const parsed = typeof value === "string" ? parseJson(schema.type === "boolean" ? value.toLowerCase() : value) : value;
  const { items } = schema;
  if (items) return (Array.isArray(parsed) ? parsed : [value]).map((item) => repair(item, items, strict));
  return schema.type === "object" && isRecord(parsed) ? repairObject(parsed, schema, strict) : parsed;
}

function repairObject(value: Record<string, unknown>, schema: FlatSchema, strict: boolean): Record<string, unknown> {
  const { properties = {}, required = [], additionalProperties } = schema;
  const repaired: [string, unknown][] = [];
  for (const [key, item] of Object.entries(value)) {
    const name = additionalProperties ? key : snakeCase(key);
    const property = Object.hasOwn(properties, name) ? properties[name] : undefined;
    const blank = isBlank(item);
    if (property) {
      if (!blank || required.includes(name)) repaired.push([name, repair(item ?? undefined, property, strict)]);
    } else if (additionalProperties) {
      repaired.push([key, additionalProperties === true ? item : repair(item, additionalProperties, strict)]);
    } else if (!blank) {
      refuseUnknown(key, Object.keys(properties), strict);
    }
  }
  return Object.fromEntries(repaired);
}

function refuseUnknown(name: string, known: string[], strict: boolean): void {
  const [near] = nearNames(name, known);
  if (!near && !strict) return;
  const hint = near ? `Did you mean ${near}?` : `The arguments are: ${known.join(", ")}.`;
  throw invalidArgument(`Unknown argument ${clip(name, 80)}.`, hint);
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z0-9])([A-Z])/g, "$1_$2")
    .replaceAll("-", "_")
    .toLowerCase();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
