// Where scripts, components, pages and style sheets write the paths of other files.
import { folderOf, joinPath } from "../../../project/paths.js";
import type { Lookup, PathReference, PathSyntax } from "../../mover.js";
import { pathLike, RELATIVE, referencesIn } from "../../moving/lookups.js";
import { ASSETS, IS_RELATIVE, MODULES } from "./lookups.js";

export const SCRIPTS: RegExp = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|mdx|html?)$/;

const PLAIN_SCRIPT = /\.[cm]?[jt]sx?$/;
/** A query or a fragment after the path is for the bundler. */
const QUOTED = String.raw`(?<quote>["'\x60])(?<path>(?:(?!\$\{)[^"'\x60\n?])+)(?:\?[^"'\x60\n]*)?\k<quote>`;
const GAP = String.raw`\s*(?:\/\*[^]{0,200}?\*\/\s*|\/\/.*\s*)*`;
const LOADERS = [
  String.raw`import|require(?:\.resolve)?|import\.meta\.resolve|proxyquire|rewire|esmock|mock\.module`,
  String.raw`(?:vi|vitest|jest|rs)\s*\.(?:(?:do|un|doUn|dont|set|deepUn)?[mM]ock|(?:import|require)(?:Actual|Mock)|unstable_(?:un)?mockModule|(?:create|gen)MockFromModule)`,
].join("|");
/** It consumes one letter only, since an import may stand inside the type arguments of another. */
const IMPORT = new RegExp(
  String.raw`(?<![\w$.])(?=(?:(?:from|import|declare module)${GAP}|(?:${LOADERS})\s*(?:<[^\n]{0,200}?>)?\(${GAP})${QUOTED}(?!\s*\+))\w`,
  "dg",
);
/** The comments that the compiler reads. */
const TYPE_IN_COMMENT = new RegExp(
  String.raw`(?:@\w+\s*\{[^\n]{0,200}?\bimport\(|@import\s[^"'\n]{0,200}?from\s*)${QUOTED}`,
  "dg",
);
const JSX_PRAGMA = /@jsxImportSource\s+(?<path>[^\s*]+)/dg;
const REFERENCE = /^\/\/\/\s*<reference\s+path=["'](?<path>[^"'\n]+)/dgm;
/** Routers generate these for each file, wherever it is. */
const GENERATED = /^\.\/(?:\$types|\+types\/)/;

const URL_BESIDE = new RegExp(String.raw`\bnew URL\(\s*${QUOTED}\s*,\s*import\.meta\.url`, "dg");
const JOINED =
  /\b(?:join|resolve)\(\s*(?:__dirname|import\.meta\.dirname)\s*,\s*["'](?<path>[^"'\n]+(?:["'],\s*["'][^"'\n]+)*)["']\s*,?\s*\)/dg;
const COMPONENT_FILES = /\b(?:templateUrl|styleUrls?)\s*:\s*(?:\[[^\]]*|["'][^"'\n]*["'])/g;
const BETWEEN_PARTS = /["'],\s*["']/;

const STYLE_URL = /\burl\(\s*["']?(?<path>[^"'()\s?#]+)/dg;
const STYLE_IMPORT =
  /(?:@(?:import|use|forward|reference|config|plugin)\s+(?:\(\w+\)\s*)?|\bcomposes:[^;]*\sfrom\s+)["'](?<path>[^"'\n]+)/dg;
const ATTRIBUTE = /\s(?:src|href|poster|srcset)=["'](?<path>[^"'\s?#{}<>]+)(?=["'?#])/dg;

/** The arguments of `join` after the folder: one path, or its parts. */
const PARTS: Lookup = {
  resolve: (text, from) => joinPath(folderOf(from), ...text.split(BETWEEN_PARTS)),
  spellings(target, from, _tree, { text }) {
    const between = BETWEEN_PARTS.exec(text)?.[0];
    const path = pathLike(between ? "" : text, folderOf(from), target);
    return [between ? path.split("/").join(between) : path];
  },
};

/** The pragma names the folder or the package that has this module. */
const RUNTIME = "/jsx-runtime";
const JSX_SOURCE: Lookup = {
  resolve: (text, from, tree) => MODULES.resolve(text + RUNTIME, from, tree),
  spellings: (target, from, tree, old) =>
    MODULES.spellings(target, from, tree, { ...old, text: old.text + RUNTIME })
      .filter((text) => text.endsWith(RUNTIME))
      .map((text) => text.slice(0, -RUNTIME.length) + (old.text.endsWith("/") ? "/" : "")),
};

/** Outside the script of a component or a page, the model does not tell code from text. */
function inScripts(references: PathReference[], text: string, path: string): PathReference[] {
  if (PLAIN_SCRIPT.test(path)) return references;
  const rangesOf = (pattern: RegExp) =>
    Array.from(text.matchAll(pattern), ({ index, 0: all }) => [index, index + all.length]);
  const [scripts, samples] = [
    rangesOf(/<script\b.*?<\/script/gis),
    rangesOf(/^```.*?^```|<!--.*?-->|<(pre|code)\b.*?<\/\1>/gms),
  ];
  const isIn = (ranges: number[][], at: number) => ranges.some(([start = 0, end = 0]) => start <= at && at < end);
  return references
    .filter(({ offset }) => isIn(scripts, offset) || !isIn(samples, offset))
    .map((each) => (isIn(scripts, each.offset) && !/\.html?$/.test(path) ? each : { ...each, keyword: undefined }));
}

export function importsIn(text: string, path: string): PathReference[] {
  const typed = referencesIn(text, TYPE_IN_COMMENT, MODULES, true);
  const others = referencesIn(text, IMPORT, MODULES).filter(
    ({ offset }) => !typed.some((each) => each.offset === offset),
  );
  return inScripts([...typed, ...others], text, path).filter((each) => !GENERATED.test(each.text));
}

/** The exact paths come first, since a bundler's config gives its aliases by them. */
export const SOURCE_PATHS: PathSyntax[] = [
  {
    files: SCRIPTS,
    find(text, path) {
      const ofComponent = [...text.matchAll(COMPONENT_FILES)].flatMap(({ index, 0: list }) =>
        referencesIn(list, /["'](?<path>[^"'\n]+)["']/dg, RELATIVE).map((each) => ({
          ...each,
          offset: index + each.offset,
          keyword: index,
        })),
      );
      // The URL of a file's own folder is how a module gets its `__dirname`, and stays that.
      const urls = referencesIn(text, URL_BESIDE, RELATIVE).filter((each) => !/^\.\/?$|^[/@~]|:/.test(each.text));
      const joined = referencesIn(text, JOINED, PARTS).filter((each) => !each.text.startsWith("/"));
      return inScripts(
        [...urls, ...joined, ...ofComponent, ...referencesIn(text, REFERENCE, RELATIVE, true)],
        text,
        path,
      );
    },
  },
  {
    files: SCRIPTS,
    find: (text, path) => [
      ...importsIn(text, path),
      ...referencesIn(text, JSX_PRAGMA, JSX_SOURCE, true),
      ...referencesIn(text, URL_BESIDE, MODULES).filter((each) => /^[@~]/.test(each.text)),
    ],
  },
  // A bundler's config may put an import before every style sheet.
  {
    files: /\.config\.[cm]?[jt]s$/,
    find: (text) => referencesIn(text, STYLE_IMPORT, ASSETS, true).filter((each) => !IS_RELATIVE.test(each.text)),
  },
  {
    files: /\.(?:css|scss|sass|less|styl|pcss|vue|svelte|astro|html?)$/,
    find: (text) =>
      [STYLE_URL, STYLE_IMPORT, ATTRIBUTE]
        .flatMap((pattern) => referencesIn(text, pattern, ASSETS, true))
        .filter((each) => !/^\w+:|^\/\//.test(each.text)),
  },
];
