// Works out what a term may hold, across files: through variables, imports, records and the project's own functions.
// What it cannot see into stays as the term that it is, so a caller can tell a library's call from an unknown name.
import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { possibleCallsOf } from "./callers.js";
import {
  type Call,
  chainOf,
  type Definition,
  isDefinition,
  type Name,
  nameOf,
  type Parameter,
  type Sketch,
  type Term,
  textOf,
} from "./terms.js";

/** How many terms one question may look at, and how many alternatives one string may have. */
const FUEL = 400;
const MAX_ALTERNATIVES = 12;

const SOUNDS_LIKE_URL = /url|uri|endpoint|api|path|route|base|prefix|resource|version/i;

/** What the layers above know of a project. */
export interface Sources {
  snapshot: Snapshot;
  sketch(path: string): Promise<Sketch | undefined>;
  /** The declarations in the project that the name at a place means, behind any imports. */
  declarations(place: Place): Promise<Place[]>;
}

/** A term, with the arguments of the calls through which it was reached. */
export interface Value<Of extends Term = Term> {
  term: Of;
  bound?: ReadonlyMap<Parameter, Value[]>;
}

/** A string as its known texts, and the terms between them that are not known. */
export type Pieces = Term[];

export interface Question {
  /** The calls that are an answer as they stand. */
  stopsAt?(call: Call): boolean;
  /** A parameter also holds what any caller passes. */
  asksCallers?: boolean;
}

type Walk = Question & { fuel: number };

export async function inTurn<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result[]>,
): Promise<Result[]> {
  const all: Result[] = [];
  for (const item of items) all.push(...(await work(item)));
  return all;
}

/** Nothing after a question mark is a part of the path, unless that is a pattern's own. */
const isQuery = (pieces: Pieces) =>
  pieces.some((each) => each.kind === "text" && each.text.includes("?") && !/\(\?|[/}]\?/.test(each.text));

/** Following `order.id` would load many files, and lead to no text. */
function isPlainValue(term: Term): boolean {
  const chain = chainOf(term);
  const root = chain.at(-1);
  const [held] = root?.kind === "name" ? (root.values ?? []) : [];
  const isData =
    chain.length > 1 && /^[a-z@]/.test(nameOf(root)) && held?.kind !== "entries" && held?.kind !== "parameter";
  return (
    isData &&
    !chain.some(
      (link) =>
        SOUNDS_LIKE_URL.test(nameOf(link)) || /^[A-Z_]{3}/.test(nameOf(link)) || (link.kind === "call" && link.gives),
    )
  );
}

export class Values {
  readonly #sources: Sources;
  /** The names that a file has been seen to take from a library. */
  readonly #foreign = new Set<string>();
  readonly #declarations = new Map<Name, Place[]>();
  readonly #callers = new Map<Definition, Promise<Call[]>>();

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** Empty for what is absent or null. */
  origins(value: Value, question: Question = {}): Promise<Value[]> {
    return this.#origins(value, { ...question, fuel: FUEL });
  }

