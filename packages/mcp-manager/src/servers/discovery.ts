import { isRecord, validate } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import { messageOf } from "@neurospec/base/errors";
import { z } from "zod";
import type { ToolFilter } from "../config/entry.js";
import { matchesAny } from "../registry/names.js";
import type { SourceTool } from "../registry/registry.js";

const MAX_PAGES = 200;
const MAX_TOOLS = 5000;
const MAX_TOOL_CHARS = 200_000;

export type DiscoveredTool = Omit<SourceTool, "call">;

// Only the name is essential. Any other field that is malformed is dropped, since a client would refuse the list for it.
const optional = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
const hint = optional(z.boolean());
const record = optional(z.record(z.string(), z.unknown()));
const toolSchema = z.object({
  name: z.string().min(1),
  title: optional(z.string()),
  description: optional(z.string()),
  inputSchema: z.unknown().optional(),
  outputSchema: record,
  annotations: optional(
    z.looseObject({
      title: optional(z.string()),
      readOnlyHint: hint,
      destructiveHint: hint,
      idempotentHint: hint,
      openWorldHint: hint,
    }),
  ),
  execution: record,
  _meta: record,
});

/** Reads every page of a server's tools. What is wrong with one tool or page is a warning, and spares the rest. */
export async function discoverTools(
  filter: ToolFilter,
  listPage: (cursor: string | undefined) => Promise<Record<string, unknown>>,
): Promise<{ tools: DiscoveredTool[]; warnings: string[] }> {
  const tools = new Map<string, DiscoveredTool>();
  const warnings = new Set<string>();
  const cursors = new Set<string>();
  for (let cursor: string | undefined; ; ) {
    const page = await listPage(cursor);
    if (!Array.isArray(page.tools)) warnings.add("The server's answer to tools/list has no list of tools.");
    for (const listed of Array.isArray(page.tools) ? page.tools.slice(0, MAX_TOOLS) : []) {
      try {
        const tool = readTool(filter, listed);
        if (!tools.has(tool.name)) tools.set(tool.name, tool);
      } catch (error) {
        warnings.add(`A malformed tool was left out: ${clip(messageOf(error), 120)}.`);
      }
    }
    cursor = typeof page.nextCursor === "string" && page.nextCursor ? page.nextCursor : undefined;
    if (cursor === undefined && tools.size < MAX_TOOLS) break;
    if (cursor === undefined || cursors.has(cursor) || cursors.size >= MAX_PAGES || tools.size >= MAX_TOOLS) {
      const cause = cursors.has(cursor ?? "") ? "repeats a page" : `passes ${MAX_PAGES} pages or ${MAX_TOOLS} tools`;
      warnings.add(`The server's list ${cause}, so tools may be missing.`);
      break;
    }
    cursors.add(cursor);
  }
  const allowed = [...tools.values()]
    .filter(isForModels)
    .filter(({ name }) => passes(name, filter.includeTools, filter.excludeTools));
  return { tools: allowed, warnings: [...warnings] };
}

function readTool({ include, exclude }: ToolFilter, listed: unknown): DiscoveredTool {
  // This also throws for nesting too deep to be sent on.
  if (JSON.stringify(listed).length > MAX_TOOL_CHARS) throw new Error("its definition is too large");
  const { execution, inputSchema, ...fields } = validate(toolSchema, listed);
  const tool = { ...fields, inputSchema: isRecord(inputSchema) ? inputSchema : { type: "object" } };
  if (!passes(tool.name, include, exclude)) return { ...tool, withheld: "its server's entry excludes it" };
  if (!isRecord(inputSchema ?? {})) return { ...tool, withheld: "its input schema is not an object" };
  if (execution?.taskSupport === "required") return { ...tool, withheld: "it needs MCP tasks, which are not relayed" };
  return tool;
}

// A server with an interface of its own marks the tools that only that interface may call.
function isForModels({ _meta }: DiscoveredTool): boolean {
  const visibility = isRecord(_meta?.ui) ? _meta.ui.visibility : undefined;
  return !Array.isArray(visibility) || visibility.includes("model");
}

function passes(name: string, include: string[] | undefined, exclude: string[] = []): boolean {
  return (include === undefined || matchesAny(name, include)) && !matchesAny(name, exclude);
}
