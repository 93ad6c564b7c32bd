// Gets the diagnostics of an open file. A server gives them when it is asked, or else pushes them in its own time, and
// then a list about an older text, or the empty one that follows a close, must not be taken for the answer.
import type { PublishDiagnosticsParams, Diagnostic as Reported } from "vscode-languageserver-protocol";
import type { LanguageServer } from "../../languages/server.js";
import type { Connection } from "./connection.js";
import type { Documents } from "./documents.js";

const PULL = "textDocument/diagnostic";
/** How long a server may take to push the errors of a file, and how long it must then be quiet if it names no version. */
const PUSH_TIMEOUT_MS = 60_000;
const PUSH_QUIET_MS = 2000;

type Report = Reported[] | undefined;

export class Reports {
  readonly #server: LanguageServer;
  readonly #connection: Connection;
  readonly #documents: Documents;
  /** The last push about each file, by its decoded URI. */
  readonly #pushed = new Map<string, PublishDiagnosticsParams>();
  readonly #known = new Map<string, { state: string; report: Promise<Report> }>();
  #namesVersions = false;
  #takenIn: Promise<void> = Promise.resolve();

  constructor(server: LanguageServer, connection: Connection, documents: Documents) {
    this.#server = server;
    this.#connection = connection;
    this.#documents = documents;
    connection.diagnosticListeners.add((published) => {
      this.#namesVersions ||= published.version !== undefined;
      this.#pushed.set(decodeURIComponent(published.uri), published);
    });
  }

  /** Gives `undefined` if the server has no answer. */
  async of(path: string, signal: AbortSignal | undefined): Promise<Report> {
    const connection = this.#connection;
    // A server that guesses is asked for every name, and so its reports are kept.
    if (!this.#server.guesses && !connection.unsupported.has(PULL)) {
      const textDocument = { uri: this.#documents.uriOf(path) };
      const pulled = await connection.request<{ items?: Reported[] }>(PULL, { textDocument }, signal);
      if (!connection.unsupported.has(PULL)) return pulled ? (pulled.items ?? []) : undefined;
    }
    const state = () => `${this.#documents.generation} ${this.#documents.versionOf(path)}`;
    const known = this.#known.get(path);
    const report = known?.state === state() ? known.report : this.#fetch(path);
    this.#known.set(path, { state: state(), report });
    return connection.wait(() => report, signal);
  }

  #fetch(path: string): Promise<Report> {
    const uri = this.#documents.uriOf(path);
    const request = this.#server.recheck?.(uri);
    const key = decodeURIComponent(uri);
    const report = request ? this.#recheck(key, request) : this.#nextPush(key, path);
    // A call that was cancelled no longer awaits it.
    report.catch(() => {});
    return report;
  }

  async #recheck(uri: string, request: [string, object]): Promise<Report> {
    await this.#takeInChanges();
    this.#pushed.delete(uri);
    await this.#connection.request(...request);
    return this.#pushed.get(uri)?.diagnostics;
  }

  /** Until a changed file has been checked itself, the server checks others against its earlier declarations. */
  #takeInChanges(): Promise<unknown> {
    const documents = this.#documents;
    const sent = Array.from(documents.changed, (path) => {
      const request = documents.isOpen(path) && this.#server.recheck?.(documents.uriOf(path));
      return request && this.#connection.request(...request);
    });
    documents.changed.clear();
    this.#takenIn = Promise.allSettled([this.#takenIn, ...sent]).then(() => {});
    return this.#takenIn;
  }

  async #nextPush(uri: string, path: string): Promise<Report> {
    const [connection, documents] = [this.#connection, this.#documents];
    if (!this.#namesVersions || !documents.isFresh(path)) documents.reopen(path);
    const expected = documents.versionOf(path);
    const last = this.#pushed.get(uri);
    if (last && last.version === expected) return last.diagnostics;

    let timer: NodeJS.Timeout | undefined;
    let listener: (published: PublishDiagnosticsParams) => void = () => {};
    const published = new Promise<Report>((resolve) => {
      const settleIn = (ms: number, report: Report) => {
        clearTimeout(timer);
        timer = setTimeout(resolve, ms, report);
      };
      let isAnswered = false;
      settleIn(PUSH_TIMEOUT_MS, undefined);
      listener = ({ uri: about, version, diagnostics }) => {
        const isThisFile = decodeURIComponent(about) === uri;
        if (isThisFile && version === expected) return resolve(diagnostics);
        if (isThisFile && !this.#namesVersions) {
          isAnswered = true;
          settleIn(PUSH_QUIET_MS, diagnostics);
        }
        // The server is still working through its queue, or what it sent without a version was not the answer.
        else if (this.#namesVersions || !isAnswered) settleIn(PUSH_TIMEOUT_MS, undefined);
      };
      connection.diagnosticListeners.add(listener);
    });
    try {
      return await connection.wait(() => published, undefined);
    } finally {
      clearTimeout(timer);
      connection.diagnosticListeners.delete(listener);
    }
  }
}
