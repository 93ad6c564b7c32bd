import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Connection } from "../harness/server.js";

type Call = Connection["call"];

/** Works in a folder of its own, so it knows what each answer must be while others change the rest of the project. */
export class Agent {
  readonly acknowledged: string[] = [];
  readonly faults: string[] = [];
  readonly #folder: string;
  readonly #absolute: string;
  readonly #id: number;
  #serial = 0;
  #name = "";
  #user = "";

  constructor(root: string, id: number) {
    this.#id = id;
    this.#folder = `soak${id}`;
    this.#absolute = join(root, this.#folder);
    mkdirSync(this.#absolute);
    this.#rewrite();
  }

  /** Makes one call, chosen by a number from 0 to 1, and checks its answer. */
  act(call: Call, choice: number): Promise<void> {
    if (choice < 0.2) this.#rewrite();
    if (choice < 0.35) return this.#search(call, { query: this.#name, mode: "symbol" }, ["define.ts"]);
    if (choice < 0.5)
      return this.#search(call, { query: `/\\bsoakAgent${this.#id}Name\\d+\\(/` }, ["define.ts", this.#user]);
    if (choice < 0.65)
      return this.#search(call, { query: `who calls ${this.#name}`, max_results: 2 }, ["define.ts", this.#user]);
    if (choice < 0.77) return this.#remember(call);
    if (choice < 0.9) return this.#recall(call);
    return choice < 0.96 ? this.#impact(call) : this.#rename(call);
  }

  /** A rename that was killed must be whole or absent once the next one has run. */
  async recover(call: Call): Promise<void> {
    const unused = {
      old_name: `soakSpare${this.#id}`,
      new_name: "soakOther",
      file_path: `${this.#folder}/define.ts`,
      dry_run: true,
    };
    await call("neurospec_refactor_rename", unused);
    const names = this.#namesOnDisk();
    if (names.length !== 1) this.faults.push(`A killed rename left ${names.join(" and ")}.`);
    this.#name = names[0] ?? "";
  }

  #rewrite(): void {
    if (this.#user) rmSync(join(this.#absolute, this.#user));
    this.#name = this.#nextName();
    this.#user = `use${this.#serial}.ts`;
    const spare = `export const soakSpare${this.#id} = 0;`;
    writeFileSync(join(this.#absolute, "define.ts"), `export function ${this.#name}() {}\n${spare}\n`);
    writeFileSync(join(this.#absolute, this.#user), `import { ${this.#name} } from "./define";\n${this.#name}();\n`);
  }

  async #search(call: Call, args: Record<string, unknown>, files: string[]): Promise<void> {
    const answer = await call("search", args);
    const found = new Set(Array.from(answer.matchAll(/📄 `(.+?)`/g), ([, path]) => path));
    const isExact = found.size === files.length && files.every((file) => found.has(`${this.#folder}/${file}`));
    this.#check(isExact && answer.includes(`${this.#name}(`), answer);
  }

  async #remember(call: Call): Promise<void> {
    const content = `Note ${this.#nextName()} about the project`;
    await call("memory", { action: "remember", category: "context", content });
    this.acknowledged.push(content);
  }

  async #recall(call: Call): Promise<void> {
    const latest = this.acknowledged.at(-1);
    const answer = await call("memory", { action: "recall", context: latest });
    this.#check(answer.includes(latest ?? ""), answer);
  }

  async #impact(call: Call): Promise<void> {
    const answer = await call("neurospec_graph_impact_analysis", { symbol_name: this.#name });
    this.#check(answer.includes(`${this.#folder}/${this.#user}:2`), answer);
  }

  async #rename(call: Call): Promise<void> {
    const name = this.#nextName();
    const answer = await call("neurospec_refactor_rename", {
      old_name: this.#name,
      new_name: name,
      file_path: `${this.#folder}/define.ts`,
    });
    this.#name = name;
    this.#check(this.#namesOnDisk().join() === name, answer);
  }

  #namesOnDisk(): string[] {
    const texts = ["define.ts", this.#user].map((file) => readFileSync(join(this.#absolute, file), "utf8"));
    return [...new Set(texts.join().match(/soakAgent\w+/g))];
  }

  #nextName(): string {
    return `soakAgent${this.#id}Name${++this.#serial}`;
  }

  #check(isRight: boolean, answer: string): void {
    if (!isRight) this.faults.push(`With ${this.#name} in ${this.#user}:\n${answer}`);
  }
}
