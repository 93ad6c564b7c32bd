import { lstatSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { listFolder, projectPath, realPath, relativeToRoot } from "@neurospec/base/paths";
import type { Move, Tree } from "../../languages/mover.js";
import { folderOf, foldersAbove, isWithin, joinPath } from "../../project/paths.js";
import type { MoveRequest } from "./result.js";

const MAX_NAME_BYTES = 255;
/** The files of a folder that are looked at, such as for links. More than this are installed or built ones. */
const MAX_LISTED = 20_000;

/** The two paths of a request. It throws unless the one can be moved to the other. */
export function resolveMove(root: string, request: MoveRequest, tree: Tree): Move {
  for (const key of ["from", "to"] as const) {
    const isTooLong = request[key].split(/[\\/]/).some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES);
    if (!request[key].trim() || /\p{Cc}/u.test(request[key]) || isTooLong)
      throw invalidArgument(`${key}: is not a path`);
  }
  const from = sourceOf(root, request.from, tree);
  const written = projectPath(root, request.to);
  // As with `mv`, a folder that is given a new name may have a slash at its end.
  const isInto = /(?:^\.|[\\/]\.?)$/.test(request.to) && (tree.kindOf(from) === "file" || tree.kindOf(written));
  const to = isInto ? joinPath(written, posix.basename(from)) : written;

  if ([from, to].some((path) => path.toLowerCase().split("/").includes(".git")))
    throw invalidArgument("Nothing can be moved into or out of .git.");
  if (from === to) throw invalidArgument(`${from} is already there. Nothing was changed.`);
  const file = foldersAbove(to).find((path) => tree.kindOf(path) === "file");
  if (file) throw invalidArgument(`${file} is a file, so nothing can be moved into it. Nothing was changed.`);
  if (isWithin(from, to)) throw invalidArgument(`${from} cannot be moved into itself. Nothing was changed.`);
  if (relativeToRoot(root, realPath(join(root, folderOf(to)))) === undefined)
    throw new NeuroSpecError("outside_root", `${request.to} leads through a link out of the project root ${root}.`, {
      hint: "Give a path inside the root.",
    });
  if (tree.kindOf(to)) {
    const hint = tree.kindOf(to) === "folder" ? `To move it into that folder, give ${to}/.` : "Choose another path.";
    throw new NeuroSpecError("collision", `${to || "The root"} already exists. Nothing was changed.`, { hint });
  }
  return { from, to };
}

function sourceOf(root: string, given: string, tree: Tree): string {
  const path = projectPath(root, given);
  if (path === "") throw invalidArgument("from: the root itself cannot be moved");
  const isThere = !foldersAbove(path).some((each) => tree.kindOf(each) === "file");
  const stats = isThere ? lstatSync(join(root, path), { throwIfNoEntry: false }) : undefined;
  if (!stats) {
    const alike = tree.paths.filter((each) => posix.basename(each) === posix.basename(path)).slice(0, 5);
    throw new NeuroSpecError("not_found", `${path} does not exist in ${root}.`, {
      hint: alike.length > 0 ? `Did you mean: ${alike.join(", ")}?` : "Give a file or a folder, relative to the root.",
    });
  }
  // Where names ignore case, the caller may have written another than the disk has.
  const real = stats.isSymbolicLink() ? undefined : relativeToRoot(root, realpathSync.native(join(root, path)));
  if (real?.toLowerCase() === path.toLowerCase()) return real;
  throw new NeuroSpecError("unwritable", `${path} is a link, or is reached through one. Nothing was changed.`, {
    hint: real ? `Its real path is ${real}.` : "Move a link by hand.",
  });
}

/** The files at a path or under it, ignored and binary ones too. Links are not followed. */
export function filesAt(root: string, path: string): string[] {
  if (!lstatSync(join(root, path)).isDirectory()) return [path];
  const [files, folders]: [string[], string[]] = [[], [path]];
  for (const folder of folders) {
    for (const entry of files.length < MAX_LISTED ? listFolder(join(root, folder)) : []) {
      (entry.isDirectory() && entry.name !== ".git" ? folders : files).push(joinPath(folder, entry.name));
    }
  }
  return files;
}
