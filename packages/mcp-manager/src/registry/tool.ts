import type { NeuroSpecError } from "@neurospec/base/errors";
import { renderError } from "@neurospec/base/invoke";

export type JsonSchema = Record<string, unknown>;

/** A tool as MCP describes it. */
export interface ToolDefinition {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonSchema;
  annotations?: Record<string, unknown>;
  _meta?: Record<string, unknown>;
}

/** A tool in the registry. `name` is `mcp__<server>__<tool>`, and `inputSchema` is as its server gave it. */
export interface RegisteredTool extends ToolDefinition {
  server: string;
  /** The name under which its server knows it. */
  originalName: string;
  outputSchema?: JsonSchema;
  /** Why `offeredTools` leaves it out, whatever the limit. It can still be called. */
  withheld?: string;
}

/** An MCP result, exactly as the server sent it. */
export interface ToolResult {
  content: { type: string; text?: string; [field: string]: unknown }[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
  [field: string]: unknown;
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(update: { progress: number; total?: number; message?: string }): void;
  /** Sent as the request's `_meta`. */
  meta?: Record<string, unknown>;
  /** Asks in place of the manager's `onQuestion`, which still gets a question that this leaves unanswered. */
  onQuestion?(question: ServerQuestion, signal: AbortSignal): Promise<ServerAnswer | undefined>;
}

/** A server's question to the human: an MCP elicitation, and the server's name. */
export type ServerQuestion = { server: string; message: string } & (
  | { mode: "form"; requestedSchema: JsonSchema }
  | { mode: "url"; url: string }
);

export interface ServerAnswer {
  action: "accept" | "decline" | "cancel";
  content?: Record<string, unknown>;
}

export type CallTool = (args: Record<string, unknown>, options: CallOptions) => Promise<ToolResult> | ToolResult;

export function errorResult(error: NeuroSpecError): ToolResult {
  return { content: [{ type: "text", text: renderError(error) }], isError: true };
}
