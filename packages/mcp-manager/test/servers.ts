import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isRunning } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { vi } from "vitest";

export const CONFIG = ".coding-agent/mcp.json";
export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
export const everythingScript: string = here("../node_modules/@modelcontextprotocol/server-everything/dist/index.js");
export const filesystemScript: string = here("../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");

/** An entry for the misbehaving server, and what that server has recorded. */
export function fake(name: string, plan: object = {}, fields: object = {}) {
  const log = join(scratchFolder(), "events");
  const events = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  const pids = () => events().flatMap((event) => (event.startsWith("start ") ? Number(event.slice(6)) : []));
  const args = [here("fake-server.js"), JSON.stringify({ ...plan, log })];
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

export const eventually = <Value>(check: () => Value | Promise<Value>): Promise<Value> =>
  vi.waitFor(check, { timeout: 60_000, interval: 25 });

// In a container, nobody may collect an orphan that has ended.
function lives(pid: number): boolean {
  if (process.platform !== "linux") return isRunning(pid);
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
