// What the rules of modules say about an occurrence that nothing resolves: which code can reach an export at all.
import { posix } from "node:path";
import { importsThroughExports } from "../../project/import-reach.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Assessment, Sighting } from "../language.js";
import { type Declaration, has, isMember } from "../model/model.js";
import { CODE, isLibraryImport } from "./specifiers.js";
import { isLibraryAttribute } from "./tags.js";

const LOADS_UNINDEXED = /import\.meta\.glob|(?:import|require)(?:Actual|Original|Mock)/;
const LOADS_COMPUTED = /\b(?:import|require)\s*\((?!\s*["'][^"']*["']\s*\))/;

/** For each snapshot, whether a module is ever imported whole. */
const takenWhole = new WeakMap<Snapshot, Map<string, Promise<boolean>>>();

export async function assess(
  target: Declaration,
  { path, name }: Sighting,
  snapshot: Snapshot,
): Promise<Assessment | undefined> {
  const { path: home, kind } = target.scope;
  if (!CODE.test(path)) return seesModule(snapshot.text(path), path, target) ? "high" : "low";
  if (name && isLibraryAttribute(name, snapshot)) return "other";
  // `x.name` reaches an ES module's export only if something takes that module whole.
  const isExport = kind === "file" && /^(?:import|export)\s/m.test(snapshot.text(home));
  if (name?.form !== "member" || name.use === "import" || name.use === "re-export" || isMember(target))
    return undefined;
  if (kind === "file" && target.reach === "file") {
    const isPassedOn = has(target, "default export") && (await filesExporting(snapshot, target.name)).length > 0;
    if (!isPassedOn) return "other";
  }
  if (LOADS_COMPUTED.test(snapshot.text(path))) return "high";
  if (!isExport || LOADS_UNINDEXED.test(snapshot.text(path)) || (await loadsUnknown(snapshot, path))) return undefined;
  const key = `${home} ${target.name}`;
  const known = takenWhole.get(snapshot) ?? new Map<string, Promise<boolean>>();
  takenWhole.set(snapshot, known.set(key, known.get(key) ?? isTakenWhole(snapshot, target)));
  return (await known.get(key)) ? undefined : "other";
}

/** A file that is not parsed shows its ties by its own name, or by naming the module or importing the symbol. */
function seesModule(text: string, path: string, { name, scope }: Declaration): boolean {
  const module = posix.parse(scope.path).name;
  const escaped = module.replace(/\W/g, "\\$&");
  const isImported = text.match(/\bimport\s[^;"']*/g)?.some((clause) => clause.includes(name));
  // A page may list the names of files as data, as the report of a bundler does.
  const naming = /\.html?$/.test(path)
    ? `(?:\\bsrc\\s*=|\\b(?:from|import|require)\\b)[^<>;\\n]{0,200}?\\b${escaped}\\b`
    : `(?:/|import |from )[\\w.]*${escaped}\\b|["'=]${escaped}\\.\\w`;
  const isNamed = new RegExp(naming).test(text);
  return isImported || isNamed || posix.parse(path).name === module;
}

/** Whether a file takes a whole module that is no library and was not found. */
function loadsUnknown(snapshot: Snapshot, path: string): Promise<boolean> {
  return snapshot.withImports((importsOf) =>
    importsOf(path).some(
      ({ names, files, specifier }) =>
        names.includes("*") &&
        files.length === 0 &&
        !isLibraryImport(specifier, snapshot) &&
        !specifier.endsWith(".json"),
    ),
  );
}

/** The files with the name in an `export { }`, which may have imported it. */
async function filesExporting(snapshot: Snapshot, name: string): Promise<string[]> {
  const clausesIn = (path: string) => snapshot.text(path).match(/\bexport\s*\{[^}]*/g) ?? [];
  return (await snapshot.filesWith(name)).filter((path) => clausesIn(path).some((clause) => clause.includes(name)));
}

async function isTakenWhole(snapshot: Snapshot, { name, scope: { path: home } }: Declaration): Promise<boolean> {
  const candidates = snapshot.files.map(({ path }) => path).filter((path) => CODE.test(path));
  const homes = [home, ...(await filesExporting(snapshot, name))];
  return (await importsThroughExports(snapshot, homes, candidates)).some(({ isWhole }) => isWhole);
}
