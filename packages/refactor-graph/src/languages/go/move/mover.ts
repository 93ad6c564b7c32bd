// Moves packages. A folder takes its import path along, and its name if that was the folder's. `file-move` takes one file
// to another package. Afterwards the imports must still be allowed: no cycle, and nothing `internal` from outside.
import { posix } from "node:path";
import { folderOf, isWithin } from "../../../project/paths.js";
import { IDENTIFIER } from "../../language.js";
import { isMember } from "../../model/model.js";
import type { Move, MovePlan, Mover, Tree } from "../../mover.js";
import { changesManifest, RELATIVE, referencesIn } from "../../moving/lookups.js";
import { moveFile } from "./file-move.js";
import { editImports, type Spec } from "./import-edits.js";
import {
  filesIn,
  folderFor,
  freeNames,
  headerOf,
  homeOf,
  type Import,
  importPathOf,
  isSource,
  MANIFEST,
  meanings,
  packageName,
} from "./packages.js";

/** The ends of a file's name that decide when it is built. */
const CONSTRAINT =
  /(?:^[_.].*|(?:_(?:aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows))?(?:_(?:386|amd64|arm|arm64|loong64|mips\w*?|ppc64|ppc64le|riscv64|s390x|wasm))?(?:_test)?)\.go$/;
const RESERVED =
  /^(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var|main|init|v\d+)$/;

export const mover: Mover = {
  paths: [
    {
      files: /(?:^|\/)go\.(?:mod|work)$/,
      find: (text) => referencesIn(text, /(?:=>|^use|^)[ \t]*(?<path>\.\.?(?:\/\S*)?)(?=\s|$)/dgm, RELATIVE, true),
    },
  ],
  mend,
  meanings,
  inspect,
  compiler: { duplicateCodes: ["DuplicateDecl", "DuplicateMethod", "DuplicateFieldAndMethod"] },
  ownPlace: /\bruntime\.Caller\(0\)/g,
};

async function mend(plan: MovePlan): Promise<void> {
  const { before } = plan;
  doubtEmbedded(plan);
  const leaver = plan.moved.find((path) => isSource(path) && changesManifest(MANIFEST, path, plan));
  if (leaver) plan.doubt({ path: leaver, offset: 0 }, "goes to another module, whose go.mod may lack what it needs");
  for (const move of plan.moves) {
    const { from, to } = move;
    if (before.kindOf(from) === "folder" && plan.moved.some(isSource)) await moveFolder(plan, move);
    if (before.kindOf(from) !== "file" || !isSource(from)) continue;
    const [was, willBe] = [from, to].map((path) => CONSTRAINT.exec(posix.basename(path))?.[0]);
    if (was !== willBe) plan.doubt({ path: from, offset: 0 }, "its new name changes when it is built");
    if (folderOf(from) !== folderOf(to))
      await moveFile(plan, move, (folder) => nameFor(folder) ?? before.once(headerOf, from).name);
  }
}

function nameFor(folder: string): string | undefined {
  const name = posix.basename(folder).replace(/[-.]/g, "");
  return IDENTIFIER.test(name) && !RESERVED.test(name) ? name : undefined;
}

async function moveFolder(plan: MovePlan, { from, to }: Move): Promise<void> {
  const { before, after } = plan;
  const old = packageName(before, from);
  const followsFolder = old !== undefined && old === nameFor(from) && !before.kindOf(`${from}/go.mod`);
  const fresh = (followsFolder && nameFor(to)) || old || "";
  for (const path of fresh === old ? [] : filesIn(before, from)) {
    const { name, offset } = before.once(headerOf, path);
    if (name.replace(/_test$/, "") !== old) continue;
    plan.edit(path, { offset, length: old.length, text: fresh });
    const doc = before
      .text(path)
      .slice(0, offset)
      .search(new RegExp(`(?<=^(?:// ?|/\\*\\s*|)Package )${old}\\b`, "m"));
    if (doc >= 0) plan.edit(path, { offset: doc, length: old.length, text: fresh });
  }
  const retired = importPathOf(before, from);
  if (retired && retired !== importPathOf(after, to)) plan.retire(retired);

  for (const path of before.paths.filter(isSource)) {
    const changed = new Map<Import, Spec>();
    for (const each of before.once(headerOf, path).imports) {
      const folder = folderFor(before, each.path);
      const written = folder !== undefined && isWithin(from, folder) && importPathOf(after, plan.pathAfter(folder));
      if (!written || written === each.path) continue;
      const isRenamed = folder === from && fresh !== old && !each.alias;
      const alias = isRenamed && !(await renameQualifier(plan, path, old ?? "", fresh)) ? old : each.alias;
      changed.set(each, { alias, path: written });
    }
    if (changed.size > 0) editImports(plan, path, changed, []);
  }
}

