// What a target string asks for. The disk decides first, since a file's name may hold any of the separators.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { listFolder, projectPath, realPath, relativeToRoot } from "@neurospec/base/paths";
import { childPath, fileNameOf, folderOf } from "../files/names.js";
import { languageFor } from "../languages/languages.js";

const MAX_TARGET_LENGTH = 1000;
/** `:12` and `:10-40`, and as compilers and code hosts write them: `:12:5`, `#L10-L40`. `:10-` runs to the end. */
const LINES = /^(.+?)(?::L?|#L)(\d+)(?:(-)L?(\d*)|:\d+)?:?$/s;
const IN_FILE = /^((?:[A-Za-z]:[\\/])?[^:#]+)(?:::?|#)(.+)$/s;
/** It starts as only a path does, or has a folder and then an extension, a wildcard or nothing. */
const PATH = /^(?:[./~]|[A-Za-z]:[\\/])|[\\/](?:[^\\/]*\.[a-z\d]+|\*+)?$/;

/** Paths are relative to the root, with links resolved. `asked` is the path before that. */
export type Target =
  | { kind: "name"; symbol: string }
  | { kind: "missing" | "folder"; path: string }
  | ({ path: string; asked: string } & (
      | { kind: "file" }
      | { kind: "line"; line: number }
      | { kind: "range"; startLine: number; endLine: number }
      | { kind: "member"; symbol: string }
    ));

export function parseTarget(root: string, given: string): Target {
  const text = given.trim();
  if (text === "" || text.length > MAX_TARGET_LENGTH)
    throw invalidArgument(`A target must have 1 to ${MAX_TARGET_LENGTH} characters.`, "Give a path or a name.");

  const [, linesOf, first, dash, last] = LINES.exec(text) ?? [];
  const [, holder, symbol] = IN_FILE.exec(text) ?? [];
  const whole = locate(root, text);
  if (whole.kind !== "missing") return whole;

  if (linesOf !== undefined) {
    const file = locate(root, linesOf);
    if (file.kind === "folder")
      throw invalidArgument(`${linesOf} is a folder, and has no lines.`, "Name a file in it.");
    if (file.kind !== "file") return file;
    const [startLine, endLine] = [Number(first), last ? Number(last) : Number.POSITIVE_INFINITY];
    if (startLine < 1 || endLine < startLine)
      throw invalidArgument("Lines count from 1, and a range runs from its first line to its last.");
    return dash ? { ...file, kind: "range", startLine, endLine } : { ...file, kind: "line", line: startLine };
  }
  if (holder !== undefined && symbol !== undefined) {
    const file = locate(root, holder);
    if (file.kind === "file") return { ...file, kind: "member", symbol };
    // The start of `billing::total` is no path.
    const isMissing = file.kind === "missing" && (PATH.test(holder) || languageFor(holder));
    return isMissing ? file : { kind: "name", symbol: text };
  }
  return PATH.test(text) ? whole : { kind: "name", symbol: text };
}

function locate(root: string, given: string): Target {
  const asked = onDisk(root, projectPath(root, given));
  const path = relativeToRoot(root, realPath(join(root, asked)));
  if (path === undefined) {
    throw new NeuroSpecError("outside_root", `${given} leads through a link to outside the project root ${root}.`, {
      hint: "Give a path inside the root, or pass another project root.",
    });
  }
  if (!existsSync(join(root, path))) return { kind: "missing", path: asked };
  return statSync(join(root, path)).isDirectory() ? { kind: "folder", path } : { kind: "file", path, asked };
}

/** The disk may hold another Unicode form of a name. */
function onDisk(root: string, path: string): string {
  if (path.normalize("NFC") === path.normalize("NFD") || existsSync(join(root, path))) return path;
  const folder = onDisk(root, folderOf(path));
  const name = fileNameOf(path);
  const entry = listFolder(join(root, folder)).find((each) => each.name.normalize() === name.normalize());
  return childPath(folder, entry?.name ?? name);
}
