import { DiagnosticSeverity, type Diagnostic as Reported } from "vscode-languageserver-protocol";
import type { Diagnostic, LanguageServer } from "../../languages/server.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Connection } from "./connection.js";
import { Documents } from "./documents.js";

const PULL = "textDocument/diagnostic";
/** How long a server may take to push the errors of a file, and how long it must then be quiet if it names no version. */
const PUSH_TIMEOUT_MS = 60_000;
const PUSH_QUIET_MS = 2000;

/** One state of the project that a server can be asked about. */
export interface View {
  readonly snapshot: Snapshot;
  /** Shows the server this view's texts of the files that it has opened, and of these. */
  display(paths: string[]): Promise<void>;
}

/**
 * A running server, shared by all calls. It holds one text of each file, while a refactoring asks about planned texts
 * and a read about the real ones. So they take turns, request by request, and each turn starts by showing its texts.
 */
export class Session {
  readonly server: LanguageServer;
  readonly connection: Connection;
  readonly documents: Documents;
  /** The open files whose text may not be the one on disk. */
  readonly unsettled: Set<string> = new Set();
  /** The latest state of the disk that the server was told of. */
  latest: Snapshot;
  #namesVersions = false;
  #current: { view: View; displayed: Promise<void>; requests: Promise<unknown>[] } | undefined;

  constructor(server: LanguageServer, connection: Connection, snapshot: Snapshot) {
    this.server = server;
    this.connection = connection;
    this.documents = new Documents(connection, server, snapshot);
    this.latest = snapshot;
  }

  /** Tells the server what has changed on disk. Gives `false` if it has to be started again instead. */
  catchUp(snapshot: Snapshot): boolean {
    const changed = this.connection.running ? this.documents.catchUp(snapshot) : undefined;
    for (const path of changed ?? []) this.unsettled.add(path);
    this.latest = snapshot;
    return changed !== undefined;
  }

  /** Requests of one view run together, until another view asks for a turn. */
  inTurn<Result>(view: View, work: () => Result | Promise<Result>): Promise<Result> {
    if (this.#current?.view !== view) {
      const earlier = Promise.allSettled(this.#current?.requests ?? []);
      this.#current = { view, displayed: earlier.then(() => view.display([...this.unsettled])), requests: [] };
    }
    const result = this.#current.displayed.then(work);
    this.#current.requests.push(result);
    return result;
  }

  /** The errors in an open file. To be called in a turn. */
  async diagnostics(path: string, snapshot: Snapshot): Promise<Diagnostic[] | undefined> {
    const { connection, documents } = this;
    const uri = documents.uriOf(path);
    const pulled = connection.unsupported.has(PULL)
      ? undefined
      : await connection.request<{ items?: Reported[] }>(PULL, { textDocument: { uri } }, snapshot.signal);
    const reported = connection.unsupported.has(PULL)
      ? await this.#pushed(path, snapshot.signal)
      : pulled && (pulled.items ?? []);
    return reported
      ?.filter(({ severity, range }) => severity === DiagnosticSeverity.Error && !documents.isAdded(path, range.start))
      .map(({ range, code, message }) => {
        const [start = 0, end = 0] = [range.start, range.end].map((at) => documents.placeOf(uri, at, snapshot).offset);
        return { path, line: range.start.line + 1, start, end, code: String(code), message: String(message) };
      });
  }

  async #pushed(path: string, signal: AbortSignal | undefined): Promise<Reported[] | undefined> {
    const { connection, documents } = this;
    const uri = decodeURIComponent(documents.uriOf(path));
    let timer: NodeJS.Timeout | undefined;
    let listener: Parameters<typeof connection.diagnosticListeners.add>[0] = () => {};
    const published = new Promise<Reported[] | undefined>((resolve) => {
      const expected = documents.reopen(path);
      timer = setTimeout(resolve, PUSH_TIMEOUT_MS, undefined);
      listener = ({ uri: about, version, diagnostics }) => {
        this.#namesVersions ||= version !== undefined;
        const isUnnumbered = !this.#namesVersions;
        if (decodeURIComponent(about) !== uri || (version !== expected && !isUnnumbered)) return;
        // Closing the file may bring an empty list of its own, which must not be taken for the answer.
        clearTimeout(timer);
        timer = setTimeout(resolve, isUnnumbered ? PUSH_QUIET_MS : 0, diagnostics);
      };
      connection.diagnosticListeners.add(listener);
    });
    try {
      return await connection.wait(() => published, signal);
    } finally {
      clearTimeout(timer);
      connection.diagnosticListeners.delete(listener);
    }
  }
}
