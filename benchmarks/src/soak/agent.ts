import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Connection } from "../harness/server.js";
import { Code } from "./code.js";
import { Notes } from "./notes.js";
import { type Call, check } from "./work.js";

/** Makes the calls of a coding agent, and checks each answer. */
export class Agent {
  readonly code: Code;
  readonly notes: Notes;
  readonly #cache: string;
  #page: { pid: number; port: number; token: string } | undefined;

  constructor(root: string, cache: string, id: number) {
    this.code = new Code(root, id);
    this.notes = new Notes(id);
    this.#cache = cache;
  }

  /** Does one thing, chosen by a number from 0 to 1. */
  act(server: Connection, choice: number): Promise<void> {
    const { call } = server;
    if (choice < 0.1) return this.code.rewrite().findSymbol(call);
    if (choice < 0.22) return this.code.findSymbol(call);
    if (choice < 0.28) return this.code.findPattern(call);
    if (choice < 0.38) return this.code.findByQuestion(call);
    if (choice < 0.53) return this.code.read(call);
    if (choice < 0.58) return this.code.impact(call);
    if (choice < 0.61) return this.code.rename(call);
    if (choice < 0.69) return this.notes.write(call);
    if (choice < 0.82) return this.notes.recall(call);
    return choice < 0.88 ? this.#ask(server) : relay(call);
  }

  /** Asks, answers as the page would, and collects the answer. */
  async #ask({ call, pid }: Connection): Promise<void> {
    const text = randomUUID();
    const { request_id } = JSON.parse(await call("interact", { message: `Go on with ${text}?` }));
    if (this.#page?.pid !== pid) this.#page = this.#pageRecords().find((record) => record.pid === pid);
    await fetch(`http://127.0.0.1:${this.#page?.port}/api/questions/${request_id}/answer?token=${this.#page?.token}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text, selected: [], images: [] }),
    });
    const answer = await call("interact", { request_id });
    check(JSON.parse(answer).user_input === text, text, answer);
  }

  #pageRecords(): { pid: number; port: number; token: string }[] {
    const folder = join(this.#cache, "pages");
    return readdirSync(folder).flatMap((name) => {
      try {
        return JSON.parse(readFileSync(join(folder, name), "utf8"));
      } catch {
        // Another server is writing or removing it.
        return [];
      }
    });
  }
}

async function relay(call: Call): Promise<void> {
  const text = randomUUID();
  const answer = await call("mcp__tiny__echo", { text });
  check(answer === JSON.stringify({ text }), text, answer);
}
