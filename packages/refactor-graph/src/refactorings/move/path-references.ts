// Mends the references that are written as paths: each must lead after the move to the file that it led to before.
import type { Meaning, PathReference, PathSyntax, Tree } from "../../languages/mover.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { TextEdit } from "../../project/text-edits.js";
import type { Plan } from "./plan.js";

export async function mendPaths(plan: Plan, syntax: PathSyntax, snapshot: Snapshot): Promise<void> {
  const { before } = plan;
  const paths = before.paths.filter((path) => syntax.files.test(path));
  if (paths.length === 0) return;
  const { after } = plan;
  await snapshot.map(paths, async (path) => {
    const from = plan.pathAfter(path);
    for (const reference of syntax.find(before.text(path), path, before)) {
      const { offset, text, lookup } = reference;
      const [old, now] = [lookup.resolve(text, path, before), lookup.resolve(text, from, after)];
      const target = old === undefined ? undefined : plan.pathAfter(old);
      // One that led nowhere may be what the move is meant to repair.
      const isRepaired = old !== undefined && !before.kindOf(old) && from === path && target === old;
      if (now === target || isRepaired) {
        if (old !== undefined) plan.settle(path, offset, text.length);
        if (target !== old) plan.review(path);
        continue;
      }
      if (!(await isInCode(reference, path, before))) continue;
      plan.review(path);
      // What the new place captures, or what nothing can spell, is for the check to refuse.
      if (old === undefined || target === undefined) continue;
      const spelling = lookup
        .spellings(target, from, after, { text, from: path, target: old })
        .find((each) => lookup.resolve(each, from, after) === target);
      const edit: TextEdit = { offset, length: text.length, text: spelling ?? text };
      if (/["'`\\]/.test(edit.text) && !/["'`\\]/.test(text))
        plan.refuse(`${target} cannot be written between quotes in ${path}.`, "Choose a path without quotes.");
      plan.edit(path, edit);
    }
  });
}

/** What the paths in a file lead to. One that leads where nothing is has no meaning to keep. */
export async function pathMeanings(syntax: PathSyntax, path: string, tree: Tree): Promise<Meaning[]> {
  const meanings: Meaning[] = [];
  for (const reference of syntax.files.test(path) ? syntax.find(tree.text(path), path, tree) : []) {
    const { offset, text, lookup } = reference;
    const target = lookup.resolve(text, path, tree);
    if ((target === undefined || tree.kindOf(target)) && (await isInCode(reference, path, tree)))
      meanings.push({ offset, target, name: target === undefined ? text : "" });
  }
  return meanings;
}

async function isInCode({ keyword }: PathReference, path: string, tree: Tree): Promise<boolean> {
  return keyword === undefined || (await tree.code(path))[keyword] !== " ";
}
