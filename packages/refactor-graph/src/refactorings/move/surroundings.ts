// What a move means apart from the imports that are mended: to routers, frameworks and git, to links, to code that asks
// where it is, and to the languages whose imports are only known from the index.
import { lstatSync, readlinkSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { countOf } from "@neurospec/base/budget";
import { relativeToRoot } from "@neurospec/base/paths";
import { languageTitleOf } from "@neurospec/core-index/syntax";
import { LANGUAGES, languageOf } from "../../languages/languages.js";
import { folderOf, foldersAbove, isWithin, joinPath } from "../../project/paths.js";
import { git } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { urlOfFile } from "../../routes/registry.js";
import type { Plan } from "./plan.js";

const SHOWN = 5;
/** So many paths fit on the command line of every system. */
const ASKED_OF_GIT = 100;

export async function inspectSurroundings(plan: Plan, analysis: Analysis): Promise<void> {
  const { snapshot } = analysis;
  noteRoutes(plan, snapshot);
  notePlaces(plan);
  noteUnread(plan, snapshot);
  doubtLinks(plan, snapshot);
  await doubtOwnPlaces(plan, snapshot);
  await doubtOtherImports(plan, snapshot);
  await noteGit(plan, analysis);
}

function listed(items: string[]): string {
  return items.slice(0, SHOWN).join(", ") + (items.length > SHOWN ? ` and ${items.length - SHOWN} more` : "");
}

function noteRoutes(plan: Plan, snapshot: Snapshot): void {
  const changes = plan.moved.flatMap((path) => {
    const [old, fresh] = [urlOfFile(snapshot, path), urlOfFile(snapshot, plan.pathAfter(path))];
    if (old?.url === fresh?.url) return [];
    const what = old ? `${old.url} ${fresh ? `becomes ${fresh.url}` : "is gone"}` : `${fresh?.url} is new`;
    return [{ framework: (old ?? fresh)?.framework, what }];
  });
  const all = [...new Set(changes.map(({ what }) => what))];
  const heading = `${changes[0]?.framework} ${all.length > 1 ? "routes change" : "route changes"}`;
  if (all.length > 0) plan.note(`${heading}: ${listed(all)}. Links and requests to a URL are not changed.`);
}

function notePlaces(plan: Plan): void {
  for (const { files, is, sign } of LANGUAGES.flatMap(({ mover }) => mover?.places ?? [])) {
    const partOf = (path: string) => {
      const match = files.exec(path);
      return match ? (match[1] ?? "") : undefined;
    };
    const changed = plan.moved.filter((path) => partOf(path) !== partOf(plan.pathAfter(path)));
    if (changed.length === 0 || (sign && !plan.before.paths.some((path) => sign.test(path)))) continue;
    const [first = ""] = changed;
    const [was, willBe] = [first, plan.pathAfter(first)].map((path) => partOf(path) !== undefined);
    const change = was ? (willBe ? "changes its name as" : "stops being") : "becomes";
    plan.note(`${first}${changed.length > 1 ? ` (and ${changed.length - 1} more)` : ""} ${change} ${is}.`);
  }
}

function noteUnread(plan: Plan, snapshot: Snapshot): void {
  const read = new Set(plan.before.paths);
  const unread = plan.moved.filter((path) => !read.has(path) && !plan.moves.some(({ from }) => from === path));
  if (unread.length > 0)
    plan.note(`Moved along unread, as binary or ignored: ${countOf(unread.length, "file")} (${listed(unread)}).`);
  for (const path of plan.before.paths.filter((each) => languageOf(each) && !snapshot.file(each)))
    plan.doubt({ path, offset: 0 }, "could not be read", !plan.moved.includes(path));
  for (const path of plan.moved.filter((each) => each.endsWith("/.git") && plan.before.kindOf(each) === "file"))
    plan.doubt({ path, offset: 0 }, "belongs to a submodule or a worktree, which only git can move");
}

function doubtLinks(plan: Plan, { root, files }: Snapshot): void {
  const indexed = files.filter(({ skipped }) => skipped === "link").map(({ path }) => path);
  const visible = new Set(plan.before.paths.flatMap(foldersAbove));
  for (const path of new Set([...indexed, ...plan.moved.filter((each) => visible.has(folderOf(each)))])) {
    if (!lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const written = readlinkSync(join(root, path)).replaceAll("\\", "/");
    const targetOf = (link: string) =>
      isAbsolute(written) ? (relativeToRoot(root, written) ?? "..") : joinPath(folderOf(link), written);
    if (plan.pathAfter(targetOf(path)) !== targetOf(plan.pathAfter(path)))
      plan.doubt({ path, offset: 0 }, `is a link to ${written}, which would lead elsewhere`);
  }
}

/** A folder that keeps its depth takes most of what its files look for along. */
async function doubtOwnPlaces(plan: Plan, snapshot: Snapshot): Promise<void> {
  const depthOf = (path: string) => path.split("/").length;
  for (const path of plan.before.paths) {
    const move = plan.moves.find(({ from }) => isWithin(from, path));
    const pattern = move && languageOf(path)?.mover?.ownPlace;
    if (!pattern || folderOf(path) === folderOf(plan.pathAfter(path))) continue;
    const isSlight = move.from !== path && depthOf(move.from) === depthOf(move.to);
    const file = snapshot.file(path);
    for (const { index: offset } of (await plan.before.code(path)).matchAll(pattern)) {
      const line = file?.lineOf(offset) ?? 1;
      if (!plan.isSettled(path, file?.startOf(line) ?? 0, file?.startOf(line + 1) ?? 0))
        plan.doubt({ path, offset }, "depends on where its file is", isSlight);
    }
  }
}

async function doubtOtherImports(plan: Plan, snapshot: Snapshot): Promise<void> {
  const isUnmended = (path: string) => languageTitleOf(path) && !languageOf(path)?.mover;
  const others = plan.before.paths.filter(isUnmended);
  const moved = new Set(plan.moved);
  const crossing = await snapshot.withImports((importsOf) =>
    others.flatMap((path) =>
      importsOf(path)
        .filter(({ files }) => files.length > 0 && (moved.has(path) || files.some((each) => moved.has(each))))
        .map(({ specifier }) => ({ path, specifier })),
    ),
  );
  for (const { path, specifier } of crossing) {
    const text = snapshot.text(path);
    const offset = Math.max(0, text.indexOf(specifier), text.indexOf(specifier.replace(/^\.\//, "")));
    if (plan.isSettled(path, offset, offset + specifier.length)) continue;
    plan.settle(path, offset, specifier.length);
    plan.doubt({ path, offset }, `imports of ${languageTitleOf(path)} are not mended`);
  }
  const titles = new Set(
    plan.moved.flatMap((path) => (languageOf(path) && isUnmended(path) && languageTitleOf(path)) || []),
  );
  for (const title of titles) plan.note(`The imports, packages and loading rules of ${title} are not mended.`);
}

async function noteGit(plan: Plan, { snapshot, env }: Analysis): Promise<void> {
  const old = [...new Set([...plan.moves.map(({ from }) => from), ...plan.moved])].slice(0, ASKED_OF_GIT / 2);
  const asked = old.flatMap((path) => [path, plan.pathAfter(path)]);
  const { output } = await git(snapshot.root, env, "-c", "core.quotePath=false", "check-ignore", "--", ...asked);
  const ignored = new Set(output?.toString().split("\n"));
  const [hidden = [], bared = []] = [false, true].map((was) =>
    old
      .filter((path) => ignored.has(path) === was && ignored.has(plan.pathAfter(path)) !== was)
      .map((path) => plan.pathAfter(path)),
  );
  if (hidden.length > 0) plan.note(`git ignores the new place: ${listed(hidden)}.`);
  if (bared.length > 0) plan.note(`git no longer ignores: ${listed(bared)}.`);
  if (plan.moves.some(({ from, to }) => from.toLowerCase() === to.toLowerCase()))
    plan.note(
      "Only the case changes. Where names ignore case, git sees that after `git rm -r --cached` of the old path.",
    );
}
