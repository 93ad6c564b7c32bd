// Mends `#include`. Which folders the compiler searches is taken from the includes that the project has: a header is
// looked for beside its includer, and then wherever a path ends as written.
import { posix } from "node:path";
import { folderOf, foldersAbove, isWithin, joinPath, relativePath } from "../../project/paths.js";
import type { Lookup, Mover, Tree } from "../mover.js";
import { referencesIn } from "../moving/lookups.js";

const SOURCES = /\.(?:[ch](?:c|h|pp|xx|\+\+)?|inc|inl|ipp|tpp|cuh?|ino|mm?|S)$/;
const QUOTED = /#[ \t]*(?:include|import|embed)[ \t]*"(?<path>[^"\n]+)"/dg;
const ANGLED = /#[ \t]*(?:include|import)[ \t]*<(?<path>[^>\n]+)>/dg;
const FOR_HEADERS = /(?:^|\/)(?:inc|includes?)$/;
/** That the project has a file of such a name does not show that `<...>` finds it. */
const STANDARD =
  /^(?:sys\/.*|(?:assert|ctype|errno|fcntl|float|limits|locale|math|memory|signal|std\w+|strings?|time|unistd|wchar|features)\.h|[a-z_]+)$/;

function byName(tree: Tree): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const path of tree.paths) paths.set(posix.basename(path), [...(paths.get(posix.basename(path)) ?? []), path]);
  return paths;
}

/** The nearest folder in which the text names a file. */
function searchFolder(text: string, from: string, tree: Tree): string | undefined {
  const folders = (tree.once(byName).get(posix.basename(text)) ?? [])
    .filter((path) => `/${path}`.endsWith(`/${text}`))
    .map((path) => path.slice(0, -text.length - 1));
  return nearestTo(from, folders);
}

function nearestTo(from: string, folders: string[]): string | undefined {
  const distance = (folder: string) => foldersAbove(from).findIndex((each) => isWithin(each, folder));
  return folders.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length)[0];
}

/** The folders that the project's includes show to be searched, the deepest first. */
function searchFolders(tree: Tree): string[] {
  const folders = tree.paths
    .filter((path) => SOURCES.test(path))
    .flatMap((path) =>
      [QUOTED, ANGLED].flatMap((pattern) =>
        Array.from(tree.text(path).matchAll(pattern), ({ 1: text = "" }) => {
          const isBeside = pattern === QUOTED && tree.kindOf(joinPath(folderOf(path), text)) === "file";
          return isBeside || (pattern === ANGLED && STANDARD.test(text)) ? [] : (searchFolder(text, path, tree) ?? []);
        }).flat(),
      ),
    );
  const usual = tree.paths.flatMap(foldersAbove).filter((folder) => FOR_HEADERS.test(folder));
  return [...new Set([...folders, ...usual])].sort((a, b) => b.length - a.length);
}

function lookupOf(isQuoted: boolean): Lookup {
  return {
    resolve(text, from, tree) {
      const beside = joinPath(folderOf(from), text);
      if (isQuoted && (tree.kindOf(beside) === "file" || text.startsWith("."))) return beside;
      // The build's flags do not move, so only the folders that are searched today are searched afterwards.
      const folders = tree.origin.once(searchFolders).map((folder) => tree.placeOf(folder));
      const nearest = nearestTo(
        from,
        folders.filter((folder) => tree.kindOf(joinPath(folder, text)) === "file"),
      );
      return nearest === undefined ? undefined : joinPath(nearest, text);
    },
    spellings(target, from, tree, old) {
      const wasBeside = isQuoted && joinPath(folderOf(old.from), old.text) === old.target;
      const searched = tree.origin.once(searchFolders).map((folder) => ({ folder, now: tree.placeOf(folder) }));
      const isUsed = ({ folder }: { folder: string }) => joinPath(folder, old.text) === old.target;
      // Another folder may be searched only for other targets of the build, while a relative path always works.
      const isSafe = ({ folder }: { folder: string }) => !isQuoted || FOR_HEADERS.test(folder);
      const [used = [], others = []] = [isUsed, isSafe].map((test) =>
        searched.filter(test).map(({ now }) => relativePath(now, target)),
      );
      const staysInside = (path: string) => !path.startsWith("../");
      const relative = relativePath(folderOf(from), target);
      const rooted = [...used, ...(wasBeside ? [] : others)].filter(staysInside);
      return wasBeside && (staysInside(relative) || old.text.startsWith("."))
        ? [relative]
        : [...rooted, relative, ...used];
    },
  };
}

const [IN_QUOTES, IN_ANGLES] = [lookupOf(true), lookupOf(false)];

export const mover: Mover = {
  paths: [
    {
      files: SOURCES,
      find: (text) => [...referencesIn(text, QUOTED, IN_QUOTES), ...referencesIn(text, ANGLED, IN_ANGLES)],
    },
  ],
  mend(plan) {
    if (!plan.moved.some((path) => SOURCES.test(path))) return;
    const moved = plan.before.once(searchFolders).filter((folder) => plan.pathAfter(folder) !== folder);
    for (const folder of moved)
      plan.note(`Headers are searched for in ${folder}: the build must name ${plan.pathAfter(folder)} instead.`);
    for (const path of plan.moved.filter((each) => SOURCES.test(each))) {
      for (const { index } of plan.before.text(path).matchAll(/^[ \t]*#[ \t]*include[ \t]+\w/gm))
        plan.doubt({ path, offset: index }, "includes a path that a macro gives", true);
    }
  },
};
