// Unused code, found in one pass of marking. `sources` reads the project into `units`, and `roots` says which of them
// something outside the code uses. `marking` follows the uses from there, which `name-uses`, `file-uses` and `hierarchy`
// find. What is left is unused, so a cycle of dead code is too. The list gets code deleted: whatever may be a use counts.
import { countOf } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { projectPath } from "@neurospec/base/paths";
import { languageTitleOf } from "@neurospec/core-index/syntax";
import type { Language } from "../../languages/language.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Place } from "../../project/source-file.js";
import { locate } from "../../references/locations.js";
import { handlerKeys } from "../../references/routes.js";
import { qualifiedName } from "../../references/target.js";
import { Layouts } from "../../references/unnamed/layout.js";
import type { Analysis } from "../../resolvers/analysis.js";
import type { Impact } from "../result.js";
import { FileUses } from "./file-uses.js";
import { Hierarchy } from "./hierarchy.js";
import { listUnits } from "./listing.js";
import { type Graph, Marking } from "./marking.js";
import { NameUses } from "./name-uses.js";
import { findRoots } from "./roots.js";
import { readUnits } from "./sources.js";
import type { Unit } from "./units.js";

/** In a package of this size, so many unreached files mean that an entry point was missed. */
const IMPLAUSIBLE = { files: 20, share: 0.5 };

export async function addUnused(analysis: Analysis, impact: Impact, given: string | undefined): Promise<Impact> {
  const { snapshot } = analysis;
  const scope = scopeOf(snapshot, given);
  const isInScope = ({ source: { path } }: Unit) => !scope || `${path}/`.startsWith(`${scope}/`);
  const layouts = new Layouts(snapshot);
  const units = await readUnits(analysis, layouts);
  const imports = await snapshot.map([...units.files.keys()], (path) =>
    snapshot.withImports((importsOf) => [path, importsOf(path)] as const),
  );
  const graph: Graph = {
    analysis,
    units,
    names: new NameUses(analysis, units),
    files: new FileUses(analysis, units, layouts.fileNames, new Map(imports)),
    hierarchy: new Hierarchy(analysis, units, layouts),
  };
  const roots = findRoots(analysis, units, layouts);
  for (const key of (await handlerKeys(analysis)).keys()) {
    const [, path = "", offset] = /^(.*):(\d+)$/.exec(key) ?? [];
    const unit = units.at({ path, offset: Number(offset) });
    if (unit?.source.model) roots.programs.push({ unit });
  }
  const marking = new Marking(graph);
  analysis.report("Following uses from the entry points");
  await marking.spread("library users", roots["library users"]);
  await marking.spread("programs", roots.programs);
  const guessed = guessEntries(graph, marking, layouts);
  if (guessed.length > 0)
    await marking.spread(
      "programs",
      guessed.map((unit) => ({ unit, opens: true })),
    );
  analysis.report("Following uses from the tests");
  await marking.spread("tests", roots.tests);

  const files = [...units.files.values()].filter(isInScope);
  const judged = files.filter(({ source }) => source.model);
  const definitions = units.parts.filter((unit) => unit.kind === "definition" && isInScope(unit));
  impact.unused = {
    scope,
    ...(await listUnits(graph, (unit) => marking.wants(unit), isInScope)),
    testOnly: await listUnits(graph, (unit) => marking.audiences.get(unit) === "tests", isInScope),
    examined: { files: judged.length, definitions: definitions.length },
  };
  impact.files = [...new Set([...impact.unused.files, ...impact.unused.definitions].map(({ path }) => path))];
  impact.unverified = marking.doubts
    .filter(({ unit }) => isInScope(unit) && (unit.kind === "definition" || unit.kind === "file"))
    .map(({ unit: { site, source }, doubt = "", place }) => ({
      ...locate(snapshot, place ?? { path: source.path, offset: site?.offset ?? 0 }),
      reason: doubt,
      likely: true,
      keeps: site ? `${source.path}::${qualifiedName(site.definition)}` : source.path,
    }));
  for (const language of new Set(judged.map(({ source }) => source.language as Language)))
    impact.basis.push({ language: language.title });
  impact.gaps.push(...gapsOf(graph, files, guessed.filter(isInScope)));
  return impact;
}

