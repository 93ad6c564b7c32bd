// Walks a syntax tree once and builds its model. A language supplies a reader for each type of node that declares
// something or passes a type on. Other nodes are only entered, and an identifier is a bare name.
import type { Excerpt } from "./excerpts.js";
import {
  type Assignment,
  closestScope,
  type Declaration,
  declaredIn,
  type Expression,
  type FileModel,
  type Name,
  type Scope,
  type Span,
  scopesFrom,
  UNKNOWN,
} from "./model.js";
import type { Node } from "./syntax-tree.js";

/** Deeper code is left unread, and so unverified. */
const MAX_DEPTH = 600;

/** Gives the node's value, if it has one. `expected` is the type that its place calls for. */
// biome-ignore lint/suspicious/noConfusingVoidType: the reader of a statement returns nothing
export type Reader = (node: Node, builder: Builder, expected?: Expression) => Expression | undefined | void;

export interface Grammar {
  readers: Record<string, Reader>;
  /** The types of the leaves that are text. */
  strings: RegExp;
  /** The types of the nodes that may run more than once. */
  loops: string[];
  /** The types of the nodes whose statements run in order, so that an assignment holds to their end. */
  blocks: string[];
  /** The methods that add their last argument to a collection whose type is not declared. */
  adders?: string[];
  /** The code among these nodes that is to be parsed again. */
  excerpts?(nodes: readonly Node[], text: string): Excerpt[];
}

/** A node, or a part of a string. */
export interface Word {
  start: number;
  text: string;
}

export class Builder {
  readonly model: FileModel;
  readonly path: string;
  readonly text: string;
  /** The excerpts that could be parsed, by their starts. */
  readonly excerpts: Map<number, Node> = new Map();
  /** Every call, also one whose result is not kept. A framework may say what one gives. */
  readonly calls: (Expression & { kind: "call" })[] = [];
  scope: Scope;
  /** Whether a type is being read. */
  inType = false;
  readonly #grammar: Grammar;
  readonly #assignments: [Name, Assignment][] = [];
  readonly #postponed: (() => void)[] = [];
  #depth = 0;

  constructor(path: string, text: string, grammar: Grammar) {
    this.path = path;
    this.text = text;
    this.scope = { kind: "file", path, start: 0, end: text.length };
    this.model = { root: this.scope, names: [], spans: [], declarations: [], loads: [], lookups: [], facts: {} };
    this.#grammar = grammar;
  }

