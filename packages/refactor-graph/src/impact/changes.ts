import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { countOf } from "@neurospec/base/budget";
import { decodeText } from "@neurospec/base/decode";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Definition } from "@neurospec/core-index";
import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { canName, languageOf } from "../languages/languages.js";
import { git } from "../project/programs.js";
import { keyOf } from "../project/source-file.js";
import { locate } from "../references/locations.js";
import { qualifiedName, type SymbolInfo, symbolOf, type Target, targetOf } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Analysis } from "../resolvers/analysis.js";
import { LIBRARY } from "../resolvers/resolver.js";
import { namesAt, spanAt } from "../resolvers/syntax/models.js";

const MAX_FILES = 200;

export interface Changes {
  /** The changed files that still exist. */
  paths: string[];
  touched: Target[];
  removed: SymbolInfo[];
  gaps: string[];
}

/** The symbols that differ from the last commit, whether staged or not, and those of untracked files. */
export async function uncommittedChanges(analysis: Analysis): Promise<Changes> {
  const { snapshot } = analysis;
  const committed = await changedFiles(analysis, "", "HEAD");
  const all = [...committed.keys()].sort();
  const indexed = new Set(snapshot.files.filter(({ skipped }) => !skipped).map(({ path }) => path));
  const code = all.filter((path) => languageOf(path) && (indexed.has(path) || !snapshot.file(path)));

  const changes: Changes = { paths: [], touched: [], removed: [], gaps: [] };
  const withoutSymbols = all.filter((path) => !code.includes(path) && indexed.has(path));
  for (const path of code.slice(0, MAX_FILES)) {
    const before = decodeText((await committed.get(path)?.()) ?? Buffer.alloc(0))?.text ?? "";
    const after = snapshot.text(path);
    const [old, current] = [await ownTexts(path, before), await ownTexts(path, after)];
    const differs = (key: string) => old.get(key)?.text !== current.get(key)?.text;
    if (snapshot.file(path) && [...current.keys(), ...old.keys()].some(differs)) changes.paths.push(path);
    if (differs("") && before && after) withoutSymbols.push(path);
    for (const [key, { definition }] of current) {
      const target = definition && differs(key) && (await targetOf(analysis, path, definition));
      if (target) changes.touched.push(target);
    }
    for (const [key, { definition }] of old) {
      if (definition && !current.has(key)) changes.removed.push(symbolOf(path, definition));
    }
  }
  changes.touched.sort((a, b) => Number(roleOf(a.path) === "test") - Number(roleOf(b.path) === "test"));
  if (code.length > MAX_FILES) changes.gaps.push(`${countOf(code.length - MAX_FILES, "more changed file")} not read.`);
  if (withoutSymbols.length > 0) {
    changes.gaps.push(`Changes outside any symbol are not followed: ${withoutSymbols.slice(0, 20).join(", ")}`);
  }
  return changes;
}

/** The occurrences of a removed symbol's name that now refer to nothing. */
export async function danglingUses(analysis: Analysis, { name, path: home }: SymbolInfo): Promise<Unverified[]> {
  const { snapshot, syntax } = analysis;
  const language = languageOf(home);
  if (!language) return [];
  const paths = (await snapshot.filesWith(name)).filter((path) => canName(path, language));
  await (await analysis.resolverFor(language)).open(paths);
  const places = paths.flatMap(
    (path) =>
      snapshot
        .file(path)
        ?.offsetsOf(name)
        .map((offset) => ({ path, offset })) ?? [],
  );
  const dangles = await snapshot.map(places, async ({ path, offset }) => {
    const model = await syntax.model(path);
    const [own] = namesAt(model, offset).filter(({ text }) => text === name);
    if (!own) return !model || (spanAt(model, offset)?.kind ?? "opaque") === "opaque";
    // With its definition gone, a bare name is taken for one of the language's own.
    const { declarations } = await analysis.resolve(own);
    return (
      declarations.length === 0 || (own.form === "bare" && declarations.every((each) => keyOf(each) === keyOf(LIBRARY)))
    );
  });
  const reason = `${name} was removed from ${home}`;
  return places
    .filter((_, index) => dangles[index])
    .map((place) => ({ ...locate(snapshot, place), reason, likely: true }));
}

/** The files of a repository and its submodules that differ from a revision, each with a way to read what it held. */
async function changedFiles(
  analysis: Analysis,
  folder: string,
  revision: string,
): Promise<Map<string, () => Promise<Buffer | undefined>>> {
  const { snapshot, env } = analysis;
  const run = (...args: string[]) => git(join(snapshot.root, folder), env, ...args);
  const { output: untracked, errors } = await run("ls-files", "-z", "--others", "--exclude-standard");
  if (!untracked) {
    const isMissing = /not a git repository/.test(errors);
    const reason = isMissing ? "" : ` It says: ${errors.trim().replace(/^fatal: /, "")}`;
    throw new NeuroSpecError(
      isMissing ? "not_a_repository" : "git_failed",
      `git cannot list the changes in ${snapshot.root}.${reason}`,
      {
        hint: isMissing
          ? "Give symbol_name, or use a project that is in a git repository."
          : "Mend that, or give symbol_name.",
      },
    );
  }
  // Before the first commit, everything is new.
  const diff = await run(
    "diff",
    "-z",
    "--name-only",
    "--no-renames",
    "--ignore-submodules=none",
    "--relative",
    revision,
    "--",
  );
  const tracked = diff.output ?? (await run("ls-files", "-z")).output;
  const found = new Map<string, () => Promise<Buffer | undefined>>();
  for (const entry of new Set(`${tracked}${untracked}`.split("\0").filter(Boolean))) {
    const path = posix.join(folder, entry).replace(/\/$/, "");
    if (!existsSync(join(snapshot.root, path, ".git")))
      found.set(path, async () => (await run("cat-file", "blob", `${revision}:./${entry}`)).output);
    else {
      const pinned = (await run("rev-parse", "--verify", `${revision}:./${entry}`)).output?.toString().trim();
      for (const [inner, read] of await changedFiles(analysis, path, pinned ?? "HEAD")) found.set(inner, read);
    }
  }
  return found;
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
