// Namespaces, templates and qualified names, and which scope a declaration belongs to.
import type { Builder, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, type Scope, scopesFrom, UNKNOWN } from "../model/model.js";
import { importName } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

const SOURCE_FILE = /\.(?:c|cc|cpp|cxx)$/;

/** The scopes that hold only the parameters of a template. */
const templateScopes = new WeakSet<Scope>();

/** Where a declaration belongs: what a template declares is not confined to it. */
export function homeScope(builder: Builder): Scope {
  return [...scopesFrom(builder.scope)].find((scope) => !templateScopes.has(scope)) ?? builder.scope;
}

/** What is private to a header is still seen by the files that include it. */
export function privateReach(builder: Builder): Declaration["reach"] {
  return SOURCE_FILE.test(builder.path) ? "file" : undefined;
}

/** The parameters of the template that is being read. */
export function templateParameters({ scope }: Builder): Declaration[] | undefined {
  return templateScopes.has(scope) ? [...(scope.declarations?.values() ?? [])].flat() : undefined;
}

export function withinTemplate(builder: Builder, node: Node, work: () => void): void {
  builder.within("block", node, () => {
    templateScopes.add(builder.scope);
    work();
  });
}

/** Reads code that is written outside a type or a namespace, but sees its names. */
export function withinQualifier(builder: Builder, node: Node, qualifiers: Expression[], work: () => void): void {
  if (qualifiers.length === 0) return void work();
  const memberOf: Expression = { kind: "either", of: qualifiers.map((of) => ({ kind: "instance", of })) };
  const owner: Declaration = { kind: "variable", name: "", offset: node.start, scope: builder.scope, memberOf };
  const read = () => {
    for (const qualifier of qualifiers) builder.importAll(qualifier, "scope");
    work();
  };
  builder.within("block", node, read, owner);
}

/** `*this`. */
export function enclosingObject(builder: Builder): Expression {
  const inner = [...scopesFrom(builder.scope)].find(({ kind, owner }) => kind === "type" || owner?.memberOf);
  return inner?.kind === "type" ? builder.self() : (inner?.owner?.memberOf ?? UNKNOWN);
}

/** `shop::Cart::total` is the name `total` after a qualifier. */
export function splitQualified(builder: Builder, written: Node | undefined): { name?: Node; qualifier?: Expression } {
  let name = written;
  let qualifier: Expression | undefined;
  while (name?.type === "qualified_identifier") {
    const scope = name.get("scope");
    const part: Expression = scope ? readPart(builder, scope, qualifier, "type") : { kind: "namespace", name: "" };
    // In `INTERNAL size_t total`, the parser makes up a `::` between the type and the name.
    if (name.child("::")?.text !== "") qualifier = part;
    name = name.all("name").at(-1);
  }
  return { name, qualifier };
}

/** One part of a qualified name, without its template arguments. */
export function readPart(builder: Builder, node: Node, qualifier: Expression | undefined, space?: string): Expression {
  const part = node.type === "dependent_name" ? (node.items[0] ?? node) : node;
  const word = part.type === "destructor_name" ? part.items[0] : (part.get("name") ?? part);
  if (!word?.type.endsWith("identifier")) return builder.read(part);
  builder.readTypes(part.get("arguments")?.items);
  if (part.type === "destructor_name") return builder.bare(word, { use: "type", space: "type" });
  return qualifier ? builder.member(word, qualifier, { space }) : builder.bare(word, { space });
}

export const readQualified: Reader = (node, builder) => {
  const { name, qualifier = UNKNOWN } = splitQualified(builder, node);
  if (name?.type !== "template_type") return name && readPart(builder, name, qualifier);
  const of = builder.member(name.get("name"), qualifier);
  return { kind: "instance", of, arguments: builder.readTypes(name.get("arguments")?.items) };
};

export const readUsing: Reader = (node, builder) => {
  if (node.child("namespace", "enum")) return builder.importAll(builder.read(node.items[0]), "both");
  const { name, qualifier = UNKNOWN } = splitQualified(builder, node.items[0]);
  // In a class it only makes visible what is inherited anyway.
  if (builder.scope.kind === "type" && name) readPart(builder, name, qualifier);
  else if (name) importName(builder, name, qualifier, undefined);
};

export const readNamespaceAlias: Reader = (node, builder) => {
  const path = node.items.at(-1)?.text.replace(/^::/, "").replaceAll("::", ".") ?? "";
  for (const part of partsOf(node.items.at(-1))) builder.bare(part);
  builder.define(node, node.get("name"), "alias", { value: { kind: "namespace", name: path } });
};

export const readNamespace: Reader = (node, builder) => {
  const body = node.get("body") ?? node;
  const parts = partsOf(node.get("name"));
  // The names of an inline namespace are those of the one around it too.
  if (node.child("inline")) return builder.readRest(body);
  if (parts.length > 0) return enterNamespaces(builder, parts, body);
  const first = builder.model.declarations.length;
  builder.readRest(body);
  for (const each of builder.model.declarations.slice(first)) {
    if (each.scope === builder.scope) each.reach = privateReach(builder);
  }
};

function enterNamespaces(builder: Builder, [first, ...rest]: Node[], body: Node): void {
  if (!first) return void builder.readRest(body);
  const namespace = [closestScope(builder.scope, "module").namespace, first.text].filter(Boolean).join(".");
  builder.declare(first, "module", { value: { kind: "namespace", name: namespace } });
  builder.within("module", body, () => {
    builder.scope.namespace = namespace;
    enterNamespaces(builder, rest, body);
  });
}

function partsOf(name: Node | undefined): Node[] {
  return name?.type === "namespace_identifier" ? [name] : (name?.items.flatMap(partsOf) ?? []);
}
