// Projects keep their servers in their clients' files. Those are not read as config, because the client that owns one
// starts its servers already, and the model would get each tool twice.
import { resolve } from "node:path";
import { readDeclarations } from "./config-file.js";
import type { ServerEntry } from "./entry.js";

const CLIENT_FILES = [".mcp.json", ".vscode/mcp.json", ".cursor/mcp.json"];

/** The valid entries of each client's file that `wanted` accepts. Of two with one name, the first counts. */
export function importableEntries(
  root: string | undefined,
  wanted: (entry: ServerEntry) => boolean,
): { file: string; entries: ServerEntry[] }[] {
  if (root === undefined) return [];
  const seen = new Set<string>();
  return CLIENT_FILES.flatMap((file) => {
    const entries = entriesOf(resolve(root, file)).filter((entry) => !seen.has(entry.name) && wanted(entry));
    for (const { name } of entries) seen.add(name);
    return entries.length > 0 ? { file, entries } : [];
  });
}

function entriesOf(file: string): ServerEntry[] {
  try {
    return readDeclarations(file).flatMap(({ entry }) => entry ?? []);
  } catch {
    // A broken file is its own client's to report.
    return [];
  }
}
