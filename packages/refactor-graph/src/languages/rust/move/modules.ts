// The tree of modules of each crate, and what the leading segments of a path mean in it.
import { posix } from "node:path";
import { folderOf, joinPath, relativePath } from "../../../project/paths.js";
import type { Tree } from "../../mover.js";
import { folderWith, startsWith } from "../../moving/lookups.js";
import {
  blockAround,
  type ModuleDeclaration,
  type Range,
  sourceOf,
  type UseNode,
  type UseStatement,
} from "./source.js";

export const MANIFEST: RegExp = /^Cargo\.toml$/;

/** What cargo builds unasked, from the folder of a package. */
const TARGET = /^(?:build|src\/lib|src\/main|(?:src\/bin|tests|examples|benches)\/[^/]+(?:\/main)?)\.rs$/;

export interface Module extends Range {
  file: string;
  /** From the root of its crate. */
  path: string[];
  /** Where the files of its children are. */
  folder: string;
  parent?: Module;
  declaration?: ModuleDeclaration;
  /** Its file is named by `#[path]`. */
  isPlaced?: boolean;
  children: Module[];
  leaves: Leaf[];
}

/** One name that a `use` binds, or one glob. */
export interface Leaf {
  owner: Module;
  statement: UseStatement;
  node: UseNode;
  segments: string[];
  name: string;
  /** The function or block that it serves, if not the whole module. */
  block?: Range;
}

/** What one segment leads to. Unless it is a keyword or a crate, `holder` declares it, or binds it by `leaf`. */
export interface Step {
  target: Module;
  holder?: Module;
  leaf?: Leaf;
}

export interface Crates {
  modules: Module[];
  libraries: Map<string, Module>;
  /** The roots of the crates whose `use` paths start at the root. */
  old: Set<Module>;
}

export function isCrateRoot(tree: Tree, path: string): boolean {
  const home = folderWith(MANIFEST, path, tree);
  if (home === undefined) return /(?:^|\/)(?:lib|main)\.rs$/.test(path);
  const inside = relativePath(home, path);
  return (
    TARGET.test(inside) ||
    [`"${inside}"`, `"./${inside}"`].some((each) => tree.text(joinPath(home, "Cargo.toml")).includes(each))
  );
}

export function cratesOf(tree: Tree): Crates {
  const crates: Crates = { modules: [], libraries: new Map(), old: new Set() };
  for (const file of tree.paths.filter((path) => path.endsWith(".rs") && isCrateRoot(tree, path))) {
    const root = read(tree, crates, { file, path: [], folder: folderOf(file) });
    const home = folderWith(MANIFEST, file, tree) ?? "";
    const manifest = tree.text(joinPath(home, "Cargo.toml"));
    const valueIn = (table: string, key: string) =>
      new RegExp(String.raw`^\[${table}\](?:(?!^\[)[^])*?^${key}\s*=\s*"([^"]+)"`, "m").exec(manifest)?.[1];
    const name = valueIn("lib", "name") ?? valueIn("package", "name");
    if (name && file === joinPath(home, valueIn("lib", "path") ?? "src/lib.rs"))
      crates.libraries.set(name.replaceAll("-", "_"), root);
    if (manifest && !/^edition\b(?!\s*=\s*"2015")/m.test(manifest)) crates.old.add(root);
  }
  return crates;
}

function read(tree: Tree, crates: Crates, known: Omit<Module, "children" | "leaves" | keyof Range>): Module {
  const source = tree.once(sourceOf, known.file);
  const { start, end } = known.declaration?.body ?? { start: -1, end: source.code.length };
  const module: Module = { ...known, start, end, children: [], leaves: [] };
  crates.modules.push(module);
  const isOwn = (offset: number) =>
    (source.modules.findLast(({ body }) => body && body.start < offset && offset < body.end)?.body?.start ?? -1) ===
    start;

  for (const declaration of source.modules.filter((each) => isOwn(each.start))) {
    const attributes = tree.text(module.file).slice(declaration.first, declaration.start);
    const placed = /\bpath\s*=\s*"([^"]+)"/.exec(attributes)?.[1];
    const stem = joinPath(module.folder, declaration.name.replace("r#", ""));
    const paths = placed
      ? [joinPath(start < 0 ? folderOf(module.file) : module.folder, placed)]
      : [`${stem}.rs`, `${stem}/mod.rs`];
    const file = declaration.body ? module.file : paths.find((path) => tree.kindOf(path) === "file");
    if (!file || (!declaration.body && ancestorsOf(module).some((each) => each.file === file))) continue;
    const [path, folder] = [[...module.path, declaration.name], placed && !declaration.body ? folderOf(file) : stem];
    module.children.push(read(tree, crates, { file, path, folder, parent: module, declaration, isPlaced: !!placed }));
  }
  for (const statement of source.uses.filter((each) => isOwn(each.start))) {
    const around = blockAround(source, statement.start);
    const block =
      around && around.start !== start && !/!\s*$|^\s*(?:else\b|if\s*#)/.test(around.header) ? around : undefined;
    module.leaves.push(...leavesOf(statement.root, []).map((leaf) => ({ ...leaf, owner: module, statement, block })));
  }
  return module;
}

