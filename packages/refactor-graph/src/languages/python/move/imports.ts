// Reads the import statements of a file, and the dotted uses of the modules that they bind.
import { joinPath } from "../../../project/paths.js";
import { declaredIn, scopesFrom } from "../../model/model.js";
import type { Meaning, Tree } from "../../mover.js";
import { fileOf, type Module, moduleAt } from "./modules.js";

const STATEMENT =
  /(?<![\w.])(?:from[ \t]*(?<source>[.\p{ID_Continue}]+?)[ \t]*(?:\\\r?\n\s*)?)?(?<!\w)import\b[ \t]*(?<list>\([^)]*\)|(?:[^\r\n;\\]|\\\r?\n)*)/dgu;
const ITEM = /(?<name>[.\p{ID_Continue}]+|\*)(?:[\s\\]+as[\s\\]+(?<alias>\p{ID_Continue}+))?/gu;
const ATTRIBUTE = /[\s\\]*\.\s*(\p{ID_Continue}+)/uy;

export interface Statement {
  start: number;
  end: number;
  /** What stands after `from`. */
  source?: { offset: number; text: string };
  items: Item[];
}

export interface Item {
  offset: number;
  end: number;
  name: string;
  alias?: string;
}

/** An item, with the module that it imports, or else the one that it takes a name from. */
export interface Import extends Item {
  statement: Statement;
  module?: Module;
  isModule: boolean;
}

/** `shop.cart.total`, which starts with a name that an import binds. */
export interface Use {
  offset: number;
  /** Of the parts that are modules. */
  end: number;
  binding: Import;
  stem: string;
  attribute: string;
}

export function statementsIn(code: string): Statement[] {
  return Array.from(code.matchAll(STATEMENT), ({ index: start, groups = {}, indices }) => {
    const { source, list = "" } = groups;
    const [listStart = 0] = indices?.groups?.list ?? [];
    const items = Array.from(list.matchAll(ITEM), ({ index, 0: all, groups: { name = "", alias } = {} }) => ({
      offset: listStart + index,
      end: listStart + index + all.length,
      name,
      alias,
    }));
    const written = source === undefined ? undefined : { offset: indices?.groups?.source?.[0] ?? 0, text: source };
    return { start, end: listStart + list.trimEnd().length, source: written, items };
  });
}

export async function importsOf(tree: Tree, path: string): Promise<Import[]> {
  const imports: Import[] = [];
  for (const statement of statementsIn(await tree.code(path))) {
    const { source, items } = statement;
    const owner = source && moduleAt(tree, path, source.text);
    for (const item of items) {
      const stem = owner && (await submodule(tree, owner.stem, item.name));
      const module = source ? (stem ? { ...owner, stem } : owner) : moduleAt(tree, path, item.name);
      imports.push({ ...item, statement, module, isModule: !source || stem !== undefined });
    }
  }
  return imports;
}

/** Whether it is `import a.b`, which binds `a`. */
export function bindsRoot({ statement, alias, name }: Import): boolean {
  return !statement.source && !alias && name.includes(".");
}

export function boundName({ alias, name }: Item): string {
  return alias ?? name.replace(/\..*/, "");
}

export async function usesOf(tree: Tree, path: string): Promise<Use[]> {
  const [imports, code, model] = await Promise.all([tree.once(importsOf, path), tree.code(path), tree.model(path)]);
  const bindings = imports.filter(({ isModule, module }) => isModule && module);
  const uses: Use[] = [];
  for (const name of model?.names ?? []) {
    const { offset, text, form, scope } = name;
    if (form !== "bare" || code[offset] === " " || !bindings.some((each) => boundName(each) === text)) continue;
    const declared = Array.from(scopesFrom(scope), (each) => declaredIn(each, name)).find(({ length }) => length > 0);
    const binding = bindings.find((each) =>
      declared?.some((one) => each.offset <= one.offset && one.offset < each.end),
    );
    if (!binding?.module) continue;
    let stem = bindsRoot(binding) ? joinPath(binding.module.root ?? "", text) : binding.module.stem;
    for (let end = offset + text.length; ; ) {
      ATTRIBUTE.lastIndex = end;
      const [written = "", attribute = ""] = ATTRIBUTE.exec(code) ?? [];
      const inner = attribute && (await submodule(tree, stem, attribute));
      if (!inner) {
        uses.push({ offset, end, binding, stem, attribute });
        break;
      }
      [stem, end] = [inner, end + written.length];
    }
  }
  return uses;
}

/** The module of a package that a name means, unless the package gives that name to something else. */
export async function submodule(tree: Tree, stem: string, name: string): Promise<string | undefined> {
  const inner = joinPath(stem, name);
  return fileOf(tree, inner) && !(await bindsOtherwise(tree, stem, name)) ? inner : undefined;
}

export async function bindsOtherwise(tree: Tree, stem: string, name: string): Promise<boolean> {
  const path = fileOf(tree, stem);
  if (!path || !tree.text(path).includes(name)) return false;
  const declared = (await tree.model(path))?.root.declarations?.get(name) ?? [];
  const own = statementsIn(await tree.code(path)).filter(
    ({ source, items }) =>
      source && moduleAt(tree, path, source.text)?.stem === stem && items.some((item) => item.name === name),
  );
  return declared.some(({ offset }) => !own.some(({ start, end }) => start <= offset && offset < end));
}

export async function meanings(path: string, tree: Tree): Promise<Meaning[]> {
  const [imports, uses] = await Promise.all([tree.once(importsOf, path), tree.once(usesOf, path)]);
  return [
    ...imports.flatMap(({ offset, module, isModule, name, statement }) => {
      const target = module && fileOf(tree, module.stem);
      if (!module) return { offset, target, name: statement.source?.text ?? name };
      // One that leads into the project and finds no file is of generated or compiled code.
      return target === undefined ? [] : { offset, target, name: isModule ? "" : name };
    }),
    ...uses.flatMap(({ offset, stem, attribute }) => {
      const target = fileOf(tree, stem);
      return target === undefined ? [] : { offset, target, name: attribute };
    }),
  ];
}
