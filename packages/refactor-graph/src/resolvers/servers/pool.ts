import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { messageOf } from "@neurospec/base/errors";
import type { LanguageServer } from "../../languages/server.js";
import { type Environment, withoutProject } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import { Connection } from "./connection.js";
import { findProgram } from "./installed.js";
import { Session } from "./session.js";

/** The variable that says for how many seconds after its start a slow server is awaited. */
const WAIT = "NEUROSPEC_SERVER_WAIT";
const DEFAULT_WAIT_SECONDS = 5;
const MAX_WAIT_SECONDS = 3600;
/** A slow server that could not load the project is not started again for every call. */
const RETRY_MS = 5 * 60_000;

interface Started {
  session: Session;
  at: number;
  /** Settles when the server has ended, and its files are gone. */
  ended: Promise<void>;
}

/** The language servers of one project. Each starts on first use, and again after it has stopped. */
export class ServerPool {
  readonly env: Environment;
  readonly #started = new Map<LanguageServer, Started>();
  /** So that two calls never start a server each. */
  readonly #starting = new Map<LanguageServer, Promise<unknown>>();
  readonly #failures = new Map<LanguageServer, { at: number; session: Session; advice: string }>();

  constructor(root: string, env: Environment) {
    this.env = withoutProject(env, root);
  }

  /** A server that knows this state of the project, or else why there is none and how to get one. */
  sessionFor(server: LanguageServer, snapshot: Snapshot): Promise<Session | string> {
    const attempt = Promise.resolve(this.#starting.get(server)).then(() => this.#connect(server, snapshot));
    this.#starting.set(server, Promise.allSettled([attempt]));
    return attempt;
  }

  /** The pool can be used again afterwards. */
  async stop(): Promise<void> {
    this.#failures.clear();
    await Promise.all([...this.#started.keys()].map((server) => this.#stop(server)));
  }

  /** Why a server could not be used for a project, as far as that shows at once, or while a slow one is awaited. */
  async obstacleTo(server: LanguageServer, program: string, snapshot: Snapshot): Promise<string | undefined> {
    try {
      if (server.startsSlowly) await this.#loads(await this.#start(server, program, snapshot), snapshot);
      else await server.launch(snapshot, this.env, { program, scratch: () => tmpdir() });
    } catch (error) {
      snapshot.signal?.throwIfAborted();
      return messageOf(error);
    }
  }

  async #connect(server: LanguageServer, snapshot: Snapshot): Promise<Session | string> {
    const { name, override, install } = server;
    if (this.env[override] === "off") return `${override} is off.`;
    const failure = this.#failures.get(server);
    const isRecent = failure && performance.now() - failure.at < RETRY_MS;
    if (isRecent && !failure.session.documents.hasChanged(snapshot)) return failure.advice;
    const loading = `${name} is still loading the project. Ask again shortly, or set ${WAIT}=120 to wait for it.`;
    try {
      const earlier = this.#started.get(server);
      // One that has stopped meanwhile is simply started again.
      const isLoaded = await (earlier && this.#loads(earlier, snapshot))?.catch((error) => {
        if (error?.code !== "server_stopped") throw error;
        // A slow one that died while no call awaited it would otherwise be said to be loading for ever.
        return server.startsSlowly ? earlier?.session.loaded.then(() => undefined) : undefined;
      });
      if (isLoaded === false) return loading;
      if (isLoaded && earlier?.session.catchUp(snapshot)) return earlier.session;
      await this.#stop(server);

      const program = await findProgram(server, this.env);
      if (!program) return `For exact answers install ${name}: ${install}`;
      const started = await this.#start(server, program, snapshot);
      return (await this.#loads(started, snapshot)) ? started.session : loading;
    } catch (error) {
      snapshot.signal?.throwIfAborted();
      const advice = `${name} could not be used (${messageOf(error)}).`;
      const session = this.#started.get(server)?.session;
      if (session && server.startsSlowly) this.#failures.set(server, { at: performance.now(), session, advice });
      await this.#stop(server);
      return advice;
    }
  }

  /** Whether it is ready in time. It goes on loading when the wait ends, so the next call finds it further on. */
  async #loads({ session, at }: Started, { signal }: Snapshot): Promise<boolean> {
    const chosen = Number.parseFloat(this.env[WAIT] ?? "");
    const seconds = chosen >= 0 ? Math.min(chosen, MAX_WAIT_SECONDS) : DEFAULT_WAIT_SECONDS;
    let timer: NodeJS.Timeout | undefined;
    const outcome = new Promise<boolean>((resolve, reject) => {
      session.loaded.then(() => resolve(true), reject);
      const left = Math.max(0, at + seconds * 1000 - performance.now());
      if (session.server.startsSlowly) timer = setTimeout(resolve, left, false);
    });
    outcome.catch(() => {});
    return session.connection.wait(() => outcome, signal).finally(() => clearTimeout(timer));
  }

  async #start(server: LanguageServer, program: string, snapshot: Snapshot): Promise<Started> {
    let folder: string | undefined;
    const scratch = (name?: string, text = "") => {
      folder ??= realpathSync(mkdtempSync(join(tmpdir(), "neurospec-server-")));
      if (name) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), text);
      }
      return folder;
    };
    // A child of the server may hold a file for a while longer. What is left then is the system's to remove.
    const clean = async () => void (folder && (await rm(folder, { recursive: true, maxRetries: 3 }).catch(() => {})));
    try {
      const launch = await server.launch(snapshot, this.env, { program, scratch });
      snapshot.signal?.throwIfAborted();
      const connection = new Connection(server, program, snapshot.root, launch, this.env);
      const session = new Session(server, connection, launch, snapshot);
      const started = { session, at: performance.now(), ended: connection.exited.then(clean) };
      this.#started.set(server, started);
      return started;
    } catch (error) {
      await clean();
      throw error;
    }
  }

  async #stop(server: LanguageServer): Promise<void> {
    const started = this.#started.get(server);
    this.#started.delete(server);
    await started?.session.connection.close();
    await started?.ended;
  }
}
