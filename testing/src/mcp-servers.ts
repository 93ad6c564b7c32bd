// MCP servers for NeuroSpec to connect to, and the config that names them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { PATIENTLY } from "./page-api.js";
import { isRunning, workspaceRoot } from "./process.js";
import { scratchFolder } from "./project.js";

export const CONFIG = ".coding-agent/mcp.json";
export const fakeScript: string = fileURLToPath(new URL("../bin/fake-mcp-server.js", import.meta.url));
export const everythingScript: string = join(
  workspaceRoot,
  "packages/mcp-manager/node_modules/@modelcontextprotocol/server-everything/dist/index.js",
);
export const modernScript: string = fileURLToPath(new URL("../bin/modern-mcp-server.js", import.meta.url));

/** An entry for the misbehaving server, and what that server has recorded. */
export function fake(name: string, plan: object = {}, fields: object = {}) {
  const log = join(scratchFolder(), "events");
  const events = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  const pids = () => events().flatMap((event) => (event.startsWith("start ") ? Number(event.slice(6)) : []));
  const args = [fakeScript, JSON.stringify({ ...plan, log })];
  return {
    entry: { name, command: process.execPath, args, ...fields },
    events,
    pids,
    alive: () => pids().filter(lives),
  };
}

export const config = (...servers: unknown[]): string => JSON.stringify({ servers });

/** A placeholder, which a linter would take for a mistake in a plain string. */
export const variable = (name: string): string => `\${${name}}`;

export const eventually = <Value>(check: () => Value | Promise<Value>): Promise<Value> => vi.waitFor(check, PATIENTLY);

// In a container, nobody may collect an orphan that has ended.
function lives(pid: number): boolean {
  if (process.platform !== "linux") return isRunning(pid);
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
