import { ChangeSet, type Changes, movedPath, unmovedPath } from "../../changes/change-set.js";
import type { Refusal } from "../../changes/check.js";
import type { Name } from "../../languages/model/model.js";
import type { Move, MovePlan, Tree } from "../../languages/mover.js";
import { keyOf, type Place } from "../../project/source-file.js";
import type { TextEdit } from "../../project/text-edits.js";
import { locate } from "../../references/locations.js";
import type { Unverified } from "../../references/unverified.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { type DiskTree, PlannedTree } from "./tree.js";

/** Collects what the languages find that a move needs. */
export class Plan implements MovePlan {
  readonly moves: Move[];
  readonly moved: string[];
  readonly before: DiskTree;
  readonly reviewed: Set<string> = new Set();
  readonly retired: Set<string> = new Set();
  readonly notes: Set<string> = new Set();
  refusal: Refusal | undefined;
  readonly #analysis: Analysis;
  readonly #edits = new Map<string, TextEdit[]>();
  readonly #creates = new Map<string, string>();
  readonly #doubts = new Map<string, Unverified>();
  /** The stretches of each file that need no further look. */
  readonly #settled = new Map<string, { offset: number; length: number }[]>();
  #after: Tree | undefined;

  constructor(analysis: Analysis, before: DiskTree, moves: Move[], moved: string[]) {
    this.#analysis = analysis;
    this.before = before;
    this.moves = moves;
    this.moved = moved;
  }

  get after(): Tree {
    const { snapshot, syntax } = this.#analysis;
    this.#after ??= new PlannedTree(syntax.in(new ChangeSet(snapshot, this.changes).after), this.before, this.moves, [
      ...this.#creates.keys(),
    ]);
    return this.#after;
  }

  get changes(): Required<Omit<Changes, "deletes">> {
    const sorted = (edits: TextEdit[]) => edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length);
    const paths = [...this.#edits.keys()].sort();
    const edits = new Map(paths.map((path) => [path, sorted(this.#edits.get(path) ?? [])]));
    return { edits, creates: new Map(this.#creates), moves: this.moves };
  }

  get unverified(): Unverified[] {
    return [...this.#doubts.values()].sort((a, b) => Number(b.likely) - Number(a.likely));
  }

  pathAfter(path: string): string {
    return movedPath(this.moves, path);
  }

  pathBefore(path: string): string {
    return unmovedPath(this.moves, path);
  }

  edit(path: string, edit: TextEdit): void {
    const { offset, length } = edit;
    const source = this.before.text(path);
    const text = edit.text.replace(/\r?\n/g, /\r\n|\n|\r/.exec(source)?.[0] ?? "\n");
    this.settle(path, offset, length);
    const edits = this.#edits.get(path) ?? [];
    const isRepeat = edits.some((each) => each.offset === offset && each.length === length && each.text === text);
    if (isRepeat || source.slice(offset, offset + length) === text) return;
    if (edits.some((each) => each.offset < offset + length && offset < each.offset + each.length)) {
      const { line } = locate(this.#analysis.snapshot, { path, offset });
      this.refuse(`${path}:${line} would need two different edits.`, "Move fewer files at once, or move them by hand.");
      return;
    }
    this.#edits.set(path, [...edits, { offset, length, text }]);
    this.reviewed.add(path);
    this.#after = undefined;
  }

  create(path: string, text: string): void {
    this.#creates.set(path, text);
    this.#after = undefined;
  }

  review(path: string): void {
    this.reviewed.add(path);
  }

  retire(name: string): void {
    this.retired.add(name);
  }

  doubt(place: Place, reason: string, slight = false): void {
    const location = locate(this.#analysis.snapshot, place);
    const key = `${keyOf({ path: place.path, offset: location.line })} ${reason}`;
    this.#doubts.set(key, { ...location, reason, likely: !slight });
  }

  refuse(message: string, hint: string): void {
    this.refusal ??= { code: "unsupported", message, hint };
  }

  note(text: string): void {
    this.notes.add(text);
  }

  async resolve(name: Name): Promise<Place[] | undefined> {
    const { declarations, isOpen } = await this.#analysis.syntax.resolve(name);
    return isOpen || declarations.length === 0 ? undefined : declarations;
  }

  relatives(member: Place): Promise<Place[]> {
    return this.#analysis.syntax.relatives(member);
  }

  settle(path: string, offset: number, length: number): void {
    const settled = this.#settled.get(path) ?? [];
    this.#settled.set(path, settled);
    settled.push({ offset, length });
  }

  isSettled(path: string, start: number, end: number): boolean {
    return this.#settled.get(path)?.some(({ offset, length }) => offset < end && start < offset + length) ?? false;
  }
}
