// Moves PHP files. A namespace follows its folder as Composer's PSR-4 map has it, and `require` is mended as a path.
import { isRecord } from "@neurospec/base/arguments";
import { parse } from "jsonc-parser";
import { folderOf, joinPath, relativePath } from "../../project/paths.js";
import type { Lookup, MovePlan, Mover, PathReference, Tree } from "../mover.js";
import { RELATIVE, referencesIn } from "../moving/lookups.js";
import { type Dialect, type Import, segmentsOf } from "../moving/namespaces/dialect.js";
import { namespaceMover } from "../moving/namespaces/mover.js";

const COMPOSER = /(?:^|\/)composer\.json$/;
const USE = /\buse\s+(?<modifier>(?:function|const)\s+)?(?:\\?(?<prefix>[\w\\]+)\\\s*\{)?(?<list>[\w\\\s,]+?)\}?\s*;/dg;
const FROM_FOLDER = /\b(?:__DIR__|dirname\(\s*__FILE__\s*\))\s*\.\s*["'](?<path>\/[^"'$\n]*)["']/dg;
const REQUIRED = /\b(?:require|include)(?:_once)?\s*\(?\s*["'](?<path>[^"'$\n/][^"'$\n]*)["']\s*\)?\s*;/dg;

/** What follows `__DIR__`. */
const IN_FOLDER: Lookup = {
  resolve: RELATIVE.resolve,
  spellings: (target, from, _tree, { text }) => [
    `/${relativePath(folderOf(from), target)}${/.\/$/.test(text) ? "/" : ""}`,
  ],
};

/** Without `__DIR__` a path may also start at the working folder, so it counts only if the file is there. */
const BESIDE: Lookup = {
  resolve: (text, from, tree) =>
    tree.kindOf(joinPath(folderOf(from), text)) ? joinPath(folderOf(from), text) : undefined,
  spellings: RELATIVE.spellings,
};

/** A `use` in a class takes a trait, and imports nothing. */
function importsIn(code: string): Import[] {
  const depthAt = (offset: number) =>
    code
      .slice(0, offset)
      .replace(/\bnamespace\b[^;{]*\{/g, "")
      .replace(/[^{}]/g, "");
  const isOutermost = (offset: number) =>
    depthAt(offset).replaceAll("}", "").length <= depthAt(offset).replaceAll("{", "").length;
  return [...code.matchAll(USE)]
    .filter(({ index }) => isOutermost(index))
    .flatMap(({ index: start, 0: all, groups: { modifier, prefix = "", list = "" } = {}, indices }) =>
      Array.from(list.matchAll(/(?:(function|const)\s+)?\\?([\w\\]+)(?:\s+as\s+(\w+))?/dg), (item) => ({
        start,
        end: start + all.length,
        written: prefix
          ? undefined
          : { offset: (indices?.groups?.list?.[0] ?? 0) + (item.indices?.[2]?.[0] ?? 0), length: item[2]?.length ?? 0 },
        path: segmentsOf(`${prefix}\\${item[2]}`),
        alias: item[3],
        modifier: item[1] ?? modifier?.trim(),
      })),
    );
}

const dialect: Dialect = {
  files: /\.php$/,
  separator: "\\",
  declaration: /(?=n)(?<=^\s*|<\?php\s+|;\s*)namespace\s+(?<name>[\w\\]+)(?=\s*[;{])/dgm,
  declare: (namespace) => `namespace ${namespace};`,
  importsIn,
  write: ({ path, alias, modifier }) =>
    `use ${modifier ? `${modifier} ` : ""}${path.join("\\")}${alias ? ` as ${alias}` : ""};`,
  sees: "its own",
  hasRelativeNames: true,
  isLoadedByPath: true,
  docLinks:
    /(?<=@(?:\w+-)?(?:param|var|return|throws|property(?:-\w+)?|method|mixin|extends|implements|use|see|covers)\s+)(?:[^\s<]|<[^\n$]*>)+/g,
};

function anchors(tree: Tree): [string, string[]][] {
  return tree.paths
    .filter((path) => COMPOSER.test(path))
    .flatMap((path) => {
      const json: unknown = parse(tree.text(path));
      const maps = (isRecord(json) ? [json.autoload, json["autoload-dev"]] : [])
        .filter(isRecord)
        .map((each) => each["psr-4"]);
      return maps
        .filter(isRecord)
        .flatMap((map) => Object.entries(map))
        .flatMap(([prefix, folders]) =>
          [folders]
            .flat()
            .map((folder): [string, string[]] => [joinPath(folderOf(path), String(folder)), segmentsOf(prefix)]),
        );
    });
}

function autoloadedPaths(text: string): PathReference[] {
  return [...text.matchAll(/"(?:psr-[04]|classmap|files|bin)"\s*:\s*(?:\{[^}]*\}|\[[^\]]*\])/g)].flatMap(
    ({ index, 0: list }) =>
      referencesIn(list, /(?<=[:[,]\s*)"(?<path>[^"\n*]+)"(?!\s*:)/dg, RELATIVE, true).map((each) => ({
        ...each,
        offset: index + each.offset,
      })),
  );
}

/** Laravel gets from a model to its factory, and back, by their namespaces. */
async function doubtFactories(plan: MovePlan, _sides: unknown, changed: string[]): Promise<void> {
  for (const path of changed) {
    const code = await plan.before.code(path);
    const offset = code.search(/\buse [\w\\, ]*\bHasFactory\b(?![^{]*\bclass\b)|\bextends Factory\b/);
    if (offset >= 0 && !/\bnewFactory\b|\bUseFactory\b/.test(code))
      plan.doubt({ path, offset }, "a model and its factory find each other by their namespaces");
  }
}

export const mover: Mover = {
  ...namespaceMover({ dialects: [dialect], manifest: /^composer\.json$/, anchors }, doubtFactories),
  paths: [
    { files: COMPOSER, find: autoloadedPaths },
    {
      files: /\.(?:php|phtml|inc)$/,
      find: (text) => [...referencesIn(text, FROM_FOLDER, IN_FOLDER), ...referencesIn(text, REQUIRED, BESIDE)],
    },
  ],
  ownPlace: /\b__(?:DIR|FILE|NAMESPACE)__\b/g,
  places: [
    { files: /(?:^|\/)resources\/views\/(.+)\.blade\.php$/, is: "a view, which code names by its path" },
    {
      files: /^(?:config|lang|resources\/lang)\/(.+)\.php$/,
      is: "a file whose keys Laravel names by its path",
      sign: /^artisan$/,
    },
    {
      files: /^app\/(Models\/.+|Policies\/.+|View\/Components\/.+|Livewire\/.+|Listeners|Console\/Commands)\b/,
      is: "a class that Laravel finds, or stores, by its namespace",
      sign: /^artisan$/,
    },
  ],
};
