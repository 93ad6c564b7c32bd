import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { NeuroSpecError } from "../errors.js";

/**
 * The form that paths have in every result: relative to the root, with forward slashes, and `""` for the root itself.
 * Gives `undefined` for a path outside the root.
 */
export function relativeToRoot(root: string, path: string): string | undefined {
  const inside = relative(root, resolve(root, path));
  const outside = inside === ".." || inside.startsWith(`..${sep}`) || isAbsolute(inside);
  return outside ? undefined : inside.replaceAll(sep, "/");
}

/** The root-relative form of a path that a caller wrote: absolute or relative, with either slash. */
export function projectPath(root: string, given: string): string {
  const absolute = resolve(root, given.replaceAll("\\", "/"));
  // The root is a real path, while the caller may know the project through a link, such as /tmp on macOS.
  const path =
    relativeToRoot(root, absolute) ??
    (existsSync(absolute) ? relativeToRoot(root, realpathSync.native(absolute)) : undefined);
  if (path !== undefined) return path;
  throw new NeuroSpecError("outside_root", `${given} is outside the project root ${root}.`, {
    hint: "Give a path inside the root, or pass another project root.",
  });
}

/** Where a path leads, also when its last parts do not exist yet. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** The entries of a folder. One that is gone or closed to us has none. */
export function listFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
