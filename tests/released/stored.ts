// A project and the user's data folder, saved as one JSON record and laid out again somewhere else.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Finished, runNode } from "@neurospec/testing/process";
import { type Files, scratchFolder, writeFiles } from "@neurospec/testing/project";
import { BUNDLED_ONLY, programs, readRecord, writeRecord } from "./release.js";

/** Files by their paths. Bytes that are not UTF-8 are in base64. */
export type Tree = Record<string, string | { base64: string }>;

export class Machine {
  readonly #home = scratchFolder();
  readonly root: string = join(this.#home, "shop");
  readonly options: { cwd: string; env: Record<string, string> } = {
    cwd: this.root,
    env: { ...BUNDLED_ONLY, NEUROSPEC_HOME: this.#home },
  };
  // Worked out here and not imported, since the name of a project's folder is part of each format.
  readonly #project = `shop-${createHash("sha256").update(this.root).digest("hex").slice(0, 16)}`;
  readonly #rootInJson = JSON.stringify(this.root);

  constructor(files: Files = {}) {
    mkdirSync(this.root);
    writeFiles(this.root, files);
  }

  run(...args: string[]): Promise<Finished> {
    return runNode([programs.neurospec ?? "", ...args], this.options);
  }

  async json(...args: string[]): Promise<Record<string, unknown>> {
    const { status, stdout, stderr } = await this.run(...args, "--json");
    if (status !== 0) throw new Error(`${args.join(" ")} failed:\n${stdout}${stderr}`);
    return JSON.parse(stdout);
  }

  /** The files in the project (`shop`) or in `data`, with a placeholder for what depends on the machine. */
  tree(top: "shop" | "data"): Tree {
    const entries = readdirSync(join(this.#home, top), { recursive: true, encoding: "utf8" })
      .map((path) => `${top}/${path.replaceAll("\\", "/")}`)
      .filter((path) => statSync(join(this.#home, path)).isFile() && !path.endsWith("/lock"))
      .sort()
      .map((path) => {
        const bytes = readFileSync(join(this.#home, path));
        const text = bytes.toString().replaceAll(this.#rootInJson, '"<ROOT>"');
        return [path.replace(this.#project, "<PROJECT>"), isUtf8(bytes) ? text : { base64: bytes.toString("base64") }];
      });
    return Object.fromEntries(entries);
  }

  /** Records the files, with what a later build is expected to make of them. */
  save(release: string, store: string, expected: object): void {
    const files = { ...this.tree("shop"), ...this.tree("data") };
    writeRecord(release, `store-${store}.json`, JSON.stringify({ files, expected }, null, 2));
  }

  /** Lays out the files of a record, and gives its expectations. */
  load(release: string, store: string): Record<string, unknown> {
    const { files, expected } = JSON.parse(readRecord(release, `store-${store}.json`));
    for (const [path, content] of Object.entries(files as Tree)) {
      const bytes =
        typeof content === "string"
          ? content.replaceAll('"<ROOT>"', () => this.#rootInJson)
          : Buffer.from(content.base64, "base64");
      writeFiles(this.#home, { [path.replace("<PROJECT>", this.#project)]: bytes });
    }
    return expected;
  }
}
