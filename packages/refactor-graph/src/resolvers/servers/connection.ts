import type { ChildProcess } from "node:child_process";
import { setMaxListeners } from "node:events";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import spawn from "cross-spawn";
import {
  type ConfigurationParams,
  createMessageConnection,
  ErrorCodes,
  LSPErrorCodes,
  type MessageConnection,
  type PublishDiagnosticsParams,
  ResponseError,
} from "vscode-languageserver-protocol/node";
import type { LanguageServer, Launch } from "../../languages/server.js";
import type { Environment } from "../../project/programs.js";

/** A server that says nothing for this long, while it owes an answer, is taken to hang. */
const SILENCE_MS = 300_000;
const MAX_REMEMBERED = 20_000;
const RETRIES = 5;
const RETRIED: number[] = [LSPErrorCodes.ContentModified, LSPErrorCodes.ServerCancelled];

const CAPABILITIES = {
  general: { positionEncodings: ["utf-16"] },
  workspace: { configuration: true, workspaceFolders: true, didChangeWatchedFiles: { dynamicRegistration: true } },
  textDocument: { diagnostic: { dynamicRegistration: true }, publishDiagnostics: { versionSupport: true } },
  experimental: { serverStatusNotification: true },
};

/** One running language server. When it ends, whatever waits for it fails with `server_stopped`. */
export class Connection {
  running = true;
  /** The requests that it has said it does not know. */
  readonly unsupported: Set<string> = new Set();
  readonly diagnosticListeners: Set<(published: PublishDiagnosticsParams) => void> = new Set();
  /** Settles when it can answer. */
  readonly loaded: Promise<void>;
  readonly exited: Promise<void>;
  readonly #name: string;
  readonly #child: ChildProcess;
  readonly #rpc: MessageConnection;
  readonly #quiescent: Promise<void>;
  readonly #waiting = new Set<(error: unknown) => void>();
  readonly #watchdog = setTimeout(() => this.#waiting.size > 0 && void this.close(), SILENCE_MS).unref();
  #answers = new Map<string, unknown>();

  constructor(server: LanguageServer, program: string, root: string, launch: Launch, env: Environment) {
    const { args, env: own, settings } = launch;
    const { status } = server;
    this.#name = server.name;
    // Outside the project, so that nothing of it is found by a relative path, and Windows does not lock its folder.
    const options = { cwd: tmpdir(), env: { ...env, ...own }, windowsHide: true };
    const child = spawn(launch.program ?? program, args, { ...options, stdio: ["pipe", "pipe", "ignore"] });
    if (!child.stdin || !child.stdout) throw this.#stopped();
    this.#child = child;
    this.#rpc = createMessageConnection(child.stdout, child.stdin);
    this.exited = new Promise<void>((resolve) => child.once("exit", () => resolve()).on("error", () => resolve())).then(
      () => {
        this.running = false;
        clearTimeout(this.#watchdog);
        for (const fail of this.#waiting) fail(this.#stopped());
        this.#rpc.dispose();
      },
    );
    this.#quiescent = new Promise((resolve) => {
      if (!status) return resolve();
      this.#rpc.onNotification(status.notification, (params) => {
        this.#answers = new Map();
        if (status.isReady(params)) resolve();
      });
    });
    this.#rpc.onRequest("workspace/configuration", ({ items }: ConfigurationParams) =>
      items.map(({ section = "" }) => settings?.[section] ?? null),
    );
    this.#rpc.onNotification("textDocument/publishDiagnostics", (published: PublishDiagnosticsParams) => {
      for (const listener of this.diagnosticListeners) listener(published);
    });
    this.#rpc.onRequest(() => null);
    this.#rpc.listen();
    this.loaded = this.#initialize(launch.workspace ?? root, launch);
    this.loaded.catch(() => {});
  }

  async #initialize(root: string, launch: Launch): Promise<void> {
    const rootUri = pathToFileURL(root).href;
    const { initializationOptions } = launch;
    const workspaceFolders = [{ uri: rootUri, name: basename(root) }];
    const params = { processId: process.pid, rootUri, workspaceFolders, initializationOptions };
    await this.request("initialize", { ...params, capabilities: CAPABILITIES });
    this.notify("initialized", {});
    await this.wait(() => this.#quiescent, undefined);
  }

  notify(method: string, params: object): void {
    this.#answers = new Map();
    // The next request reports a server that has gone.
    if (this.running) (async () => this.#rpc.sendNotification(method, params))().catch(() => {});
  }

  /** A request about the code. Its answer holds until the server is next told of a change. */
  async ask<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result | null | undefined> {
    signal?.throwIfAborted();
    const [answers, key] = [this.#answers, method + JSON.stringify(params)];
    if (answers.has(key)) return answers.get(key) as Result | null;
    const answer = await this.request<Result>(method, params, signal);
    if (answer !== undefined && answers.size < MAX_REMEMBERED) answers.set(key, answer);
    return answer;
  }

  /** Gives `undefined` when the server answers with an error, as some do for a place that they cannot analyse. */
  async request<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result | null | undefined> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.wait(() => this.#rpc.sendRequest<Result | null>(method, params), signal);
      } catch (error) {
        signal?.throwIfAborted();
        const isAnswer = error instanceof ResponseError && (error.code > -32090 || error.code < -32099);
        if (!isAnswer || !this.running) throw this.#stopped(error);
        if (error.code === ErrorCodes.MethodNotFound) this.unsupported.add(method);
        if (!RETRIED.includes(error.code) || attempt === RETRIES) return undefined;
        await sleep(20 * 2 ** attempt);
      }
    }
  }

  /** A server holds nothing that has to be saved. Its children end when their input does. */
  async close(): Promise<void> {
    this.running = false;
    this.#child.stdin?.destroy();
    this.#child.kill("SIGKILL");
    await this.exited;
    this.#child.stdout?.destroy();
  }

  /** Waits for something that the server owes, unless it stops or the call is cancelled. */
  async wait<Result>(start: () => Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
    signal?.throwIfAborted();
    if (!this.running) throw this.#stopped();
    let fail: (error: unknown) => void = () => {};
    const abort = () => fail(signal?.reason);
    try {
      return await new Promise<Result>((resolve, reject) => {
        fail = reject;
        this.#waiting.add(fail);
        this.#watchdog.refresh();
        if (signal) setMaxListeners(0, signal);
        signal?.addEventListener("abort", abort);
        start().then(resolve, reject);
      });
    } finally {
      this.#waiting.delete(fail);
      this.#watchdog.refresh();
      signal?.removeEventListener("abort", abort);
    }
  }

  #stopped(cause?: unknown): NeuroSpecError {
    if (cause instanceof NeuroSpecError) return cause;
    const detail = cause === undefined ? "" : `: ${messageOf(cause)}`;
    return new NeuroSpecError("server_stopped", `${this.#name} stopped${detail}`, { hint: "Try again.", cause });
  }
}
