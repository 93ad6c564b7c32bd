import { posix } from "node:path";
import { countOf } from "@neurospec/base/budget";
import { languageOf } from "../languages/languages.js";
import { isLocal, isMember } from "../languages/model/model.js";
import { importedBy } from "../project/import-reach.js";
import type { Analysis } from "../resolvers/analysis.js";
import { type Location, locate } from "./locations.js";
import type { References } from "./references.js";

/** A private name, or one of several words. */
const PARTICULAR = /_|\p{Ll}\p{Lu}/u;

/** An occurrence of the name that could be neither confirmed nor ruled out. */
export interface Unverified extends Location {
  reason: string;
  /**
   * It may well be a use, as when its file imports the symbol or no other symbol has the name. Such a one stops a rename.
   * So do most others, where no compiler checks the plan.
   */
  likely: boolean;
  /** In a list of unused code: the file, or the `path::name`, that it keeps off the list. */
  keeps?: string;
}

/** The occurrences that are in doubt, with those first that may well be uses. */
export async function listUnverified(analysis: Analysis, references: References): Promise<Unverified[]> {
  const { snapshot } = analysis;
  const { target, occurrences } = references;
  const doubtful = occurrences.filter(({ doubt }) => doubt);
  const users = new Set(occurrences.filter(({ verdict }) => verdict === "use").map(({ path }) => path));
  const hasRivals = occurrences.some(
    ({ verdict, region, names }) =>
      verdict !== "use" &&
      region === "code" &&
      names.some(
        ({ declaration: other }) =>
          other && other.kind !== "alias" && !isLocal(other) && isMember(other) === isMember(target.declaration),
      ),
  );
  const open = [...new Set(doubtful.filter(({ doubt }) => !doubt?.risk).map(({ path }) => path))];
  const isMeant =
    isMember(target.declaration) && open.length > 0 ? await mayBeHandedTo(analysis, references) : undefined;
  const sees = await snapshot.map(
    open,
    (path) => !hasRivals || users.has(path) || isMeant?.(path) || canSee(analysis, path, references),
  );
  const seeing = new Set(open.filter((_, index) => sees[index]));
  return doubtful
    .map(({ doubt, ...place }) => ({
      ...locate(snapshot, place),
      reason: doubt?.reason ?? "",
      likely: doubt?.risk ? doubt.risk === "high" : seeing.has(place.path),
    }))
    .sort((a, b) => Number(b.likely) - Number(a.likely));
}

/** Says how many uses were confirmed by their name alone, and where those of sibling overrides were left out. */
export function assumptionsOf({ target, occurrences }: References): string[] {
  const { length } = occurrences.filter(({ verdict, resolution }) => verdict === "use" && resolution?.isByName);
  const evidence = `the project has no other member ${target.name}, and no common library is known to have one`;
  const siblings = occurrences.filter(({ isSibling }) => isSibling);
  const files = [...new Set(siblings.map(({ path }) => path))];
  const where = `${files.slice(0, 3).join(", ")}${files.length > 3 ? ` and ${files.length - 3} more` : ""}`;
  return [
    ...(length > 0 ? [`${countOf(length, "use")} confirmed by name, not by the receiver's type: ${evidence}.`] : []),
    ...(siblings.length > 0
      ? [`Sibling overrides of ${target.name} and their uses are left out: ${siblings.length} in ${where}.`]
      : []),
  ];
}

/**
 * A file can be handed a value without importing its type, most plainly by the file that declares that type. Where no
 * compiler checks the code, a name that is too particular for a library's is likely in any file.
 */
async function mayBeHandedTo(analysis: Analysis, { target, family }: References): Promise<(path: string) => boolean> {
  const { server } = await analysis.resolverFor(target.language);
  const homes = new Set(Array.from(family.declarations.values(), ({ path }) => path));
  const served = await analysis.snapshot.withImports((importsOf) =>
    [...homes].flatMap(importsOf).flatMap(({ files }) => files),
  );
  const isParticular = !target.language.isStaticallyTyped && PARTICULAR.test(target.name);
  return (path) => served.includes(path) || (isParticular && !server?.checks?.test(path));
}

/** Whether a file's imports lead to a declaration of the symbol. */
async function canSee({ snapshot, syntax }: Analysis, path: string, { target, family }: References): Promise<boolean> {
  const { namespace } = (await syntax.model(path))?.root ?? {};
  // Without a file for each import, nothing shows what a file cannot see.
  if (!languageOf(path) || namespace === "") return true;
  // A value brings its members along through any import, while a name travels only through re-exports.
  const reached = await importedBy(
    snapshot,
    [path],
    ({ reexport }, from) => isMember(target.declaration) || from === path || reexport,
  );
  const unit = (file: string) => (namespace === undefined ? file : posix.dirname(file));
  const homes = new Set(Array.from(family.declarations.values(), (each) => unit(each.path)));
  return [...reached.keys()].some((file) => homes.has(unit(file)));
}
