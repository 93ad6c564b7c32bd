import { messageOf } from "@neurospec/base/errors";
import type { Dialect } from "../languages/dialect.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Resolver } from "../references/resolver.js";
import { SyntaxResolver } from "../syntax/syntax-resolver.js";
import { Connection } from "./connection.js";
import { Documents } from "./documents.js";
import { withoutProject } from "./programs.js";
import type { Environment, ServerKind } from "./server-kind.js";
import { findProgram, SERVER_KINDS } from "./server-kinds.js";
import { ServerResolver, type Session } from "./server-resolver.js";

/** What an answer about one language rests on. */
export interface Basis {
  language: string;
  /** The language server. It is absent when only syntax was used. */
  server?: string;
  /** Why there was no server, and how to get one. */
  advice?: string;
}

/** The language servers of one project. Each starts on first use, and again after it has stopped. */
export class ServerPool {
  readonly env: Environment;
  readonly #sessions = new Map<ServerKind, Session>();

  constructor(root: string, env: Environment) {
    this.env = withoutProject(env, root);
  }

  async resolverFor(dialect: Dialect, snapshot: Snapshot): Promise<{ resolver: Resolver; basis: Basis }> {
    const language = dialect.title;
    const syntax = (advice: string) => ({ resolver: new SyntaxResolver(snapshot), basis: { language, advice } });
    const kind = SERVER_KINDS.find((each) => each.dialect === dialect);
    if (!kind) return syntax(`No language server is supported for ${language}.`);
    try {
      const resolver = (await this.#resume(kind, snapshot)) ?? (await this.#start(kind, snapshot));
      if (resolver) return { resolver, basis: { language, server: kind.name } };
      const isOff = this.env[kind.override] === "off";
      return syntax(isOff ? `${kind.override} is off.` : `For exact answers install ${kind.name}: ${kind.install}`);
    } catch (error) {
      snapshot.signal?.throwIfAborted();
      await this.#sessions.get(kind)?.connection.close();
      return syntax(`${kind.name} could not be used (${messageOf(error)}). To install it: ${kind.install}`);
    }
  }

  /** The pool can be used again afterwards. */
  async stop(): Promise<void> {
    const sessions = [...this.#sessions.values()];
    this.#sessions.clear();
    await Promise.all(sessions.map(({ connection }) => connection.close()));
  }

  async #resume(kind: ServerKind, snapshot: Snapshot): Promise<Resolver | undefined> {
    const session = this.#sessions.get(kind);
    // One that stops while it is awaited is simply started again.
    await session?.connection.ready(snapshot.signal).catch(() => snapshot.signal?.throwIfAborted());
    const changed = session?.connection.running ? session.documents.catchUp(snapshot) : undefined;
    if (!session || !changed) return void (await session?.connection.close());
    const resolver = new ServerResolver(session, snapshot);
    await resolver.load(changed).catch(async (error) => {
      // It would never be shown these files again.
      await session.connection.close();
      throw error;
    });
    return resolver;
  }

  async #start(kind: ServerKind, snapshot: Snapshot): Promise<Resolver | undefined> {
    const program = await findProgram(kind, this.env);
    if (!program) return undefined;
    const launch = await kind.launch(snapshot, this.env);
    snapshot.signal?.throwIfAborted();
    const connection = new Connection(kind, program, snapshot.root, launch, this.env);
    const session = { kind, connection, documents: new Documents(connection, kind, snapshot) };
    this.#sessions.set(kind, session);
    await connection.ready(snapshot.signal);
    return new ServerResolver(session, snapshot);
  }
}
