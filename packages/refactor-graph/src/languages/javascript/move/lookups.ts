// Follows and writes specifiers. One is a prefix, which is relative or an alias, and a form of a path, which may leave out
// the extension or `index`, or give the extension of the compiled file. A new specifier keeps both where it can.
import { posix } from "node:path";
import { dottedPath, folderOf, joinPath, relativePath } from "../../../project/paths.js";
import type { Lookup, Tree } from "../../mover.js";
import { folderWith } from "../../moving/lookups.js";
import { type Alias, aliasesAt, dependenciesAt, filled, jsonAt, MANIFEST, starOf } from "./aliases.js";

export const IS_RELATIVE: RegExp = /^\.\.?(?:\/|$)/;
export const ENDING: RegExp = /\.(?:d\.[cm]?ts|[cm]?[jt]sx?|json|vue|svelte)$/;

const ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".d.ts", ".json", ".vue", ".svelte"];
const PLATFORMS = [".native", ".ios", ".android", ".web"];
/** Every tool finds these without their extension. */
const IMPLIED = /\.(?:d\.ts|[jt]sx?)$/;
const STYLE_ENDINGS = [".scss", ".sass", ".less", ".styl", ".css"];

type Old = Parameters<Lookup["spellings"]>[3];

/** How the path after the prefix is read and written. */
export interface Forms {
  locate(path: string, tree: Tree): string | undefined;
  of(target: string, old: Old): string[];
}

export const EXACT: Forms = {
  locate: (path, tree) => (tree.kindOf(joinPath(path)) ? joinPath(path) : undefined),
  of: (target) => [target],
};

export const MODULE: Forms = {
  locate(written, tree) {
    const path = joinPath(written);
    const isFile = (each: string) => tree.kindOf(each) === "file";
    const [, stem, format] = /^(.*)\.([cm]?)jsx?$/.exec(path) ?? [];
    const same = stem ? [`${stem}.${format}ts`, `${stem}.tsx`, path, `${stem}.d.${format}ts`] : [path];
    const completed = (start: string) => ENDINGS.map((ending) => start + ending).find(isFile);
    const file = written.endsWith("/") ? undefined : (same.find(isFile) ?? completed(path));
    if (file || tree.kindOf(path) !== "folder") return file;
    const { main } = tree.once(jsonAt, joinPath(path, "package.json"));
    const entry = typeof main === "string" ? joinPath(path, main) : undefined;
    return (entry && (isFile(entry) ? entry : completed(entry))) || completed(joinPath(path, "index"));
  },
  of(target, old) {
    const [ending = "", oldEnding, written] = [target, old.target, old.text].map((each) => ENDING.exec(each)?.[0]);
    const stem = target.slice(0, target.length - ending.length);
    const name = posix.basename(old.text);
    if (name === posix.basename(old.target)) return [target];
    const compiled = stem + ending.replace(/^(?:\.d)?\.([cm]?)tsx?$/, ".$1js");
    const spellsFile = name === posix.basename(old.target, oldEnding);
    if (written && !spellsFile) return [...(ending === oldEnding ? [stem + written] : []), compiled, target];
    const isImplied = ending === oldEnding || IMPLIED.test(ending);
    const folders = spellsFile ? [] : [folderOf(target), folderOf(folderOf(target))];
    const asIndex = posix.basename(stem) === "index" && name !== "index" ? [folderOf(target)] : [];
    return [...(isImplied ? [...asIndex, ...folders, stem] : []), compiled, target];
  },
};

/** Sass may leave out the extension, the underscore of a partial, and `index`. */
const STYLE: Forms = {
  locate(written, tree) {
    const path = joinPath(written);
    const stems = [path, partial(path), joinPath(path, "index"), joinPath(path, "_index")];
    const paths = [path, partial(path), ...stems.flatMap((stem) => STYLE_ENDINGS.map((ending) => stem + ending))];
    return paths.find((each) => tree.kindOf(each) === "file");
  },
  of(target, old) {
    const name = posix.basename(old.text);
    const unmarked = name.startsWith("_") ? target : target.replace(/(?<=^|\/)_(?=[^/]*$)/, "");
    if (name === posix.basename(old.target)) return [target];
    if (posix.extname(name) === posix.extname(old.target)) return [unmarked, target];
    const stem = unmarked.replace(/\.\w+$/, "");
    return [...(/index$/.test(name) ? [] : [stem.replace(/\/index$/, "")]), stem, target];
  },
};

function partial(path: string): string {
  return joinPath(folderOf(path), `_${posix.basename(path)}`);
}

