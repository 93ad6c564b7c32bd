import { setImmediate as nextTurn } from "node:timers/promises";
import {
  ProtocolErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { storedCredentials } from "./oauth.js";
import type { Endpoint } from "./target.js";

export const UNANSWERED = "The server ended its response without an answer";

export function remoteTransport({ url, headers, legacy, signIn }: Endpoint): Transport {
  const credentials = signIn && storedCredentials(url, signIn.store, signIn.command);
  const options = { requestInit: { headers }, authProvider: credentials?.provider };
  if (legacy) return new SSEClientTransport(url, { ...options, fetch: patientFetch });
  const transport: Transport = new StreamableHTTPClientTransport(url, {
    ...options,
    async fetch(address, init) {
      const response = await patientFetch(address, init);
      await credentials?.checkScope(response);
      if (typeof init?.body === "string" && response.headers.get("content-type")?.startsWith("text/event-stream")) {
        void failWhenUnanswered(transport, JSON.parse(init.body).id, response.clone());
      }
      return response;
    },
  });
  return transport;
}

// By default `fetch` gives up after 300 silent seconds, whatever the call's own timeout.
async function patientFetch(address: string | URL, init?: RequestInit): Promise<Response> {
  const { getGlobalDispatcher } = await import("undici");
  const dispatcher = getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
  return fetch(address, { ...init, dispatcher } as unknown as RequestInit);
}

// The SDK waits for ever on a stream that ended without its answer. It ignores this second answer to any other request.
async function failWhenUnanswered(transport: Transport, id: number | undefined, { body }: Response): Promise<void> {
  let resumable = false;
  const scan = new WritableStream<Uint8Array>({
    write(chunk) {
      resumable ||= /^id:/m.test(Buffer.from(chunk).toString("latin1"));
    },
  });
  await body?.pipeTo(scan).catch(() => {});
  await nextTurn();
  const error = { code: ProtocolErrorCode.InternalError, message: UNANSWERED };
  if (id !== undefined && !resumable) transport.onmessage?.({ jsonrpc: "2.0", id, error });
}

export function httpStatus(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  if (error instanceof SseError) return error.code;
  const inText = error instanceof Error ? /^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(error.message) : null;
  return inText ? Number(inText[1]) : undefined;
}

/** Whether the event stream of a legacy server broke, which ends its session. */
export function isBrokenLegacyStream(error: unknown): boolean {
  return error instanceof SseError;
}

/** Lets the server free our session, if it answers soon. */
export async function endSession(transport: Transport | undefined, timeoutMs: number): Promise<void> {
  if (!(transport instanceof StreamableHTTPClientTransport)) return;
  const giveUp = setTimeout(() => void transport.close(), timeoutMs);
  await transport.terminateSession().catch(() => {});
  clearTimeout(giveUp);
}
