import { clip, countOf, fitLines } from "@neurospec/base/budget";
import { z } from "zod";
import { WaitingRequests } from "../consent/waiting-requests.js";
import type { McpManager } from "../manager.js";
import type { ManagerOptions } from "../options.js";
import type { RegisteredTool, ToolResult } from "../registry/tool.js";
import type { ServerStatus } from "../servers/status.js";

const SUMMARY_CHARS = 110;
const MAX_WARNINGS = 5;
const MAX_MATCHES = 15;

export const querySchema: z.ZodString = z.string().max(4000, "is over 4,000 characters");

/** `asked` marks a server that is in no config yet, because its install waits for the human. */
type ListedServer = Omit<ServerStatus, "tier"> & { asked?: true };
type Project = Pick<ManagerOptions, "root" | "folders">;

export interface Listing {
  root?: string;
  servers: ListedServer[];
  problems: string[];
  importable?: { file: string; names: string[] }[];
  query?: string;
  tools?: RegisteredTool[];
}

/** The words of a listing that differ between an agent and a terminal. */
export type Advice = {
  approve(name: string, asked?: true): string;
  retry?(name: string): string;
  add: string;
  import: string;
  instructions?(name: string): string;
};

export function serversOf(manager: McpManager, { root, folders }: Project): Listing {
  const { servers, ...files } = manager.status();
  const listed = new Map<string, ListedServer>(servers.map((server) => [server.name, server]));
  for (const { action, name, scope, file } of new WaitingRequests(folders, root).list()) {
    if (action !== "install" || listed.has(name)) continue;
    listed.set(name, { name, state: "needs approval", scope, file, toolCount: 0, warnings: [], asked: true });
  }
  return { root, servers: [...listed.values()], ...files };
}

export async function listingOf(manager: McpManager, project: Project, query?: string): Promise<Listing> {
  return { ...serversOf(manager, project), query, tools: query ? await manager.searchTools(query) : manager.tools() };
}

/** Every server's state comes first. When the budget runs short, tools lose their summaries before any is left out. */
export function renderListing(listing: Listing, maxChars: number, advice: Advice): string {
  const { root, servers, problems, importable = [], query, tools } = listing;
  const head = [
    `${countOf(servers.length, "MCP server")} ${root ? `for ${root}` : "(global only: no project was detected)"}`,
    ...problems.map((problem) => `Problem: ${problem}`),
    ...servers.flatMap((server) => serverLines(server, advice)),
    ...importable.map(({ file, names }) => `Not read: ${file} has ${clip(names.join(", "), 200)}. ${advice.import}`),
    ...(servers.length === 0 ? [advice.add] : []),
  ];
  if (!tools || (!query && tools.length === 0)) return head.join("\n");

  const shown = query ? tools.slice(0, MAX_MATCHES) : tools;
  const best = shown.length < tools.length ? `, the best ${shown.length}` : "";
  head.push("", `${countOf(tools.length, "tool")}${query ? ` for "${clip(query, 80)}"` : ""}${best}`);
  const summarised = [...head, ...shown.map((tool) => `${tool.name}${summaryOf(tool)}`)].join("\n");
  if (summarised.length <= maxChars) return summarised;
  const names = [...head, "Summaries are left out; give a query to see some.", ...shown.map(({ name }) => name)];
  return fitLines(names, maxChars, (count) => `… ${count} more lines; give a query or raise max_chars.`);
}

/** A tool's description and its schemas, as its server gave them. */
export function renderTool(tool: RegisteredTool): string {
  const { name, server, originalName, description, inputSchema, outputSchema, annotations, withheld } = tool;
  const lines = [
    `${name} (${originalName} of the server ${server})`,
    withheld && `Not offered directly, because ${withheld}.`,
    `Arguments: ${JSON.stringify(inputSchema)}`,
    description,
    annotations && `Annotations: ${JSON.stringify(annotations)}`,
    outputSchema && `Result: ${JSON.stringify(outputSchema)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** A result for a reader of plain text. */
export function renderResult({ content, structuredContent }: ToolResult): string {
  if (content.length === 0 && structuredContent) return JSON.stringify(structuredContent, null, 2);
  return content.map(({ type, text }) => text ?? `[${type}: use --json to get it]`).join("\n");
}

function serverLines(server: ListedServer, advice: Advice): string[] {
  const { name, state, scope, file, toolCount, error, warnings, asked, instructions } = server;
  const tools = state === "ready" || toolCount > 0 ? `, ${countOf(toolCount, "tool")}` : "";
  const notes = [
    state === "needs approval" && advice.approve(name, asked),
    state === "invalid" ? `${error} (in ${file})` : error,
    state === "failed" && advice.retry?.(name),
    instructions && advice.instructions?.(name),
    ...warnings.slice(0, MAX_WARNINGS),
    warnings.length > MAX_WARNINGS && `… ${warnings.length - MAX_WARNINGS} more warnings.`,
  ];
  const indented = notes.flatMap((note) => (note ? note.split("\n").map((line) => `    ${line}`) : []));
  return [`- ${name} (${scope}): ${state}${tools}`, ...indented];
}

function summaryOf({ description, title }: RegisteredTool): string {
  const [sentence] = (description ?? title ?? "").trim().split(/(?<=\.)\s|(?<=。)|\n/, 1);
  return sentence ? `: ${clip(sentence, SUMMARY_CHARS)}` : "";
}
