import { NeuroSpecError } from "@neurospec/base/errors";
import { DiagnosticSeverity, type Diagnostic as Reported } from "vscode-languageserver-protocol";
import type { Diagnostic, LanguageServer, Launch } from "../../languages/server.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Connection } from "./connection.js";
import { Documents } from "./documents.js";
import { Reports } from "./reports.js";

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
  readonly launch: Launch;
  readonly connection: Connection;
  readonly documents: Documents;
  /** The open files whose text may not be the one on disk. */
  readonly unsettled: Set<string> = new Set();
  /** The latest state of the disk that the server was told of. */
  latest: Snapshot;
  /** Settles when the server has loaded the project, or has failed to. */
  readonly loaded: Promise<void>;
  readonly #reports: Reports;
  #current: { view: View; displayed: Promise<void>; requests: Promise<unknown>[] } | undefined;

  constructor(server: LanguageServer, connection: Connection, launch: Launch, snapshot: Snapshot) {
    this.server = server;
    this.launch = launch;
    this.connection = connection;
    this.documents = new Documents(connection, server, launch, snapshot);
    this.latest = snapshot;
    this.#reports = new Reports(server, connection, this.documents);
    this.loaded = connection.loaded.then(() => this.#confirm(launch.samples ?? [], snapshot));
    this.loaded.catch(() => {});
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
      this.#current = { view, displayed: earlier.then(() => this.#display(view)), requests: [] };
    }
    const result = this.#current.displayed.then(work);
    this.#current.requests.push(result);
    return result;
  }

  /** The errors in an open file, or `undefined` if the server could not check it. To be called in a turn. */
  async diagnostics(path: string, snapshot: Snapshot): Promise<Diagnostic[] | undefined> {
    const { documents } = this;
    const uri = documents.uriOf(path);
    const reported = await this.#reports.of(path, snapshot.signal);
    if (this.#blindSpot(reported)) return undefined;
    return reported
      ?.filter(({ severity, range }) => severity === DiagnosticSeverity.Error && !documents.isAdded(path, range.start))
      .filter(({ message }) => !this.launch.isNoise?.(String(message)))
      .map(({ range, code, message }) => {
        const [start = 0, end = 0] = [range.start, range.end].map((at) => documents.placeOf(uri, at, snapshot).offset);
        return { path, line: range.start.line + 1, start, end, code: String(code), message: String(message) };
      });
  }

  /** A header is closed for a moment when it is checked, and no other file may be read against the disk meanwhile. */
  async #display(view: View): Promise<void> {
    await view.display([...this.unsettled]);
    const headers = [...this.unsettled].filter(
      (path) => this.server.headers?.test(path) && this.documents.isOpen(path),
    );
    for (const path of headers) await this.#reports.of(path, view.snapshot.signal);
  }

  /** A server that could not load the project goes on answering, so it has to show that it can check some file. */
  async #confirm(samples: string[], snapshot: Snapshot): Promise<void> {
    const causes: string[] = [];
    for (const file of samples.flatMap((path) => snapshot.file(path) ?? [])) {
      this.documents.show(file, []);
      const reported = await this.#reports.of(file.path, undefined);
      const blindSpot = this.#blindSpot(reported);
      if (reported && !blindSpot) return;
      causes.push(`${file.path}: ${String(blindSpot?.message ?? "it gave no answer").replace(/\n.*/s, "")}`);
    }
    if (causes.length > 0) throw new NeuroSpecError("no_project", `it cannot load ${causes[0]}`);
  }

  #blindSpot(reported: Reported[] | undefined): Reported | undefined {
    return reported?.find(({ code }) => this.server.blindCodes?.includes(String(code)));
  }
}
