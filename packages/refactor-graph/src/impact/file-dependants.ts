// What depends on a file: the users of its symbols, the files that import it and use none, and what only names it.
import { posix } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { projectPath } from "@neurospec/base/paths";
import type { Definition } from "@neurospec/core-index";
import { roleOf } from "@neurospec/core-index/syntax";
import { languageOf } from "../languages/languages.js";
import type { Snapshot } from "../project/snapshot.js";
import { type Location, locate } from "../references/locations.js";
import { symbolOf, targetFor, targetOf } from "../references/target.js";
import { listUnverified } from "../references/unverified.js";
import { findUses } from "../references/uses.js";
import type { Analysis } from "../resolvers/analysis.js";
import { addDependants, addDoubtfulTests, MAX_FAN_OUT } from "./dependants.js";
import type { Dependant, Impact } from "./result.js";
import { addMatches, wordMatches } from "./word-matches.js";

export async function addFileDependants(analysis: Analysis, impact: Impact, given: string): Promise<void> {
  const { snapshot } = analysis;
  const file = existingPath(snapshot, given);
  impact.file = file;
  const outline = (await snapshot.outline(file)).filter(
    ({ local, kind }) => !local && !/^(?:impl|section)$/.test(kind),
  );
  // If there are too many to follow, members are left out first.
  const definitions = outline.toSorted((a, b) => Number(a.parent !== undefined) - Number(b.parent !== undefined));
  const starts = (await snapshot.map(definitions, (each) => targetOf(analysis, file, each))).filter((each) => !!each);
  impact.symbols = starts.map(({ symbol }) => symbol);
  await addDependants(analysis, impact, starts);
  impact.unverified = impact.unverified.filter(({ path }) => path !== file);

  const users = new Set(impact.dependants.filter(({ depth }) => depth === 1).map(({ path }) => path));
  const imports = (await importsOf(snapshot, file)).filter(({ path }) => !users.has(path) && users.add(path));
  impact.dependants.push(...imports);
  impact.tests.push(...imports.filter(({ inTest }) => inTest).map(({ path }) => path));
  for (const each of imports.slice(0, MAX_FAN_OUT)) await addUsesOfImport(analysis, impact, each);

  const words = languageOf(file) ? [] : namesOfUnresolved(impact, file, definitions);
  // A template, a script, or a component that is imported automatically, is used by its name alone.
  const name = shortestName(snapshot, file);
  words.push(users.size === 0 && languageOf(file) ? name.slice(0, -posix.extname(file).length || undefined) : name);
  const matches = (await Promise.all([...new Set(words)].map((word) => wordMatches(snapshot, word)))).flat();
  const listed = new Set(impact.unverified.map(({ path, line }) => `${path}:${line}`));
  const isNew = ({ path, line }: Location) => path !== file && !users.has(path) && !listed.has(`${path}:${line}`);
  addMatches(impact, matches.filter(isNew), []);
  await addDoubtfulTests(analysis, impact);
}

function existingPath(snapshot: Snapshot, given: string): string {
  const file = projectPath(snapshot.root, given);
  const paths = snapshot.files.map(({ path }) => path);
  if (paths.includes(file) || snapshot.file(file)) return file;
  const namesakes = paths.filter((path) => posix.basename(path) === posix.basename(file)).slice(0, 5);
  throw new NeuroSpecError("not_found", `${given} is not a file in ${snapshot.root}.`, {
    hint: namesakes.length > 0 ? `Did you mean: ${namesakes.join(", ")}?` : "Give a file's path, relative to the root.",
  });
}

/** The shortest end of its path that no other file shares. */
function shortestName({ files }: Snapshot, file: string): string {
  const ends = file.split("/").map((_, index, parts) => parts.slice(-index - 1).join("/"));
  return ends.find((end) => files.every(({ path }) => path === file || !`/${path}`.endsWith(`/${end}`))) ?? file;
}

function namesOfUnresolved(impact: Impact, file: string, definitions: Definition[]): string[] {
  const named = definitions.filter(({ kind }) => /^(?:class|struct|interface|trait|enum|function)$/.test(kind));
  impact.symbols = named.slice(0, MAX_FAN_OUT).map((each) => symbolOf(file, each));
  impact.unresolved = file;
  impact.gaps.push("Its language is not resolved. These are the matches of its name, and of its types and functions.");
  return impact.symbols.map(({ name }) => name);
}

/** The imports that load this file alone. One that loads a whole package says nothing about each of its files. */
async function importsOf(snapshot: Snapshot, file: string): Promise<Dependant[]> {
  const found = await snapshot.withImports((importsOf) =>
    snapshot.files.flatMap(({ path }) =>
      importsOf(path)
        .filter(({ files }) => path !== file && files.length === 1 && files[0] === file)
        .map((each) => ({ path, ...each })),
    ),
  );
  return snapshot.map(found, ({ path, specifier, reexport }): Dependant => {
    const source = snapshot.file(path);
    // A path in a nested list of imports is not written in one piece.
    const written = [`"${specifier}"`, `'${specifier}'`, specifier, specifier.split(/\W+/).at(-1) ?? ""];
    const [offset = 0] = written.flatMap((text) => source?.offsetsOf(text) ?? []);
    return {
      ...locate(snapshot, { path, offset }),
      depth: 1,
      kind: reexport ? "re-export" : "import",
      uses: { path: file, qualifiedName: posix.basename(file) },
      inTest: roleOf(path) === "test" || undefined,
    };
  });
}

/** A component is no symbol of its own file, so its uses are those of the name that an import gives it. */
async function addUsesOfImport(analysis: Analysis, impact: Impact, imported: Dependant): Promise<void> {
  const { snapshot, syntax } = analysis;
  const { path, line } = imported;
  const aliases = ((await syntax.model(path))?.declarations ?? []).filter(
    ({ kind, offset, isExportOnly }) =>
      kind === "alias" && !isExportOnly && snapshot.file(path)?.lineOf(offset) === line,
  );
  const [alias] = aliases;
  if (!alias || aliases.length > 1) return;
  const { uses, references } = await findUses(analysis, await targetFor(analysis, alias), false);
  for (const use of uses.filter((each) => each.path === path && each.kind !== "import"))
    impact.dependants.push({ ...imported, ...locate(snapshot, use), kind: use.kind });
  impact.unverified.push(...(await listUnverified(analysis, references[0])).filter((each) => each.path === path));
}
