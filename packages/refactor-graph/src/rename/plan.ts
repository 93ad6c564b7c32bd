import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place, SourceFile } from "../project/source-file.js";
import { applyEdits, offsetAfter, offsetBefore, type TextEdit } from "../project/text-edits.js";
import type { Account, Occurrence } from "../references/account.js";
import type { Target } from "../references/target.js";
import { movedPath, movesFor } from "./moves.js";
import type { FileChange, Move } from "./result.js";

/** The one description of a rename, from which come its checks, its preview and its write. */
export class Plan {
  readonly target: Target;
  readonly newName: string;
  readonly account: Account;
  readonly renamed: Occurrence[];
  readonly moves: Move[];
  readonly files: Map<string, { before: SourceFile; after: SourceFile; edits: TextEdit[] }> = new Map();
  readonly #snapshot: Snapshot;

  constructor(snapshot: Snapshot, target: Target, account: Account, newName: string) {
    this.#snapshot = snapshot;
    this.target = target;
    this.newName = newName;
    this.account = account;
    this.renamed = account.occurrences.filter(({ verdict }) => verdict === "use");
    this.moves = movesFor(snapshot, target, newName);
    for (const path of new Set(this.renamed.map((each) => each.path))) {
      const before = snapshot.file(path) ?? new SourceFile(path, "");
      const edits = this.renamed.filter((each) => each.path === path).map((each) => this.#editFor(each, before));
      this.files.set(path, {
        before,
        edits,
        after: new SourceFile(this.pathAfter(path), applyEdits(before.text, edits)),
      });
    }
  }

  /** Every file that is edited or moved, as it would be. */
  texts(): SourceFile[] {
    const onlyMoved = this.#snapshot.files.filter(({ path }) => this.pathAfter(path) !== path && !this.files.has(path));
    return [
      ...Array.from(this.files.values(), ({ after }) => after),
      ...onlyMoved.map(({ path }) => new SourceFile(this.pathAfter(path), this.#snapshot.file(path)?.text ?? "")),
    ];
  }

  changes(): FileChange[] {
    return Array.from(this.files, ([path, { before, after, edits }]) => {
      const numbers = [...new Set(edits.map(({ offset }) => before.lineOf(offset)))];
      const lines = numbers.map((line) => ({ line, before: before.lineText(line), after: after.lineText(line) }));
      return { path, edits: edits.length, lines };
    });
  }

  pathAfter(path: string): string {
    return movedPath(this.moves, path);
  }

  /** Where an occurrence would be. In an expanded shorthand, that is the side which has the new name. */
  placeAfter({ path, offset }: Place): Place {
    const edits = this.files.get(path)?.edits ?? [];
    const edit = edits.find((each) => each.offset <= offset && offset < each.offset + each.length);
    const within = edit && !edit.text.startsWith(`${this.newName}:`) ? edit.text.length - this.newName.length : 0;
    return { path: this.pathAfter(path), offset: offsetAfter(edits, edit?.offset ?? offset) + within };
  }

  placeBefore(place: Place): Place {
    const path = movedPath(
      this.moves.map(({ from, to }) => ({ from: to, to: from })),
      place.path,
    );
    const edits = this.files.get(path)?.edits ?? [];
    const offset = offsetBefore(edits, place.offset);
    const edit = edits.find((each) => each.offset === offset);
    return { path, offset: edit ? offset + edit.length - this.target.name.length : offset };
  }

  /** `{ total }` names a member and a variable, and only one of them changes. */
  #editFor({ path, offset, mention }: Occurrence, { text }: SourceFile): TextEdit {
    const { name, isMember } = this.target;
    if (mention.form !== "shorthand") return { offset, length: name.length, text: this.newName };
    const start = mention.prefix ?? offset;
    // In `const { total } = await loadModule()`, a function stands where a member would.
    const isKey = isMember || (mention.declares && !this.account.family.declarations.has(keyOf({ path, offset })));
    const [key, value] = isKey ? [this.newName, name] : [name, this.newName];
    return {
      offset: start,
      length: offset + name.length - start,
      text: `${key}: ${text.slice(start, offset)}${value}`,
    };
  }
}
