// Moves modules. `source` reads the files and `modules` builds each crate's tree. `layout` finds a module's new place in it
// and declares it there, `rewrite` respells the paths, and `visibility` keeps what they name within reach.
import { posix } from "node:path";
import { folderOf, isWithin, joinPath, relativePath } from "../../../project/paths.js";
import type { Lookup, Move, MovePlan, Mover, Tree } from "../../mover.js";
import { folderWith, pathLike, RELATIVE, referencesIn } from "../../moving/lookups.js";
import { CRATE } from "./items.js";
import { Layout } from "./layout.js";
import { cratesOf, isCrateRoot, type Leaf, MANIFEST, type Module, rootOf, stemOf, targetOf } from "./modules.js";
import { meanings } from "./paths.js";
import { Rewriter } from "./rewrite.js";
import { sourceOf } from "./source.js";
import { Visibility } from "./visibility.js";

const INCLUDED = /(?:\binclude(?:_str|_bytes)?!\s*\(\s*|(?<=^)#\[path\s*=\s*)"(?<path>[^"\n]+)"/dgm;
const FROM_PACKAGE = /\bconcat!\(\s*env!\("CARGO_MANIFEST_DIR"\),\s*"\/(?<path>[^"\n]+)"\s*\)/dg;
const IN_MANIFEST = /\b(?:path|build|readme|workspace|license-file)\s*=\s*"(?<path>[^"\n]+)"/dg;
const MEMBERS = /^(?:default-)?members\s*=\s*\[[^\]]*\]/gm;

const IN_PACKAGE: Lookup = {
  resolve: (text, from, tree) => joinPath(folderWith(MANIFEST, from, tree) ?? "", text),
  spellings: (target, from, tree, { text }) => [pathLike(text, folderWith(MANIFEST, from, tree) ?? "", target)],
};

export const mover: Mover = {
  paths: [
    {
      files: /(?:^|\/)Cargo\.toml$/,
      find: (text) => [
        ...referencesIn(text, IN_MANIFEST, RELATIVE, true),
        ...[...text.matchAll(MEMBERS)].flatMap(({ index, 0: list }) =>
          referencesIn(list, /"(?<path>[^"*\n,]+?)(?:\/\*)?"/dg, RELATIVE, true).map((each) => ({
            ...each,
            offset: index + each.offset,
          })),
        ),
      ],
    },
    {
      files: /\.rs$/,
      find: (text) => [...referencesIn(text, INCLUDED, RELATIVE), ...referencesIn(text, FROM_PACKAGE, IN_PACKAGE)],
    },
  ],
  companions,
  mend,
  meanings,
  ownPlace: /\b(?:file|module_path)!\(/g,
};

/** A module is a file and the folder of its children, so the one takes the other along. */
function companions({ from, to }: Move, tree: Tree): Move[] {
  const isFolder = tree.kindOf(from) === "folder";
  if (!isFolder && !(from.endsWith(".rs") && to.endsWith(".rs"))) return [];
  const file = isFolder ? `${from}.rs` : from;
  const module = tree.once(cratesOf).modules.find((each) => each.file === file && !each.declaration?.body);
  if (!module?.parent || module.isPlaced) return [];
  if (isFolder) return [{ from: file, to: `${to}.rs` }];
  const [old, fresh] = [stemOf(from), stemOf(to)];
  if (old === fresh || isWithin(old, fresh) || !tree.kindOf(old)) return [];
  if (!from.endsWith("/mod.rs") && !to.endsWith("/mod.rs") && !tree.kindOf(fresh)) return [{ from: old, to: fresh }];
  const others = tree.list(old).filter((name) => joinPath(old, name) !== from);
  return others.map((name) => ({ from: joinPath(old, name), to: joinPath(fresh, name) }));
}

