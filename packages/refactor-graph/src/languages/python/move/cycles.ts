// Importing a module first runs the `__init__.py` of each package around it, so a move changes the order in which
// modules load. This plays the imports through, and finds one that would ask a half-loaded module for a name too early.
import { foldersAbove, joinPath } from "../../../project/paths.js";
import type { MovePlan, Tree } from "../../mover.js";
import { type Statement, statementsIn } from "./imports.js";
import { fileOf, isPackage, moduleAt, SOURCE, stemOf } from "./modules.js";

const MAX_STARTS = 40;
const COMMENT_OR_DOCSTRING = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''/g;

export async function refuseCycles(plan: MovePlan): Promise<void> {
  for (const path of plan.moved.filter((each) => SOURCE.test(each)).slice(0, MAX_STARTS)) {
    const failure = firstFailure(plan.after, plan.pathAfter(path));
    if (failure && !firstFailure(plan.before, path))
      return plan.refuse(
        `The move would make a circular import: ${failure}.`,
        "Choose a package whose __init__.py imports less.",
      );
  }
}

/** Only the statements at the margin surely run. No file is parsed, since most of a project may be reached. */
function topLevel(tree: Tree, path: string): { code: string; statements: Statement[] } {
  const code = tree.text(path).replace(COMMENT_OR_DOCSTRING, (text) => text.replace(/[^\n]/g, " "));
  return { code, statements: statementsIn(code).filter(({ start }) => start === 0 || code[start - 1] === "\n") };
}

function firstFailure(tree: Tree, start: string): string | undefined {
  /** How far each module has run. */
  const reached = new Map<string, number>();
  let failure: string | undefined;
  const load = (stem: string) => {
    const packages = foldersAbove(stem).filter((folder) => isPackage(tree, folder));
    for (const each of [...packages.reverse(), stem]) run(fileOf(tree, each));
  };
  const run = (path: string | undefined) => {
    if (!path || reached.has(path) || !SOURCE.test(path)) return;
    reached.set(path, 0);
    for (const { start: at, source, items } of tree.once(topLevel, path).statements) {
      reached.set(path, at);
      for (const { name } of items) {
        const module = moduleAt(tree, path, source?.text ?? name);
        if (module) load(module.stem);
        if (module && source) take(module.stem, name, path);
      }
    }
    reached.set(path, Number.POSITIVE_INFINITY);
  };
  const take = (stem: string, name: string, user: string) => {
    const path = fileOf(tree, stem) ?? "";
    const ran = tree.once(topLevel, path).code.slice(0, reached.get(path));
    const isDefined = name === "*" || new RegExp(String.raw`(?<![\w.])${name}\b|import \*`).test(ran);
    if (fileOf(tree, joinPath(stem, name))) load(joinPath(stem, name));
    else if (!isDefined && Number.isFinite(reached.get(path)))
      failure ??= `${user} would import ${name} from ${path} before that has defined it`;
  };
  load(stemOf(start));
  return failure;
}
