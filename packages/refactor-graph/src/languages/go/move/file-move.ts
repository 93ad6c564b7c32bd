// A file that goes to another folder changes its package. Names that cross between it and its old package get a
// qualifier and an import, those in its new package lose theirs, and all other files follow it.
import { posix } from "node:path";
import { folderOf } from "../../../project/paths.js";
import { has, isMember, type Name } from "../../model/model.js";
import type { Move, MovePlan } from "../../mover.js";
import { editImports, type Spec } from "./import-edits.js";
import {
  boundName,
  declaredBy,
  filesIn,
  folderFor,
  freeNames,
  headerOf,
  homeOf,
  type Import,
  importPathOf,
  isSource,
  packageName,
  selectorAfter,
} from "./packages.js";

const EXPORTED = /^\p{Lu}/u;
const BY_HAND = "Move the whole folder, or part the two by hand first.";

export async function moveFile(plan: MovePlan, move: Move, nameFor: (folder: string) => string): Promise<void> {
  const { before } = plan;
  const { from, to } = move;
  const [source, target] = [folderOf(from), folderOf(to)];
  const header = before.once(headerOf, from);
  const home = packageName(before, target) ?? (header.name === "main" ? "main" : nameFor(target));
  const newName = header.name.endsWith("_test") ? `${home}_test` : home;
  plan.edit(from, { offset: header.offset, length: header.name.length, text: newName });

  const declared = await before.once(declaredBy, from);
  for (const name of declared.keys()) {
    const other = await homeOf(before, target, newName, name);
    if (other) plan.refuse(`${other} already declares ${name}.`, "Rename one of the two first.");
  }
  const neighbours = filesIn(before, source).filter((path) => path !== from);
  for (const path of neighbours.filter((each) => before.once(headerOf, each).name === header.name)) {
    const shared = [...(await before.once(declaredBy, path)).keys()].find((name) => declared.has(name));
    if (shared) plan.refuse(`${path} declares ${shared} too, for another build, and would stay behind.`, BY_HAND);
  }
  await refuseSplitTypes(
    plan,
    from,
    neighbours.filter((path) => before.once(headerOf, path).name === header.name),
  );
  const hook = (await before.code(from)).search(/^func init\(|^var _ +=/m);
  if (hook >= 0) plan.doubt({ path: from, offset: hook }, "runs whenever its package is imported");

  const importsSource = (path: string) =>
    before.once(headerOf, path).imports.some((each) => folderFor(before, each.path) === source);
  const users = before.paths.filter((path) => isSource(path) && (folderOf(path) === source || importsSource(path)));
  const names = [...declared.keys()];
  for (const path of new Set([...users, ...filesIn(before, target)])) {
    if (path !== from && !names.some((name) => before.text(path).includes(name))) continue;
    plan.review(path);
    await requalify(plan, path, move, path === from ? newName : before.once(headerOf, path).name, home);
  }
}

/** `owner` is the package that the file is in afterwards, and `arrival` the one that the moved file joins. */
async function requalify(
  plan: MovePlan,
  path: string,
  { from, to }: Move,
  owner: string,
  arrival: string,
): Promise<void> {
  const { before } = plan;
  const [header, code, names] = [
    before.once(headerOf, path),
    await before.code(path),
    await before.once(freeNames, path),
  ];
  const bound = new Map(header.imports.map((each) => [boundName(before, each), each]));
  const taken = new Set(
    (await before.model(path))?.declarations.filter((each) => !isMember(each)).map(({ name }) => name),
  );
  const [kept, lost, added] = [new Set<Import>(), new Set<Import>(), new Map<string, Spec & { name: string }>()];
  const folderAfter = folderOf(plan.pathAfter(path));

  const qualifierFor = (folder: string, name: string) => {
    const known = [...bound].find(([, each]) => folderFor(before, each.path) === folder && each.alias !== "_");
    if (known) kept.add(known[1]);
    if (known) return known[0] === "." ? "" : `${known[0]}.`;
    const free = taken.has(name) || bound.has(name) ? `${name}pkg` : name;
    const alias = free === posix.basename(folder) || (free === name && folder === "") ? undefined : free;
    added.set(folder, { name: free, alias, path: importPathOf(before, folder) ?? folder });
    return `${free}.`;
  };
  for (const each of names) {
    const [through, selector] = [bound.get(each.text), selectorAfter(code, each)];
    const imported = through && selector ? folderFor(before, through.path) : undefined;
    const name = imported === undefined ? each.text : (selector ?? "");
    const [folder, named] =
      imported === undefined ? [folderOf(path), header.name] : [imported, packageName(before, imported)];
    const home = await homeOf(before, folder, named, name);
    if (!home || (home !== from && path !== from) || !(await isTopLevel(plan, each, home))) {
      if (through) kept.add(through);
      continue;
    }
    const [there, called] = home === from ? [folderOf(to), arrival] : [folder, named ?? ""];
    const isLocal = there === folderAfter && called === owner;
    if (!isLocal && (!EXPORTED.test(name) || called === "main" || /_test\.go$/.test(home)))
      return plan.refuse(`${path} uses ${name} of ${home}, which another package cannot import.`, BY_HAND);
    if (through) lost.add(through);
    const length = imported === undefined ? 0 : code.indexOf(name, each.offset + each.text.length) - each.offset;
    plan.edit(path, { offset: each.offset, length, text: isLocal ? "" : qualifierFor(there, called) });
  }
  const dotted = header.imports.find((each) => each.alias === "." && folderFor(before, each.path) === folderOf(from));
  if (dotted) plan.doubt({ path, offset: dotted.start }, "imports the old package's names without a qualifier");
  const dropped = [...lost].filter((each) => !kept.has(each));
  editImports(plan, path, new Map(dropped.map((each) => [each, undefined])), [...added.values()]);
}

/** The key of a literal is a name of the package only in a map. */
async function isTopLevel(plan: MovePlan, name: Name, home: string): Promise<boolean> {
  if (name.form !== "key") return true;
  const offset = (await plan.before.once(declaredBy, home)).get(name.text);
  return (await plan.resolve(name))?.some((each) => each.path === home && each.offset === offset) ?? false;
}

/** A type cannot be parted from its methods, nor from the code that uses its unexported members. */
async function refuseSplitTypes(plan: MovePlan, from: string, neighbours: string[]): Promise<void> {
  const { before } = plan;
  const sides = [
    [[from], neighbours],
    [neighbours, [from]],
  ] as const;
  for (const [declarers, users] of sides) {
    const models = await Promise.all(declarers.map((path) => before.model(path)));
    const declarations = models.flatMap((model) => model?.declarations ?? []);
    const hidden = declarations.filter((each) => isMember(each) && !EXPORTED.test(each.name));
    const types = new Set(
      declarations.filter(({ kind, scope }) => kind === "type" && scope.kind === "file").map(({ name }) => name),
    );
    for (const path of users) {
      for (const { 1: receiver = "" } of (await before.code(path)).matchAll(/^func\s*\((?:\s*\w+\s+)?\s*\*?\s*(\w+)/gm))
        if (types.has(receiver))
          return plan.refuse(`${path} has methods of ${receiver}, which must be in that type's package.`, BY_HAND);
      for (const name of (await before.model(path))?.names ?? []) {
        const alike = hidden.filter((each) => each.name === name.text);
        const implementsIt =
          name.declaration && isMember(name.declaration) && alike.some((each) => has(each.scope.owner, "interface"));
        if (alike.length === 0 || !(implementsIt || name.form === "member" || name.form === "key")) continue;
        const found = implementsIt ? undefined : await plan.resolve(name);
        if (!found || found.some((each) => declarers.includes(each.path)))
          return plan.refuse(
            `${path} ${found ? "uses" : "may use"} the unexported ${name.text} of ${alike[0]?.scope.path}.`,
            BY_HAND,
          );
      }
    }
  }
}
