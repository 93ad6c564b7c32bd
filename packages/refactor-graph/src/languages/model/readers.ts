// Readers for the constructs that most languages share.
import type { Builder, Reader, Word } from "./builder.js";
import { closestScope, type Declaration, type Expression, has, NULL, UNKNOWN } from "./model.js";
import type { Node } from "./syntax-tree.js";
import type { Trait } from "./trait.js";

export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** One reader for several types of node. */
export function each(types: string, reader: Reader): Record<string, Reader> {
  return Object.fromEntries(words(types).map((type) => [type, reader]));
}

/** The traits whose condition holds. */
export function traits(conditions: Partial<Record<Trait, unknown>>): Trait[] | undefined {
  const held = Object.entries(conditions).flatMap(([trait, holds]) => (holds ? [trait as Trait] : []));
  return held.length > 0 ? held : undefined;
}

export function addTraits(declaration: Declaration, conditions: Partial<Record<Trait, unknown>>): void {
  const added = traits(conditions);
  if (added) declaration.traits = [...new Set([...(declaration.traits ?? []), ...added])];
}

export function either(...of: Expression[]): Expression {
  return of.length === 1 && of[0] ? of[0] : { kind: "either", of };
}

export function builtin(name: string, ...types: (Expression | undefined)[]): Expression {
  return { kind: "builtin", name, arguments: types.map((type) => type ?? UNKNOWN) };
}

export function elementOf(of: Expression, by: "index" | "loop" | "key" | number): Expression {
  return { kind: "element", of, by };
}

/** The matches of the last group of a global pattern, or of the whole, as words of the file. */
export function wordsIn({ start, text }: Word, pattern: RegExp): Word[] {
  return Array.from(text.matchAll(pattern), (match) => {
    const word = match.at(-1) ?? "";
    return { start: start + match.index + match[0].lastIndexOf(word), text: word };
  });
}

export const block: Reader = (node, builder) => builder.within("block", node, () => builder.readRest(node));

export const label: Reader = (node, builder) => void builder.name(node, "label");

export const nothing: Reader = () => NULL;

/** For parentheses and the like, whose value is that of their last part. */
export const passThrough: Reader = (node, builder, expected) =>
  node.items.map((item) => builder.read(item, expected)).at(-1);

export const unwrap: Reader = (node, builder) => ({ kind: "unwrapped", of: builder.readAll(node.items)[0] ?? UNKNOWN });

/** The type that a function has to return. An async one declares a promise of it. */
export function expectedResult(callable: Declaration | undefined): Expression | undefined {
  const type = callable?.type;
  return type && has(callable, "async") ? { kind: "unwrapped", of: type } : type;
}

export const returns: Reader = (node, builder) => {
  const expected = expectedResult(closestScope(builder.scope, "function").owner);
  for (const item of node.items) builder.returns(builder.read(item, expected));
};

export function literal(type: string): Reader {
  return (node, builder) => {
    builder.readRest(node);
    return builtin(type);
  };
}

/** For a node whose value is that of one of these fields. */
export function choice(...fields: string[]): Reader {
  return (node, builder, expected) => {
    const branches = node.items.filter(({ field }) => fields.includes(field ?? ""));
    builder.readRest(node, ...branches);
    return either(...branches.map((branch) => builder.read(branch, expected)));
  };
}

export function access(receiver: string, member: string, space?: string): Reader {
  return (node, builder) => builder.member(node.get(member), builder.read(node.get(receiver)), { space });
}

export function subscript(field: string): Reader {
  return (node, builder) => {
    builder.readRest(node, node.get(field));
    return elementOf(builder.read(node.get(field)), "index");
  };
}

export function cast(type: string, value: string): Reader {
  return (node, builder) => {
    const target = builder.readType(node.get(type));
    builder.read(node.get(value));
    return target;
  };
}

/** `List<Cart>`, given the nodes of `List` and of its arguments. */
export function generic(builder: Builder, head: Node | undefined, typeArguments: Node[] | undefined): Expression {
  const of = builder.reading("types", () => builder.read(head));
  const types = builder.readTypes(typeArguments);
  return { kind: "instance", of, arguments: types.length > 0 ? types : [UNKNOWN] };
}