function mend(plan: MovePlan): void {
  const { before } = plan;
  if (!plan.moved.some((path) => path.endsWith(".rs"))) return;
  const { modules, libraries } = before.once(cratesOf);
  for (const { file, parent } of modules) {
    if (!parent && plan.pathAfter(file) !== file) inspectRoot(plan, file);
  }
  const layout = new Layout(plan);
  if (layout.relocations.size === 0) return;
  const visibility = new Visibility(plan, layout);
  for (const module of layout.relocations.keys())
    if (wouldBeExposed(module, layout, before)) visibility.ofModules.set(module, CRATE);
  const rewriter = new Rewriter(plan, layout, visibility);
  const roots = new Set([...layout.relocations.keys()].map(rootOf));
  const names = [...layout.relocations].flatMap(([{ path }, { name, between }]) => [path.at(-1), name, ...between]);
  const mentions = new RegExp(String.raw`\b(?:${names.join("|")})\b`);
  const own = modules.filter((module) => roots.has(rootOf(module)));
  for (const module of modules.filter((each) => own.includes(each) || mentions.test(before.text(each.file)))) {
    rewriter.mend(module);
    const { code } = before.once(sourceOf, module.file);
    if (mentions.test(code) || (own.includes(module) && bringsMacros(plan, layout))) plan.review(module.file);
  }
  visibility.finish(own);
  layout.declare(visibility.ofModules);

  for (const module of layout.relocations.keys()) {
    const library = [...libraries].find(([, root]) => root === rootOf(module))?.[0];
    if (library) plan.retire([library, ...module.path].join("::"));
    if (library && isPublic(module))
      plan.note(
        `The public path ${[library, ...module.path].join("::")} changes to ${[library, ...layout.pathOf(module)].join("::")}.`,
      );
  }
}

function bringsMacros({ before }: MovePlan, layout: Layout): boolean {
  return [...layout.relocations.keys()].some(({ parent, declaration }) =>
    before
      .text(parent?.file ?? "")
      .slice(declaration?.first, declaration?.start)
      .includes("macro_use"),
  );
}

/** A `pub mod` inside a private one is no part of the crate's interface, and must not become one by moving. */
function wouldBeExposed(module: Module, layout: Layout, tree: Tree): boolean {
  const crates = tree.once(cratesOf);
  const isPassedOn = (leaf: Leaf) =>
    leaf.statement.visibility.trim() === "pub" && leaf.name !== "*" && targetOf(crates, leaf) === module;
  const isOpen = ({ declaration }: Module) => (declaration?.visibility.trim() ?? "pub") === "pub";
  return (
    !isPublic(module) &&
    layout.chainOf(module).every(isOpen) &&
    !crates.modules.some(({ leaves }) => leaves.some(isPassedOn))
  );
}

function isPublic({ parent, declaration }: Module): boolean {
  return !parent || (declaration?.visibility.trim() === "pub" && isPublic(parent));
}

/** Cargo finds a crate, and names it, by the place of its root. */
function inspectRoot(plan: MovePlan, file: string): void {
  const placeOf = (tree: Tree, path: string) => relativePath(folderWith(MANIFEST, path, tree) ?? folderOf(path), path);
  const [old, fresh] = [placeOf(plan.before, file), placeOf(plan.after, plan.pathAfter(file))];
  if (old === fresh) return;
  const manifest = plan.after.text(
    joinPath(folderWith(MANIFEST, plan.pathAfter(file), plan.after) ?? "", "Cargo.toml"),
  );
  if (manifest.includes(`${fresh}"`)) return;
  const isAlike =
    old.split("/")[0] === fresh.split("/")[0] && ![old, fresh].some((each) => posix.basename(each) === "lib.rs");
  if (isAlike && isCrateRoot(plan.after, plan.pathAfter(file)))
    plan.note(`Cargo names a target after its file, which ${old} was.`);
  else plan.doubt({ path: file, offset: 0 }, "is the root of a crate, which cargo would not find at the new place");
}
