import { vi } from "vitest";
import { PATIENTLY } from "./page-api.js";
import { type ProcessOptions, type Started, serverBin, startNode } from "./process.js";
import { scratchFolder } from "./project.js";

export interface HttpServer extends Started {
  url: URL;
  /** The token that it logged, as a header. */
  headers: Record<string, string>;
}

/** Starts `neurospec server --http` on a free port. It stops when the test ends. */
export async function startHttpServer(
  options: ProcessOptions & { args?: string[]; bin?: string } = {},
): Promise<HttpServer> {
  const { args = [], bin = serverBin, cwd = scratchFolder(), env } = options;
  const started = startNode([bin, "server", "--http", "0", ...args], { cwd, env });
  return vi.waitFor(() => {
    const [, address, notice = ""] = /at (http:\S+)\n(.*)\n/.exec(started.stderr()) ?? [];
    if (!address) throw new Error(`The server has not logged its address:\n${started.stderr()}`);
    const authorization = /Bearer \w+$/.exec(notice)?.[0];
    const headers: Record<string, string> = authorization ? { authorization } : {};
    return { ...started, url: new URL(address), headers };
  }, PATIENTLY);
}
