// Imports that name many files: globs, and paths with a computed part. Their folder is mended. What no edit can keep is
// which files they match, and under which names.
import picomatch from "picomatch";
import { folderOf, isWithin, relativePath } from "../../../project/paths.js";
import type { MovePlan, Tree } from "../../mover.js";
import { FOLDERS } from "./lookups.js";

const GLOBS = /\bimport\.meta\.glob\w*\s*(?:<[^(]{0,200}>)?\(\s*(?:\[[^\]]*\]|"[^"]*"|'[^']*'|`[^`]*`)/g;
const CONTEXT = /\brequire\.context\(\s*["'](?<path>[^"'\n]+)["'](?<flat>\s*,\s*false)?/dg;
const BUILT =
  /\b(?:import|require|new URL)\s*\(\s*(?:\/\*.{0,200}?\*\/\s*)*(?:`(?<template>[.@~$][^`$]*\$\{[^`]*)`|["'](?<start>[.@~$][^"'\n]*)["']\s*\+)/dg;
const COMPUTED = /(?<![\w$.])(?:import|require)\s*\(\s*[\w$]/g;

interface Pattern {
  keyword: number;
  offset: number;
  glob: string;
  /** It loads every file that matches, and not one that the program chooses. */
  takesAll?: boolean;
  /** The program gets the paths as they are written. */
  showsPaths?: boolean;
}

export async function mendPatterns(plan: MovePlan, path: string): Promise<void> {
  const { before } = plan;
  const from = plan.pathAfter(path);
  for (const { keyword, offset, glob, takesAll, showsPaths } of patternsIn(before.text(path))) {
    const [, text = "", rest = ""] = /^([^*{[]*)\/(.*)$/.exec(glob) ?? [];
    const folder = FOLDERS.resolve(text || "/", path, before);
    if (folder === undefined || !rest) continue;
    const target = plan.pathAfter(folder);
    const matches = picomatch(rest);
    const nameIn = (home: string, file: string) => {
      const name = isWithin(home, file) ? relativePath(home, file) : "";
      return name && matches(name) ? name : undefined;
    };
    const changed = plan.moved.filter((file) => {
      const [old, fresh] = [nameIn(folder, file), nameIn(target, plan.pathAfter(file))];
      return old !== fresh && (old !== undefined || takesAll);
    });
    const leadsThere = (each: string, tree: Tree) => FOLDERS.resolve(each || "/", from, tree) === target;
    if (changed.length === 0 && from === path && target === folder) continue;
    if ((await before.code(path))[keyword] === " ") continue;
    const place = { path, offset };
    const { after } = plan;
    const spellings = [text, ...FOLDERS.spellings(target, from, after, { text, from: path, target: folder })];
    const spelling = spellings.find((each) => leadsThere(each, after)) ?? text;
    plan.edit(path, { offset, length: text.length, text: spelling });
    if (changed.length > 0) plan.doubt(place, `would match ${changed[0]} no longer, anew or by another name`);
    else if (spelling !== text && showsPaths) plan.doubt(place, "is mended, but the keys that it gives change with it");
  }
  if (folderOf(from) === folderOf(path)) return;
  for (const { index } of (await before.code(path)).matchAll(COMPUTED))
    plan.doubt({ path, offset: index }, "loads a computed path, which may be relative", true);
}

function patternsIn(text: string): Pattern[] {
  const globs = [...text.matchAll(GLOBS)].flatMap(({ index, 0: call }) =>
    Array.from(call.matchAll(/["'`](!?)([^"'`]+)["'`]/g), ({ index: at, 1: not = "", 2: glob = "" }) => ({
      keyword: index,
      offset: index + at + 1 + not.length,
      glob,
      takesAll: true,
      showsPaths: true,
    })),
  );
  const contexts = Array.from(text.matchAll(CONTEXT), ({ index, groups, indices }) => ({
    keyword: index,
    offset: indices?.groups?.path?.[0] ?? index,
    glob: `${groups?.path?.replace(/\/$/, "")}/${groups?.flat ? "*" : "**"}`,
    takesAll: true,
  }));
  const built = Array.from(text.matchAll(BUILT), ({ index, groups, indices }) => ({
    keyword: index,
    offset: (indices?.groups?.template ?? indices?.groups?.start)?.[0] ?? index,
    // The extension may be left out, or be that of the compiled file.
    glob: `${(groups?.template ?? `${groups?.start}*`).replace(/\$\{[^}]*\}/g, "*").replace(/\.[cm]?js$|\?.*/, "")}{,.*,/index.*}`,
  }));
  return [...globs, ...contexts, ...built];
}
