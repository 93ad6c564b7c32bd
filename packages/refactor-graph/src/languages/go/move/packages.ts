// Reads the package clause and the imports of a file, and turns import paths into folders and back.
import { posix } from "node:path";
import { folderOf, isWithin, joinPath, relativePath } from "../../../project/paths.js";
import { declaredIn, type Name, scopesFrom } from "../../model/model.js";
import type { Meaning, Tree } from "../../mover.js";
import { folderWith } from "../../moving/lookups.js";

export const MANIFEST: RegExp = /^go\.mod$/;

const COMMENT = /"(?:[^"\\\n]|\\.)*"|(\/\/.*|\/\*[\s\S]*?\*\/)/g;
const DECLARATION = /^import\s*(?:\([^)]*\)|[^"`\n]*["`][^"`\n]*["`])/gm;
const SPEC = /(?:(?<!\w)(?!import\b)(?<alias>[\p{ID_Continue}.]+)[ \t]*)?["`](?<path>[^"`\n]*)["`]/dgu;

export interface Import {
  start: number;
  end: number;
  alias?: string;
  path: string;
  /** The whole `import` declaration. */
  declaration: { start: number; end: number; isGroup: boolean };
}

export interface Header {
  name: string;
  /** Of the name. */
  offset: number;
  imports: Import[];
}

export function isSource(path: string): boolean {
  return path.endsWith(".go");
}

/** Nothing but comments can precede the imports, so this needs no parse. */
export function headerOf(tree: Tree, path: string): Header {
  const all = tree.text(path).replace(COMMENT, (text, comment) => (comment ? text.replace(/[^\n]/g, " ") : text));
  const code = all.slice(0, /^(?:func|type|var|const)\b/m.exec(all)?.index);
  const clause = /\bpackage\s+(\p{ID_Continue}+)/du.exec(code);
  const imports = [...code.matchAll(DECLARATION)].flatMap(({ index, 0: text }) => {
    const declaration = { start: index, end: index + text.length, isGroup: text.endsWith(")") };
    return Array.from(text.matchAll(SPEC), ({ index: at, 0: spec, groups = {} }) => ({
      start: index + at,
      end: index + at + spec.length,
      alias: groups.alias,
      path: groups.path ?? "",
      declaration,
    }));
  });
  return { name: clause?.[1] ?? "", offset: clause?.indices?.[1]?.[0] ?? 0, imports };
}

export function filesIn(tree: Tree, folder: string): string[] {
  return tree
    .list(folder)
    .filter(isSource)
    .map((name) => joinPath(folder, name));
}

/** The name that the files of a folder give their package, apart from its tests and its generators. */
export function packageName(tree: Tree, folder: string): string | undefined {
  const built = filesIn(tree, folder).filter((path) => !/^\/\/go:build ignore/m.test(tree.text(path)));
  return built.map((path) => tree.once(headerOf, path).name.replace(/_test$/, ""))[0];
}

function modules(tree: Tree): { name: string; folder: string }[] {
  return tree.paths
    .filter((path) => MANIFEST.test(posix.basename(path)))
    .map((path) => ({ name: /^module\s+"?([^\s"]+)/m.exec(tree.text(path))?.[1] ?? "?", folder: folderOf(path) }))
    .sort((a, b) => b.name.length - a.name.length);
}

/** The folder that an import path names, whether or not a package is there. */
export function folderFor(tree: Tree, importPath: string): string | undefined {
  const module = tree.once(modules).find(({ name }) => isWithin(name, importPath));
  return module && joinPath(module.folder, importPath.slice(module.name.length));
}

export function importPathOf(tree: Tree, folder: string): string | undefined {
  const home = folderWith(MANIFEST, joinPath(folder, "_"), tree);
  const module = tree.once(modules).find((each) => each.folder === home);
  return module && posix.join(module.name, relativePath(module.folder, folder));
}

export function boundName(tree: Tree, { alias, path }: Import): string {
  const folder = folderFor(tree, path);
  const guess = posix.basename(path.replace(/\/v\d+$/, "")).replace(/^go-|\.\w+$/g, "");
  return alias ?? (folder === undefined ? undefined : packageName(tree, folder)) ?? guess;
}

/** The bare names of a file that none of its own scopes declares, other than as an import. */
export async function freeNames(tree: Tree, path: string): Promise<Name[]> {
  const [model, code] = await Promise.all([tree.model(path), tree.code(path)]);
  const { imports, offset } = tree.once(headerOf, path);
  const start = imports.at(-1)?.declaration.end ?? offset + 1;
  const isOwn = (name: Name) =>
    [...scopesFrom(name.scope)].some(
      (scope) => scope.kind !== "type" && declaredIn(scope, name).some((each) => each.offset >= start),
    );
  // A key may be a field or a constant; whoever gets one has to resolve it.
  return (model?.names ?? []).filter(
    (name) => /^(?:bare|key)$/.test(name.form) && name.offset >= start && code[name.offset] !== " " && !isOwn(name),
  );
}

/** What follows a name and a dot. */
export function selectorAfter(code: string, { offset, text }: Name): string | undefined {
  return /^\s*\.\s*(\p{ID_Continue}+)/u.exec(code.slice(offset + text.length, offset + text.length + 200))?.[1];
}

/** The names that a file declares in its package. */
export async function declaredBy(tree: Tree, path: string): Promise<Map<string, number>> {
  const model = await tree.model(path);
  const own = (model?.declarations ?? []).filter(
    ({ scope, kind, name, memberOf, value }) =>
      scope === model?.root &&
      !memberOf &&
      !/^(?:_|init|)$/.test(name) &&
      !(kind === "alias" && value?.kind === "module"),
  );
  return new Map(own.map(({ name, offset }) => [name, offset]));
}

/** The file of a package that declares a name. Of several for different systems, it is the first by its text. */
export async function homeOf(
  tree: Tree,
  folder: string,
  owner: string | undefined,
  name: string,
): Promise<string | undefined> {
  const candidates = filesIn(tree, folder)
    .filter((path) => tree.text(path).includes(name) && tree.once(headerOf, path).name === owner)
    .sort((a, b) => tree.text(a).length - tree.text(b).length);
  for (const path of candidates) if ((await tree.once(declaredBy, path)).has(name)) return path;
  return undefined;
}

export async function meanings(path: string, tree: Tree): Promise<Meaning[]> {
  const { name: owner, imports } = tree.once(headerOf, path);
  const code = await tree.code(path);
  const folders = new Map(imports.map((each) => [boundName(tree, each), folderFor(tree, each.path)]));
  const found: Meaning[] = imports.map(({ start, path: written }) => {
    const folder = folderFor(tree, written);
    return {
      offset: start,
      target: folder !== undefined && filesIn(tree, folder).length > 0 ? folder : undefined,
      name: written,
      isImport: true,
    };
  });
  for (const each of await tree.once(freeNames, path)) {
    const [folder, selector] = [folders.get(each.text), selectorAfter(code, each)];
    const isQualified = folder !== undefined && selector !== undefined;
    const name = isQualified ? selector : each.text;
    if (each.form === "key") continue;
    const target = await (isQualified
      ? homeOf(tree, folder, packageName(tree, folder), name)
      : homeOf(tree, folderOf(path), owner, name));
    found.push({ offset: each.offset, target, name });
  }
  return found;
}