/** With `keepsMissing`, a relative path that leads to no file still names a place, such as that of generated code. */
export function lookupOf(forms: Forms, aliasesOf: (from: string, tree: Tree) => Alias[], keepsMissing = false): Lookup {
  const follow = (text: string, from: string, tree: Tree) => {
    for (const alias of aliasesOf(from, tree)) {
      const star = starOf(alias.pattern, text);
      if (star === undefined || (IS_RELATIVE.test(text) && !alias.pattern.startsWith("."))) continue;
      for (const each of alias.targets) {
        const target = forms.locate(filled(each, star), tree);
        if (target !== undefined) return { alias, target };
      }
    }
    return undefined;
  };
  const lookup: Lookup = {
    resolve(text, from, tree) {
      if (!IS_RELATIVE.test(text)) return follow(text, from, tree)?.target;
      const path = joinPath(folderOf(from), text);
      const found = forms.locate(/(?:^|\/)\.{0,2}$/.test(text) ? `${path}/` : path, tree);
      return found ?? follow(text, from, tree)?.target ?? (keepsMissing ? path : undefined);
    },
    spellings(target, from, tree, old) {
      const paths = forms.of(target, old);
      const slashed = (text: string) =>
        old.text.endsWith("/") && lookup.resolve(`${text}/`, from, tree) === target ? `${text}/` : text;
      const relative = paths.map((path) => dottedPath(folderOf(from), path));
      const through = ({ pattern, targets }: Alias) =>
        targets.flatMap((each) =>
          [...paths, target.replace(ENDING, "")].flatMap((path) => {
            const star = pattern.includes("*") ? starOf(each, path) : "";
            return star === undefined ? [] : filled(pattern, star);
          }),
        );
      const aliases = aliasesOf(from, tree);
      const [used = [], others = []] = [true, false].map((wanted) =>
        aliases.filter(({ pattern }) => (starOf(pattern, old.text) !== undefined) === wanted),
      );
      const [home, there] = [from, target].map((path) => folderWith(MANIFEST, path, tree));
      const dependencies = home === there ? {} : tree.once(dependenciesAt, home ?? "");
      const packages = others.filter(({ packageName }) => packageName !== undefined && packageName in dependencies);
      if (IS_RELATIVE.test(old.text)) {
        const wasInside = folderWith(MANIFEST, old.from, tree) === folderWith(MANIFEST, old.target, tree);
        const preferred = [...used.filter(({ pattern }) => pattern.startsWith(".")), ...(wasInside ? packages : [])];
        return [...preferred.flatMap(through), ...relative].map(slashed);
      }
      const named = others.filter(({ pattern, packageName }) => !packageName && /^[^*./]/.test(pattern));
      // A package that leaves out its own name, or `baseUrl`, is taken last, and only where it was written so.
      const first = used.filter(({ pattern }) => pattern !== "*" || !used.some((each) => each.pattern !== "*"));
      return [...[...first, ...packages, ...named].flatMap(through), ...relative].map(slashed);
    },
  };
  return lookup;
}

function projectAliases(from: string, tree: Tree): Alias[] {
  return tree.once(aliasesAt, folderOf(from));
}

/** In a page or a style sheet a bare path is relative, and one that starts with a slash starts at its package. */
function pageAliases(from: string, tree: Tree): Alias[] {
  const own = projectAliases(from, tree).filter(({ pattern }) => pattern !== "*");
  const home = folderWith(MANIFEST, from, tree) ?? folderOf(from);
  return [
    ...own,
    ...own.map((alias) => ({ ...alias, pattern: `~${alias.pattern}` })),
    { pattern: "/*", targets: [joinPath(home, "*")] },
    { pattern: "*", targets: [joinPath(folderOf(from), "*")] },
  ];
}

function withBarePaths(lookup: Lookup): Lookup {
  return {
    resolve: lookup.resolve,
    spellings: (target, from, tree, old) => [
      // The folder of a file is no alias that a path could leave.
      ...(/^\w/.test(old.text) ? STYLE.of(target, old).map((path) => relativePath(folderOf(from), path)) : []),
      ...lookup.spellings(target, from, tree, old),
    ],
  };
}

export const MODULES: Lookup = lookupOf(MODULE, projectAliases, true);
export const FOLDERS: Lookup = lookupOf(EXACT, (from, tree) => pageAliases(from, tree).slice(0, -1), true);
export const ASSETS: Lookup = withBarePaths(lookupOf(STYLE, pageAliases));

/** The files that stand in for a module on one platform, which are found under its name. */
export function variantsOf(stem: string): string[] {
  return PLATFORMS.flatMap((platform) => ENDINGS.slice(0, 4).map((ending) => stem + platform + ending));
}
