// Ripgrep is given the indexed files by name, so that it sees exactly what every other search sees.
import { execFile } from "node:child_process";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { FileRecord } from "../store/records.js";

const MAX_ARGUMENT_CHARS = process.platform === "win32" ? 20_000 : 120_000;
const TIMEOUT_MS = 30_000;
/** What ripgrep prints for a file on which a look-around or a back-reference had to backtrack too much. */
const GAVE_UP = /^rg: ([\s\S]*?): PCRE2: error matching.*\n/gm;
/** And for a file that has just gone. */
const UNREADABLE = /^rg: .*\(os error \d+\)\r?\n/gm;

type SearchedFile = Pick<FileRecord, "path" | "encoding">;

export interface Pattern {
  regex: string;
  /** Ripgrep's flags for it. */
  flags: string[];
}

export interface MatchingLine {
  line: number;
  /** In bytes of UTF-8, from 0. */
  byteColumn: number;
}

export class Ripgrep {
  /** The files whose search was abandoned, so that nothing is known of their matches. */
  readonly abandoned: Set<string> = new Set();
  readonly #root: string;
  readonly #pattern: Pattern;
  readonly #signal: AbortSignal | undefined;

  constructor(root: string, pattern: Pattern, signal?: AbortSignal) {
    this.#root = root;
    this.#pattern = pattern;
    this.#signal = signal;
  }

  /** The number of matching lines in each file that has any. */
  async count(files: SearchedFile[]): Promise<Map<string, number>> {
    const output = await this.#search(files, ["--count"]);
    return new Map(
      Array.from(output.matchAll(/([^\0]+)\0(\d+)\r?\n/g), ([, path = "", count]) => [path, Number(count)]),
    );
  }

  async lines(files: SearchedFile[]): Promise<Map<string, MatchingLine[]>> {
    const output = await this.#search(files, ["--line-number", "--column", "--max-columns=1"]);
    const found = new Map<string, MatchingLine[]>();
    for (const [, path = "", line, column] of output.matchAll(/([^\0]+)\0(\d+):(\d+):[^\n]*\n/g)) {
      const lines = found.get(path) ?? [];
      lines.push({ line: Number(line), byteColumn: Number(column) - 1 });
      found.set(path, lines);
    }
    return found;
  }

  async #search(files: SearchedFile[], flags: string[]): Promise<string> {
    // With no file it still runs, on empty input, so that a bad pattern is always reported.
    if (files.length === 0) return this.#run([...flags, "-"]);
    let output = "";
    for (const { encoding, paths } of batchesOf(files)) {
      // Ripgrep is fastest when it has nothing to transcode.
      const decoding = encoding === "utf-8" ? [] : [`--encoding=${encoding}`];
      output += await this.#run([...flags, ...decoding, "--", ...paths]);
    }
    return output.replace(/^\.[\\/]-\0/gm, "-\0");
  }

  async #run(args: string[]): Promise<string> {
    const { rgPath } = await import("@vscode/ripgrep");
    const { regex, flags } = this.#pattern;
    const fixed = ["--no-config", "--text", "--crlf", "--null", "--with-filename", "--engine=auto"];
    const options = {
      cwd: this.#root,
      signal: this.#signal,
      timeout: TIMEOUT_MS,
      maxBuffer: 1 << 28,
      windowsHide: true,
    };
    return new Promise((resolve, reject) => {
      const child = execFile(
        rgPath,
        [...fixed, ...flags, `--regexp=${regex}`, ...args],
        options,
        (error, stdout, stderr) => {
          const messages = stderr.replace(UNREADABLE, "");
          for (const [, path = ""] of messages.matchAll(GAVE_UP)) this.abandoned.add(path);
          const complaint = messages.replace(GAVE_UP, "");
          // Status 1 means no match, and 2 a fault in the pattern or in some file.
          if (!error || error.code === 1 || (error.code === 2 && complaint === "")) resolve(stdout);
          else if (error.code === 2) reject(badPattern(regex, complaint));
          else if (error.killed && !this.#signal?.aborted) reject(tooSlow());
          else reject(error);
        },
      );
      child.stdin?.end();
    });
  }
}

function batchesOf(files: SearchedFile[]): { encoding: string; paths: string[] }[] {
  const batches: { encoding: string; paths: string[]; chars: number }[] = [];
  for (const { path, encoding } of files) {
    let batch = batches.findLast((open) => open.encoding === encoding);
    if (!batch || batch.chars > MAX_ARGUMENT_CHARS) {
      batch = { encoding, paths: [], chars: 0 };
      batches.push(batch);
    }
    // Even after `--`, a lone dash means standard input.
    batch.paths.push(path === "-" ? "./-" : path);
    batch.chars += path.length + 10;
  }
  return batches;
}

function badPattern(regex: string, stderr: string): NeuroSpecError {
  const cause = /^error: (.*)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n")[0]?.replace(/^rg: /, "");
  return invalidArgument(
    `The regex /${regex}/ is not valid: ${cause}.`,
    'Correct it, or put the text in "quotes" to find it as it is.',
  );
}

function tooSlow(): NeuroSpecError {
  return new NeuroSpecError("timeout", `The pattern took more than ${TIMEOUT_MS / 1000} seconds.`, {
    hint: "Simplify it, or narrow the scope.",
  });
}
