import { posix } from "node:path";
import { languageOf } from "../languages/languages.js";
import type { TestCommand } from "../languages/test-command.js";
import type { Snapshot } from "../project/snapshot.js";

/** The shell commands that run these test files: one for each runner and folder. */
export function testCommands(snapshot: Snapshot, tests: string[]): string[] {
  const groups = new Map<string, { folder: string; command: TestCommand; selectors: Set<string> }>();
  for (const test of tests) {
    const found = commandFor(snapshot, test);
    if (!found) continue;
    const key = [found.folder, ...found.command.program].join("\0");
    const group = groups.get(key) ?? { ...found, selectors: new Set() };
    groups.set(key, group);
    if (found.command.selector) group.selectors.add(asOperand(found.command.selector));
  }
  return [...groups.values()].map(({ folder, command: { program, select = (all) => all }, selectors }) => {
    const line = [...program, ...select([...selectors])].map(quoted).join(" ");
    return folder === "." ? line : `(cd ${quoted(asOperand(folder))} && ${line})`;
  });
}

function commandFor(snapshot: Snapshot, test: string): { folder: string; command: TestCommand } | undefined {
  const find = languageOf(test)?.testCommand;
  for (let folder = posix.dirname(test); find; folder = posix.dirname(folder)) {
    const read = (path: string) => {
      const full = posix.join(folder, path);
      return full.startsWith("../") ? undefined : snapshot.file(full)?.text;
    };
    const command = find(posix.relative(folder, test), read, folder === ".");
    if (command || folder === ".") return command && { folder, command };
  }
  return undefined;
}

/** A path that starts with a dash would be read as an option. */
const asOperand = (path: string) => (path.startsWith("-") ? `./${path}` : path);
const quoted = (word: string) =>
  /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
