import { createHash } from "node:crypto";
import { invalidArgument, validate } from "@neurospec/base/arguments";
import { z } from "zod";

/** One server of a config file. It has `command` or `url`, never both, and any string may hold `${VAR}`. */
export interface ServerEntry {
  /** In kebab-case. */
  name: string;
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  /** Default: the project for a project's entry, and the home folder for a global one. */
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  /** Goes straight to legacy SSE, which is otherwise the fallback. */
  type?: "sse";
  /** `start()` waits for an `eager` server. Default: `background`. */
  tier?: "eager" | "background";
  /** Which tools are offered, as names or patterns with `*`. The others can still be found and called. */
  include?: string[];
  exclude?: string[];
  /** Which tools exist at all. The others cannot be called. */
  includeTools?: string[];
  excludeTools?: string[];
  disabled?: boolean;
}

export type ToolFilter = Pick<ServerEntry, "include" | "exclude" | "includeTools" | "excludeTools">;

// People write ports and switches without quotes.
const scalar = z.preprocess(
  (value) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value),
  z.string(),
);
const patterns = z.array(z.string()).optional();

const entrySchema = z.object({
  name: z
    .string()
    .max(64)
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be in kebab-case, such as my-server"),
  command: z.string().trim().min(1).optional(),
  args: z.array(scalar).optional(),
  env: z.record(z.string(), scalar).optional(),
  cwd: z.string().optional(),
  url: z
    .string()
    .trim()
    .regex(/^(https?:\/\/\S|\$\{|\{env:)/i, "must start with http:// or https://")
    .optional(),
  headers: z.record(z.string(), scalar).optional(),
  type: z.literal("sse").optional(),
  tier: z.enum(["eager", "background"]).optional(),
  include: patterns,
  exclude: patterns,
  includeTools: patterns,
  excludeTools: patterns,
  disabled: z.boolean().optional(),
});

export const ENTRY_KEYS: string[] = Object.keys(entrySchema.shape);

/** Throws an `invalid_argument` error that names the wrong field. */
export function checkEntry(value: unknown): ServerEntry {
  const entry = validate(entrySchema, value);
  if (entry.command && entry.url) throw invalidArgument("A server has command or url, never both.");
  if (!entry.command && !entry.url) throw invalidArgument("A server needs either command or url.");
  return entry;
}

/** Changes with the meaning of an entry, and not with its layout, its dialect or the order of its keys. */
export function digestOf(entry: ServerEntry): string {
  const sorted = (fields: object) =>
    Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  const meaning = { ...entry, env: sorted(entry.env ?? {}), headers: sorted(entry.headers ?? {}) };
  return createHash("sha256")
    .update(JSON.stringify(sorted(meaning)))
    .digest("hex");
}
