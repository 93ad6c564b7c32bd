// Says whether a state of a project still builds and passes its tests. Nothing of NeuroSpec has a part in that.
import { spawnSync } from "node:child_process";
import { scratchCopy } from "../harness/scratch.js";
import { type Tree, writeTree } from "./files.js";
import { type Language, OFFLINE } from "./languages.js";

/** What a rename appends to a name. */
export const SUFFIX: RegExp = /_[qQ]\d+x/g;
const TIME_LIMIT_SECONDS = 600;
const SHOWN_LINES = 12;

interface Failure {
  key: string;
  line: string;
}

/** It works in a copy of its own, so that the renames never meet what a build leaves behind. */
export class Judge {
  runs = 0;
  readonly #root: string;
  readonly #language: Language;
  readonly #changing: RegExp;
  readonly #known = new Map<string, Failure[]>();
  #tree: Tree;

  /** `changing` matches the parts of a failure that the changes under trial may alter. */
  constructor(project: string, pristine: Tree, language: Language, changing: RegExp = SUFFIX) {
    this.#changing = changing;
    this.#root = scratchCopy(project);
    this.#tree = pristine;
    this.#language = language;
    for (const command of [language.compiler, language.tests]) {
      if (!command) continue;
      const { failures, output } = this.#run(command);
      // A command that fails for no reason that we can read would fail in the same way after any rename.
      if (failures.length === 1 && failures[0]?.key.startsWith("exit")) {
        throw new Error(`${command} fails before any rename:\n${output}`);
      }
      this.#known.set(command, failures);
    }
  }

  /** What failed before any rename, and is not held against one. */
  get knownFailures(): string[] {
    return [...this.#known.values()].flat().flatMap(({ key, line }) => (key.startsWith("exit") ? [] : line));
  }

  /** The output that shows what is newly broken, or nothing. */
  complaint(tree: Tree): string | undefined {
    this.runs++;
    writeTree(this.#root, this.#tree, tree);
    this.#tree = tree;
    for (const [command, before] of this.#known) {
      const { failures, output } = this.#run(command);
      const known = before.map(({ key }) => key);
      const fresh = failures.filter(({ key }) => !(known.includes(key) && known.splice(known.indexOf(key), 1)));
      const lines = fresh.flatMap(({ key, line }) => (key.startsWith("exit") ? [] : line));
      if (lines.length > 0) return lines.slice(0, SHOWN_LINES).join("\n");
      // Known failures that are gone mean that the command stopped before it came to them.
      if (fresh.length > 0 || (failures.length === 1 && known.length > 0)) {
        return output.trimEnd().split("\n").slice(-SHOWN_LINES).join("\n");
      }
    }
    return undefined;
  }

  #run(command: string): { failures: Failure[]; output: string } {
    // `timeout` also ends the command's children, such as a test that a rename sent into an endless loop.
    const { stdout, status, error } = spawnSync(
      "timeout",
      [`${TIME_LIMIT_SECONDS}`, "sh", "-c", `exec 2>&1; ${command}`],
      { cwd: this.#root, env: OFFLINE, encoding: "utf8", maxBuffer: 2 ** 28 },
    );
    if (error) throw error;
    const failures = stdout.split("\n").flatMap((line) => {
      const key = this.#language.failure.exec(line)?.slice(1).join("").replace(this.#changing, "");
      return key ? [{ key, line: line.slice(0, 300) }] : [];
    });
    if (status !== 0) failures.push({ key: `exit ${status}`, line: "" });
    return { failures, output: stdout };
  }
}

/**
 * The first of some cumulative states that is broken, given that the last one is. `guess` is tried first: a right one
 * takes two runs in place of a bisection.
 */
export function firstBroken(
  judge: Judge,
  trees: Tree[],
  lastComplaint: string,
  guess: number,
): { index: number; complaint: string } {
  let [good, bad, complaint] = [-1, trees.length - 1, lastComplaint];
  while (bad - good > 1) {
    const index = [guess, guess - 1].find((each) => good < each && each < bad) ?? (good + bad) >> 1;
    const found = judge.complaint(trees[index] as Tree);
    if (found === undefined) good = index;
    else [bad, complaint] = [index, found];
  }
  return { index: bad, complaint };
}