  read(node: Node | undefined, expected?: Expression): Expression {
    if (!node?.isNamed || this.#depth >= MAX_DEPTH) return UNKNOWN;
    const reader = this.#grammar.readers[node.type];
    if (!reader && node.children.length === 0) return node.type.endsWith("identifier") ? this.bare(node) : UNKNOWN;
    // A word that the parser could not place may mean anything, while whole statements there still hold.
    const children = node.type === "ERROR" ? node.children.filter((each) => each.children.length > 0) : node.children;
    this.#depth++;
    const value = reader ? reader(node, this, expected) : void this.readAll(children);
    this.#depth--;
    return value ?? UNKNOWN;
  }

  readAll(nodes: readonly (Node | undefined)[]): Expression[] {
    return nodes.map((node) => this.read(node));
  }

  /** Reads the children of a node, other than those that its reader has dealt with. */
  readRest(node: Node, ...done: (Node | undefined)[]): void {
    this.readAll(node.children.filter((child) => !done.includes(child)));
  }

  /** Reads a type as "some value of this type". */
  readType(node: Node | undefined): Expression | undefined {
    if (!node) return undefined;
    const read = this.reading("types", () => this.read(node));
    return read.kind === "name" ? { kind: "instance", of: read } : read;
  }

  readTypes(nodes: readonly Node[] = []): Expression[] {
    return nodes.map((node) => this.readType(node) ?? UNKNOWN);
  }

  readBase(node: Node): Expression {
    const base = this.readType(node) ?? UNKNOWN;
    if (base.kind === "instance" && base.of.kind === "name") base.of.use = "implementation";
    return base;
  }

  reading<Result>(what: "types" | "values", work: () => Result): Result {
    const { inType } = this;
    this.inType = what === "types";
    const result = work();
    this.inType = inType;
    return result;
  }

  /** Runs `work` in a new scope, which becomes the body of `owner`. */
  within<Result>(
    kind: Scope["kind"],
    node: Pick<Node, "start" | "end">,
    work: () => Result,
    owner?: Declaration,
  ): Result {
    const parent = this.scope;
    this.scope = { kind, path: this.path, start: node.start, end: node.end, parent, owner };
    if (owner) owner.body = this.scope;
    const result = work();
    this.scope = parent;
    return result;
  }

  name({ start, text }: Word, form: Name["form"], more?: Partial<Name>): Name {
    const use = this.inType ? "type" : "reference";
    const name: Name = { kind: "name", offset: start, text, scope: this.scope, form, use, ...more };
    this.model.names.push(name);
    return name;
  }

  bare(word: Word, more?: Partial<Name>): Name {
    return this.name(word, "bare", more);
  }

  member(word: Word | undefined, receiver: Expression, more?: Partial<Name>): Expression {
    return word ? this.name(word, "member", { receiver, ...more }) : UNKNOWN;
  }

  /** Declares a word in the current scope, unless `more` names another or makes it the member of a type elsewhere. */
  declare(word: Word, kind: Declaration["kind"], more?: Partial<Declaration>, asName?: Partial<Name>): Declaration {
    const declaration: Declaration = { kind, name: word.text, offset: word.start, scope: this.scope, ...more };
    this.model.declarations.push(declaration);
    if (word.text === "") return declaration;
    this.name(word, "declaration", { declaration, space: declaration.space, use: "reference", ...asName });
    if (declaration.memberOf) return declaration;
    const { scope } = declaration;
    scope.declarations ??= new Map();
    scope.declarations.set(word.text, [...(scope.declarations.get(word.text) ?? []), declaration]);
    return declaration;
  }

  /** Declares what a node defines, under the name in `word` if it has one. */
  define(node: Node, word: Word | undefined, kind: Declaration["kind"], more?: Partial<Declaration>): Declaration {
    return this.declare(word ?? { start: node.start, text: "" }, kind, more);
  }

  /** Notes that the statement `node` gives a value to a variable, which may be declared further down. */
  assign(variable: Name | Declaration, value: Expression, node: Node, more?: Partial<Assignment>): void {
    const { blocks, loops } = this.#grammar;
    // An assignment inside a larger expression, or under a condition without a block, may not happen.
    const block = [node.parent, node.parent?.parent].find((each) => blocks.includes(each?.type ?? ""));
    const assignment = {
      value,
      at: node.end,
      until: block?.end ?? node.end,
      loop: node.closest(...loops)?.start,
      ...more,
    };
    if (variable.kind === "name") this.#store(variable, assignment);
    else addAssignment(variable, assignment);
  }

  /** Notes what the function being read returns. */
  returns(value: Expression): void {
    const { owner } = closestScope(this.scope, "function");
    if (owner) addAssignment(owner, { value, at: 0, until: 0 });
  }

  call(callee: Expression, values: Expression[], typeArguments?: Expression[]): Expression {
    if (callee.kind === "name") Object.assign(callee, { use: "call", arguments: values });
    for (const value of values) {
      if (value.kind === "name") value.passedTo = callee;
      else if (value.kind === "declared") value.declaration.passedTo = callee;
    }
    // `items.push(x)` adds to what `items` may hold, wherever it is used.
    const [holder, added] = [
      callee.kind === "name" && this.#grammar.adders?.includes(callee.text) && callee.receiver,
      values.at(-1),
    ];
    if (holder && holder.kind === "name" && added) {
      const at = holder.offset + 1;
      this.#store(holder, { value: { kind: "builtin", name: "array", arguments: [added] }, at, until: at, loop: 0 });
    }
    const call = { kind: "call", callee, arguments: values, typeArguments } as const;
    this.calls.push(call);
    return call;
  }

  /** Notes that a word calls the method `text`, if the receiver has one. */
  implyCall({ start }: Word, text: string, receiver: Expression, more?: Partial<Name>): void {
    const call = { kind: "name", offset: start, text, scope: this.scope, form: "member", use: "call" } as const;
    this.model.impliedCalls ??= [];
    this.model.impliedCalls.push({ ...call, receiver, ...more });
  }

  readArguments(callee: Expression, nodes: readonly Node[] = []): Expression[] {
    return this.reading("values", () =>
      nodes.map((node, index) => this.read(node, { kind: "parameter", of: callee, index })),
    );
  }

  /** `this` in the innermost type. */
  self(isSuper?: boolean): Expression {
    const { owner } = closestScope(this.scope, "type");
    return owner ? { kind: "self", of: owner, isSuper } : UNKNOWN;
  }

  module(specifier: string): Expression {
    return { kind: "module", from: this.path, specifier };
  }

  importAll(of: Expression, serves: "scope" | "importers" | "both"): void {
    this.scope.wildcards = [...(this.scope.wildcards ?? []), { of, serves }];
  }

  opaque(start: number, end: number, obstacle: string, use?: Span["use"]): void {
    this.model.spans.push({ start, end, kind: "opaque", obstacle, use });
  }

  /** Runs `work` when the whole file is read, and so every name is declared. */
  later(work: () => void): void {
    this.#postponed.push(work);
  }

  #store(name: Name, assignment: Assignment): void {
    if (name.form === "member") name.assigned = assignment.value;
    else this.#assignments.push([name, assignment]);
  }

  /** `nodes` are all of the tree's. */
  finish(nodes: readonly Node[]): FileModel {
    const { names, spans } = this.model;
    for (const [name, assignment] of this.#assignments) {
      const [variable] = Array.from(scopesFrom(name.scope), (scope) => declaredIn(scope, name)).flat();
      if (variable?.kind === "variable") addAssignment(variable, assignment);
    }
    for (const work of this.#postponed) work();
    for (const { type, start, end, isNamed, children, parent } of nodes) {
      if (type.endsWith("comment")) spans.push({ start, end, kind: "comment" });
      else if (isNamed && this.#grammar.strings.test(type)) spans.push({ start, end, kind: "string" });
      else if (children.length === 0 && parent?.type !== "ERROR" && isKeyword(type, this.text, start, end)) {
        spans.push({ start, end, kind: "keyword" });
      }
    }
    if (nodes.some(({ type }) => type === "ERROR")) this.model.hasErrors = true;
    names.sort((a, b) => a.offset - b.offset);
    spans.sort((a, b) => a.start - b.start || b.end - a.end);
    return this.model;
  }
}

function addAssignment(variable: Declaration, assignment: Assignment): void {
  variable.assignments ??= [];
  variable.assignments.push(assignment);
}

/** The type of a keyword's node is its own text. */
function isKeyword(type: string, text: string, start: number, end: number): boolean {
  return end - start === type.length && /\w\w/.test(type) && text.startsWith(type, start);
}
