// Walks a syntax tree once and builds its sketch. A dialect supplies a reader for each type of node that makes a value.
// Any other node is only entered, and stands for its child if it has just one.
import type { Node } from "../languages/model/syntax-tree.js";
import type { Place } from "../project/source-file.js";
import { type Call, type Definition, type Join, type Name, nameOf, type Sketch, type Term } from "./terms.js";
import { Variables } from "./variables.js";

/** A builder of routes nests two nodes for each of them. */
const MAX_DEPTH = 1200;

// biome-ignore lint/suspicious/noConfusingVoidType: the reader of a statement returns nothing
export type Reader = (node: Node, sketcher: Sketcher) => Term | undefined | void;

export interface Dialect {
  /** core-index's ids of the languages that it reads. */
  parsedAs: string[];
  readers: Record<string, Reader>;
  /** Variables are declared, so an assignment may be to one of an outer function. */
  declaresVariables?: boolean;
  /** A method can name a member without a receiver. */
  hasBareMembers?: boolean;
  /** `a.b` may read an entry of a record. */
  hasRecordMembers?: boolean;
  /** What a call of the standard library gives. */
  gives?(call: Call): Term | undefined;
}

/** An argument, with its name if it goes by one. */
export type Argument = [key: string | undefined, value: Term];

export interface Parts {
  name?: Node;
  parameters?: { name: Node | undefined; type?: Node; fallback?: Node; isReceiver?: boolean }[];
  decorators?: Node[];
  bases?: Node[];
  body?: Node;
  /** The last expression of the body is the result. */
  returnsLast?: boolean;
}

export class Sketcher {
  readonly sketch: Sketch = {
    calls: [],
    definitions: [],
    strings: [],
    bindings: new Map(),
    stored: new Map(),
    exports: new Map(),
  };
  readonly variables: Variables;
  /** The definition that is being read. */
  within: Definition | undefined;
  readonly #path: string;
  readonly #dialect: Dialect;
  #holder: string | undefined;
  #depth = 0;

  constructor(path: string, dialect: Dialect) {
    this.#path = path;
    this.#dialect = dialect;
    this.variables = new Variables(dialect);
  }

