// Turns dotted names into paths and back. A module is known by its stem, which is its path without `.py` or
// `/__init__.py`. A root is a folder that absolute imports start from.
import { posix } from "node:path";
import { folderOf, foldersAbove, isWithin, joinPath, relativePath } from "../../../project/paths.js";
import { IDENTIFIER } from "../../language.js";
import { words } from "../../model/readers.js";
import type { Tree } from "../../mover.js";

export const SOURCE: RegExp = /\.py[iw]?$/;
export const INIT = "__init__.py";

/** A folder with one of these is put on the path by a tool, or by the program that is started in it. */
const ROOT_SIGN = /^(?:conftest|manage|setup|main|app|run)\.py$|^pyproject\.toml$/;
const STANDARD = new Set(
  words(`abc argparse array ast asyncio base64 bisect builtins calendar cmd code codecs collections concurrent configparser
  contextlib copy csv ctypes dataclasses datetime decimal difflib email enum errno fnmatch fractions functools gc getpass
  gettext glob gzip hashlib heapq hmac html http importlib inspect io ipaddress itertools json keyword locale logging math
  mimetypes multiprocessing numbers operator os pathlib pickle platform pprint profile queue random re resource sched secrets
  select selectors shlex shutil signal site socket sqlite3 ssl stat statistics string struct subprocess sys tarfile tempfile
  test textwrap threading time token tokenize trace traceback types typing unittest urllib uuid warnings weakref xml zipfile`),
);

export interface Module {
  stem: string;
  /** Absent for a relative name. */
  root?: string;
}

export function stemOf(path: string): string {
  return path.replace(/(?:^|\/)__init__\.pyi?$|\.(?:py[iwx]?)$/, "");
}

export function isPackage(tree: Tree, folder: string): boolean {
  return [INIT, "__init__.pyi"].some((name) => tree.kindOf(joinPath(folder, name)));
}

/** Its file, or its folder for a package that has no `__init__.py`. */
export function fileOf(tree: Tree, stem: string): string | undefined {
  const paths = [joinPath(stem, INIT), `${stem}.py`, joinPath(stem, "__init__.pyi"), `${stem}.pyi`, `${stem}.pyx`];
  return paths.find((path) => tree.kindOf(path) === "file") ?? (tree.once(sourceFolders).has(stem) ? stem : undefined);
}

export function moduleAt(tree: Tree, from: string, dotted: string): Module | undefined {
  const dots = /^\.*/.exec(dotted)?.[0].length ?? 0;
  const parts = dotted.slice(dots).split(".");
  if (dots > 0) return { stem: joinPath(folderOf(from), "../".repeat(dots - 1), ...parts) };
  const [first = ""] = parts;
  const holding = rootsFor(tree, from).filter((root) => {
    const file = fileOf(tree, joinPath(root, first));
    if (!file || (file === from && !file.endsWith(INIT))) return false;
    return !STANDARD.has(first) || (tree.kindOf(file) === "file" && /^(?:src)?$/.test(root));
  });
  const root = holding.find((each) => fileOf(tree, joinPath(each, ...parts))) ?? holding[0];
  return root === undefined ? undefined : { root, stem: joinPath(root, ...parts) };
}

/** The absolute name by which a file can import a module: from `preferred`, if that is still one of its roots. */
export function dottedName(tree: Tree, from: string, stem: string, preferred?: string): string | undefined {
  const shared = tree.once(sharedRoots);
  const rank = (root: string) =>
    shared.includes(root) && posix.basename(root) === "src"
      ? 0
      : root === preferred
        ? 1
        : shared.includes(root)
          ? 2
          : 3;
  const names = rootsFor(tree, from)
    .filter((root) => isWithin(root, stem) && root !== stem)
    .sort((a, b) => rank(a) - rank(b) || b.length - a.length)
    .map((root) => relativePath(root, stem).split("/"));
  return names.find((parts) => parts.every((part) => IDENTIFIER.test(part)))?.join(".");
}

/** The relative name of a module, if it is in the same top-level package as the file. */
export function relativeName(tree: Tree, from: string, stem: string): string | undefined {
  const folders = foldersAbove(from);
  const level = folders.findIndex((folder) => isWithin(folder, stem));
  const common = folders[level];
  if (common === undefined || (!isPackage(tree, common) && tree.once(sharedRoots).includes(common))) return undefined;
  const parts = relativePath(common, stem).split("/").filter(Boolean);
  return parts.every((part) => IDENTIFIER.test(part)) ? ".".repeat(level + 1) + parts.join(".") : undefined;
}

export function rootsFor(tree: Tree, from: string): string[] {
  const own = foldersAbove(from).filter(
    (folder, index) =>
      !isPackage(tree, folder) &&
      (index === 0 || tree.list(folder).some((name) => ROOT_SIGN.test(name))) &&
      !tree.origin.once(isImportedAsPackage, folder),
  );
  return [...new Set([...own, ...tree.once(sharedRoots)])];
}

/** A move adds none but `src`, since whatever puts them on the path does not know of it. */
function sharedRoots(tree: Tree): string[] {
  const isRoot = (folder: string) => !isPackage(tree, folder) && !tree.origin.once(isImportedAsPackage, folder);
  const sources = [...tree.once(sourceFolders)].filter((folder) => posix.basename(folder) === "src");
  const packages = tree.paths.filter((path) => path.endsWith(`/${INIT}`)).map((path) => folderOf(folderOf(path)));
  const known = tree === tree.origin ? packages : tree.origin.once(sharedRoots).map((root) => tree.placeOf(root));
  const isOutermost = (folder: string) => !foldersAbove(folder).some((each) => isPackage(tree, each) && each !== "");
  return ["", ...[...new Set([...sources.filter(isOutermost), ...known])].filter(isRoot)];
}

/** A folder without `__init__.py` is a package, and no root, if its own files import through it. */
function isImportedAsPackage(tree: Tree, folder: string): boolean {
  const name = posix.basename(folder);
  if (!IDENTIFIER.test(name)) return false;
  const through = new RegExp(String.raw`^[ \t]*(?:from|import) +(?:[\w.]+\.)?${name}(?:\.\w| +import\b)`, "m");
  const isOwnName = fileOf(tree, joinPath(folder, name)) !== undefined;
  return tree.paths.some((path) => {
    if (!SOURCE.test(path) || !isWithin(folderOf(folder), path)) return false;
    const text = tree.text(path);
    return (folderOf(path) === folder && /^from \.\w/m.test(text)) || (!isOwnName && through.test(text));
  });
}

function sourceFolders(tree: Tree): Set<string> {
  return new Set(tree.paths.filter((path) => SOURCE.test(path)).flatMap(foldersAbove));
}
