import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { relativeToRoot } from "@neurospec/base/paths";
import { FileChangeType, type Position, type TextDocumentPositionParams } from "vscode-languageserver-protocol";
import type { LanguageServer } from "../../languages/server.js";
import type { Snapshot } from "../../project/snapshot.js";
import { type Place, SourceFile } from "../../project/source-file.js";
import { applyEdits, editAt, offsetAfter, offsetBefore, type TextEdit } from "../../project/text-edits.js";
import type { Connection } from "./connection.js";
import { ignoredFiles } from "./ignored-files.js";

/** Beyond these, starting again is quicker and frees memory. */
const MAX_CHANGES = 300;
const MAX_OPEN = 3000;
/** Marks the path of a file that is not indexed, and leaves it a valid one. */
const IGNORED = "./";

/** What a server has been told about the project's files. */
export class Documents {
  readonly #connection: Connection;
  readonly #server: LanguageServer;
  readonly #root: string;
  readonly #open = new Map<string, { original: string; shown: SourceFile; hints: TextEdit[] }>();
  #stamps: Map<string, string>;
  #version = 0;

  constructor(connection: Connection, server: LanguageServer, snapshot: Snapshot) {
    this.#connection = connection;
    this.#server = server;
    this.#root = snapshot.root;
    this.#stamps = this.#readStamps(snapshot);
  }

  isOpen(path: string): boolean {
    return this.#open.has(path);
  }

  /** Tells the server what has changed on disk, and gives the files to show it. `undefined` calls for a fresh start. */
  catchUp(snapshot: Snapshot): string[] | undefined {
    const [before, after] = [this.#stamps, this.#readStamps(snapshot)];
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter((p) => before.get(p) !== after.get(p));
    const { languageId, roots, seesDeletions } = this.#server;
    const needsRestart = (path: string) =>
      !languageId(path) ||
      path.startsWith(IGNORED) ||
      (!after.has(path) && !seesDeletions) ||
      (!before.has(path) && roots?.test(path));
    if (changed.length > MAX_CHANGES || this.#open.size > MAX_OPEN || changed.some(needsRestart)) return undefined;

    this.#stamps = after;
    for (const path of [...this.#open.keys()]) if (!after.has(path)) this.hide(path);
    const { Created, Changed, Deleted } = FileChangeType;
    const changes = changed.map((path) => ({
      uri: this.uriOf(path),
      type: after.has(path) ? (before.has(path) ? Changed : Created) : Deleted,
    }));
    if (changes.length > 0) this.#connection.notify("workspace/didChangeWatchedFiles", { changes });
    // A server reads a changed file in its own time, but takes in a text that it is sent at once.
    return changed.filter((path) => after.has(path));
  }

  /** `hints` are edits that only the server sees. Positions are translated both ways. */
  show({ path, text: original }: SourceFile, hints: TextEdit[]): void {
    const known = this.#open.get(path);
    if (known?.hints === hints && known.original === original) return;
    // Servers disagree on whether a lone carriage return ends a line.
    const text = applyEdits(original, hints).replace(/\r(?!\n)/g, "\n");
    if (known?.shown.text === text) return void Object.assign(known, { original, hints });
    this.#open.set(path, { original, shown: new SourceFile(path, text), hints });
    const document = { uri: this.uriOf(path), version: ++this.#version };
    if (known)
      this.#connection.notify("textDocument/didChange", { textDocument: document, contentChanges: [{ text }] });
    else {
      const textDocument = { ...document, text, languageId: this.#server.languageId(path) };
      this.#connection.notify("textDocument/didOpen", { textDocument });
    }
  }

  /** Opens a file anew, which makes a server check it again. Gives the version that its answer will name. */
  reopen(path: string): number {
    const known = this.#open.get(path);
    this.hide(path);
    if (known) this.show(new SourceFile(path, known.original), known.hints);
    return this.#version;
  }

  hide(path: string): void {
    const textDocument = { uri: this.uriOf(path) };
    if (this.#open.delete(path)) this.#connection.notify("textDocument/didClose", { textDocument });
  }

  uriOf(path: string): string {
    return pathToFileURL(join(this.#root, path)).href;
  }

  positionOf({ path, offset }: Place): TextDocumentPositionParams | undefined {
    const document = this.#open.get(path);
    if (!document) return undefined;
    const shifted = offsetAfter(document.hints, offset);
    const line = document.shown.lineOf(shifted);
    const position = { line: line - 1, character: shifted - document.shown.startOf(line) };
    return { textDocument: { uri: this.uriOf(path) }, position };
  }

  placeOf(uri: string, start: Position, snapshot: Snapshot): Place {
    const absolute = uri.startsWith("file:") ? fileURLToPath(uri) : `/${uri}`;
    const path = relativeToRoot(this.#root, absolute);
    const isOwn = path !== undefined && !this.#server.libraries?.test(path);
    const document = isOwn ? this.#open.get(path) : undefined;
    const file = document?.shown ?? (isOwn ? snapshot.file(path) : undefined);
    // A place in a library is only ever compared with others, so it needs no true offset.
    if (!file) return { path: absolute, offset: start.line * 1000 + start.character };
    const offset = offsetBefore(document?.hints ?? [], file.startOf(start.line + 1) + start.character);
    return { path: file.path, offset };
  }

  /** Whether a position is in text that a hint inserts, and so has no place in the file. */
  isAdded(path: string, { line, character }: Position): boolean {
    const { shown, hints = [] } = this.#open.get(path) ?? {};
    const offset = (shown?.startOf(line + 1) ?? 0) + character;
    const origin = offsetBefore(hints, offset);
    const hint = editAt(hints, origin);
    return hint?.length === 0 && offset < offsetAfter(hints, origin) + hint.text.length;
  }

  #readStamps(snapshot: Snapshot): Map<string, string> {
    const { languageId, manifests, includedManifests, installed } = this.#server;
    const isRead = (path: string) => languageId(path) || manifests.test(path);
    const indexed = snapshot.files.map(({ path }) => path).filter(isRead);
    const ignored = ignoredFiles(snapshot, isRead).map((path) => IGNORED + path);
    const stamps = new Map<string, string>();
    for (const path of [...indexed, ...(includedManifests?.(snapshot, indexed) ?? []), ...ignored, installed]) {
      try {
        const { mtimeNs, ctimeNs, size, ino } = statSync(join(this.#root, path), { bigint: true });
        stamps.set(path, `${mtimeNs} ${ctimeNs} ${size} ${ino}`);
      } catch {
        // It counts as deleted.
      }
    }
    return stamps;
  }
}
