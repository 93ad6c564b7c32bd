import type { UpdateOptions } from "@neurospec/core-index";
import type { Language } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import type { Name, Scope } from "../languages/model/model.js";
import type { LanguageServer } from "../languages/server.js";
import type { Environment } from "../project/programs.js";
import type { Snapshot } from "../project/snapshot.js";
import { type Basis, noServerFor } from "./basis.js";
import type { Resolution, Resolver } from "./resolver.js";
import type { ServerPool } from "./servers/pool.js";
import { RoutingResolver } from "./servers/routing-resolver.js";
import { ServerResolver } from "./servers/server-resolver.js";
import type { SyntaxResolver } from "./syntax/syntax-resolver.js";

/** What one call works with: a snapshot of the project, and the best resolver for each language in it. */
export class Analysis {
  readonly snapshot: Snapshot;
  readonly syntax: SyntaxResolver;
  readonly env: Environment;
  /** One entry for each language that has been asked about. */
  readonly basis: Basis[] = [];
  readonly #servers: ServerPool;
  readonly #onProgress: UpdateOptions["onProgress"];
  readonly #resolvers = new Map<Language, Promise<Resolver>>();
  #before: Analysis | undefined;
  #steps = 0;

  constructor(syntax: SyntaxResolver, servers: ServerPool, onProgress?: UpdateOptions["onProgress"]) {
    this.snapshot = syntax.snapshot;
    this.syntax = syntax;
    this.env = servers.env;
    this.#servers = servers;
    this.#onProgress = onProgress;
  }

  /** The same for a snapshot with planned texts. */
  in(snapshot: Snapshot): Analysis {
    const planned = new Analysis(this.syntax.in(snapshot), this.#servers);
    planned.#before = this;
    return planned;
  }

  resolverFor(language: Language): Promise<Resolver> {
    const resolver =
      this.#resolvers.get(language) ??
      this.#before?.resolverFor(language).then((each) => each.in(this.snapshot)) ??
      this.#start(language);
    this.#resolvers.set(language, resolver);
    return resolver;
  }

  resolverOf({ scope }: { scope: Scope }): Promise<Resolver> {
    return this.resolverFor(languageOf(scope.path) as Language);
  }

  /** `sought` is the language of the symbol that is being looked for. */
  async resolve(name: Name, sought?: Language): Promise<Resolution> {
    return (name.framework || sought?.generatesCode ? this.syntax : await this.resolverOf(name)).resolve(name);
  }

  report(message: string): void {
    this.snapshot.signal?.throwIfAborted();
    this.#onProgress?.({ message, done: ++this.#steps });
  }

  async #start(language: Language): Promise<Resolver> {
    const main = (await this.#connect(language.title, language.server)) ?? this.syntax;
    const companions = language.server?.companions;
    return companions
      ? new RoutingResolver(main, this.syntax, companions, (each) => this.#connect(each.title, each))
      : main;
  }

  async #connect(title: string, server: LanguageServer | undefined): Promise<ServerResolver | undefined> {
    this.report(`Loading the ${title} project`);
    const session = server ? await this.#servers.sessionFor(server, this.snapshot) : noServerFor(title);
    if (typeof session === "string") {
      const isMissing = server && session.endsWith(server.install);
      this.basis.push({ language: title, advice: session, ...(isMissing ? { missing: server.name } : {}) });
      return undefined;
    }
    this.basis.push({ language: title, server: session.server.name });
    return new ServerResolver(session, this.syntax);
  }
}
