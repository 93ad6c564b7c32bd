import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Call, check } from "./work.js";

/** One agent's folder. Nobody else changes it, so each answer about it is known while the rest of the project changes. */
export class Code {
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
    this.rewrite();
  }

  /** Replaces the function with another, and its caller with a new file. */
  rewrite(): this {
    if (this.#user) rmSync(join(this.#absolute, this.#user));
    this.#name = this.#nextName();
    this.#user = `use${this.#serial}.ts`;
    const spare = `export const soakSpare${this.#id} = 0;`;
    writeFileSync(join(this.#absolute, "define.ts"), `export function ${this.#name}() {}\n${spare}\n`);
    writeFileSync(join(this.#absolute, this.#user), `import { ${this.#name} } from "./define";\n${this.#name}();\n`);
    return this;
  }

  findSymbol(call: Call): Promise<void> {
    return this.#search(call, { query: this.#name, mode: "symbol" }, ["define.ts"]);
  }

  findPattern(call: Call): Promise<void> {
    return this.#search(call, { query: `/\\bsoakAgent${this.#id}Name\\d+\\(/` }, ["define.ts", this.#user]);
  }

  findByQuestion(call: Call): Promise<void> {
    return this.#search(call, { query: `who calls ${this.#name}`, max_results: 2 }, ["define.ts", this.#user]);
  }

  async read(call: Call): Promise<void> {
    const source = `export function ${this.#name}() {}`;
    const answer = await call("read_code", { targets: [this.#name] });
    check(answer.includes(source), source, answer);
  }

  async impact(call: Call): Promise<void> {
    const place = `${this.#folder}/${this.#user}:2`;
    const answer = await call("neurospec_graph_impact_analysis", { symbol_name: this.#name });
    check(answer.includes(place), place, answer);
  }

  async rename(call: Call): Promise<void> {
    const name = this.#nextName();
    const answer = await this.#rename(call, this.#name, name);
    this.#name = name;
    check(this.#namesOnDisk().join() === name, `${name} on disk`, answer);
  }

  /** A rename that was killed must be whole or absent once the next one has run. */
  async recover(call: Call): Promise<void> {
    const [spare] = /soakSpare\w+/.exec(readFileSync(join(this.#absolute, "define.ts"), "utf8")) ?? [""];
    const answer = await this.#rename(call, spare, `soakSpare${this.#id}No${++this.#serial}`);
    const names = this.#namesOnDisk();
    this.#name = names[0] ?? "";
    check(names.length === 1, `one name on disk, not ${names.join(" and ")}`, answer);
  }

  #rename(call: Call, old_name: string, new_name: string): Promise<string> {
    return call("neurospec_refactor_rename", { old_name, new_name, file_path: `${this.#folder}/define.ts` });
  }

  async #search(call: Call, args: Record<string, unknown>, files: string[]): Promise<void> {
    const answer = await call("search", args);
    const found = new Set(Array.from(answer.matchAll(/📄 `(.+?)`/g), ([, path]) => path));
    const isExact = found.size === files.length && files.every((file) => found.has(`${this.#folder}/${file}`));
    check(isExact && answer.includes(`${this.#name}(`), `${this.#name} in ${files.join(" and ")}`, answer);
  }

  #namesOnDisk(): string[] {
    const texts = ["define.ts", this.#user].map((file) => readFileSync(join(this.#absolute, file), "utf8"));
    return [...new Set(texts.join().match(/soakAgent\w+/g))];
  }

  #nextName(): string {
    return `soakAgent${this.#id}Name${++this.#serial}`;
  }
}
