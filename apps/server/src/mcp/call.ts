import type {
  ClientCapabilities,
  ElicitRequestParams,
  ElicitResult,
  Progress,
  Server,
  ServerContext,
} from "@modelcontextprotocol/server";
import { habitsOf } from "./known-clients.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One call and the client behind it, the same in both eras of the protocol. */
export interface Call {
  clientName: string;
  capabilities: ClientCapabilities;
  signal: AbortSignal;
  /** Absent unless the client asked for progress. */
  progress?(update: Progress): void;
  /** The URIs of the client's open folders. */
  roots(): Promise<string[]>;
  /** Asks the human through the client. `signal` withdraws the question, where the protocol can. */
  elicit(params: ElicitRequestParams, signal: AbortSignal): Promise<ElicitResult>;
}

/** A call on a connection that began with `initialize`, where a server sends requests of its own. */
export function legacyCall(server: Server, request: ServerContext, roots: Call["roots"]): Call {
  return {
    clientName: server.getClientVersion()?.name ?? "",
    capabilities: server.getClientCapabilities() ?? {},
    signal: request.mcpReq.signal,
    progress: progressOf(request),
    roots,
    elicit(params, signal) {
      // Clients on the 1.x SDK ignore the cancellation of request 0, so the form must not be our first request.
      server.ping().catch(gone);
      // The question's own deadline ends the form, through the signal.
      return server.elicitInput(params, { signal, timeout: LONGEST_TIMER_MS });
    },
  };
}

export function progressOf({ mcpReq }: ServerContext): Call["progress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (update) =>
    void mcpReq.notify({ method: "notifications/progress", params: { ...update, progressToken } }).catch(gone);
}

/** Whether the client can show a question of this mode. One that names no mode shows forms. */
export function canElicit(
  { capabilities: { elicitation } }: Pick<Call, "capabilities">,
  mode: "form" | "url",
): boolean {
  if (!elicitation) return false;
  return elicitation[mode] !== undefined || (mode === "form" && elicitation.url === undefined);
}

/** Like `call.elicit`, but an outcome that may not be the human's is a failure. */
export async function askHuman(call: Call, params: ElicitRequestParams, signal: AbortSignal): Promise<ElicitResult> {
  const result = await call.elicit(params, signal);
  if (result.action === "cancel" && habitsOf(call.clientName).cancelsForms)
    throw new Error(`${call.clientName} closed the form.`);
  return result;
}

export function gone(): void {
  // The client has left, and its calls are being cancelled.
}
