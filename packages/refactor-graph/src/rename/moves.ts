import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Snapshot } from "../project/snapshot.js";
import type { Target } from "../references/target.js";
import type { Move } from "./result.js";

/** The files that are named after a symbol: those of a Rust module, and that of a Java class. */
export function movesFor(snapshot: Snapshot, target: Target, newName: string): Move[] {
  const { dir, base, name: stem } = posix.parse(target.path);
  const { name, symbol } = target;
  if (base === `${name}.java` && !target.isMember)
    return [{ from: target.path, to: posix.join(dir, `${newName}.java`) }];
  if (symbol.kind !== "module" || !base.endsWith(".rs")) return [];

  const text = snapshot.file(target.path)?.text ?? "";
  if (/#\[path\s*=[^;{}]*$/.test(text.slice(Math.max(0, target.offset - 300), target.offset))) return [];
  const isInline = !/^\s*;/.test(text.slice(target.offset + name.length));
  const parent = symbol.qualifiedName === name ? "" : symbol.qualifiedName.slice(0, -name.length - 1);
  // The root of a crate, such as `tests/all.rs`, keeps its modules beside it.
  const folders = /^(?:mod|lib|main)$/.test(stem) ? [dir] : [posix.join(dir, stem), ...(isInline ? [] : [dir])];
  for (const folder of folders.map((each) => posix.join(each, parent))) {
    const moves = (isInline ? [""] : [".rs", ""])
      .map((ending) => ({ from: posix.join(folder, name + ending), to: posix.join(folder, newName + ending) }))
      .filter(({ from }) => snapshot.files.some(({ path }) => path.endsWith(".rs") && isAtOrIn(from, path)));
    if (moves.length > 0) return moves;
  }
  return [];
}

export function movedPath(moves: readonly Move[], path: string): string {
  const move = moves.find(({ from }) => isAtOrIn(from, path));
  return move ? move.to + path.slice(move.from.length) : path;
}

export function takenPath(root: string, moves: readonly Move[]): string | undefined {
  return moves.find(({ to }) => existsSync(join(root, to)))?.to;
}

function isAtOrIn(folder: string, path: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}