export function leavesOf(node: UseNode, prefix: string[]): Pick<Leaf, "node" | "segments" | "name">[] {
  const all = [...prefix, ...node.segments];
  if (node.children) return node.children.flatMap((child) => leavesOf(child, all));
  const segments = all.length > 1 && all.at(-1) === "self" ? all.slice(0, -1) : all;
  return [{ node, segments, name: node.alias ?? segments.at(-1) ?? "" }];
}

/** The module itself comes first. */
export function ancestorsOf(module: Module | undefined): Module[] {
  return module ? [module, ...ancestorsOf(module.parent)] : [];
}

export function rootOf(module: Module): Module {
  return module.parent ? rootOf(module.parent) : module;
}

export function stemOf(file: string): string {
  return posix.basename(file) === "mod.rs" ? folderOf(file) : file.replace(/\.rs$/, "");
}

/** The path of the module within which something of this visibility is seen. `pub(in ...)` is taken at its narrowest. */
export function scopeOf(visibility: string, home: string[]): string[] {
  if (!visibility || /\bself\b/.test(visibility)) return home;
  return /\bsuper\b|\bin\b/.test(visibility) ? home.slice(0, -1) : [];
}

/** One step for each leading segment that is a module. `at` is the offset of the path. */
export function walk(
  crates: Crates,
  from: Module,
  segments: string[],
  at: number,
  isUse = false,
  seen: Leaf[] = [],
): Step[] {
  const steps: Step[] = [];
  const root = rootOf(from);
  for (const segment of segments) {
    const current = steps.at(-1)?.target;
    const keyword = new Map([
      ["crate", root],
      ["$crate", root],
      ["self", current ?? from],
      ["super", (current ?? from).parent],
    ]).get(segment);
    const isRooted = !current && crates.old.has(root) && (isUse || segment === "");
    const library = current ? undefined : crates.libraries.get(segment);
    const step =
      (keyword && { target: keyword }) ??
      (isRooted && segment === "" ? { target: root } : undefined) ??
      find(crates, current ?? (isRooted ? root : from), segment, from, current ? -1 : at, seen) ??
      (library && { target: library });
    if (!step) break;
    steps.push(step);
  }
  return steps;
}

/** The module that a `use` leads to, if it imports one or all that is in one. */
export function targetOf(crates: Crates, leaf: Leaf, seen: Leaf[] = []): Module | undefined {
  const segments = leaf.name === "*" ? leaf.segments.slice(0, -1) : leaf.segments;
  const steps = walk(crates, leaf.owner, segments, leaf.node.start, true, [...seen, leaf]);
  return steps.length === segments.length ? steps.at(-1)?.target : undefined;
}

function find(
  crates: Crates,
  holder: Module,
  name: string,
  user: Module,
  at: number,
  seen: Leaf[],
  isGlobbed = false,
): Step | undefined {
  const isSeen = (visibility: string) => !isGlobbed || startsWith(user.path, scopeOf(visibility, holder.path));
  const leaves = holder.leaves.filter(
    (leaf) =>
      !seen.includes(leaf) &&
      isSeen(leaf.statement.visibility) &&
      (!leaf.block || (leaf.block.start < at && at < leaf.block.end)),
  );
  const named = leaves.findLast((leaf) => leaf.name === name);
  const child = holder.children.find(({ declaration }) => declaration?.name === name && isSeen(declaration.visibility));
  if (child && !named?.block) return { target: child, holder };
  if (named) {
    const target = targetOf(crates, named, seen);
    return target && { target, holder, leaf: named };
  }
  const globs = leaves.filter((leaf) => leaf.name === "*");
  // Every glob of a module is set aside at once, or the globs that lead to each other would be tried in every order.
  const others = [...seen, ...globs];
  for (const glob of seen.length < 200 ? globs : []) {
    const source = targetOf(crates, glob, others);
    const step = source && find(crates, source, name, holder, -1, others, true);
    if (step) return step;
  }
  return undefined;
}
