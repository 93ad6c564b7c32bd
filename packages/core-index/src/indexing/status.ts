import { existsSync } from "node:fs";
import { join } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { projectPath } from "@neurospec/base/paths";
import { foldersUpFrom, isInside } from "../files/names.js";
import { readSource, SKIP_REASONS, type SkipReason } from "../files/read-source.js";
import { Scanner } from "../files/scanner.js";
import type { Catalogue } from "../store/records.js";

export interface IndexStatus {
  root: string;
  /** The folder that holds the index, and its size. */
  location: string;
  bytes: number;
  files: number;
  lines: number;
  skipped: Partial<Record<SkipReason, number>>;
  /** Files that took too long to parse, and are indexed as plain text. */
  unparsed: number;
}

export interface Explanation {
  root: string;
  path: string;
  indexed: boolean;
  /** Why it is not. */
  reason?: string;
}

export function countFiles({ byId, totals }: Catalogue): Pick<IndexStatus, "files" | "lines" | "skipped" | "unparsed"> {
  const counts = { files: totals.files, lines: 0, skipped: {} as IndexStatus["skipped"], unparsed: 0 };
  for (const { lines, skipped, unparsed } of byId.values()) {
    counts.lines += lines;
    counts.unparsed += unparsed;
    if (skipped) counts.skipped[skipped] = (counts.skipped[skipped] ?? 0) + 1;
  }
  return counts;
}

/** Asks the disk and the rules, so it is right with or without an index. */
export async function explain(root: string, given: string, config?: string): Promise<Explanation> {
  const path = projectPath(root, given);
  const scanner = new Scanner(root, config);
  const listed = (await scanner.scan()).map((file) => file.path);
  const because = (culprit: string, reason: string): Explanation => {
    return { root, path, indexed: false, reason: culprit === path ? reason : `${culprit} is left out, as ${reason}` };
  };

  const exclusion = scanner.exclusionOf(path);
  if (exclusion) return because(exclusion.path, exclusion.reason);
  const file = foldersUpFrom(path).find((step) => listed.includes(step));
  const source = file === undefined ? undefined : readSource(root, file);
  if (file && source && "skipped" in source) return because(file, SKIP_REASONS[source.skipped]);
  if (file === path || listed.some((other) => isInside(path, other))) return { root, path, indexed: true };
  if (existsSync(join(root, path))) return because(path, "it holds no file to index");
  throw new NeuroSpecError("not_found", `${path} does not exist in ${root}.`, {
    hint: "Give a path relative to the root.",
  });
}