  /** What a record has under a key. */
  async entry(record: Value, key: string): Promise<Value[]> {
    const walk = { fuel: FUEL };
    return inTurn(await this.#origins(record, walk), (each) => this.#entry(each, key, walk));
  }

  /** Everything that a list may hold, with inner lists opened. */
  async items(value: Value, question: Question = {}): Promise<Value[]> {
    const seen = new Set<Term>();
    const open = async (list: Value): Promise<Value[]> =>
      inTurn(await this.origins(list, question), async ({ term, bound }) => {
        const inner = term.kind === "list" ? term.items : term.kind === "join" ? term.parts : undefined;
        if (seen.has(term) || !seen.add(term)) return [];
        return inner ? inTurn(inner, (each) => open({ term: each, bound })) : [{ term, bound }];
      });
    return open(value);
  }

  /** The strings that it may be. Those of a list are alternatives. */
  strings(value: Value, question: Question = {}): Promise<Pieces[]> {
    return this.#strings(value, { ...question, fuel: FUEL });
  }

  /** The functions of the project that a call may run, each with its arguments in place. */
  callees(call: Value<Call>): Promise<Value<Definition>[]> {
    return this.#callees(call, { fuel: FUEL });
  }

  async #strings(value: Value, walk: Walk): Promise<Pieces[]> {
    const origins = await this.#origins(value, walk);
    const all = await inTurn(origins, async ({ term, bound }): Promise<Pieces[]> => {
      if (term.kind === "list") return inTurn(term.items, (each) => this.#strings({ term: each, bound }, walk));
      // The name of a variable tells more than the call that filled it, unless that asks for a setting or a route.
      const isVague = term.kind === "call" && !walk.stopsAt?.(term) && !/[a-z]/i.test(textOf(term.args[0]) ?? "");
      if (term.kind !== "join") return [[isVague && value.term.kind === "name" ? value.term : term]];
      let joined: Pieces[] = [[]];
      for (const part of term.parts) {
        const isSettled = joined.every((head) => isQuery(head) || (head.length > 0 && isPlainValue(part)));
        const next = isSettled && part.kind !== "text" ? [] : await this.#strings({ term: part, bound }, walk);
        const tails = next.length > 0 ? next : [[part]];
        joined = joined.flatMap((head) => tails.map((tail) => [...head, ...tail])).slice(0, MAX_ALTERNATIVES);
      }
      return joined;
    });
    return all.slice(0, MAX_ALTERNATIVES);
  }

  async #origins(value: Value, walk: Walk): Promise<Value[]> {
    const { term, bound } = value;
    const through = (terms: Term[]) => inTurn(terms, (each) => this.#origins({ term: each, bound }, walk));
    if (walk.fuel-- <= 0) return [value];
    switch (term.kind) {
      case "either": {
        if (!term.isFallback) return through(term.of);
        const first = await through(term.of.slice(0, 1));
        const isSure = first.length > 0 && first.every(({ term: { kind } }) => /^(?:text|join|entries)$/.test(kind));
        return isSure ? first : [...first, ...(await through(term.of.slice(1)))];
      }
      case "name":
        if (term.values) return term.values.length > 0 ? this.#named(value, await through(term.values)) : [value];
        return this.#outside({ term, bound }, walk);
      case "parameter": {
        const given = bound?.get(term);
        if (given) return inTurn(given, (each) => this.#origins(each, walk));
        const calls = walk.asksCallers && term.of ? await this.#callersOf(term.of) : [];
        const passed = calls.flatMap((call) => argumentFor(term, { term: call }));
        return [value, ...(await inTurn(passed, (each) => this.#origins(each, walk)))];
      }
      case "module": {
        const exported = await this.#exported(term, "default", walk);
        return exported.length > 0 ? exported : [value];
      }
      case "call": {
        if (term.gives) return through([term.gives]);
        const callees = walk.stopsAt?.(term) ? [] : await this.#callees({ term, bound }, walk);
        const results = callees.flatMap((callee) => callee.term.returns.map((each) => ({ ...callee, term: each })));
        return results.length > 0
          ? this.#named(value, await inTurn(results, (each) => this.#origins(each, walk)))
          : [value];
      }
      default:
        return [value];
    }
  }

  /** A name or a call tells more than a value of which nothing is known. */
  #named(asked: Value, origins: Value[]): Value[] {
    return origins.map((each) => (/^(?:unknown|module)$/.test(each.term.kind) ? asked : each));
  }

  /** A member, or a name that its own file does not define. */
  async #outside(value: Value<Name>, walk: Walk): Promise<Value[]> {
    const { term, bound } = value;
    const record = term.isNoEntry ? undefined : term.receiver;
    const receivers = record ? await this.#origins({ term: record, bound }, walk) : [];
    if (record && receivers.every((each) => each.term.kind === "entries")) {
      const found = await inTurn(receivers, (each) => this.#entry(each, term.name, walk));
      // The literal of a struct has only its fields, and its methods are elsewhere.
      const declared = found.length === 0 && receivers.length > 0 ? await this.#declared(term, walk) : [];
      return [...found, ...declared.filter((each) => each.term.kind === "function")];
    }
    const found = await this.#declared(term, walk);
    // The first value of a field, such as `id = 0`, is not what it holds when the program runs.
    const isStart = ({ term: held }: Value) =>
      held.kind === "text" && !held.text.includes("/") && /^[a-z_]/.test(term.name);
    return found.length === 0 || (term.receiver && found.some(isStart)) ? [value] : this.#named(value, found);
  }

  async #declared(name: Name, walk: Walk): Promise<Value[]> {
    const places = this.#declarations.get(name) ?? (await this.#lookUp(name));
    this.#declarations.set(name, places);
    return inTurn(places, async ({ path, offset }) => {
      const sketch = await this.#sources.sketch(path);
      const stored = [...(sketch?.stored ?? [])].filter(([key]) => key.endsWith(`.${name.name}`));
      const declared = sketch?.bindings.get(offset);
      const isFinal = declared && (!name.receiver || declared.some(isDefinition));
      const held = isFinal ? declared : [...(declared ?? []), ...stored.flatMap(([, terms]) => terms)];
      return inTurn(held, (term) => this.#origins({ term }, walk));
    });
  }

  async #lookUp(name: Name): Promise<Place[]> {
    const key = `${name.path} ${chainOf(name).map(nameOf).join()}`;
    // Inferring a receiver is the dearest step, and of no use for a member that the project does not define.
    const isUndefined = name.isNoEntry && (await this.#sources.snapshot.definitions(name.name)).length === 0;
    const places = isUndefined || this.#foreign.has(key) ? [] : await this.#sources.declarations(name);
    if (places.length === 0 && chainOf(name).every((link) => link.kind === "name" && !link.values))
      this.#foreign.add(key);
    return places;
  }

  async #exported({ path, specifier }: Term & { kind: "module" }, key: string, walk: Walk): Promise<Value[]> {
    return inTurn(await this.#sources.snapshot.resolveImport(path, specifier), async (file) => {
      const term = (await this.#sources.sketch(file))?.exports.get(key);
      return term ? this.#origins({ term }, walk) : [];
    });
  }

  /** Of anything but a record, the entry is unknown. */
  async #entry({ term, bound }: Value, key: string, walk: Walk): Promise<Value[]> {
    if (term.kind !== "entries")
      return [{ term: { kind: "name", path: term.path, offset: -1, name: key, values: [] } }];
    const found: Value[] = [];
    for (const [own, each] of term.entries.toReversed()) {
      if (own !== undefined && own !== key) continue;
      const origins = await this.#origins({ term: each, bound }, walk);
      const values = own === key ? origins : await inTurn(origins, (spread) => this.#entry(spread, key, walk));
      found.push(...values);
      if (own === key || values.some((value) => value.term.kind === "text")) break;
    }
    return found;
  }

  async #callees(call: Value<Call>, walk: Walk): Promise<Value<Definition>[]> {
    const origins = await this.#origins({ ...call, term: call.term.callee }, walk);
    return origins.flatMap(({ term, bound }) => {
      if (term.kind !== "function") return [];
      const given = term.parameters.map((each) => [each, argumentFor(each, call)] as const);
      return [{ term, bound: new Map([...(bound ?? []), ...given]) }];
    });
  }

  #callersOf(callee: Definition): Promise<Call[]> {
    const calls = this.#callers.get(callee) ?? this.#findCallers(callee);
    this.#callers.set(callee, calls);
    return calls;
  }

  async #findCallers(callee: Definition): Promise<Call[]> {
    return inTurn(await possibleCallsOf(callee, this.#sources.snapshot, this.#sources.sketch), async (term) => {
      const callees = await this.callees({ term });
      // The type of an extension method's receiver is often a library's, and then nothing resolves the call.
      if (callees.length === 0 && callee.parameters[0]?.isReceiver) return [term];
      return callees.some((each) => keyOf(each.term) === keyOf(callee)) ? [term] : [];
    });
  }
}

function argumentFor(parameter: Parameter, { term: call, bound }: Value<Call>): Value[] {
  const parameters = parameter.of?.parameters ?? [];
  // The receiver of an extension method is its first argument.
  const args = parameters[0]?.isReceiver && call.receiver ? [call.receiver, ...call.args] : call.args;
  const term = args[parameters.indexOf(parameter)] ?? call.options.get(parameter.name);
  return term ? [{ term, bound }] : parameter.fallback ? [{ term: parameter.fallback }] : [];
}