  at({ start }: { start: number }): Place {
    return { path: this.#path, offset: start };
  }

  read(node: Node | undefined): Term {
    const unknown: Term = { kind: "unknown", ...this.at(node ?? { start: 0 }) };
    if (!node || this.#depth >= MAX_DEPTH) return unknown;
    const reader = this.#dialect.readers[node.type];
    if (!reader && !node.children.some(({ isNamed }) => isNamed)) {
      if (/identifier$|^(?:name|constant|this|self)$/.test(node.type)) return this.name(node);
      if (/^(?:null|nil|none|undefined)/.test(node.type)) return { ...unknown, kind: "either", of: [] };
      return /^(?:\d+|true|false)$/i.test(node.text) ? this.text(node, node.text.toLowerCase()) : unknown;
    }
    this.#depth++;
    const children = reader ? [] : this.readAll(node.items);
    const term = reader ? reader(node, this) : children.length === 1 ? children[0] : undefined;
    this.#depth--;
    return term ?? unknown;
  }

  readAll(nodes: readonly (Node | undefined)[]): Term[] {
    return nodes.flatMap((node) => (node ? [this.read(node)] : []));
  }

  /** Reads a value that other files can reach by a name. */
  readHeld(holder: string | undefined, node: Node | undefined): Term {
    const outer = this.#holder;
    this.#holder = holder;
    const term = this.read(node);
    this.#holder = outer;
    return term;
  }

  text(node: { start: number }, text: string): Term {
    const term: Term = { kind: "text", ...this.at(node), text };
    if (text.includes("/")) this.sketch.strings.push({ term, holder: this.#holder });
    return term;
  }

  /** It takes the place of its parts among the strings. */
  join(node: { start: number }, parts: Term[]): Term {
    const term: Join = { kind: "join", ...this.at(node), parts };
    const { strings } = this.sketch;
    const count = strings.length;
    while (parts.some((part) => part === strings.at(-1)?.term)) strings.pop();
    if (strings.length < count) strings.push({ term, holder: this.#holder });
    return term;
  }

  name(word: { start: number; text: string }, receiver?: Term): Name {
    const name: Name = { kind: "name", ...this.at(word), name: word.text, receiver };
    if (!receiver) this.variables.use(name, this.within);
    else if (!this.#dialect.hasRecordMembers) name.isNoEntry = true;
    return name;
  }

  member(receiver: Node | undefined, word: Node | undefined): Term | undefined {
    return word && this.name(word, receiver && this.read(receiver));
  }

  call(callee: Term, list: Argument[]): Call {
    const { path, offset } = callee;
    const call: Call = {
      kind: "call",
      path,
      offset,
      name: nameOf(callee),
      callee,
      receiver: callee.kind === "name" ? callee.receiver : undefined,
      args: list.flatMap(([key, value]) => (key === undefined ? [value] : [])),
      options: new Map(list.flatMap(([key, value]) => (key === undefined ? [] : [[key, value] as const]))),
      within: this.within,
    };
    for (const argument of call.args) {
      if (argument.kind !== "function") continue;
      argument.passedTo = call;
      const [visited] = argument.parameters;
      if (visited && /^(?:forEach|each|map)$/i.test(call.name)) visited.each = call.receiver;
    }
    call.gives = this.#dialect.gives?.(call);
    this.sketch.calls.push(call);
    return call;
  }

  /** Gives a variable or a field a value. With `isNew` it is declared here, and seen only in its block. */
  assign(target: Node | undefined, value: Node | undefined, isNew = false): Term {
    const isShared = this.within?.kind !== "function" || /[.>]/.test(target?.text ?? "");
    const term = this.readHeld(isShared ? /\w+$/.exec(target?.text ?? "")?.[0] : undefined, value);
    if (target && value) this.store(target, term, isNew);
    return term;
  }

  store(target: Node, value: Term, isNew = false): void {
    const name = this.read(target);
    if (name.kind !== "name") return;
    const { stored } = this.sketch;
    const key = `${nameOf(name.receiver)}.${name.name}`;
    if (name.receiver) stored.set(key, [...(stored.get(key) ?? []), value]);
    else this.variables.set(name, value, this.within, { node: target, isNew });
  }

  define(node: Node, kind: Definition["kind"], parts: Parts): Definition {
    const { name, parameters = [], decorators = [], bases = [], body, returnsLast } = parts;
    const parent = this.within;
    const own: Definition = {
      kind,
      ...this.at(name ?? node),
      name: name?.text ?? "",
      start: node.start,
      end: node.end,
      parent,
      parameters: [],
      returns: [],
      decorators: this.readAll(decorators).map((each) => (each.kind === "call" ? each : this.call(each, []))),
      bases: this.readAll(bases),
      members: [],
      modifiers: node.children.flatMap(({ type, text }) => (/modifier/.test(type) ? text : [])).join(" "),
    };
    for (const decorator of own.decorators) decorator.decorates = own;
    this.sketch.definitions.push(own);
    if (parent?.kind === "class") parent.members.push(own);
    if (name) this.variables.set(own, own, parent);
    this.within = own;
    for (const { name: word, type, fallback, isReceiver } of parameters) {
      const more = { type: type?.text, fallback: fallback && this.read(fallback), of: own, isReceiver };
      const parameter = { kind: "parameter", ...this.at(word ?? node), name: word?.text ?? "", ...more } as const;
      own.parameters.push(parameter);
      if (word) this.bind(word, parameter);
    }
    const statements = returnsLast && body && /block|body/.test(body.type) ? body.items : [body];
    for (const statement of statements.slice(0, -1)) this.readHeld(undefined, statement);
    const last = this.readHeld(returnsLast ? this.holderOfResult : undefined, statements.at(-1));
    if (returnsLast && last.kind !== "unknown") own.returns.push(last);
    this.within = parent;
    return own;
  }

  /** The name of the function that is being read, or of the variable that it is stored in. */
  get holderOfResult(): string | undefined {
    return this.within?.name || this.#holder;
  }

  /** Declares the names of a pattern. One that takes a record apart reads its entries. */
  bind(pattern: Node, value: Term): void {
    const [key, fallback] = [pattern.get("key"), pattern.get("right")];
    const entry = (word: Node): Term => ({ kind: "name", ...this.at(word), name: word.text, receiver: value });
    if (pattern.items.length === 0) {
      const held = pattern.type.startsWith("shorthand") ? entry(pattern) : value;
      const name = { ...this.at(pattern), name: pattern.text };
      this.variables.set(name, held, this.within, { node: pattern, isNew: true });
    } else if (key) this.bind(pattern.get("value") ?? key, entry(key));
    else if (fallback && pattern.items[0]) {
      const [word] = pattern.items;
      const of = [word.type.startsWith("shorthand") ? entry(word) : value, this.read(fallback)];
      const name = { ...this.at(word), name: word.text };
      const either: Term = { kind: "either", ...this.at(word), of, isFallback: true };
      this.variables.set(name, either, this.within, { node: word, isNew: true });
    } else {
      const isWhole = /object|rest|variable_name/.test(pattern.type);
      for (const part of pattern.items) this.bind(part, isWhole ? value : { kind: "unknown", ...this.at(part) });
    }
  }

  finish(): Sketch {
    this.variables.resolve(this.sketch.bindings);
    return this.sketch;
  }
}
