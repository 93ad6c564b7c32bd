import { basename, sep } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { ServerEntry } from "./entry.js";

// `${X}`, `${env:X}` and `${X:-default}`; VS Code's `${input:id}`; opencode's `{env:X}`.
// A default may hold a plain `${Y}`. It ends at any other `${`, or a file full of them would take minutes to scan.
const PLACEHOLDER =
  /\$\{(?:env:)?([A-Za-z_]\w*|input:[^${}]+)(?::-((?:[^$}]|\$(?!\{)|\$\{[\w:]+\})*))?\}|\{env:([A-Za-z_]\w*)\}/g;
const BUILT_IN = Object.keys(builtInValues(undefined, ""));

/** The variables of VS Code and Cursor that are not from the environment. */
export function builtInValues(root: string | undefined, home: string): Record<string, string | undefined> {
  return { workspaceFolder: root, workspaceFolderBasename: root && basename(root), userHome: home, pathSeparator: sep };
}

/** The environment variables that an entry refers to. */
export function variablesOf(entry: ServerEntry): string[] {
  const names = new Set<string>();
  replacePlaceholders(entry, (name, fallback) => {
    if (isFromEnvironment(name)) names.add(name);
    return fallback?.() ?? "";
  });
  return [...names];
}

/** A copy of the entry with its placeholders filled in. It holds secrets, so it is never stored or shown. */
export function expandEntry(entry: ServerEntry, values: Record<string, string | undefined>): ServerEntry {
  const missing = new Set<string>();
  const expanded = replacePlaceholders(entry, (name, fallback) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    // Several clients pass on an unset variable as empty text.
    if (!value && fallback === undefined) missing.add(name);
    return value || fallback?.() || "";
  });
  if (missing.size > 0) throw new NeuroSpecError("unset_variable", whyMissing([...missing]));
  return expanded;
}

function isFromEnvironment(name: string): boolean {
  return !BUILT_IN.includes(name) && !name.startsWith("input:");
}

function whyMissing(names: string[]): string {
  const causes = names.map((name) => {
    if (isFromEnvironment(name)) return `The variable ${name} is not set, or is empty.`;
    if (BUILT_IN.includes(name)) return `\${${name}} needs a project, and none was detected.`;
    return `Only VS Code can fill in \${${name}}; use an environment variable instead.`;
  });
  const unset = names.findLast(isFromEnvironment);
  const advice = `If your shell has it, the MCP client may not have passed it on: add it to the env of this program in the client's config. If it may be empty, write \${${unset}:-}.`;
  return (unset ? [...causes, advice] : causes).join(" ");
}

type LookUp = (name: string, fallback?: () => string) => string;

function replacePlaceholders(entry: ServerEntry, lookUp: LookUp): ServerEntry {
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (_whole, name, fallback, bareName) =>
      lookUp(name ?? bareName, fallback === undefined ? undefined : () => fill(fallback)),
    );
  return JSON.parse(JSON.stringify(entry), (_key, value: unknown) => (typeof value === "string" ? fill(value) : value));
}
