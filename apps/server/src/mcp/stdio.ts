import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { hasEnded } from "@neurospec/base/process";
import { createSession, type SessionOptions } from "./session.js";

const PARENT_CHECK_MS = 2000;

/** Serves one client, until stdin ends, the parent process dies or `signal` aborts. */
export async function serveStdio(options: SessionOptions, signal: AbortSignal): Promise<void> {
  const { server, closed } = createSession(options);
  const close = () => void server.close();
  process.stdin.once("end", close).once("close", close);
  signal.addEventListener("abort", close);
  // Stdin stays open after the parent's death when another process has inherited the pipe.
  const parent = process.ppid;
  const parentCheck = setInterval(() => isAlive(parent) || close(), PARENT_CHECK_MS);

  await server.connect(new StdioServerTransport());
  if (signal.aborted) close();
  await closed;
  clearInterval(parentCheck);
  process.stdin.destroy();
}

function isAlive(parent: number): boolean {
  // Except on Windows, an orphan gets a new parent.
  return process.platform === "win32" ? !hasEnded(parent) : process.ppid === parent;
}