function scopeOf(snapshot: Snapshot, given: string | undefined): string | undefined {
  const scope = given === undefined ? "" : projectPath(snapshot.root, given).replace(/^\.$/, "");
  if (scope === "") return undefined;
  if (snapshot.files.some(({ path }) => `${path}/`.startsWith(`${scope}/`))) return scope;
  throw new NeuroSpecError("not_found", `${given} is not an indexed file or folder in ${snapshot.root}.`, {
    hint: "Give a path relative to the project root, or none for the whole project.",
  });
}

/** In a package whose entry points are not known, each file that nothing imports may be one. */
function guessEntries({ units, files }: Graph, marking: Marking, layouts: Layouts): Unit[] {
  const packages = new Map<string, Unit[]>();
  const imported = new Set<string>();
  for (const unit of units.files.values()) {
    const { path, language, model, entry } = unit.source;
    if (!model || !language || entry === "tool") continue;
    for (const file of files.importsOf(path).flatMap((each) => each.files)) imported.add(file);
    const key = `${language.id} ${layouts.of(language).packageOf(path).folder}`;
    packages
      .set(key, packages.get(key) ?? [])
      .get(key)
      ?.push(unit);
  }
  return [...packages.values()].flatMap((all) => {
    const unreached = all.filter(marking.wants);
    const isEmpty = ({ children, source }: Unit) => children.length === 0 && source.text.trim() === "";
    const isImplausible = all.length >= IMPLAUSIBLE.files && unreached.length > all.length * IMPLAUSIBLE.share;
    const hasNoEntry = all.every((unit) => marking.wants(unit) || isEmpty(unit));
    return hasNoEntry || isImplausible ? unreached.filter(({ source }) => !imported.has(source.path)) : [];
  });
}

function gapsOf({ analysis: { snapshot }, files: loads, hierarchy }: Graph, files: Unit[], guessed: Unit[]): string[] {
  const some = (items: string[]) =>
    `${items.slice(0, 3).join(", ")}${items.length > 3 ? ` and ${items.length - 3} more` : ""}`;
  const places = (all: Place[]) => some([...new Set(all.map((each) => `${each.path}:${locate(snapshot, each).line}`))]);
  const others = files.map(({ source }) => source).filter(({ model, role }) => !model && role !== "test");
  const foreign = others.filter(({ language }) => language);
  const unresolved = others
    .filter(({ language, role }) => !language && role === "source")
    .flatMap(({ path }) => languageTitleOf(path) ?? []);
  const skipped = snapshot.files.filter(
    ({ skipped: why }) => why === "minified" || why === "link" || why === "unreadable",
  );
  const notExamined = [
    "fields, enum members, locals, tests",
    ...(foreign.length > 0
      ? [`${countOf(foreign.length, "file")} of examples, templates, migrations or generated or served code`]
      : []),
    ...(unresolved.length > 0
      ? [`${countOf(unresolved.length, "file")} in ${[...new Set(unresolved)].join(", ")}`]
      : []),
  ];
  return [
    `Not examined: ${notExamined.join("; ")}.`,
    `Uses from other repositories and from ignored files are not seen${skipped.length > 0 ? `, nor those in ${some(skipped.map(({ path }) => path))}` : ""}.`,
    ...(guessed.length > 0
      ? [
          `No entry point leads to ${some(guessed.map(({ source }) => source.path))} or to most files near, so each was taken for one.`,
        ]
      : []),
    ...(loads.blindLoads.length > 0 ? [`Modules are loaded by a computed name at ${places(loads.blindLoads)}.`] : []),
    ...(hierarchy.blindLookups.length > 0
      ? [`Members are looked up by a computed name at ${places(hierarchy.blindLookups)}.`]
      : []),
  ];
}
