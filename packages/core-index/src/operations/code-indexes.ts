import type { StateFolders } from "@neurospec/base/state-folders";
import type { CodeIndex } from "../code-index.js";

/** Each open index holds its list of files in memory. */
const MAX_OPEN = 8;
/** How long a tool waits for an index: well inside the 60 seconds after which most clients give up on a call. */
export const TOOL_WAIT_MS = 20_000;
/** How long a question waits for the rest of an index that has the source files. */
export const SOURCE_WAIT_MS = 2000;

/** The indexes of the projects that one process serves. Nothing is loaded before the first `get`. */
export class CodeIndexes {
  readonly #folders: Pick<StateFolders, "cache" | "config">;
  readonly #open = new Map<string, CodeIndex>();

  constructor(folders: Pick<StateFolders, "cache" | "config">) {
    this.#folders = folders;
  }

  /** The index of a root. Ask again for each use: the least recently used ones are closed. */
  async get(root: string): Promise<CodeIndex> {
    const { CodeIndex } = await import("../code-index.js");
    const index = this.#open.get(root) ?? new CodeIndex({ root, folders: this.#folders });
    this.#open.delete(root);
    this.#open.set(root, index);
    for (const [oldRoot, old] of [...this.#open].slice(0, -MAX_OPEN)) {
      this.#open.delete(oldRoot);
      await old.close();
    }
    return index;
  }

  async close(): Promise<void> {
    const open = [...this.#open.values()];
    this.#open.clear();
    await Promise.all(open.map((index) => index.close()));
  }
}
