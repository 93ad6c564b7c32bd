// Renames symbols one on top of another in a copy of a project, and has each batch judged. When a batch fails, the
// first rename that breaks it is found and undone, and those after it are tried again.
import type { Move, Refactorer, Rename } from "@neurospec/refactor-graph";
import { timed } from "../harness/figures.js";
import type { Drawn } from "./draw.js";
import { differences, readTree, type Tree, wholeWord } from "./files.js";
import { firstBroken, type Judge, SUFFIX } from "./judge.js";
import { failureOf } from "./product.js";

export interface Candidate extends Drawn {
  newName: string;
}

export interface Outcome {
  symbol: Candidate;
  ms: number;
  refusal?: { code: string; message: string };
  rename?: Rename;
  /** The compiler's or the tests' output, if the rename broke them. */
  complaint?: string;
}

interface Applied extends Outcome {
  rename: Rename;
  before: Tree;
  after: Tree;
}

/** Whatever tells the caller that an applied rename may be incomplete. */
export function warningsOf({ notes, unverified, leftAlone }: Rename): string[] {
  const strings = leftAlone.filter(({ what }) => what === "string");
  return [
    ...notes,
    ...(unverified.length > 0 ? [`${unverified.length} unverified`] : []),
    ...(strings.length > 0 ? [`${strings.length} strings equal the name`] : []),
  ];
}

export class Trial {
  readonly #refactorer: Refactorer;
  readonly #judge: Judge;
  readonly #applied: Applied[] = [];
  #tree: Tree;

  constructor(refactorer: Refactorer, judge: Judge, pristine: Tree) {
    this.#refactorer = refactorer;
    this.#judge = judge;
    this.#tree = pristine;
  }

  /** Gives each symbol's outcome once it is final. */
  async *run(symbols: Candidate[], batchSize: number): AsyncGenerator<Outcome> {
    const waiting = [...symbols];
    while (waiting.length > 0) {
      const start = this.#applied.length;
      while (this.#applied.length - start < batchSize && waiting.length > 0) {
        const outcome = await this.#rename(waiting.shift() as Candidate);
        if (outcome) yield outcome;
      }
      const batch = this.#applied.slice(start);
      const complaint = batch.length > 0 ? this.#judge.complaint(this.#tree) : undefined;
      if (complaint === undefined) {
        yield* batch;
        continue;
      }
      const named = batch.findIndex(({ symbol }) => wholeWord(symbol.name).test(complaint.replace(SUFFIX, "")));
      const trees = batch.map(({ after }) => after);
      const first = firstBroken(this.#judge, trees, complaint, named);
      const [culprit, ...later] = batch.slice(first.index) as [Applied, ...Applied[]];
      yield* batch.slice(0, first.index);
      yield { ...culprit, complaint: first.complaint };
      await this.undo(later.length + 1);
      waiting.unshift(...later.map(({ symbol }) => symbol));
    }
  }

  /** Undoes the last renames, and says how many those were. It throws unless each restores every byte. */
  async undo(count: number): Promise<number> {
    const undone = this.#applied.splice(-count).reverse();
    for (const { rename, before, symbol } of undone) {
      await this.#refactorer.undo(rename.id ?? "");
      this.#tree = readTree(this.#refactorer.root, before);
      const [path] = differences(before, this.#tree);
      if (path) throw new Error(`Undoing the rename of ${symbol.name} did not restore ${path}.`);
    }
    return undone.length;
  }

  /** Gives nothing for a rename that is applied and waits to be judged. */
  async #rename(symbol: Candidate): Promise<Outcome | undefined> {
    const { name, newName, line } = symbol;
    const before = this.#tree;
    const moves = this.#applied.flatMap(({ rename }) => rename.moves);
    const path = moved(symbol.path, moves);
    const lineIn = (tree: Tree, file: string) => tree.get(file)?.toString().split("\n")[line - 1] ?? "";
    // An earlier rename may have taken this one along, as a member of its family.
    const present = wholeWord(name + SUFFIX.source).exec(lineIn(before, path))?.[0] ?? name;
    const { ms, result } = await timed(() =>
      this.#refactorer.rename({ symbol: present, newName, path, line }).catch(failureOf),
    );
    this.#tree = readTree(this.#refactorer.root, before);
    if (!("status" in result) || result.refusal) {
      if (differences(before, this.#tree).length > 0) throw new Error(`A refused rename of ${name} changed a file.`);
      return "status" in result
        ? { symbol, ms, refusal: result.refusal, rename: result }
        : { symbol, ms, refusal: result };
    }
    this.#applied.push({ symbol, ms, rename: result, before, after: this.#tree });
    if (lineIn(this.#tree, moved(path, result.moves)).includes(newName)) return undefined;
    await this.undo(1);
    return { symbol, ms, rename: result, complaint: "The declaration kept its name." };
  }
}

function moved(path: string, moves: Move[]): string {
  return moves.reduce(
    (now, { from, to }) => (`${now}/`.startsWith(`${from}/`) ? to + now.slice(from.length) : now),
    path,
  );
}
