import { messageOf } from "@neurospec/base/errors";
import { browser, page } from "./asking.js";
import type { Check, Finding, Surroundings } from "./check.js";
import { clients } from "./clients.js";
import { languageServers, languages } from "./language-servers.js";
import { mcpServers } from "./mcp-servers.js";
import { memory } from "./memory.js";
import { node, sqlite, stateFolders } from "./runtime.js";
import { grammars, index, ripgrep } from "./search.js";

export type NamedFinding = { name: string } & Finding;

/** A cause comes before what it breaks. */
const CHECKS = [
  node,
  sqlite,
  stateFolders,
  grammars,
  ripgrep,
  index,
  memory,
  languageServers,
  languages,
  page,
  browser,
  mcpServers,
  clients,
];

export async function examine(surroundings: Surroundings): Promise<NamedFinding[]> {
  const findings = await Promise.all(CHECKS.map((check) => findingsOf(check, surroundings)));
  surroundings.signal.throwIfAborted();
  return findings.flat();
}

async function findingsOf({ name, run, fix }: Check, surroundings: Surroundings): Promise<NamedFinding[]> {
  try {
    return (await run(surroundings)).map((finding) => ({ name, ...finding }));
  } catch (error) {
    // A failed import goes on to list every module above it.
    return [{ name, status: "failed", detail: messageOf(error).replace(/\n[\s\S]*/, ""), fix }];
  }
}
