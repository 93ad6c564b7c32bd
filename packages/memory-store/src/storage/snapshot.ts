// What several files say together at one moment.

import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { nearNames } from "@neurospec/base/near-names";
import type { Entry, LegacyFile, Problem } from "../entries/entry.js";
import { BOM } from "./encoding.js";
import type { Line, Revision } from "./line.js";
import type { MemoryFile } from "./memory-file.js";

export interface Source {
  file: MemoryFile;
  lines: readonly Line[];
}

export interface Located extends Revision {
  file: MemoryFile;
  line: Line;
  lineNumber: number;
}

export class Snapshot {
  /** Rules first, then newest first. */
  readonly entries: readonly Entry[];
  readonly problems: Problem[] = [];
  readonly legacyFiles: LegacyFile[] = [];
  /** The newest revision of each id. Among equals, the one from the earliest source. */
  readonly latest: Map<string, Located> = new Map();

  constructor(sources: readonly Source[]) {
    for (const { file, lines } of sources) {
      const encoding = lines.find((line) => line.legacyEncoding)?.legacyEncoding;
      if (encoding) this.legacyFiles.push({ file: file.path, encoding });
      let lineNumber = 1;
      for (const line of lines) {
        if (line.problem) this.problems.push({ file: file.path, line: lineNumber, reason: line.problem });
        if (line.revision) {
          const { id, time, entry } = line.revision;
          this.#add({ id, time, entry, file, line, lineNumber });
        }
        if (line.text !== BOM) lineNumber++;
      }
    }
    const rank = ({ entry }: Located) => (entry?.category === "rule" ? 0 : 1);
    const ordered = [...this.latest.values()].sort((a, b) => rank(a) - rank(b) || b.time - a.time);
    this.entries = ordered.map(({ entry }) => entry).filter((entry) => entry !== undefined);
  }

  /** The entry with this id and where it is, or a `not_found` error. */
  find(id: string): Located & { entry: Entry } {
    const located = this.latest.get(id);
    if (located?.entry) return { ...located, entry: located.entry };
    const [near] = nearNames(
      id,
      this.entries.map((entry) => entry.id),
    );
    throw new NeuroSpecError("not_found", `No entry has the id ${clip(id, 80)}.`, {
      hint: near ? `Did you mean ${near}?` : "Recall or list the entries to see their ids.",
    });
  }

  #add(located: Located): void {
    const other = this.latest.get(located.id);
    const [served, hidden] = other && other.time >= located.time ? [other, located] : [located, other];
    this.latest.set(located.id, served);
    // Worktrees differ as a matter of course. Within one file it is a merge or a copied line that someone must settle.
    if (hidden?.file !== served.file || !hidden.entry) return;
    // What a merge put back stays deleted in silence. A line without a time may have been typed in again on purpose.
    if (!served.entry && hidden.time > 0) return;
    if (JSON.stringify(hidden.entry) === JSON.stringify(served.entry)) return;
    const rival = served.entry ? "another version" : "the removal";
    const reason = `${rival} of ${served.id} is on line ${served.lineNumber}`;
    this.problems.push({ file: hidden.file.path, line: hidden.lineNumber, reason });
  }
}
