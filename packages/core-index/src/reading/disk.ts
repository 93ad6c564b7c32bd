// Files as the disk has them now. Nothing here waits for the index, which only spares the parsing of what it knows.
import { statSync } from "node:fs";
import { join } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { whyWithheld } from "../files/ignore-rules.js";
import { readSource, SKIP_REASONS, splitLines } from "../files/read-source.js";
import { type ListedFile, Scanner } from "../files/scanner.js";
import type { LiveIndex } from "../indexing/live-index.js";
import type { Outline } from "../parsing/definition.js";
import type { FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";

const MAX_KEPT_OUTLINES = 300;

export interface OpenFile {
  path: string;
  text: string;
  lines: string[];
  hash: string;
}

export class Disk {
  readonly #root: string;
  readonly #live: LiveIndex;
  /** The index's own scanner may be in the middle of a scan at any time. */
  readonly #scanner: Scanner;
  #lastScan: Promise<unknown> = Promise.resolve();
  /** The outlines that were last used, the oldest first. Unpacking a long one costs more than all else in a read. */
  readonly #kept = new Map<string, { hash: string; outline: Outline | undefined }>();

  constructor(root: string, live: LiveIndex, config?: string) {
    this.#root = root;
    this.#live = live;
    this.#scanner = new Scanner(root, config);
  }

  /** Throws the reason why a file is not read. `asked` is the link that led to it. */
  open(path: string, asked: string = path): OpenFile {
    for (const each of new Set([asked, path])) {
      const reason = whyWithheld(this.#root, each);
      if (reason) throw refusal("withheld", asked, reason);
    }
    // Reading a pipe would never end.
    if (!statSync(join(this.#root, path)).isFile()) throw refusal("not_readable", asked, "it is not a regular file");
    const source = readSource(this.#root, path);
    if ("skipped" in source)
      throw refusal(
        source.skipped === "private key" ? "withheld" : "not_readable",
        asked,
        SKIP_REASONS[source.skipped],
      );
    return { path, text: source.text, lines: splitLines(source.text), hash: source.hash };
  }

  /** `undefined` when the file cannot be parsed in time. */
  async outline({ path, text, hash }: Omit<OpenFile, "lines">): Promise<Outline | undefined> {
    const kept = this.#kept.get(path);
    if (kept?.hash === hash) return kept.outline;
    const indexed = await this.#indexed(path, (record) => record.hash === hash);
    if (indexed) return indexed.outline;
    const outline = await this.#live.analyzers.outline({ path, text });
    return this.#keep(path, hash, outline);
  }

  /** The outline that the index has for one of its files. */
  stored(store: Store, record: FileRecord): Outline | undefined {
    const { path, hash, skipped, unparsed } = record;
    if (skipped || unparsed) return undefined;
    const kept = this.#kept.get(path);
    const known = kept?.hash === hash ? kept.outline : undefined;
    return this.#keep(path, hash, known ?? { definitions: store.definitions(record), imports: store.imports(record) });
  }

  /** The same for a listed file, which is read only if it has changed. One that is not searched has no outline. */
  async outlineOfListed({ path, stamp }: ListedFile): Promise<Outline | undefined> {
    const indexed = await this.#indexed(path, (record) => stamp.value !== "" && record.stamp === stamp.value);
    if (indexed) return indexed.outline;
    const source = readSource(this.#root, path);
    return "text" in source ? this.outline({ path, ...source }) : undefined;
  }

  /** The files under a folder that no rule excludes, by path; and the rule that excludes the folder, if one does. */
  list(folder: string): Promise<{ files: ListedFile[]; exclusion?: { path: string; reason: string } }> {
    const scan = this.#lastScan.then(async () => {
      const files = await this.#scanner.scan(folder);
      return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), exclusion: this.#scanner.exclusionOf(folder) };
    });
    this.#lastScan = scan.catch(() => {});
    return scan;
  }

  #indexed(path: string, isCurrent: (record: FileRecord) => boolean): Promise<{ outline?: Outline } | undefined> {
    return this.#live.withStore((store) =>
      store.snapshot(({ byPath }) => {
        const record = byPath.get(path);
        return record && isCurrent(record) ? { outline: this.stored(store, record) } : undefined;
      }),
    );
  }

  #keep(path: string, hash: string, outline: Outline | undefined): Outline | undefined {
    this.#kept.delete(path);
    this.#kept.set(path, { hash, outline });
    const [oldest = path] = this.#kept.keys();
    if (this.#kept.size > MAX_KEPT_OUTLINES) this.#kept.delete(oldest);
    return outline;
  }
}

function refusal(code: "withheld" | "not_readable", path: string, reason: string): NeuroSpecError {
  const hint = code === "withheld" ? "Ask the user for what you need from it." : "Use a tool that is made for it.";
  return new NeuroSpecError(code, `${path} is not read: ${reason}.`, { hint });
}
