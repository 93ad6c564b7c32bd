// Projects keep their servers in their clients' files. Those are not read as config, because the client that owns one
// starts its servers already, and the model would get each tool twice.
import { resolve } from "node:path";
import { messageOf } from "@neurospec/base/errors";
import { readDeclarations } from "./config-file.js";
import { digestOf, type ServerEntry } from "./entry.js";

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

/** What the clients' files hold and these copies lack, which the user must know before removing the originals. */
export function leftBehind(root: string, copies: ServerEntry[]): string[] {
  return CLIENT_FILES.flatMap((file) => {
    try {
      return readDeclarations(resolve(root, file)).flatMap(({ name, entry, error, hasEnvFile }) => {
        const copy = copies.find((each) => each.name === name);
        if (!entry) return `${name} in ${file} was not copied: ${error}`;
        if (copy && digestOf(copy) !== digestOf(entry)) return `${file} has another ${name}, which was not copied.`;
        return copy && hasEnvFile ? `The envFile of ${name} is not read. Name its variables in env.` : [];
      });
    } catch (error) {
      return `Nothing was copied from ${file}: ${messageOf(error)}`;
    }
  });
}

function entriesOf(file: string): ServerEntry[] {
  try {
    return readDeclarations(file).flatMap(({ entry }) => entry ?? []);
  } catch {
    // Only an import reports a broken file.
    return [];
  }
}
