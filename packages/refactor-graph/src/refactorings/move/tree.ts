import { existsSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import type { Definition } from "@neurospec/core-index";
import { movedPath, unmovedPath } from "../../changes/change-set.js";
import type { FileModel } from "../../languages/model/model.js";
import type { Move, Tree } from "../../languages/mover.js";
import { folderOf, foldersAbove, isWithin, joinPath } from "../../project/paths.js";
import type { SyntaxResolver } from "../../resolvers/syntax/syntax-resolver.js";

type Kind = "file" | "folder";
type Entries = Map<string, Kind>;

/** The project as it is. */
export class DiskTree implements Tree {
  readonly paths: string[];
  readonly #syntax: SyntaxResolver;
  readonly #known = new Map<unknown, Map<string, unknown>>();
  readonly #entries = new Map<string, Entries>();

  constructor(syntax: SyntaxResolver, paths: string[]) {
    this.#syntax = syntax;
    this.paths = paths;
  }

  get origin(): Tree {
    return this;
  }

  placeOf(path: string): string {
    return path;
  }

  kindOf(path: string): Kind | undefined {
    if (path === "") return "folder";
    return isWithin("", path) ? this.entries(folderOf(path)).get(posix.basename(path)) : undefined;
  }

  list(folder: string): string[] {
    return [...this.entries(folder).keys()];
  }

  text(path: string): string {
    return this.#syntax.snapshot.text(path);
  }

  model(path: string): Promise<FileModel | undefined> {
    return this.#syntax.model(path);
  }

  outline(path: string): Promise<Definition[]> {
    return this.#syntax.snapshot.outline(path);
  }

  code(path: string): Promise<string> {
    return this.once(codeOf, path);
  }

  once<Result>(compute: (tree: Tree, key: string) => Result, key = ""): Result {
    const results = this.#known.get(compute) ?? new Map<string, unknown>();
    this.#known.set(compute, results);
    if (!results.has(key)) results.set(key, compute(this, key));
    return results.get(key) as Result;
  }

  entries(folder: string): Entries {
    const entries = this.#entries.get(folder) ?? this.read(folder);
    this.#entries.set(folder, entries);
    return entries;
  }

  protected read(folder: string): Entries {
    if (this.kindOf(folder) !== "folder") return new Map();
    const absolute = join(this.#syntax.snapshot.root, folder);
    const leadsToFolder = (name: string) =>
      existsSync(join(absolute, name)) && statSync(join(absolute, name)).isDirectory();
    try {
      return new Map(
        readdirSync(absolute, { withFileTypes: true }).map((entry) => [
          entry.name,
          (entry.isSymbolicLink() ? leadsToFolder(entry.name) : entry.isDirectory()) ? "folder" : "file",
        ]),
      );
    } catch {
      return new Map();
    }
  }
}

/** The project as it would be. A folder that is left empty stays in it, since only files are ever looked for. */
export class PlannedTree extends DiskTree {
  readonly #before: DiskTree;
  readonly #moves: Move[];
  readonly #arrivals: Entries;

  constructor(syntax: SyntaxResolver, before: DiskTree, moves: Move[], created: string[]) {
    super(syntax, [...before.paths.map((path) => movedPath(moves, path)), ...created]);
    this.#before = before;
    this.#moves = moves;
    const added = [
      ...moves.map(({ from, to }) => [to, before.kindOf(from) ?? "file"] as const),
      ...created.map((path) => [path, "file"] as const),
    ];
    const folders = added.flatMap(([path]) => foldersAbove(path).slice(0, -1));
    this.#arrivals = new Map([...folders.map((path) => [path, "folder"] as const), ...added]);
  }

  override get origin(): Tree {
    return this.#before;
  }

  override placeOf(path: string): string {
    return movedPath(this.#moves, path);
  }

  override outline(path: string): Promise<Definition[]> {
    return this.#before.outline(unmovedPath(this.#moves, path));
  }

  protected override read(folder: string): Entries {
    const source = unmovedPath(this.#moves, folder);
    const staying = [...this.#before.entries(source)].filter(
      ([name]) => movedPath(this.#moves, joinPath(source, name)) === joinPath(folder, name),
    );
    const arriving = [...this.#arrivals].filter(([path]) => folderOf(path) === folder);
    return new Map([...staying, ...arriving.map(([path, kind]) => [posix.basename(path), kind] as const)]);
  }
}

async function codeOf(tree: Tree, path: string): Promise<string> {
  const [text, model] = [tree.text(path), await tree.model(path)];
  const units = text.split("");
  for (const { start, end, kind } of model?.spans ?? []) {
    if (kind !== "comment" && kind !== "string") continue;
    for (let at = start; at < end; at++) if (text[at] !== "\n" && text[at] !== "\r") units[at] = " ";
  }
  const strings = model?.spans.filter(({ kind }) => kind === "string") ?? [];
  for (const { offset, text: word, form, use, isQuoted, framework } of model?.names ?? []) {
    if (units[offset] !== " " || use === "doc" || framework || (isQuoted && use !== "type")) continue;
    if (!text.startsWith(word, offset) || !strings.some(({ start, end }) => start <= offset && offset < end)) continue;
    const first = form === "member" && text[offset - 1] === "." ? offset - 1 : offset;
    for (let at = first; at < offset + word.length; at++) units[at] = text.charAt(at);
  }
  return units.join("");
}
