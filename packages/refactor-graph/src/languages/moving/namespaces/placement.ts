// Which namespace a moved file gets. The folders of a project show how it names them, and a file follows its folder only
// if it does so now.
import { posix } from "node:path";
import { folderOf, foldersAbove, isWithin, relativePath } from "../../../project/paths.js";
import { IDENTIFIER } from "../../language.js";
import type { MovePlan } from "../../mover.js";
import { changesManifest } from "../lookups.js";
import { type Dialect, type Family, segmentsOf } from "./dialect.js";
import { declaredNamespaces, dialectOf, type Symbols } from "./symbols.js";

/** A source folder by the convention of most build tools, which may hold no file yet. */
const SOURCE_SET = /(?:^|\/)src\/\w+\/(?:java|kotlin)$/;

/** The files whose namespace changes, each with its new one. */
export function newNamespaces(plan: MovePlan, family: Family, symbols: Symbols): Map<string, string[]> {
  const { before } = plan;
  const anchors = new Map(family.anchors?.(before));
  const known = namespacesOfFolders(symbols, anchors);
  const changed = new Map<string, string[]>();
  for (const path of symbols.paths.filter((each) => folderOf(plan.pathAfter(each)) !== folderOf(each))) {
    const dialect = dialectOf(family, path) as Dialect;
    const [old, to] = [symbols.namespaceOf(path), plan.pathAfter(path)];
    if (changesManifest(family.manifest, path, plan))
      plan.doubt({ path, offset: 0 }, "goes to another module of the build, which its users may not depend on");
    const root = rootOf(path, old, known, anchors);
    if (root === undefined || (old.length === 0 && dialect.hasRelativeNames)) {
      if (old.length > 0) plan.note(`${old.join(dialect.separator)} does not follow the folders, and is kept.`);
      continue;
    }
    if (plan.pathAfter(root) !== root) continue;

    const isBase = (folder: string) =>
      SOURCE_SET.test(folder) || (known.has(folder) && plan.pathAfter(folder) === folder);
    const base = foldersAbove(to).find(isBase);
    const fresh =
      base === undefined ? undefined : [...(known.get(base) ?? []), ...partsOf(relativePath(base, folderOf(to)))];
    if (!fresh?.every((part) => IDENTIFIER.test(part))) {
      if (dialect.isLoadedByPath)
        plan.refuse(
          `${folderOf(to) || "The root"} is not the folder of a namespace or a package.`,
          `Choose a folder under ${root || "the root"} whose names are identifiers.`,
        );
      else plan.note(`${old.join(dialect.separator)} is kept, since ${folderOf(to)} gives no namespace.`);
      continue;
    }
    if (!isWithin(root, to) && /test/i.test(base ?? "") && !/test/i.test(root))
      plan.doubt({ path, offset: 0 }, "goes among the tests, which other code cannot use");
    if (fresh.join() === old.join()) continue;
    if (declaredNamespaces(before.text(path), dialect).length > 1)
      plan.refuse(`${path} declares several namespaces.`, "Move it by hand, or split it first.");
    changed.set(path, fresh);
  }
  return changed;
}

function partsOf(folders: string): string[] {
  return folders.split("/").flatMap(segmentsOf);
}

/** A folder has the namespace of most of its files, and those above it have what remains without their names. */
function namespacesOfFolders(symbols: Symbols, anchors: Map<string, string[]>): Map<string, string[]> {
  const votes = new Map<string, string[]>();
  for (const path of symbols.paths) {
    let namespace = symbols.namespaceOf(path);
    for (const folder of namespace.length > 0 ? foldersAbove(path) : []) {
      votes
        .set(folder, votes.get(folder) ?? [])
        .get(folder)
        ?.push(namespace.join("."));
      const own = partsOf(posix.basename(folder));
      if (anchors.has(folder) || own.length === 0 || namespace.slice(-own.length).join() !== own.join()) break;
      namespace = namespace.slice(0, -own.length);
    }
  }
  const commonest = (all: string[]) => {
    const counts = new Map<string, number>();
    for (const each of all) counts.set(each, (counts.get(each) ?? 0) + 1);
    return segmentsOf([...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "");
  };
  const unnamed = symbols.filesIn([]).map((path): [string, string[]] => [folderOf(path), []]);
  const voted = Array.from(votes, ([folder, all]): [string, string[]] => [folder, commonest(all)]);
  const isInside = ([folder]: [string, string[]]) =>
    foldersAbove(folder).some((each) => votes.has(each) || anchors.has(each));
  return new Map([...(anchors.size > 0 ? [] : unnamed.filter((each) => !isInside(each))), ...anchors, ...voted]);
}

/** The outermost folder from which the folders down to a file spell the end of its namespace, if any do. */
function rootOf(
  path: string,
  namespace: string[],
  known: Map<string, string[]>,
  anchors: Map<string, string[]>,
): string | undefined {
  const fits = (folder: string) => {
    const start = known.get(folder);
    return start && [...start, ...partsOf(relativePath(folder, folderOf(path)))].join() === namespace.join();
  };
  const folders = foldersAbove(path);
  const anchor = folders.findIndex((folder) => anchors.has(folder));
  const candidates = folders.slice(0, anchor < 0 ? undefined : anchor + 1).filter((folder) => known.has(folder));
  const root = candidates.findLast(fits);
  // Its own folder always fits, which shows nothing if one above names it otherwise.
  return root === folderOf(path) && candidates.length > 1 && namespace.length > 0 ? undefined : root;
}
