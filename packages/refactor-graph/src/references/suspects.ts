import { posix } from "node:path";
import { dialectOf } from "../languages/dialects.js";
import { importedBy } from "../project/import-reach.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Account, Occurrence } from "./account.js";
import { locate, type Unverified } from "./locations.js";
import type { Target } from "./target.js";

export interface Suspect extends Unverified {
  /** It may well be a use, as when its file imports the symbol. Such a one stops a rename. */
  likely: boolean;
}

/** The unverified occurrences, with those first that may well be uses. */
export async function suspectsIn(snapshot: Snapshot, target: Target, account: Account): Promise<Suspect[]> {
  const doubtful = account.occurrences.filter(({ reason }) => reason !== undefined);
  const homes = new Set(Array.from(account.family.declarations.values(), ({ path }) => path));
  const users = new Set(account.occurrences.filter(({ verdict }) => verdict === "use").map(({ path }) => path));
  const paths = [...new Set(doubtful.filter(({ risk }) => !risk).map(({ path }) => path))];
  const sees = await Promise.all(paths.map((path) => users.has(path) || canSee(snapshot, path, target, homes)));
  const isLikely = ({ path, risk }: Occurrence) => (risk ? risk === "high" : sees[paths.indexOf(path)] === true);
  return doubtful
    .map((each) => ({ ...locate(snapshot, each), reason: each.reason ?? "", likely: isLikely(each) }))
    .sort((a, b) => Number(b.likely) - Number(a.likely));
}

async function canSee(snapshot: Snapshot, path: string, target: Target, homes: Set<string>): Promise<boolean> {
  const { reach, importsAreExports } = target.dialect;
  if (!dialectOf(path) && reach === "file") {
    // A file that is not parsed shows its ties by its own name, or by naming the module or importing the symbol.
    const file = snapshot.file(path);
    const modules = [...homes].map((home) => posix.parse(home).name);
    const isImported = file?.text.match(/\bimport\s[^;"']*/g)?.some((clause) => clause.includes(target.name));
    const isNamed = (module: string) => {
      const name = module.replace(/\W/g, "\\$&");
      return new RegExp(`(?:/|import |from )[\\w.]*${name}\\b|["'=]${name}\\.\\w`).test(file?.text ?? "");
    };
    return isImported === true || modules.some((module) => posix.parse(path).name === module || isNamed(module));
  }
  if (reach === "project" || !dialectOf(path)) return true;
  // A value brings its members along through any import, while a name travels only through re-exports.
  const reached = await importedBy(
    snapshot,
    [path],
    ({ reexport }, from) => target.isMember || from === path || reexport || importsAreExports === true,
  );
  const unit = (file: string) => (reach === "folder" ? posix.dirname(file) : file);
  const units = new Set([...homes].map(unit));
  return [...reached.keys()].some((file) => units.has(unit(file)));
}
