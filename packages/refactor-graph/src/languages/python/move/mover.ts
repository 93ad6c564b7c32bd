// Moves modules and packages. `modules` knows their names, `imports` reads a file and `rewrite` mends it, `strings` sees to
// the dotted names in strings, and `cycles` to the order in which modules load.
import { posix } from "node:path";
import { folderOf, foldersAbove, joinPath, relativePath } from "../../../project/paths.js";
import type { Move, MovePlan, Mover, Tree } from "../../mover.js";
import { refuseCycles } from "./cycles.js";
import { bindsOtherwise, importsOf, meanings } from "./imports.js";
import { dottedName, fileOf, INIT, isPackage, SOURCE, stemOf } from "./modules.js";
import { mendFile, Renaming } from "./rewrite.js";
import { doubtLoaders, MANIFESTS, mendEntryPoints, mendStrings } from "./strings.js";

const DJANGO = /(?:^|\/)manage\.py$/;

export const mover: Mover = {
  companions({ from, to }: Move, tree: Tree) {
    const other = (path: string) => (path.endsWith(".py") ? `${path}i` : path.replace(/\.pyi$/, ".py"));
    const isPair = other(from) !== from && other(to) !== to && other(from) !== to && tree.kindOf(other(from));
    return isPair ? [{ from: other(from), to: other(to) }] : [];
  },
  mend,
  meanings,
  inspect: refuseCycles,
  compiler: { needsCopy: true },
  ownPlace:
    /(?<![\w.])__(?:file|path|package)__\b|\b(?:PackageLoader|get_data|resource_\w+)\([^()]*__name__|\bBlueprint\([^()]*_folder\b/g,
  places: [
    { files: /(?:^|\/)management\/commands\/(\w+)\.py$/, is: "a management command, which Django names by its file" },
    {
      files: /(?:^|\/)templatetags\/(\w+)\.py$/,
      is: "a library of tags, which templates load by the name of its file",
    },
    { files: /(\w+\/migrations\/\d\w*)\.py$/, is: "a migration, which the database records by its app and its name" },
    {
      files: /(\w+\/(?:models|admin|apps))(?:\/.*)?\.py$/,
      is: "a module that Django finds by its place in an app",
      sign: DJANGO,
    },
    { files: /(?:^|\/)(?:test_\w*|\w*_test)\.py$/, is: "a test by its name" },
    { files: /(\w*\/?)__main__\.py$/, is: "what `python -m` runs for its package" },
  ],
};

async function mend(plan: MovePlan): Promise<void> {
  const { before } = plan;
  const sources = plan.moved.filter((path) => SOURCE.test(path));
  if (sources.length === 0) return;
  createPackages(plan, sources);
  const renaming = new Renaming(plan);
  const stems = plan.moves.map(({ from, to }) => [stemOf(from), stemOf(to)] as const);
  const names = stems.flat().flatMap((stem) => posix.basename(stem).replace(/[^\p{ID_Continue}]/gu, "."));
  const mentions = new RegExp(`(?<!\\w)(?:${names.join("|")})(?!\\w)`);
  const isBeside = (path: string) => stems.some(([stem]) => path.startsWith(`${stem}/`));

  for (const path of before.paths) {
    if (MANIFESTS.test(path)) await mendEntryPoints(plan, renaming, path);
    if (!SOURCE.test(path)) continue;
    await doubtLoaders(plan, path);
    if (plan.pathAfter(path) === path && !isBeside(path) && !mentions.test(before.text(path))) continue;
    if (!(await before.model(path))) plan.doubt({ path, offset: 0 }, "could not be parsed");
    plan.review(path);
    await mendFile(plan, renaming, path);
    await mendStrings(plan, renaming, path);
  }
  for (const move of plan.moves.filter(({ from }) => SOURCE.test(from) || fileOf(before, from))) {
    const name = dottedName(before, move.from, stemOf(move.from));
    if (name?.includes(".") && stemOf(move.from) !== stemOf(move.to)) plan.retire(name);
    await inspectPlaces(plan, move);
  }
}

/** A new folder becomes a package if it is inside one, or takes in a part of one. */
function createPackages(plan: MovePlan, sources: string[]): void {
  const { before } = plan;
  for (const { from, to } of plan.moves) {
    const fresh = foldersAbove(to).filter((folder) => !before.kindOf(folder));
    const isInPackage = isPackage(before, folderOf(fresh.at(-1) ?? ""));
    const isFromPackage = sources.some((path) => path.startsWith(from) && isPackage(before, folderOf(path)));
    for (const folder of isInPackage || isFromPackage ? fresh : []) {
      const isRoot = !isInPackage && posix.basename(folder) === "src";
      if (!isRoot && to !== joinPath(folder, INIT)) plan.create(joinPath(folder, INIT), "");
    }
  }
}

async function inspectPlaces(plan: MovePlan, { from, to }: Move): Promise<void> {
  const { before } = plan;
  const [old, fresh] = [stemOf(from), stemOf(to)];
  const [name, init] = [posix.basename(old), joinPath(folderOf(old), INIT)];
  const start = { path: from, offset: 0 };
  if (from.endsWith(INIT) && before.list(old).some((each) => each !== INIT && SOURCE.test(each)))
    plan.doubt(start, `leaves ${old} without an ${INIT}`);
  if (old === fresh) return;

  const listed = before.text(init).search(new RegExp(`["']${name.replace(/\W/g, ".")}["']`));
  const isBound = (await before.model(init))?.root.declarations?.has(name);
  if (listed >= 0 && !isBound) plan.doubt({ path: init, offset: listed }, "may list the module by its name");
  const [home, newName] = [folderOf(fresh), posix.basename(fresh)];
  if (await bindsOtherwise(before, home, newName)) {
    const imports = await before.once(importsOf, fileOf(before, home) ?? "");
    if (!imports.some((each) => each.module?.stem === old && (each.alias ?? each.name) === newName))
      plan.refuse(
        `${home} already has something named ${newName}, which the module would replace.`,
        "Choose another name.",
      );
  }

  const configs = (path: string) =>
    foldersAbove(path).filter((folder) => before.kindOf(joinPath(folder, "conftest.py")));
  const lost = configs(from).find(
    (folder) => !configs(to).includes(folder) && joinPath(folder, "conftest.py") !== from,
  );
  if (lost !== undefined && plan.moved.some((path) => /(?:^|\/)(?:test_\w*|\w*_test)\.py$/.test(path)))
    plan.doubt(start, `would lose the fixtures of ${joinPath(lost, "conftest.py")}`);
  const application = folderOf(from) === folderOf(to) ? -1 : before.text(from).search(/\bFlask\(__name__/);
  if (application >= 0 && before.list(folderOf(from)).some((each) => /^(?:templates|static)$/.test(each)))
    plan.doubt({ path: from, offset: application }, "finds its templates and static files beside it");
  if (posix.basename(from) === "conftest.py") plan.doubt(start, "gives its fixtures to the tests in its folder");
  if (before.kindOf(joinPath(from, "migrations")) && name !== newName)
    plan.doubt(
      { path: joinPath(from, "migrations", INIT), offset: 0 },
      "belongs to an app whose label, and so its tables, may come from its name",
    );
  const isScript = /^if __name__ ==/m.test(before.text(from)) && relativePath(folderOf(from), folderOf(to)) !== "";
  if (isScript && (await before.once(importsOf, from)).some(({ module }) => module?.root === folderOf(from)))
    plan.note(`Run as a script, ${to} no longer finds the modules of its old folder. Run it with python -m.`);
}
