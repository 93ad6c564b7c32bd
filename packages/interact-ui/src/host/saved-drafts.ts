// A browser stores drafts for one port, and the next process usually has another. So the host keeps a private copy of each
// draft, and gives it to the identical question of a later process.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { messageOf } from "@neurospec/base/errors";
import { hasEnded } from "@neurospec/base/process";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import type { Question } from "../inbox/question.js";
import { DRAFT_KEPT_MS } from "../protocol.js";

const recordSchema = z.object({ version: z.literal(1), pid: z.int(), draft: z.unknown() });

/** A disk that fails never stops a question, since the browser still has the draft. */
export class SavedDrafts {
  readonly #folder: string;
  readonly #questions: Map<string, Question>;
  readonly #log: (line: string) => void;
  /** A question and its repeats share one file. */
  readonly #files = new WeakMap<Question, string>();
  #hasFailed = false;

  constructor({ data }: StateFolders, questions: Map<string, Question>, log: (line: string) => void) {
    this.#folder = join(data, "drafts");
    this.#questions = questions;
    this.#log = log;
    this.#attempt(() => {
      for (const file of this.#list()) if (ageOf(file) > DRAFT_KEPT_MS) rmSync(file, { force: true });
    });
  }

  /** Gives a new question its file, and the draft that an ended process left for it. */
  adopt(question: Question): void {
    const { fingerprint, repeats = "" } = question.origin;
    const earlier = this.#questions.get(repeats);
    const inherited = earlier && this.#files.get(earlier);
    this.#files.set(question, inherited ?? join(this.#folder, `${fingerprint}.${question.id}.json`));
    if (inherited) return;
    this.#attempt(() => {
      const [orphan] = this.#orphans(fingerprint);
      if (!orphan) return;
      this.#files.set(question, orphan.file);
      question.savedDraft = orphan.draft;
      this.save(question, orphan.draft);
    });
  }

  save(question: Question, draft: unknown): void {
    const file = this.#files.get(question);
    const record = JSON.stringify({ version: 1, pid: process.pid, draft });
    if (file) this.#attempt(() => writeFileDurably(file, record, { mode: 0o600 }));
  }

  /** Removes the draft once an agent has the answer, or the human has dismissed the question. */
  tidy(question: Question): void {
    const { status, delivered } = question;
    const file = this.#files.get(question);
    if (file && (status === "cancelled" || (status === "completed" && delivered))) {
      this.#files.delete(question);
      this.#attempt(() => rmSync(file, { force: true }));
    }
  }

  /** The newest first. The draft of a question that is still on a page is meant for that question alone. */
  #orphans(fingerprint: string): { file: string; draft: unknown }[] {
    const inUse = new Set([...this.#questions.values()].map((each) => this.#files.get(each)));
    return this.#list(fingerprint)
      .filter((file) => !inUse.has(file))
      .sort((a, b) => ageOf(a) - ageOf(b))
      .flatMap((file) => {
        const record = readRecord(file);
        return record && (record.pid === process.pid || hasEnded(record.pid)) ? { file, draft: record.draft } : [];
      });
  }

  #list(prefix = ""): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((name) => name.startsWith(prefix)).map((name) => join(this.#folder, name));
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.#hasFailed) this.#log(`Drafts are kept only in the browser: ${messageOf(error)}`);
      this.#hasFailed = true;
    }
  }
}

function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

function readRecord(file: string): z.infer<typeof recordSchema> | undefined {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    // It is damaged, gone or from a later version.
    return undefined;
  }
}
