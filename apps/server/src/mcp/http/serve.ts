import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError, systemCode } from "@neurospec/base/errors";
import type { SessionOptions } from "../session.js";
import { createApp, MCP_PATH } from "./app.js";
import { HttpSessions } from "./sessions.js";

/** Serves any number of clients until `signal` aborts. Unlike on stdio, no one client owns the process. */
export async function serveHttp(
  options: SessionOptions,
  { port, auth }: { port: number; auth: boolean },
  signal: AbortSignal,
): Promise<void> {
  const { token, notice } = accessOf(auth, options.env.NEUROSPEC_TOKEN);
  const app = createApp(new HttpSessions(options), token);
  const address = await app.listen({ host: "127.0.0.1", port }).catch((error: unknown) => {
    throw portError(port, error);
  });
  process.stderr.write(`NeuroSpec serves MCP at ${address}${MCP_PATH}\n${notice}\n`);
  if (!signal.aborted) await once(signal, "abort");
  await app.close();
}

function accessOf(auth: boolean, given: string | undefined): { token?: string; notice: string } {
  if (!auth) return { notice: "No token is asked for, so every user and program on this machine can call it." };
  if (!given) {
    const token = randomBytes(24).toString("hex");
    return { token, notice: `Clients must send the header Authorization: Bearer ${token}` };
  }
  if (/[^!-~]/.test(given)) {
    throw invalidArgument("NEUROSPEC_TOKEN cannot be sent in a header.", "Use ASCII characters, and no spaces.");
  }
  return { token: given, notice: "Clients must send NEUROSPEC_TOKEN as their bearer token." };
}

function portError(port: number, cause: unknown): unknown {
  const state = { EADDRINUSE: "taken", EACCES: "not allowed" }[systemCode(cause) ?? ""];
  const hint = "Give --http another port, or 0 for a free one.";
  return state ? new NeuroSpecError("port_unavailable", `Port ${port} is ${state}.`, { hint, cause }) : cause;
}
