// What the readers of several frameworks share.
import type { Hazard } from "../languages/language.js";
import type { Builder, Word } from "../languages/model/builder.js";
import { type Declaration, type Expression, type Name, type Scope, UNKNOWN } from "../languages/model/model.js";
import type { Node } from "../languages/model/syntax-tree.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Project } from "./framework.js";

export type Results = Map<Expression | undefined, (usual: Expression) => Expression>;

export const SCRIPTS: RegExp = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;

export const capitalised = (word: string): string => word.replace(/^./u, (first) => first.toUpperCase());
export const camelised = (word: string): string => word.replace(/_+(.)/g, (_, first: string) => first.toUpperCase());
export const underscored = (word: string): string => word.replace(/(?<=.)\p{Lu}/gu, "_$&").toLowerCase();
export const decapitalised = (word: string): string => word.replace(/^./u, (first) => first.toLowerCase());

/** What a string literal holds, unless it has escapes or placeholders. */
export function contentOf(node: Word | undefined): Word | undefined {
  const text = /^(["'`])([^"'`\\{]+)\1$/.exec(node?.text ?? "")?.[2];
  return node && text ? { start: node.start + 1, text } : undefined;
}

/** The text with spaces in place of each match, so that offsets hold. */
export function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => " ".repeat(match.length));
}

/** Finds the name that the language has read at a word. */
export function nameFinder({ model }: Builder): (word: Word | undefined) => Name | undefined {
  const byOffset = new Map(model.names.map((name) => [name.offset, name]));
  return (word) => word && byOffset.get(word.start);
}

/** Finds the value of a name, an access or a call again. `fields` are those of nodes that lead to the last name. */
export function valueFinder(builder: Builder, fields: string[]): (node: Node | undefined) => Expression {
  const nameAt = nameFinder(builder);
  return (node) => {
    let word = node;
    while (word && word.children.length > 0) word = fields.map((field) => word?.get(field)).find(Boolean);
    const name = nameAt(word);
    return name?.arguments ? { kind: "call", callee: name, arguments: name.arguments } : (name ?? UNKNOWN);
  };
}

/** Says what the calls of these callees give in place of their usual result. Whatever was given one then has that. */
export function setResults({ calls }: Builder, results: Results): void {
  for (const call of results.size > 0 ? calls : []) Object.assign(call, results.get(call.callee)?.({ ...call }));
}

/** A name that no word spells. It can be resolved, and is no occurrence of anything. */
export function unwritten({ model }: Builder, text: string, more: Partial<Name>): Name {
  return { kind: "name", offset: 0, text, scope: model.root, form: "member", use: "reference", ...more };
}

export function ifDeclared(name: Name, then: Expression, otherwise: Expression): Expression {
  return { kind: "standard", name, own: then, usual: otherwise };
}

/** Says what a library hands to the parameter of a callback, or a view to the variable of its template. */
export function handTo(variable: Declaration | undefined, value: (usual: Expression) => Expression): void {
  const [first] = variable?.assignments ?? [];
  if (first) first.value = value(first.value);
}

/** Keeps a name from being renamed without a look at it. */
export function doubtful(obstacle: string): Partial<Name> {
  return { isDoubtful: true, obstacle };
}

/** Adds a member that no word declares. It stands at the place of its source, so a use of it is a use of that. */
export function derive(
  scope: Scope,
  { offset }: { offset: number },
  member: Omit<Declaration, "offset" | "scope">,
): void {
  scope.declarations ??= new Map();
  scope.declarations.set(member.name, [...(scope.declarations.get(member.name) ?? []), { ...member, offset, scope }]);
}

/** A type that a framework makes for a declaration: a value of it, and the scope for its members. */
export function derivedType({ offset, scope }: Declaration, bases?: Expression[]): { value: Expression; body: Scope } {
  const declaration: Declaration = { kind: "type", name: "", offset, scope, bases };
  declaration.body = { kind: "type", path: scope.path, start: offset, end: offset, parent: scope, owner: declaration };
  return { value: { kind: "instance", of: { kind: "declared", declaration } }, body: declaration.body };
}

/** Declares the content of a string. It gets a scope of its own, since no variable can mean it. */
export function declareQuoted(builder: Builder, word: Word, role: string, value?: Expression): Declaration {
  const { path, scope: parent } = builder;
  const scope: Scope = { kind: "module", path, start: word.start, end: word.start, parent };
  return builder.declare(
    word,
    value ? "alias" : "variable",
    { scope, role, value, traits: ["quoted"] },
    { isQuoted: true },
  );
}

/** Notes a value that code hands to templates under a name. */
export function provide(builder: Builder, { start, text }: Word, role: string, value: Expression): void {
  builder.model.declarations.push({
    kind: "variable",
    name: text,
    offset: start,
    scope: builder.scope,
    role,
    type: value,
  });
}

/** Notes a value that code hands to any template under a name, and so also to the `templates` that it names. */
export function provideTo(builder: Builder, templates: string[], word: Word, role: string, value: Expression): void {
  provide(builder, word, role, value);
  // A look-up goes by a word that the file holds, which the name of a variable need not be.
  for (const text of templates) provide(builder, { start: word.start, text }, `${role} ${word.text}`, value);
}

/**
 * What is provided under a name to this very template, or else to any. In that case, a template that includes this
 * one may give it another value.
 */
export function provided(builder: Builder, any: Name, template?: string): Expression {
  const open: Expression = { kind: "either", of: [any, UNKNOWN] };
  const own = template && unwritten(builder, template, { form: "bare", onlyFor: `${any.onlyFor} ${any.text}` });
  return own ? ifDeclared(own, own, open) : open;
}

/** The strings that end in a name and were not read as one. They may reach the framework through a constant or a wrapper. */
export async function looseStrings(
  { snapshot, model }: Project,
  name: string,
  { files, before, reason }: { files: RegExp; before: RegExp; reason: string },
): Promise<Hazard[]> {
  const paths = (await snapshot.filesWith(name)).filter((path) => files.test(path));
  const found = await snapshot.map(paths, async (path) => {
    const text = snapshot.text(path);
    const isQuoted = (offset: number) =>
      /["'`]/.test(text.charAt(offset + name.length)) && before.test(text.slice(Math.max(0, offset - 80), offset));
    const quoted = snapshot.file(path)?.offsetsOf(name).filter(isQuoted) ?? [];
    const names = quoted.length > 0 ? ((await model(path))?.names ?? []) : [];
    const read = new Set(
      names.filter(({ framework, declaration }) => framework || declaration).map(({ offset }) => offset),
    );
    return quoted
      .filter((offset) => !read.has(offset))
      .map((offset) => ({ path, offset, reason, risk: "high" as const }));
  });
  return found.flat();
}

/** The files that hold one of these texts, also inside a longer word, which the index cannot tell. */
export async function filesWithPart(snapshot: Snapshot, parts: string[], files: RegExp): Promise<string[]> {
  const paths = snapshot.files.flatMap(({ path, skipped }) => (!skipped && files.test(path) ? path : []));
  const holds = await snapshot.map(paths, (path) => parts.some((part) => snapshot.text(path).includes(part)));
  return paths.filter((_, index) => holds[index]);
}

/** Each match of a global pattern, as a place that stops a rename. */
export function placesOf(snapshot: Snapshot, paths: string[], pattern: RegExp, reason: string): Hazard[] {
  return paths.flatMap((path) =>
    Array.from(snapshot.text(path).matchAll(pattern), ({ index }) => ({
      path,
      offset: index,
      reason,
      risk: "high" as const,
    })),
  );
}
