import { type Call, check } from "./work.js";

/** Beyond this an agent deletes its oldest note, so that a store that grows is not taken for a leak. */
const KEPT = 100;

export interface Note {
  id: string;
  content: string;
}

/** One agent's entries in the memory that all share. Only what a call acknowledged is expected later. */
export class Notes {
  readonly kept: Note[] = [];
  readonly deleted: Note[] = [];
  /** Their deletion was killed, so they may be in the store or among the deleted entries. */
  readonly unsettled: Set<Note> = new Set();
  readonly #agent: number;
  #serial = 0;

  constructor(agent: number) {
    this.#agent = agent;
  }

  async write(call: Call): Promise<void> {
    const oldest = this.kept.length > KEPT ? this.kept.shift() : undefined;
    if (oldest) return this.#delete(call, oldest);
    const content = `Note agent${this.#agent}number${++this.#serial} about the project`;
    const answer = await call("memory", { action: "remember", category: "context", content });
    const id = /^Remembered as (mem_\w+)/.exec(answer)?.[1] ?? "";
    check(id !== "", "a new id", answer);
    this.kept.push({ id, content });
  }

  async recall(call: Call): Promise<void> {
    const { content = "" } = this.kept.at(-1) ?? {};
    const answer = await call("memory", { action: "recall", context: content });
    check(answer.includes(content), content, answer);
  }

  async #delete(call: Call, note: Note): Promise<void> {
    this.unsettled.add(note);
    const answer = await call("memory", { action: "delete", id: note.id });
    this.unsettled.delete(note);
    this.deleted.push(note);
    check(answer.includes(note.content), note.content, answer);
  }
}
