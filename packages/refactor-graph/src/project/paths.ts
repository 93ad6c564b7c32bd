// Arithmetic on root-relative paths. The root is "", and a path outside it starts with "..".
import { posix } from "node:path";

/** Stands in for the folders above the root, which `posix.relative` would otherwise take from the process. */
const ABOVE = "/_".repeat(64);

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function joinPath(...parts: string[]): string {
  return posix.join(".", ...parts).replace(/^\.\/?$|\/$/, "");
}

/** Empty for the folder itself. */
export function relativePath(folder: string, path: string): string {
  return posix.relative(`${ABOVE}/${folder}`, `${ABOVE}/${path}`);
}

/** With the `./` that tells it from the name of a package. */
export function dottedPath(folder: string, path: string): string {
  const relative = relativePath(folder, path);
  return /^\.\.(?:\/|$)/.test(relative) ? relative : relative ? `./${relative}` : ".";
}

/** Whether a path is a folder, or inside it. */
export function isWithin(folder: string, path: string): boolean {
  return folder === "" ? !/^\.\.(?:\/|$)/.test(path) : path === folder || path.startsWith(`${folder}/`);
}

/** The folders that hold a path, from its own up to the root. */
export function foldersAbove(path: string): string[] {
  return path === "" ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - posix.extname(path).length);
}
