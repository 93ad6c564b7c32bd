import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Entry, MemoryStore } from "@neurospec/memory-store";
import { type Finished, runNode } from "@neurospec/testing/process";
import { type Files, scratchFolder } from "@neurospec/testing/project";

export const FILE = ".neurospec/memory.jsonl";

export interface TestMemory {
  store: MemoryStore;
  root: string;
  /** What `NEUROSPEC_HOME` would be. */
  home: string;
  file: string;
  /** The project's memory file as text. */
  text(): string;
  contents(): string[];
  rule(content: string, files?: string[]): Promise<Entry>;
  cli(...args: string[]): Promise<Finished>;
}

const bin = fileURLToPath(new URL("../bin/neurospec-memory.js", import.meta.url));

export function memoryAt(root: string, home: string = scratchFolder()): TestMemory {
  const store = new MemoryStore({ root, folders: { data: join(home, "data") } });
  const file = join(root, FILE);
  return {
    store,
    root,
    home,
    file,
    text: () => readFileSync(file, "utf8"),
    contents: () => contentsOf(store.read().entries).sort(),
    rule: async (content, files) => (await store.remember({ content, category: "rule", files })).entry,
    cli: (...args) => runNode([bin, ...args], { cwd: root, env: { NEUROSPEC_HOME: home } }),
  };
}

export function scratchMemory(files: Files = {}): TestMemory {
  return memoryAt(scratchFolder(files));
}

export function contentsOf(entries: readonly Entry[]): string[] {
  return entries.map(({ content }) => content);
}

/** A line of a memory file, without its ending. */
export function line(id: string, content: string, fields: Record<string, unknown> = {}): string {
  return JSON.stringify({ v: 1, id, category: "rule", content, ...fields });
}
