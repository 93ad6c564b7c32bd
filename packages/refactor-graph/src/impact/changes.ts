import { countOf } from "@neurospec/base/budget";
import { decodeText } from "@neurospec/base/decode";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Definition } from "@neurospec/core-index";
import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { dialectOf } from "../languages/dialects.js";
import type { Snapshot } from "../project/snapshot.js";
import { qualifiedName, type SymbolInfo, type Target, targetOf } from "../references/target.js";
import { onPath, outputOf } from "../servers/programs.js";
import type { Environment } from "../servers/server-kind.js";

const MAX_FILES = 200;

export interface Changes {
  /** The changed files that still exist. */
  paths: string[];
  touched: Target[];
  removed: SymbolInfo[];
  gaps: string[];
}

/** The symbols that differ from the last commit, whether staged or not, and those of untracked files. */
export async function uncommittedChanges(snapshot: Snapshot, env: Environment): Promise<Changes> {
  const [program = "git"] = onPath("git", env);
  // Git would otherwise refresh its index, and ask a program that the repository's settings name.
  const settings = ["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "diff.autoRefreshIndex=false"];
  const git = (...args: string[]) => outputOf(program, [...settings, ...args], env, snapshot.root);
  const untracked = await git("ls-files", "-z", "--others", "--exclude-standard");
  if (!untracked) {
    throw new NeuroSpecError("not_a_repository", `git cannot list the changes in ${snapshot.root}.`, {
      hint: "Give symbol_name, or use a project that is in a git repository.",
    });
  }
  // Before the first commit, everything is new.
  const tracked =
    (await git("diff", "-z", "--name-only", "--no-renames", "--relative", "HEAD", "--")) ??
    (await git("ls-files", "-z"));
  const all = [...new Set(`${tracked}${untracked}`.split("\0"))].filter(Boolean).sort();
  const indexed = new Set(snapshot.files.filter(({ skipped }) => !skipped).map(({ path }) => path));
  const code = all.filter((path) => dialectOf(path) && (indexed.has(path) || !snapshot.file(path)));

  const changes: Changes = { paths: [], touched: [], removed: [], gaps: [] };
  const withoutSymbols = all.filter((path) => !code.includes(path) && indexed.has(path));
  for (const path of code.slice(0, MAX_FILES)) {
    const before = decodeText((await git("cat-file", "blob", `HEAD:./${path}`)) ?? Buffer.alloc(0))?.text ?? "";
    const after = snapshot.file(path)?.text ?? "";
    const [old, current] = [await ownTexts(path, before), await ownTexts(path, after)];
    const differs = (key: string) => old.get(key)?.text !== current.get(key)?.text;
    if (snapshot.file(path) && [...current.keys(), ...old.keys()].some(differs)) changes.paths.push(path);
    if (differs("") && before && after) withoutSymbols.push(path);
    for (const [key, { definition }] of current) {
      const target = definition && differs(key) && (await targetOf(snapshot, path, definition));
      if (target) changes.touched.push(target);
    }
    for (const [key, { definition }] of old) {
      if (!definition || current.has(key)) continue;
      const { name, kind, line, signature } = definition;
      changes.removed.push({ name, qualifiedName: qualifiedName(definition), kind, path, line, signature });
    }
  }
  changes.touched.sort((a, b) => Number(roleOf(a.path) === "test") - Number(roleOf(b.path) === "test"));
  if (code.length > MAX_FILES) changes.gaps.push(`${countOf(code.length - MAX_FILES, "more changed file")} not read.`);
  if (withoutSymbols.length > 0) {
    changes.gaps.push(`Changes outside any symbol are not followed: ${withoutSymbols.slice(0, 20).join(", ")}`);
  }
  return changes;
}

/** For each symbol, the lines that belong to it and to none of its members. The key `""` has the remaining lines. */
async function ownTexts(path: string, text: string): Promise<Map<string, { definition?: Definition; text: string }>> {
  const symbols = ((await outlineOf(path, text))?.definitions ?? []).filter(
    ({ local, kind }) => !local && kind !== "impl",
  );
  const texts = new Map<string, { definition?: Definition; text: string }>([["", { text: "" }]]);
  const lines = text.split(/\r?\n/);
  const owners: Definition[][] = lines.map(() => []);
  for (const definition of symbols) {
    if (!texts.has(qualifiedName(definition))) texts.set(qualifiedName(definition), { definition, text: "" });
    for (let line = definition.startLine; line <= definition.endLine; line++) {
      // A line that declares several symbols belongs to each of them.
      owners[line - 1] = [...(owners[line - 1] ?? []).filter((outer) => outer.line === line), definition];
    }
  }
  for (const [index, line] of lines.entries()) {
    const keys = owners[index]?.map(qualifiedName) ?? [];
    for (const own of (keys.length > 0 ? keys : [""]).map((key) => texts.get(key))) {
      if (own && line.trim()) own.text += `${line}\n`;
    }
  }
  return texts;
}
