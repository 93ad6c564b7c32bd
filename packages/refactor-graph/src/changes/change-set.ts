import type { Move } from "../languages/language.js";
import type { Snapshot } from "../project/snapshot.js";
import { type Place, SourceFile } from "../project/source-file.js";
import { applyEdits, offsetAfter, offsetBefore, type TextEdit } from "../project/text-edits.js";

export interface FileChange {
  path: string;
  edits: number;
  lines: { line: number; before: string; after: string }[];
}

/** What a refactoring wants done. Paths are those before any move. */
export interface Changes {
  edits?: Map<string, TextEdit[]>;
  /** New files, with their texts. */
  creates?: Map<string, string>;
  moves?: Move[];
  /** Files to remove. */
  deletes?: string[];
}

/** The one description of a change, from which come its checks, its preview and its write. */
export class ChangeSet {
  readonly edits: Map<string, TextEdit[]>;
  readonly creates: Map<string, string>;
  readonly moves: Move[];
  readonly deletes: string[];
  readonly before: Snapshot;
  /** The project as it would be. */
  readonly after: Snapshot;

  constructor(before: Snapshot, { edits = new Map(), creates = new Map(), moves = [], deletes = [] }: Changes) {
    this.edits = edits;
    this.creates = creates;
    this.moves = moves;
    this.deletes = deletes;
    this.before = before;
    const moved =
      moves.length > 0 ? before.files.map(({ path }) => path).filter((path) => this.pathAfter(path) !== path) : [];
    const changed = [...new Set([...edits.keys(), ...moved])].map(
      (path) => new SourceFile(this.pathAfter(path), applyEdits(before.text(path), edits.get(path) ?? [])),
    );
    const created = Array.from(creates, ([path, text]) => new SourceFile(path, text));
    this.after = before.with(
      [...changed, ...created],
      [...moved, ...deletes],
      new Map(moved.map((path) => [path, this.pathAfter(path)])),
    );
  }

  pathAfter(path: string): string {
    return movedPath(this.moves, path);
  }

  placeAfter({ path, offset }: Place): Place {
    return { path: this.pathAfter(path), offset: offsetAfter(this.edits.get(path) ?? [], offset) };
  }

  /** An offset inside new text maps to the start of the text that it replaced. */
  placeBefore(place: Place): Place {
    const path = unmovedPath(this.moves, place.path);
    return { path, offset: offsetBefore(this.edits.get(path) ?? [], place.offset) };
  }

  /** The edited lines of each file. Where an edit spans or adds lines, one entry holds them all. */
  preview(): FileChange[] {
    return Array.from(this.edits, ([path, edits]) => {
      const file = this.before.file(path) ?? new SourceFile(path, "");
      const hunks: { line: number; last: number; own: TextEdit[] }[] = [];
      for (const edit of edits) {
        const [line, last, open] = [file.lineOf(edit.offset), file.lineOf(edit.offset + edit.length), hunks.at(-1)];
        if (open && line <= open.last) Object.assign(open, { last }).own.push(edit);
        else hunks.push({ line, last, own: [edit] });
      }
      const lines = hunks.map(({ line, last, own }) => {
        const start = file.startOf(line);
        const before = file.text.slice(start, file.startOf(last) + file.lineText(last).length);
        const shifted = own.map((edit) => ({ ...edit, offset: edit.offset - start }));
        return { line, before, after: applyEdits(before, shifted) };
      });
      return { path, edits: edits.length, lines };
    });
  }
}

export function movedPath(moves: readonly Move[], path: string): string {
  const move = moves.find(({ from }) => path === from || path.startsWith(`${from}/`));
  return move ? move.to + path.slice(move.from.length) : path;
}

/** Where a path was before the moves. */
export function unmovedPath(moves: readonly Move[], path: string): string {
  return movedPath(
    moves.map(({ from, to }) => ({ from: to, to: from })),
    path,
  );
}
