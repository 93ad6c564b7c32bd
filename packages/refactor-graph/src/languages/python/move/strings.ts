// Dotted names in strings: what tests patch, settings name, and `import_module` loads.
import { folderOf, joinPath } from "../../../project/paths.js";
import type { MovePlan } from "../../mover.js";
import { submodule } from "./imports.js";
import { fileOf, moduleAt } from "./modules.js";
import type { Renaming } from "./rewrite.js";

export const MANIFESTS: RegExp = /(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/;

/** It may be an entry point, `name = shop.cli:main`, or only the start of a name, `shop.plugins.{name}`. */
const DOTTED_STRING =
  /^[a-zA-Z]*["'](?:[\w-]+ *= *(?=[\w.]+:))?(?<dotted>\p{ID_Continue}+(?:\.\p{ID_Continue}+)*)(?:(?<open>\.(?:[{%].*)?)|(?<entry>:[\w.()]+))?["']$/du;
const ENTRY_POINT = /(?<=[=\s"'])\w+(?:\.\w+)*(?=:[A-Za-z_][\w.]*["']?\s*(?:$|[,[}]))/gm;
const LOADS =
  /\b(?:import_module|__import__|importorskip|import_string|patch(?:\.dict|\.multiple)?|run_module|files|include|find_spec)\(\s*$|\bmodules\[$/;
const RELATIVE_LOAD =
  /\bimport_module\(\s*f?["']\.|\b(?:iter_modules|walk_packages)\(|\b(?:import_module|__import__)\(.*(?<![\w.])__package__\b/g;

export async function mendStrings(plan: MovePlan, renaming: Renaming, path: string): Promise<void> {
  const { before } = plan;
  const text = before.text(path);
  const inLists = Array.from(text.matchAll(/\b(?:\w*_APPS|pytest_plugins)\s*\+?=\s*[[(][^\])]*/g));
  for (const { start, end, kind } of (await before.model(path))?.spans ?? []) {
    const match = kind === "string" && end - start < 300 && DOTTED_STRING.exec(text.slice(start, end));
    if (!match) continue;
    const { dotted = "", open, entry } = match.groups ?? {};
    const isLoaded =
      LOADS.test(text.slice(Math.max(0, start - 80), start)) ||
      inLists.some(({ index, 0: list }) => index < start && start < index + list.length);
    const offset = start + (match.indices?.groups?.dotted?.[0] ?? 0);
    const stem = await mendName(plan, renaming, path, offset, dotted, isLoaded || !!entry);
    const loses = (each: string) => folderOf(each) === stem && folderOf(plan.pathAfter(each)) !== plan.pathAfter(stem);
    if (open && stem && plan.moves.some(({ from }) => loses(from)))
      plan.doubt({ path, offset }, "builds the name of a module of a package that one leaves");
  }
}

/** Code that finds modules by looking around it loses the one that moves away, and all if it moves itself. */
export async function doubtLoaders(plan: MovePlan, path: string): Promise<void> {
  const isNear = ({ from }: { from: string }) => from === path || folderOf(from) === folderOf(path);
  if (!plan.moves.some(isNear) || plan.before.text(path).search(RELATIVE_LOAD) < 0) return;
  const code = await plan.before.code(path);
  for (const { index: offset } of plan.before.text(path).matchAll(RELATIVE_LOAD))
    if (code[offset] !== " ") plan.doubt({ path, offset }, "finds modules by their place beside it");
}

export async function mendEntryPoints(plan: MovePlan, renaming: Renaming, path: string): Promise<void> {
  for (const { index, 0: dotted } of plan.before.text(path).matchAll(ENTRY_POINT))
    await mendName(plan, renaming, path, index, dotted, true);
}

/** Gives the module that the name starts with. Without `isLoaded`, only a name that could be nothing else is mended. */
async function mendName(
  plan: MovePlan,
  renaming: Renaming,
  path: string,
  offset: number,
  dotted: string,
  isLoaded: boolean,
): Promise<string | undefined> {
  const { before } = plan;
  const parts = dotted.split(".");
  const top = moduleAt(before, path, parts[0] ?? "");
  if (!top) return undefined;
  let [stem, count] = [top.stem, 1];
  for (const part of parts.slice(1)) {
    // `shop.cart.Cart` goes through the module even if the package has a function `cart`.
    const isPassed = count < parts.length - 1 && fileOf(before, joinPath(stem, part));
    const inner = isPassed ? joinPath(stem, part) : await submodule(before, stem, part);
    if (!inner) break;
    [stem, count] = [inner, count + 1];
  }
  const target = renaming.stemAfter(stem);
  if (target === stem) return stem;
  const attribute = parts[count];
  const isDeclared = attribute && (await before.model(fileOf(before, stem) ?? ""))?.root.declarations?.has(attribute);
  if (isLoaded || isDeclared || (count > 1 && !attribute) || count > 2) {
    const { length } = parts.slice(0, count).join(".");
    plan.edit(path, { offset, length, text: renaming.absolute(path, target, top.root) });
  }
  return stem;
}