/** Gives `false` if the new name is taken, in the file or in its package. */
async function renameQualifier(plan: MovePlan, path: string, old: string, fresh: string): Promise<boolean> {
  const { before } = plan;
  const [model, names] = await Promise.all([before.model(path), before.once(freeNames, path)]);
  const isTaken =
    !model ||
    names.some(({ text }) => text === fresh) ||
    model.declarations.some((each) => each.name === fresh && !isMember(each)) ||
    (await homeOf(before, folderOf(path), before.once(headerOf, path).name, fresh));
  const code = await before.code(path);
  for (const { offset, text } of isTaken ? [] : names) {
    if (text === old && code[offset + old.length] === ".") plan.edit(path, { offset, length: old.length, text: fresh });
  }
  return !isTaken;
}

/** A pattern of `go:embed` cannot leave its folder, so it cannot be mended. */
function doubtEmbedded(plan: MovePlan): void {
  for (const path of plan.before.paths.filter(isSource)) {
    for (const { index: offset, 1: patterns = "" } of plan.before.text(path).matchAll(/^\s*\/\/go:embed (.*)/gm)) {
      const prefixes = patterns.split(/\s+/).map((each) => each.replace(/^["`]?(?:all:)?|[*?["`].*/g, ""));
      const isEmbedded = (file: string, holder: string) =>
        prefixes.some((prefix) => file.startsWith(posix.join(folderOf(holder), prefix || "_").replace(/_$/, "")));
      const embedded = (
        plan.pathAfter(path) === path ? plan.moved : [...plan.moved, ...siblingsOf(plan.before, path)]
      ).filter((file) => !isSource(file) && isEmbedded(file, path));
      if (embedded.some((file) => !isEmbedded(plan.pathAfter(file), plan.pathAfter(path))))
        plan.doubt({ path, offset: offset + 1 }, "embeds a file that would no longer be there");
    }
  }
}

function siblingsOf(tree: Tree, path: string): string[] {
  return tree
    .list(folderOf(path))
    .flatMap((name) => [posix.join(folderOf(path), name), `${posix.join(folderOf(path), name)}/`]);
}

/** The project's packages that a package imports. Its tests in the same package count, those beside it do not. */
function importsOf(tree: Tree, folder: string, withTests: boolean): string[] {
  const own = filesIn(tree, folder).filter((path) =>
    path.endsWith("_test.go")
      ? withTests && !tree.once(headerOf, path).name.endsWith("_test")
      : !/^\/\/go:build ignore/m.test(tree.text(path)),
  );
  return own.flatMap((path) => tree.once(headerOf, path).imports.flatMap((each) => folderFor(tree, each.path) ?? []));
}

async function inspect(plan: MovePlan): Promise<void> {
  if (!plan.moved.some(isSource)) return;
  const { before, after } = plan;
  const hidden = (tree: Tree, path: string) =>
    tree.once(headerOf, path).imports.find((each) => {
      const [, owner] = /^(.*)\/internal(?:\/|$)/.exec(each.path) ?? [];
      return (
        owner &&
        folderFor(tree, each.path) !== undefined &&
        !isWithin(owner, importPathOf(tree, folderOf(path)) ?? owner)
      );
    });
  for (const path of before.paths.filter(isSource)) {
    const found = hidden(after, plan.pathAfter(path));
    if (found && !hidden(before, path))
      return plan.refuse(
        `${path} could not import ${found.path}, which is internal to another folder.`,
        "Choose another path.",
      );
  }
  for (const start of new Set(
    plan.moves.filter(({ to }) => isSource(to)).flatMap(({ from, to }) => [folderOf(from), folderOf(to)]),
  )) {
    // A map also visits what is added while it is walked.
    const reached = new Map(importsOf(after, start, true).map((folder) => [folder, [start, folder]]));
    for (const [folder, chain] of reached)
      for (const next of importsOf(after, folder, false)) if (!reached.has(next)) reached.set(next, [...chain, next]);
    const cycle = reached.get(start)?.map((folder) => folder || ".");
    if (cycle)
      return plan.refuse(
        `The move would make an import cycle: ${cycle.join(" → ")}.`,
        "Move the whole folder, or break the cycle first.",
      );
  }
}
