// The paths that are written in a module, and what they and its macros mean.
import type { Meaning, Tree } from "../../mover.js";
import { cratesOf, type Module, walk } from "./modules.js";
import { type Range, segmentsOf, sourceOf } from "./source.js";

const PATH =
  /(?=[\w$:])(?<![\w$:.]|\bpub\s*\(\s*in\s+)(?:::)?(?:r#|\$)?[A-Za-z_]\w*(?:\s*::\s*(?:r#)?[A-Za-z_]\w*)+|(?<=\.\.|[^:]:)[A-Za-z_]\w*(?:::[A-Za-z_]\w*)+|(?<=with\s*=\s*")\w+(?=")/g;

export interface Path extends Range {
  segments: string[];
  /** Those that may be modules. The last of a path in code is a value or a type. */
  leading: string[];
}

/** Whether an offset is in a module, and in none of its inline children. */
export function holds(module: Module, offset: number): boolean {
  const isIn = ({ start, end }: Range) => start < offset && offset < end;
  return isIn(module) && !module.children.some((child) => child.declaration?.body && isIn(child));
}

/** Those outside the `use` statements, in its code or in its doc comments. */
export function pathsIn(module: Module, text: string, uses: Range[], areLinks = false): Path[] {
  return Array.from(text.matchAll(PATH), ({ index: start, 0: written }) => {
    const [segments, end] = [segmentsOf(written), start + written.length];
    const mayEndInModule = areLinks || text[end] === '"' || text.startsWith("::$", end);
    return { start, end, segments, leading: mayEndInModule ? segments : segments.slice(0, -1) };
  }).filter(({ start }) => holds(module, start) && !uses.some((use) => use.start <= start && start < use.end));
}

export async function meanings(path: string, tree: Tree): Promise<Meaning[]> {
  const crates = tree.once(cratesOf);
  const { code, uses } = tree.once(sourceOf, path);
  const meaningOf = (
    module: Module,
    offset: number,
    segments: string[],
    leading: string[],
    isUse: boolean,
  ): Meaning => {
    const steps = walk(crates, module, leading, offset, isUse);
    const target = steps.at(-1)?.target;
    const inline = target?.declaration?.body ? target.path.slice(-1) : [];
    // A `use` of a module is dropped where that becomes a child.
    const isImport = isUse && steps.length === segments.length;
    return { offset, target: target?.file, name: [...inline, ...segments.slice(steps.length)].join("::"), isImport };
  };
  const own = crates.modules.filter(({ file }) => file === path);
  return own.flatMap((module) => [
    ...(module.declaration?.body ? [] : [{ offset: 0, target: path, name: "the module itself" }]),
    ...module.leaves.map(({ node, segments }) => meaningOf(module, node.start, segments, segments, true)),
    ...pathsIn(module, code, uses).map(({ start, segments, leading }) =>
      meaningOf(module, start, segments, leading, false),
    ),
    ...Array.from(code.matchAll(/(?<![\w:])(\w+)!\s*[([{]/g)).flatMap(({ index, 1: name = "" }) => {
      const target = holds(module, index) && tree.once(macroNames).has(name) && macroInScope(tree, module, name, index);
      return target ? { offset: index, target, name: `${name}!` } : [];
    }),
  ]);
}

function macroNames(tree: Tree): Set<string> {
  const texts = tree.once(cratesOf).modules.map(({ file }) => tree.once(sourceOf, file).code);
  return new Set(
    texts.flatMap((code) => Array.from(code.matchAll(/\bmacro_rules!\s*(\w+)/g), ({ 1: name = "" }) => name)),
  );
}

/** The file of the macro that is in scope by the order of the text, which `#[macro_use]` carries out of a module. */
function macroInScope(tree: Tree, module: Module, name: string, offset: number): string | undefined {
  const { parent, declaration } = module;
  return (
    definedBefore(tree, module, name, offset) ??
    (parent && declaration && macroInScope(tree, parent, name, declaration.start))
  );
}

function definedBefore(tree: Tree, module: Module, name: string, offset: number): string | undefined {
  const { code } = tree.once(sourceOf, module.file);
  const own = [...code.matchAll(new RegExp(String.raw`\bmacro_rules!\s*${name}\b`, "g"))];
  if (own.some(({ index }) => index < offset && holds(module, index))) return module.file;
  return module.children
    .filter(({ declaration: each, file }) => {
      const isCarried =
        code.slice(each?.first, each?.start).includes("macro_use") || tree.text(file).includes("#![macro_use]");
      return each && each.start < offset && isCarried;
    })
    .map((child) => definedBefore(tree, child, name, Number.POSITIVE_INFINITY))
    .findLast(Boolean);
}
