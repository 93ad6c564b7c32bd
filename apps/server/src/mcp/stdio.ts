import { StdioServerTransport, serveStdio as serveBothEras } from "@modelcontextprotocol/server/stdio";
import { hasEnded } from "@neurospec/base/process";
import { gone } from "./call.js";
import { limitLines } from "./request-limit.js";
import { createSession, type SessionOptions } from "./session.js";

const PARENT_CHECK_MS = 2000;

/** Serves one client, until stdin ends, the parent process dies or `signal` aborts. */
export async function serveStdio(options: SessionOptions, signal: AbortSignal): Promise<void> {
  const lines = limitLines((refusal) => void transport.send(refusal).catch(gone));
  const transport: StdioServerTransport = new StdioServerTransport(process.stdin.pipe(lines));
  // A client that probes for the modern era and then initialises has two sessions, one after the other.
  const sessions: Promise<void>[] = [];
  const connection = serveBothEras(
    ({ era }) => {
      const { server, closed } = createSession(options, era);
      sessions.push(closed);
      return server;
    },
    { transport },
  );
  const closed = new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => resolve(onclose?.());
  });
  const close = () => void connection.close();
  process.stdin.once("error", close).once("close", () => lines.end());
  signal.addEventListener("abort", close);
  // Stdin stays open after the parent's death when another process has inherited the pipe.
  const parent = process.ppid;
  const parentCheck = setInterval(() => isAlive(parent) || close(), PARENT_CHECK_MS);

  if (signal.aborted) close();
  await closed;
  await Promise.all(sessions);
  clearInterval(parentCheck);
  process.stdin.destroy();
}

function isAlive(parent: number): boolean {
  // Except on Windows, an orphan gets a new parent.
  return process.platform === "win32" ? !hasEnded(parent) : process.ppid === parent;
}
