// The paths in package.json, jsr.json, deno.json and the compiler's configs.
import { type JSONPath, visit } from "jsonc-parser";
import { folderOf, joinPath } from "../../../project/paths.js";
import type { Lookup, PathReference, PathSyntax, Tree } from "../../mover.js";
import { pathLike, RELATIVE } from "../../moving/lookups.js";
import { baseUrlOf, builtAliases, COMPILER_CONFIG, filled, starOf, withoutBuiltEnding } from "./aliases.js";
import { EXACT, type Forms, IS_RELATIVE, MODULE } from "./lookups.js";

const ENTRY_FIELD =
  /^(?:main|module|types|typings|typesVersions|browser|bin|exports|imports|source|svelte|style|unpkg)$/;
const FOLDER_OPTION = /^compilerOptions\.(?:baseUrl|rootDirs?|outDir|declarationDir|typeRoots)\b/;

/** A path from a base folder. In a package it may name what is built from a source file. */
function lookupFrom(forms: Forms, baseOf: (from: string, tree: Tree) => string, mayBeBuilt = false): Lookup {
  const mirrorsOf = (text: string, from: string, tree: Tree) =>
    (mayBeBuilt ? tree.once(builtAliases, folderOf(from)) : []).flatMap(({ pattern, targets }) => {
      const star = starOf(pattern, joinPath(text));
      return star === undefined ? [] : targets.map((source) => ({ pattern, source, star }));
    });
  return {
    resolve(text, from, tree) {
      const sources = mirrorsOf(text, from, tree).map(({ source, star }) => filled(source, withoutBuiltEnding(star)));
      const path = joinPath(baseOf(from, tree), text);
      return [...sources, path].map((each) => forms.locate(each, tree)).find((each) => each !== undefined) ?? path;
    },
    spellings(target, from, tree, old) {
      const [paths, base] = [forms.of(target, old), baseOf(from, tree)];
      const built = mirrorsOf(old.text, from, tree).flatMap(({ pattern, source }) =>
        paths.flatMap((path) => {
          const star = starOf(source, path);
          return star === undefined ? [] : joinPath(base, filled(pattern, star));
        }),
      );
      return [...built, ...paths].map((path) => pathLike(old.text, base, path));
    },
  };
}

const pathsBase = (config: string, tree: Tree) => baseUrlOf(tree, config) ?? folderOf(config);
const [ENTRY, ENTRY_FOLDER] = [MODULE, EXACT].map((forms) => lookupFrom(forms, folderOf, true)) as [Lookup, Lookup];
const [ALIASED, ALIASED_FOLDER] = [MODULE, EXACT].map((forms) => lookupFrom(forms, pathsBase)) as [Lookup, Lookup];

type Choose = (field: JSONPath, value: string) => { whole: Lookup; folder?: Lookup; skip?: number } | undefined;

/** Of a pattern, only the folders before its first `*` are a path. */
function syntaxOf(files: RegExp, choose: Choose): PathSyntax {
  return {
    files,
    find(text) {
      const found: PathReference[] = [];
      visit(text, {
        onLiteralValue(value, start, length, _line, _column, fieldOf) {
          const chosen = typeof value === "string" && value.length === length - 2 && choose(fieldOf(), value);
          if (!chosen) return;
          const { whole, folder = whole, skip = 0 } = chosen;
          const path = value.slice(skip).replace(/\/?[^/]*\*.*/, "");
          if (/^[^!$/]/.test(path))
            found.push({ offset: start + 1 + skip, text: path, lookup: value.includes("*") ? folder : whole });
        },
      });
      return found;
    },
  };
}

/** `baseUrl` comes first, since `paths` start from it. */
export const MANIFEST_PATHS: PathSyntax[] = [
  syntaxOf(COMPILER_CONFIG, (field, value) => {
    const name = field.join(".");
    const isPath = FOLDER_OPTION.test(name) || /^(?:files|include|references)\./.test(name);
    return isPath || (/^extends/.test(name) && IS_RELATIVE.test(value)) || (/^exclude/.test(name) && /\//.test(value))
      ? { whole: RELATIVE }
      : undefined;
  }),
  syntaxOf(COMPILER_CONFIG, ([, option]) =>
    option === "paths" ? { whole: ALIASED, folder: ALIASED_FOLDER } : undefined,
  ),
  syntaxOf(/(?:^|\/)(?:package\.json|jsr\.json|deno\.jsonc?)$/, ([first], value) => {
    const field = String(first);
    const local = /[dD]ependencies$/.test(field) && /^(?:file|link):/.exec(value);
    if (local) return { whole: RELATIVE, skip: local[0].length };
    if (field === "workspaces" || field === "files") return { whole: RELATIVE };
    const isLibrary = /^(?:imports|browser)$/.test(field) && !IS_RELATIVE.test(value);
    return ENTRY_FIELD.test(field) && !isLibrary ? { whole: ENTRY, folder: ENTRY_FOLDER } : undefined;
  }),
];
