// Finds the era and the transport that a server speaks. `initialize` comes first, because some servers exit on any
// request before it, and others never answer one.
import { ProtocolError, ProtocolErrorCode, type Transport } from "@modelcontextprotocol/client";
import { NeuroSpecError } from "@neurospec/base/errors";
import { ChildTransport } from "./child-transport.js";
import { httpStatus, remoteTransport } from "./remote-transport.js";
import type { Endpoint, Program } from "./target.js";

/** How a server that speaks only the modern era refuses `initialize`. */
const MODERN_REFUSALS: number[] = [ProtocolErrorCode.UnsupportedProtocolVersion, ProtocolErrorCode.MethodNotFound];
/** How one that speaks only the modern era, or only legacy SSE, refuses it over HTTP. */
const HTTP_REFUSALS = [400, 404, 405, 406, 415];

/** One try on one transport, in the revision `pin` or else by `initialize`. */
export type Attempt = (transport: Transport, pin?: string) => Promise<void>;
const MODERN = "2026-07-28";

export async function openProgram(program: Program, attempt: Attempt): Promise<void> {
  const first = new ChildTransport(program);
  try {
    await attempt(first);
  } catch (error) {
    if (!(error instanceof ProtocolError && MODERN_REFUSALS.includes(error.code))) throw error;
    await first.close();
    await attempt(new ChildTransport(program), MODERN).catch(() => Promise.reject(error));
  }
}

export async function openRemote(endpoint: Endpoint, attempt: Attempt): Promise<void> {
  try {
    await attempt(remoteTransport(endpoint));
  } catch (error) {
    const refused = error instanceof ProtocolError || HTTP_REFUSALS.includes(httpStatus(error) ?? 0);
    if (endpoint.legacy || !refused) throw error;
    await attempt(remoteTransport(endpoint), MODERN)
      .catch((failure) => {
        if (wantsCredentials(failure) || error instanceof ProtocolError) throw failure;
        return attempt(remoteTransport({ ...endpoint, legacy: true }));
      })
      .catch((failure) => Promise.reject(wantsCredentials(failure) ? failure : error));
  }
}

function wantsCredentials(error: unknown): boolean {
  // The only errors of our own on this path are those of a sign-in.
  return (
    (error instanceof NeuroSpecError && error.code !== "connection_lost") || [401, 403].includes(httpStatus(error) ?? 0)
  );
}
