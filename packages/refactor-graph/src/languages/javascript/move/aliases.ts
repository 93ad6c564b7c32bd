// The prefixes that stand for folders of the project. They are read from a tree and not from the disk, since a move can
// mend the settings that they come from.
import { isRecord } from "@neurospec/base/arguments";
import { parse } from "jsonc-parser";
import { folderOf, foldersAbove, joinPath } from "../../../project/paths.js";
import type { Tree } from "../../mover.js";
import { closingOf, folderWith } from "../../moving/lookups.js";

export const MANIFEST: RegExp = /^package\.json$/;
export const COMPILER_CONFIG: RegExp = /(?:^|\/)[jt]sconfig[^/]*\.json$/;

const BUNDLER_CONFIG = /^\.?[\w-]+\.(?:conf(?:ig)?|base)(?:\.\w+)?\.[cm]?[jt]s$/;
const BUNDLER_ALIAS =
  /(?:find:\s*["'](?<found>[^"']+)["'],\s*replacement|["']?(?<key>[\w@~#$][\w@~#$/-]*)["']?)\s*:\s*(?:[\w.]+\(\s*(?:new URL\(|__dirname,|import\.meta\.dirname,|process\.cwd\(\),)?\s*)*["'`](?:\$\{[^}]*\})?(?<path>[^"'`]+)/g;
/** What these write does not mirror the folders of the source. */
const BUNDLES =
  /\b(?:tsup|tsdown|rollup|rolldown|vite|webpack|unbuild|microbundle|parcel|bunchee|ncc)\b|--(?:bundle|outfile)/;
const BUILT_FOLDERS = ["dist", "build", "out", "lib", "esm", "cjs"];
const BUILT_KINDS = ["/esm", "/es", "/cjs", "/types", "/src", ""];
/** The aliases that a framework sets in a config that it generates. */
const CONVENTIONS = [
  { dependency: "@sveltejs/kit", prefixes: ["$lib"], folders: ["src/lib"] },
  { dependency: "nuxt", prefixes: ["~", "@"], folders: ["app", "."] },
  { dependency: "nuxt", prefixes: ["~~", "@@"], folders: ["."] },
  { dependency: "@vue/cli-service", prefixes: ["@"], folders: ["src"] },
];

/** A `*` in the pattern stands for the same text as that in a target. */
export interface Alias {
  pattern: string;
  targets: string[];
  /** Set for a way into a package of the workspace. */
  packageName?: string;
}

type Json = Record<string, unknown>;

export function jsonAt(tree: Tree, path: string): Json {
  const value: unknown = parse(tree.text(path));
  return isRecord(value) ? value : {};
}

export function dependenciesAt(tree: Tree, folder: string): Json {
  const manifests = foldersAbove(joinPath(folder, "_")).map((each) =>
    tree.once(jsonAt, joinPath(each, "package.json")),
  );
  const lists = manifests.flatMap((each) => [each.dependencies, each.devDependencies, each.peerDependencies]);
  return Object.assign({}, ...lists.filter(isRecord));
}

/** Those that apply in a folder, in the order in which they are tried. */
export function aliasesAt(tree: Tree, folder: string): Alias[] {
  const file = joinPath(folder, "_");
  const home = folderWith(MANIFEST, file, tree) ?? "";
  const configs = folderWith(COMPILER_CONFIG, file, tree);
  const conventions = CONVENTIONS.filter(({ dependency }) => dependency in tree.once(dependenciesAt, home));
  const own = [
    ...(configs === undefined ? [] : tree.once(compilerAliases, configs)),
    ...foldersAbove(file).flatMap((each) => tree.once(bundlerAliases, each)),
    ...subpaths(tree, home, tree.once(jsonAt, joinPath(home, "package.json")).imports),
    ...conventions.flatMap(({ prefixes, folders }) =>
      prefixes.flatMap((prefix) => folders.flatMap((each) => prefixAliases(prefix, joinPath(home, each)))),
    ),
  ];
  const fixedLength = ({ pattern }: Alias) => (pattern.includes("*") ? pattern.indexOf("*") : pattern.length + 1);
  return [...own.sort((a, b) => fixedLength(b) - fixedLength(a)), ...tree.once(packageAliases)];
}

