import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { systemCode } from "@neurospec/base/errors";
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
  // Elsewhere an orphan gets a new parent.
  if (process.platform !== "win32") return process.ppid === parent;
  try {
    return process.kill(parent, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}
