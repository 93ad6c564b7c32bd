import { messageOf } from "@neurospec/base/errors";
import type { Language } from "../../languages/language.js";
import { LANGUAGES } from "../../languages/languages.js";
import type { LanguageServer } from "../../languages/server.js";
import { type Environment, withoutProject } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import { Connection } from "./connection.js";
import { Session } from "./session.js";

export interface LanguageServerStatus {
  name: string;
  language: string;
  /** The program that would be started. It is absent when none works. */
  program?: string;
  /** How to get it. */
  install: string;
  /** The variable that names another program, or turns this server `off`. */
  override: string;
}

/**
 * Says which language servers can be used, and how to install the others. It starts none.
 *
 * @example
 * const missing = (await languageServers(process.env)).filter(({ program }) => !program);
 */
export function languageServers(env: Environment): Promise<LanguageServerStatus[]> {
  const statusOf = async (language: string, server: LanguageServer) => {
    const { name, install, override } = server;
    return { name, language, program: await findProgram(server, withoutProject(env, undefined)), install, override };
  };
  return Promise.all(LANGUAGES.flatMap(({ title, server }) => (server ? statusOf(title, server) : [])));
}

async function findProgram(server: LanguageServer, env: Environment): Promise<string | undefined> {
  const chosen = env[server.override];
  if (chosen === "off") return undefined;
  for (const program of chosen ? [chosen] : server.candidates(env)) {
    if (await server.probe(program, env)) return program;
  }
  return undefined;
}

/** The language servers of one project. Each starts on first use, and again after it has stopped. */
export class ServerPool {
  readonly env: Environment;
  readonly #sessions = new Map<LanguageServer, Session>();
  /** So that two calls never start a server each. */
  readonly #starting = new Map<LanguageServer, Promise<unknown>>();

  constructor(root: string, env: Environment) {
    this.env = withoutProject(env, root);
  }

  /** A server that knows this state of the project, or else why there is none and how to get one. */
  async sessionFor({ server, title }: Language, snapshot: Snapshot): Promise<Session | string> {
    if (!server) return `No language server is supported for ${title}.`;
    const attempt = Promise.resolve(this.#starting.get(server)).then(
      async () => (await this.#resume(server, snapshot)) ?? this.#start(server, snapshot),
    );
    this.#starting.set(server, Promise.allSettled([attempt]));
    try {
      const isOff = this.env[server.override] === "off";
      return (
        (await attempt) ??
        (isOff ? `${server.override} is off.` : `For exact answers install ${server.name}: ${server.install}`)
      );
    } catch (error) {
      snapshot.signal?.throwIfAborted();
      await this.#sessions.get(server)?.connection.close();
      return `${server.name} could not be used (${messageOf(error)}).`;
    }
  }

  /** The pool can be used again afterwards. */
  async stop(): Promise<void> {
    const sessions = [...this.#sessions.values()];
    this.#sessions.clear();
    await Promise.all(sessions.map(({ connection }) => connection.close()));
  }

  async #resume(server: LanguageServer, snapshot: Snapshot): Promise<Session | undefined> {
    const session = this.#sessions.get(server);
    // One that stops while it is awaited is simply started again.
    await session?.connection.ready(snapshot.signal).catch(() => snapshot.signal?.throwIfAborted());
    return session?.catchUp(snapshot) ? session : void (await session?.connection.close());
  }

  async #start(server: LanguageServer, snapshot: Snapshot): Promise<Session | undefined> {
    const program = await findProgram(server, this.env);
    if (!program) return undefined;
    const launch = await server.launch(snapshot, this.env);
    snapshot.signal?.throwIfAborted();
    const session = new Session(server, new Connection(server, program, snapshot.root, launch, this.env), snapshot);
    this.#sessions.set(server, session);
    await session.connection.ready(snapshot.signal);
    return session;
  }
}