/** A config's `compilerOptions` and `include`, each with the folder of the config that gives it. */
export function settingOf(tree: Tree, config: string, name: string, depth = 0): [unknown, string] | undefined {
  const json = tree.once(jsonAt, config);
  const own = json[name] ?? (isRecord(json.compilerOptions) ? json.compilerOptions[name] : undefined);
  if (own !== undefined || depth > 10) return [own, folderOf(config)];
  for (const base of stringsIn(json.extends).reverse()) {
    const [, owner = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(base) ?? [];
    const folder = base.startsWith(".") ? joinPath(folderOf(config), owner) : tree.once(packageFolders).get(owner);
    const paths =
      folder === undefined ? [] : ["", ".json", "/tsconfig.json"].map((end) => joinPath(folder, rest + end));
    const path = paths.find((each) => tree.kindOf(each) === "file");
    const inherited = path && settingOf(tree, path, name, depth + 1);
    if (inherited) return inherited;
  }
  return undefined;
}

/** The folder that the targets of a config's `paths` start from, if it has a `baseUrl`. */
export function baseUrlOf(tree: Tree, config: string): string | undefined {
  const [baseUrl, folder = ""] = settingOf(tree, config, "baseUrl") ?? [];
  return typeof baseUrl === "string" ? joinPath(folder, baseUrl) : undefined;
}

/** The folders that a package's compiler writes to, each as an alias of its source. */
export function builtAliases(tree: Tree, folder: string): Alias[] {
  if (stringsIn(tree.once(jsonAt, joinPath(folder, "package.json")).scripts).some((each) => BUNDLES.test(each)))
    return [];
  const settings = (name: string) =>
    configsIn(tree, folder).flatMap((config) => {
      const [value, home = ""] = settingOf(tree, config, name) ?? [];
      return home === folder ? stringsIn(value).map((each) => joinPath(each.replace(/\/?\*.*/, ""))) : [];
    });
  const sources = [...new Set([...settings("rootDir"), "src", ...settings("include")])];
  const isOutput = (each: string) => !sources.includes(each) && !tree.once(filledFolders).has(joinPath(folder, each));
  const outputs = [...new Set([...settings("outDir"), ...BUILT_FOLDERS.filter(isOutput)])].filter(Boolean);
  const targets = sources.map((each) => joinPath(folder, each, "*"));
  return outputs.flatMap((output) => BUILT_KINDS.map((kind) => ({ pattern: `${output}${kind}/*`, targets })));
}

/** What stands for the `*` of a pattern in a text, or `undefined` if they do not match. */
export function starOf(pattern: string, text: string): string | undefined {
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === text ? "" : undefined;
  const end = text.length - (pattern.length - star - 1);
  const fits = end >= star && text.startsWith(pattern.slice(0, star)) && text.endsWith(pattern.slice(star + 1));
  return fits ? text.slice(star, end) : undefined;
}

export function filled(pattern: string, star: string): string {
  return pattern.replace("*", () => star);
}

export function configsIn(tree: Tree, folder: string): string[] {
  const names = tree.list(folder).filter((name) => COMPILER_CONFIG.test(name));
  return names.sort((a, b) => a.length - b.length).map((name) => joinPath(folder, name));
}

function filledFolders(tree: Tree): Set<string> {
  return new Set([...new Set(tree.paths.map(folderOf))].flatMap((folder) => [folder, ...foldersAbove(folder)]));
}

function compilerAliases(tree: Tree, folder: string): Alias[] {
  return configsIn(tree, folder).flatMap((config) => {
    const [paths, home = ""] = settingOf(tree, config, "paths") ?? [];
    const base = baseUrlOf(tree, config);
    const placed = (target: string) =>
      /^\$\{configDir\}/.test(target) ? joinPath(folder, target.slice(12)) : joinPath(base ?? home, target);
    const listed = Object.entries(isRecord(paths) ? paths : {});
    return [
      ...listed.map(([pattern, targets]) => ({ pattern, targets: stringsIn(targets).map(placed) })),
      ...(base === undefined ? [] : [{ pattern: "*", targets: [joinPath(base, "*")] }]),
    ];
  });
}

function bundlerAliases(tree: Tree, folder: string): Alias[] {
  const configs = tree.list(folder).filter((name) => BUNDLER_CONFIG.test(name));
  return configs.flatMap((name) => {
    const text = tree.text(joinPath(folder, name));
    const blocks = Array.from(text.matchAll(/\balias\b[^\n{[]*[{[]/g), ({ index, 0: start }) =>
      text.slice(index + start.length, closingOf(text, index + start.length - 1)),
    );
    return blocks
      .flatMap((block) => Array.from(block.matchAll(BUNDLER_ALIAS), ({ groups }) => groups ?? {}))
      .flatMap(({ found, key = "", path = "" }) => prefixAliases(found ?? key, joinPath(folder, path)));
  });
}

function prefixAliases(prefix: string, path: string): Alias[] {
  const pattern = prefix.replace(/[/$]$/, "");
  return [
    { pattern: `${pattern}/*`, targets: [joinPath(path, "*")] },
    { pattern, targets: [path] },
  ];
}

/** Where two packages share a name, the deeper one is a fixture. */
function packageFolders(tree: Tree): Map<unknown, string> {
  const manifests = tree.paths
    .filter((path) => /(?:^|\/)package\.json$/.test(path))
    .sort((a, b) => b.length - a.length);
  return new Map(manifests.map((path) => [tree.once(jsonAt, path).name, folderOf(path)]));
}

function packageAliases(tree: Tree): Alias[] {
  return [...tree.once(packageFolders)].flatMap(([name, folder]) => {
    if (typeof name !== "string") return [];
    const { exports, source, module, main, types } = tree.once(jsonAt, joinPath(folder, "package.json"));
    const isMap = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith("."));
    const built = tree.once(builtAliases, folder).map(({ pattern }) => [`./${pattern}`, pattern]);
    const open = { ".": [source, module, main, types, "index"], ...Object.fromEntries(built), "./*": "*" };
    return subpaths(tree, folder, isMap ? exports : exports ? { ".": exports } : open).map(({ pattern, targets }) => ({
      pattern: name + pattern.slice(1),
      targets,
      packageName: name,
    }));
  });
}

/** The entries of a package's `exports` or `imports`, each leading to the source of what it names. */
function subpaths(tree: Tree, folder: string, map: unknown): Alias[] {
  const sourcesOf = (target: string) =>
    tree.once(builtAliases, folder).flatMap(({ pattern, targets }) => {
      const star = starOf(pattern, joinPath(target));
      return star === undefined ? [] : targets.map((each) => filled(each, withoutBuiltEnding(star)));
    });
  return Object.entries(isRecord(map) ? map : {}).map(([pattern, value]) => ({
    pattern,
    targets: stringsIn(value).flatMap((target) => [...sourcesOf(target), joinPath(folder, target)]),
  }));
}

export function withoutBuiltEnding(path: string): string {
  return path.replace(/\.(?:d\.[cm]?ts|[cm]?js)$/, "");
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth > 10) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth + 1));
}
