// The files that could use a symbol, though neither the index nor a parser leads to them.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { listFolder, relativeToRoot } from "@neurospec/base/paths";
import type { Doubt } from "../languages/language.js";
import { canName } from "../languages/languages.js";
import { git } from "../project/programs.js";
import type { Analysis } from "../resolvers/analysis.js";
import type { Family } from "./family.js";
import { foreignImplementers } from "./foreign-implementers.js";
import { hazardsOfUncalled } from "./library-ties.js";
import { frameworkHazards } from "./links.js";
import { lookupHazards } from "./lookups.js";
import type { Occurrence } from "./occurrence.js";
import type { Target } from "./target.js";

/** For each call, the tracked files that a sparse checkout leaves out. */
const notCheckedOut = new WeakMap<Analysis, Promise<string[]>>();

export async function unreadOccurrences(
  analysis: Analysis,
  target: Target,
  family: Family,
  searched: Set<string>,
): Promise<Occurrence[]> {
  const { snapshot } = analysis;
  const found = [...family.beyondRoot].map((path) => unverified(path, "a use outside the project root"));
  for (const { path, skipped } of snapshot.files) {
    if (!skipped || searched.has(path) || !canName(path, target.language)) continue;
    if (skipped === "link" && !leadsOutside(snapshot.root, path)) continue;
    const file = snapshot.file(path);
    const [offset] = file?.offsetsOf(target.name) ?? [];
    // A bundle holds its own copy of what it uses.
    const risk = skipped === "minified" ? "low" : "high";
    if (!file) found.push(unverified(path, `the file could not be read (${skipped}), and may hold the name`));
    else if (offset !== undefined)
      found.push({ ...unverified(path, `the file is not indexed (${skipped})`, risk), offset });
  }
  for (const path of await hiddenFilesWith(analysis, target))
    found.push(unverified(path, "a sparse checkout leaves this file out"));
  for (const [, path = ""] of snapshot.text(".gitmodules").matchAll(/^\s*path\s*=\s*(.+?)\s*$/gm)) {
    if (listFolder(join(snapshot.root, path)).length === 0)
      found.push(unverified(path, "this submodule is not checked out", "low"));
  }
  return found;
}

/** Adds the doubts that only the language or a framework can have, each to the occurrence at its place if there is one. */
export async function addHazards(analysis: Analysis, target: Target, occurrences: Occurrence[]): Promise<void> {
  const uses = occurrences
    .filter(({ verdict }) => verdict === "use")
    .map(({ path, offset, meant }) => ({ path, offset, name: meant[0] }));
  const own = (await target.language.hazards?.(target.declaration, uses, analysis.snapshot)) ?? [];
  const others = [
    hazardsOfUncalled(analysis, target, occurrences),
    await foreignImplementers(analysis, target, occurrences),
    await lookupHazards(analysis, target, occurrences),
    await frameworkHazards(analysis, target),
  ];
  for (const { path, offset, reason, risk } of [...own, ...others.flat()]) {
    const known = occurrences.find((each) => each.path === path && each.offset === offset);
    if (!known) occurrences.push({ ...unverified(path, reason, risk), offset });
    else if (known.doubt?.risk !== "high")
      Object.assign(known, { verdict: known.verdict === "use" ? "use" : "unverified", doubt: { reason, risk } });
  }
}

function unverified(path: string, reason: string, risk: Doubt["risk"] = "high"): Occurrence {
  return { path, offset: 0, region: "code", names: [], meant: [], verdict: "unverified", doubt: { reason, risk } };
}

async function hiddenFilesWith(analysis: Analysis, { name, language }: Target): Promise<string[]> {
  const { snapshot, env } = analysis;
  const lines = (output: Buffer | undefined) => output?.toString().split("\0") ?? [];
  const list = async () => {
    if (!(await git(snapshot.root, env, "config", "--bool", "core.sparseCheckout")).output?.includes("true")) return [];
    const entries = lines((await git(snapshot.root, env, "ls-files", "-z", "-t")).output);
    return entries.flatMap((entry) => (entry.startsWith("S ") ? entry.slice(2) : []));
  };
  notCheckedOut.set(analysis, notCheckedOut.get(analysis) ?? list());
  const hidden =
    (await notCheckedOut.get(analysis))?.filter((path) => canName(path, language) && !snapshot.file(path)) ?? [];
  if (hidden.length === 0) return [];
  // A partial clone lacks their contents. Nothing is downloaded, so then any of them may hold the name.
  const offline = { ...env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };
  const { output, errors } = await git(snapshot.root, offline, "grep", "--cached", "-z", "-l", "-w", "-F", "-e", name);
  const holding = new Set(lines(output));
  return errors ? hidden : hidden.filter((path) => holding.has(path));
}

function leadsOutside(root: string, path: string): boolean {
  try {
    return relativeToRoot(root, realpathSync.native(join(root, path))) === undefined;
  } catch {
    return false;
  }
}
