import type { StateFolders } from "@neurospec/base/state-folders";
import type { CodeIndexes } from "@neurospec/core-index/operations";
import type { Environment } from "../project/programs.js";
import type { Refactorer } from "../refactorer.js";

/** The refactorers of the projects that one process serves. Nothing is loaded before the first `get`. */
export class Refactorers {
  readonly #indexes: CodeIndexes;
  readonly #folders: StateFolders;
  readonly #env: Environment;
  // One that is idle holds no process and no index, so none is ever dropped.
  readonly #open = new Map<string, Refactorer>();

  constructor(indexes: CodeIndexes, folders: StateFolders, env: Environment) {
    this.#indexes = indexes;
    this.#folders = folders;
    this.#env = env;
  }

  async get(root: string): Promise<Refactorer> {
    const { Refactorer } = await import("../refactorer.js");
    const options = { root, folders: this.#folders, env: this.#env, index: () => this.#indexes.get(root) };
    const refactorer = this.#open.get(root) ?? new Refactorer(options);
    this.#open.set(root, refactorer);
    return refactorer;
  }

  /** Stops the language servers. The indexes are their owner's to close. */
  async close(): Promise<void> {
    const open = [...this.#open.values()];
    this.#open.clear();
    await Promise.all(open.map((refactorer) => refactorer.close()));
  }
}
