import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { relativeToRoot } from "@neurospec/base/paths";
import { FileChangeType, type Position, type TextDocumentPositionParams } from "vscode-languageserver-protocol";
import type { LanguageServer, Launch } from "../../languages/server.js";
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

interface Document {
  original: string;
  shown: SourceFile;
  hints: TextEdit[];
  version: number;
  /** The generation in which it was opened. It is absent once its text has been changed. */
  openedIn?: number;
}

/** What a server has been told about the project's files. */
export class Documents {
  /** Counts the changes that can affect other files. */
  generation = 0;
  /** The files whose text has changed, until `Reports` has had the server take each in. */
  readonly changed: Set<string> = new Set();
  readonly #connection: Connection;
  readonly #server: LanguageServer;
  readonly #root: string;
  readonly #open = new Map<string, Document>();
  readonly #launch: Launch;
  #stamps: Map<string, string>;
  #version = 0;

  constructor(connection: Connection, server: LanguageServer, launch: Launch, snapshot: Snapshot) {
    this.#launch = launch;
    this.#connection = connection;
    this.#server = server;
    this.#root = snapshot.root;
    this.#stamps = this.#readStamps(snapshot);
  }

  isOpen(path: string): boolean {
    return this.#open.has(path);
  }

  versionOf(path: string): number | undefined {
    return this.#open.get(path)?.version;
  }

  hasChanged(snapshot: Snapshot): boolean {
    return differences(this.#stamps, this.#readStamps(snapshot)).length > 0;
  }

  /** Tells the server what has changed on disk, and gives the files to show it. `undefined` calls for a fresh start. */
  catchUp(snapshot: Snapshot): string[] | undefined {
    const [before, after] = [this.#stamps, this.#readStamps(snapshot)];
    const changed = differences(before, after);
    const { languageId, roots, seesDeletions, maxFiles = MAX_OPEN } = this.#server;
    const needsRestart = (path: string) =>
      !languageId(path) ||
      path.startsWith(IGNORED) ||
      (!after.has(path) && !seesDeletions) ||
      (!before.has(path) && roots?.test(path)) ||
      (after.has(path) && this.#launch.isOutdatedBy?.(path, snapshot));
    if (
      changed.length > MAX_CHANGES ||
      this.#open.size > Math.min(MAX_OPEN, 2 * maxFiles) ||
      changed.some(needsRestart)
    )
      return undefined;

    this.#stamps = after;
    for (const path of changed) this.#noteChange(path);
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
  show({ path, text: original, bytes }: SourceFile, hints: TextEdit[]): void {
    const known = this.#open.get(path);
    if (known?.hints === hints && known.original === original) return;
    // Servers disagree on whether a lone carriage return ends a line.
    const text = applyEdits(original, hints).replace(/\r(?!\n)/g, "\n");
    if (known?.shown.text === text) return void Object.assign(known, { original, hints });
    // A text without bytes is only planned, and so is not the one that the server has read from the disk.
    if (known || !bytes) this.#noteChange(path);
    const document = { original, shown: new SourceFile(path, text), hints, version: ++this.#version };
    this.#open.set(path, document);
    if (this.#tellAside(path, [{ text }])) return;
    const textDocument = { uri: this.uriOf(path), version: document.version };
    if (known) this.#connection.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
    else this.#sendOpen(document);
  }

  /** Whether a file was opened with its present text, and nothing that it may rely on has changed since. */
  isFresh(path: string): boolean {
    return this.#open.get(path)?.openedIn === this.generation;
  }

  /** Opens a file anew, which makes a server check it again. */
  reopen(path: string): void {
    const known = this.#open.get(path);
    if (!known) return;
    this.#sendClose(path);
    known.version = ++this.#version;
    this.#sendOpen(known);
  }

  hide(path: string): void {
    if (!this.#open.delete(path)) return;
    this.#noteChange(path);
    if (!this.#tellAside(path, undefined)) this.#sendClose(path);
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
    const absolute = uri.startsWith("file:") ? fileURLToPath(uri) : `/${uri.replace(/\?.*/, "")}`;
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

  #noteChange(path: string): void {
    if (this.#server.recheck) this.changed.add(path);
    if (this.#server.headers?.test(path) ?? true) this.generation++;
  }

  #sendOpen(document: Document): void {
    const { path, text } = document.shown;
    const languageId = this.#server.languageId(path);
    const textDocument = { uri: this.uriOf(path), version: document.version, text, languageId };
    document.openedIn = this.generation;
    this.#connection.notify("textDocument/didOpen", { textDocument });
  }

  #sendClose(path: string): void {
    this.#connection.notify("textDocument/didClose", { textDocument: { uri: this.uriOf(path) } });
  }

  /** For a file that the server does not open itself. Without `changes`, it goes back to the text on disk. */
  #tellAside(path: string, changes: { text: string }[] | undefined): boolean {
    const { opens } = this.#server;
    if (!opens || opens.files.test(path)) return false;
    this.#connection.notify(opens.others, { uri: this.uriOf(path), changes });
    return true;
  }

  #readStamps(snapshot: Snapshot): Map<string, string> {
    const { languageId, manifests, includedManifests, installed } = this.#server;
    const isRead = (path: string) => languageId(path) || manifests?.test(path);
    const indexed = snapshot.files.map(({ path }) => path).filter(isRead);
    const ignored = ignoredFiles(snapshot, isRead).map((path) => IGNORED + path);
    const stamps = new Map<string, string>();
    for (const path of [
      ...indexed,
      ...(includedManifests?.(snapshot, indexed) ?? []),
      ...ignored,
      ...(installed ? [installed] : []),
    ]) {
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

function differences(before: Map<string, string>, after: Map<string, string>): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}
