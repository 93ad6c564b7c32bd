// What the readers of the web frameworks ask of a project.
import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { GAP, PREFIX_GAP } from "./patterns.js";
import { type Call, type Definition, isDefinition, nameOf, type Sketch, settingNameOf, type Term } from "./terms.js";
import { inTurn, type Sources, type Value, Values } from "./values.js";

const MAX_WRAPPERS = 5;

/** The function or class that serves a route, at its name. One without a name has the offset of its end. */
export type Handler = Place & { end?: number };

export class RouteProject {
  readonly snapshot: Snapshot;
  readonly values: Values;
  /** The strings that make the paths of routes, which are therefore no requests. */
  readonly paths: Set<string> = new Set();
  readonly #sources: Sources;

  constructor(sources: Sources) {
    this.snapshot = sources.snapshot;
    this.values = new Values(sources);
    this.#sources = sources;
  }

  sketch(path: string): Promise<Sketch | undefined> {
    return this.#sources.sketch(path);
  }

  async calls(paths: string[]): Promise<Call[]> {
    return (await this.snapshot.map(paths, (path) => this.sketch(path))).flatMap((sketch) => sketch?.calls ?? []);
  }

  async definitions(paths: string[]): Promise<Definition[]> {
    return (await this.snapshot.map(paths, (path) => this.sketch(path))).flatMap((sketch) => sketch?.definitions ?? []);
  }

  /** The paths that a term may be, with a gap for what is not known. Without one there is the empty path. */
  async pathsOf(term: Term | undefined, bound?: Value["bound"]): Promise<string[]> {
    const all = term ? await this.values.strings({ term, bound }, { asksCallers: true }) : [];
    for (const piece of all.flat()) if (piece.kind === "text") this.paths.add(keyOf(piece));
    const paths = all.map((pieces) =>
      pieces
        .map((each) => (each.kind === "text" ? each.text : /prefix/i.test(settingNameOf(each)) ? PREFIX_GAP : GAP))
        .join(""),
    );
    // A setting with a default counts as that default.
    const known = paths.filter((path) => !path.includes(GAP));
    return [...new Set(known.length > 0 ? known : paths.length > 0 ? paths : [""])];
  }

  /** The definition that a term means, behind any wrappers such as `catchErrors(show)`. */
  async handlerOf(term: Term | undefined, bound?: Value["bound"], depth = 0): Promise<Handler | undefined> {
    if (!term || depth > MAX_WRAPPERS) return undefined;
    const inner = (each: Term | undefined) => this.handlerOf(each, bound, depth + 1);
    if (isDefinition(term)) return handlerFor(term);
    if (term.kind === "list") return inner(term.items.at(-1));
    if (term.kind === "call") {
      const wrapped = term.gives ?? term.args.findLast(({ kind }) => /^(?:name|function|call)$/.test(kind));
      const found = await inner(wrapped);
      const isCallable = found?.end !== undefined || (wrapped && (await this.#mayRun({ term: wrapped, bound })));
      return (isCallable && found) || (await inner(term.callee)) || found;
    }
    const origins = await this.values.origins({ term, bound }, { stopsAt: () => true });
    const definition = origins.map((each) => each.term).find(isDefinition);
    if (definition?.name) return handlerFor(definition);
    const isParameter = term.kind === "name" && term.values?.[0]?.kind === "parameter";
    const declared = isParameter ? undefined : await this.declarationOf(term);
    return declared ?? (definition && handlerFor(definition));
  }

  async declarationOf(name: Place): Promise<Place | undefined> {
    return (await this.#sources.declarations(name))[0];
  }

  /** A class's methods, those of its supertypes included, and the names of the supertypes that are a library's. */
  async membersOf(type: Definition): Promise<{ members: Definition[]; libraryBases: string[] }> {
    const types = new Set([type]);
    const libraryBases: string[] = [];
    // A set also visits what is added while it is walked.
    for (const { bases } of types) {
      for (const { term } of await inTurn(bases, (term) => this.values.origins({ term }))) {
        if (term.kind === "class") types.add(term);
        else libraryBases.push(nameOf(term));
      }
    }
    const all = [...types].flatMap(({ members }) => members);
    return { members: all.filter((each) => all.find(({ name }) => name === each.name) === each), libraryBases };
  }

  /** The class that a term means, or makes an object or a view of. */
  async classOf(term: Term | undefined): Promise<Definition | undefined> {
    const named = term?.kind === "call" ? (term.receiver ?? term.callee) : term;
    const origins = named ? await this.values.origins({ term: named }) : [];
    return origins.map((each) => each.term).find((each): each is Definition => each.kind === "class");
  }

  methodIn(path: string, name: string): Promise<Place | undefined> {
    return this.#listed(path, (each) => each.name === name && each.kind === "method");
  }

  classIn(path: string): Promise<Place | undefined> {
    return this.#listed(path, ({ kind }) => kind === "class");
  }

  /** The index has it, so the file is not parsed. */
  async #listed(path: string, isWanted: (each: { name: string; kind: string }) => boolean): Promise<Place | undefined> {
    const found = (await this.snapshot.outline(path)).find(isWanted);
    return found && { path, offset: (this.snapshot.file(path)?.startOf(found.line) ?? 0) + found.column - 1 };
  }

  /** Whether an argument may be the function that a wrapper wraps, and no setting or database of a handler's factory. */
  async #mayRun(value: Value): Promise<boolean> {
    if (value.term.kind === "call") return true;
    return (await this.values.origins(value)).some(({ term }) => isDefinition(term));
  }
}

export function handlerFor({ path, offset, name, end }: Definition): Handler {
  return name ? { path, offset } : { path, offset, end };
}

export const placeOf = ({ path, offset }: Place): Place => ({ path, offset });

/** Those that share the most folders with a file. */
export function nearest<Item extends { path: string }>(items: Item[], path: string): Item[] {
  const folders = path.split("/").slice(0, -1);
  const shared = items.map((item) => {
    const own = item.path.split("/");
    const index = folders.findIndex((folder, at) => folder !== own[at]);
    return index < 0 ? folders.length : index;
  });
  const most = Math.max(...shared);
  return items.filter((_, index) => shared[index] === most);
}
