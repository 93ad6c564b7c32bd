import { DiagnosticSeverity, type FullDocumentDiagnosticReport, type Location } from "vscode-languageserver-protocol";
import type { Snapshot } from "../project/snapshot.js";
import type { Place, SourceFile } from "../project/source-file.js";
import { type CompilerError, isOutside, type Resolver } from "../references/resolver.js";
import type { Connection } from "./connection.js";
import type { Documents } from "./documents.js";
import type { ServerKind } from "./server-kind.js";

export interface Session {
  kind: ServerKind;
  connection: Connection;
  documents: Documents;
}

/** Puts questions about one snapshot to a language server. */
export class ServerResolver implements Resolver {
  readonly snapshot: Snapshot;
  readonly server: ServerKind;
  readonly #session: Session;
  readonly #loaded = new Set<string>();

  constructor(session: Session, snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.server = session.kind;
    this.#session = session;
  }

  /** A server answers only for the projects that it has loaded, and it loads those of the files that are open. */
  async load(paths: string[]): Promise<void> {
    const { snapshot, server } = this;
    const wanted = new Set(paths.filter((path) => server.languageId(path) && !this.#loaded.has(path)));
    if (wanted.size === 0) return;
    const links = await server.links?.(snapshot, [...wanted]);
    for (const path of new Set([...wanted, ...(links?.keys() ?? [])])) {
      const file = server.languageId(path) && snapshot.file(path);
      if (!file) continue;
      this.#session.documents.show(file, links?.get(path) ?? []);
      this.#loaded.add(path);
    }
  }

  definitions(place: Place): Promise<Place[]> {
    return this.#locate("textDocument/definition", place);
  }

  async references(place: Place): Promise<Place[]> {
    const ask = () => this.#locate("textDocument/references", place, { context: { includeDeclaration: true } });
    const found = await ask();
    // The server may decode a file that it reads by itself in another way, so positions count only in open files.
    const unopened = found.filter((each) => !isOutside(each) && !this.#session.documents.isOpen(each.path));
    await this.load(unopened.map(({ path }) => path));
    return unopened.length > 0 ? ask() : found;
  }

  async relatives(place: Place): Promise<Place[]> {
    if (this.server.listsFamilies) return [];
    const methods = ["textDocument/declaration", "textDocument/implementation"];
    return (await Promise.all(methods.map((method) => this.#locate(method, place)))).flat();
  }

  async errors(path: string): Promise<CompilerError[]> {
    const { connection, documents } = this.#session;
    if (!documents.isOpen(path)) return [];
    const params = { textDocument: { uri: documents.uriOf(path) } };
    const { signal } = this.snapshot;
    const report = await connection.request<FullDocumentDiagnosticReport>("textDocument/diagnostic", params, signal);
    if (!report) return [{ line: 1, code: "unchecked", message: `${this.server.name} could not check this file.` }];
    return (report.items ?? [])
      .filter(({ severity, range }) => severity === DiagnosticSeverity.Error && !documents.isAdded(path, range.start))
      .map(({ range, code, message }) => ({
        line: range.start.line + 1,
        code: String(code),
        message: String(message),
      }));
  }

  async supposing<Result>(changed: SourceFile[], work: (resolver: Resolver) => Promise<Result>): Promise<Result> {
    const { documents, connection } = this.#session;
    const paths = changed.map(({ path }) => path);
    try {
      const supposed = new ServerResolver(this.#session, this.snapshot.with(changed));
      await supposed.load(paths);
      const result = await work(supposed);
      for (const path of paths) {
        this.#loaded.delete(path);
        if (!this.snapshot.file(path)) documents.hide(path);
      }
      await this.load(paths);
      return result;
    } catch (error) {
      // It still holds texts that were never written.
      await connection.close();
      throw error;
    }
  }

  async #locate(method: string, place: Place, extra?: object): Promise<Place[]> {
    const { connection, documents } = this.#session;
    const position = documents.positionOf(place);
    if (!position) return [];
    const found = await connection.ask<Location | Location[]>(method, { ...position, ...extra }, this.snapshot.signal);
    return [found ?? []].flat().flatMap((location) => {
      const at = documents.placeOf(location, this.snapshot);
      return documents.isAdded(at.path, location.range.start) ? [] : [at];
    });
  }
}