/** `new Cart(1)`. */
export function construct(builder: Builder, type: Node | undefined, values: Node[] | undefined): Expression {
  const created = builder.readType(type) ?? UNKNOWN;
  const callee = created.kind === "instance" ? created.of : UNKNOWN;
  builder.call(callee, builder.readArguments(callee, values));
  return created;
}

/** Declares a variable, with its first value if it has one. */
export function variable(
  builder: Builder,
  word: Word | undefined,
  node: Node,
  more: Partial<Declaration>,
  value?: Expression,
): Declaration {
  const declaration = builder.define(node, word, "variable", more);
  if (value) builder.assign(declaration, value, node, { at: (word ?? node).start, until: declaration.scope.end });
  return declaration;
}

/** Declares the next parameter of the function being read. Without a type it is whatever `expected` hands over. */
export function parameter(
  builder: Builder,
  word: Word | undefined,
  node: Node,
  more: Partial<Declaration> = {},
  expected?: Expression,
): Declaration {
  const { owner } = builder.scope;
  const index = owner?.parameters?.length ?? 0;
  const given: Expression = expected ? { kind: "parameter", of: expected, index } : UNKNOWN;
  const declared = variable(builder, word, node, { ...more, traits: ["parameter", ...(more.traits ?? [])] }, given);
  owner?.parameters?.push(declared);
  return declared;
}

/** Declares a type parameter of the type or function being read. */
export function typeParameter(builder: Builder, word: Word | undefined, bounds: Node[] = []): void {
  const { owner } = builder.scope;
  const declaration = word && builder.declare(word, "type parameter", { bases: builder.readTypes(bounds) });
  if (owner && declaration) owner.typeParameters = [...(owner.typeParameters ?? []), declaration];
}

/** Reads a function's parameters and body through `work`, in its own scope, and gives the function as a value. */
export function readFunction(builder: Builder, node: Node, declaration: Declaration, work: () => void): Expression {
  declaration.parameters = [];
  builder.reading("values", () => builder.within("function", node, work, declaration));
  return { kind: "declared", declaration };
}

/** Reads a type through `header`, which sees its type parameters, and then its members in `body`. */
export function readClass(
  builder: Builder,
  node: Node,
  declaration: Declaration,
  header: () => void,
  body: Node | undefined,
  members: () => void = () => builder.readAll(body?.children ?? []),
): Expression {
  const work = () => {
    header();
    builder.reading("values", () => builder.within("type", body ?? node, members, declaration));
  };
  builder.within("block", node, work, declaration);
  return { kind: "declared", declaration };
}

/** Declares a constructor that is written with the name of its class, and so is a use of that. */
export function namedConstructor(builder: Builder, node: Node, name: Node | undefined): Declaration {
  if (name) builder.bare(name, { use: "type", space: "value" });
  return builder.declare({ start: node.start, text: "<constructor>" }, "function", {
    traits: ["constructor", "final"],
  });
}

/** An import that binds `word`, under its own name unless `alias` gives another. */
export function importName(
  builder: Builder,
  word: Word,
  from: Expression,
  alias: Word | undefined,
  more: Partial<Declaration> = {},
  use: "import" | "re-export" = "import",
): void {
  builder.declare(alias ?? word, "alias", { value: builder.member(word, from, { use }), ...more }, { use });
}

/** The name of a type as written, without its package and its arguments. */
export function simpleType(node: Node | undefined): string {
  return (node?.text ?? "").replace(/<.*>|\b(?:const|final|struct)\b|[\w.:]+(?:\.|::)(?=\w)|\s/gs, "");
}

/** Notes the value that a parameter has when a call leaves it out. It adds to what calls pass, and replaces nothing. */
export function giveDefault(builder: Builder, declared: Declaration, value: Expression, node: Node): void {
  addTraits(declared, { optional: true });
  if (!declared.type) builder.assign(declared, value, node, { at: declared.offset + 1, until: declared.offset + 1 });
}
