// One small file for each approved server of a project, in the user's data folder, where no repository can put one.
import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { isRecord } from "@neurospec/base/arguments";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError } from "@neurospec/base/errors";
import { realPath } from "@neurospec/base/paths";
import { withSiblingLock } from "@neurospec/base/sibling-lock";
import { type StateFolders, stateName } from "@neurospec/base/state-folders";
import { digestOf, type ServerEntry } from "../config/entry.js";

const VERSION = 1;

export class Approvals {
  readonly folder: string;

  constructor(folders: StateFolders, root = "") {
    this.folder = join(folders.data, "mcp_approvals", stateName(realPath(resolve(root))));
  }

  has(entry: ServerEntry): boolean {
    const { version, digest } = this.#read(entry.name);
    return version === VERSION && digest === digestOf(entry);
  }

  grant(entry: ServerEntry): Promise<void> {
    const record = JSON.stringify({ version: VERSION, digest: digestOf(entry) });
    return this.#change(entry.name, (file) => writeFileDurably(file, record, { mode: 0o600 }));
  }

  async revoke(name: string): Promise<void> {
    if (this.#read(name).version === VERSION) await this.#change(name, (file) => rmSync(file, { force: true }));
  }

  #change(name: string, write: (file: string) => void): Promise<void> {
    const file = this.#fileOf(name);
    return withSiblingLock(file, () => {
      if (Number(this.#read(name).version) > VERSION) {
        throw new NeuroSpecError("newer_format", `${file} was written by a newer version.`, {
          hint: "Update this program, or delete that file and approve the server again.",
        });
      }
      write(file);
    });
  }

  #read(name: string): Record<string, unknown> {
    try {
      const record: unknown = JSON.parse(readFileSync(this.#fileOf(name), "utf8"));
      return isRecord(record) ? record : {};
    } catch {
      // A missing or damaged record approves nothing.
      return {};
    }
  }

  #fileOf(name: string): string {
    return join(this.folder, `server-${encodeURIComponent(name)}.json`);
  }
}
