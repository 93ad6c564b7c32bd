// Places that neither the index nor a parser would lead to.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { relativeToRoot } from "@neurospec/base/paths";
import { canUse } from "../languages/dialects.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Occurrence } from "./account.js";
import type { Family } from "./family.js";
import type { Target } from "./target.js";

function unverified(path: string, offset: number, reason: string, risk?: Occurrence["risk"]): Occurrence {
  return { path, offset, verdict: "unverified", reason, risk, mention: { offset, form: "opaque", use: "reference" } };
}

/** The name in files that the index skipped, and its kebab-case form in Vue templates. */
export function unindexedOccurrences(
  snapshot: Snapshot,
  { name, dialect }: Target,
  searched: Set<string>,
): Occurrence[] {
  const kebab = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "-").toLowerCase();
  const inTemplate = new RegExp(`(?<=</?|\\s[:@]?)${kebab.replaceAll("$", "\\$")}(?=[\\s/>=])`, "g");
  return snapshot.files.flatMap(({ path, skipped }) => {
    if (!canUse(path, dialect)) return [];
    if (!skipped) {
      const text = path.endsWith(".vue") && kebab.includes("-") ? snapshot.file(path)?.text : undefined;
      return Array.from(text?.matchAll(inTemplate) ?? [], ({ index }) => unverified(path, index, "in a template"));
    }
    if (searched.has(path) || (skipped === "link" && !leadsOutside(snapshot.root, path))) return [];
    const [offset] = snapshot.file(path)?.offsetsOf(name) ?? [];
    // A bundle holds its own copy of what it uses.
    const risk = skipped === "minified" ? "low" : "high";
    return offset === undefined ? [] : [unverified(path, offset, `the file is not indexed (${skipped})`, risk)];
  });
}

export function unreadableFiles(snapshot: Snapshot, { dialect }: Target): Occurrence[] {
  return snapshot.files
    .filter(({ path, skipped }) => /^(?:unreadable|too large)$/.test(skipped ?? "") && canUse(path, dialect))
    .filter(({ path }) => !snapshot.file(path))
    .map(({ path }) => unverified(path, 0, "the file could not be read, and may hold the name", "high"));
}

/** Uses in the rest of a repository, when the root is only a folder of it. They are never edited. */
export function usesBeyondRoot({ beyondRoot }: Family): Occurrence[] {
  return [...beyondRoot].map((path) => unverified(path, 0, "a use outside the project root", "high"));
}

function leadsOutside(root: string, path: string): boolean {
  try {
    return relativeToRoot(root, realpathSync.native(join(root, path))) === undefined;
  } catch {
    return false;
  }
}
