// The declarations that a framework makes, and no word in the code does: a component, and the objects that it assembles.
import { unitNameOf } from "@neurospec/core-index/syntax";
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, declaredIn, type Expression, has, type Name } from "../../languages/model/model.js";
import { addTraits, wordsIn } from "../../languages/model/readers.js";

/** What a tag can be given. */
export interface Surface {
  props: Expression;
  events?: Expression;
}

export function declared(declaration: Declaration): Expression {
  return { kind: "declared", declaration };
}

export function resultOf(callee: Expression): Expression {
  return { kind: "call", callee, arguments: [] };
}

/** An object with the members of `bases`, the first of which wins, and with those that `fill` declares. */
export function assemble(builder: Builder, bases: Expression[], fill: () => void = () => {}): Declaration {
  const object = builder.declare({ start: 0, text: "" }, "type", { bases, traits: ["literal", "adopted"] });
  builder.within("type", builder.model.root, fill, object);
  return object;
}

/** Makes a type stand for a component. Its parts have names that no code can write. */
export function giveSurface(builder: Builder, component: Declaration, surface: Surface): void {
  const fill = () => {
    const { scope } = builder;
    const parts = Object.entries(surface).map(([part, type]): [string, Declaration[]] => [
      `<${part}>`,
      [{ kind: "variable", name: `<${part}>`, offset: component.offset, scope, type }],
    ]);
    scope.declarations = new Map(parts);
  };
  builder.within("type", builder.model.root, fill, component);
}

export function partOf(component: Expression, part: keyof Surface): Expression {
  return { kind: "member", of: component, name: `<${part}>` };
}

/** Declares the component that a file is, as its default export and under any `otherNames`. */
export function declareFileComponent(builder: Builder, surface: Surface, otherNames: string[] = []): void {
  const { root } = builder.model;
  const name = unitNameOf(builder.path) ?? "";
  const exported = { isExportOnly: true, traits: ["named by file"] } satisfies Partial<Declaration>;
  const component = builder.declare({ start: 0, text: name }, "type", exported);
  giveSurface(builder, component, surface);
  const [written] = root.declarations?.get("default") ?? [];
  if (written) written.value = declared(component);
  for (const text of new Set([...otherNames, "default"])) {
    if (text === name || (text === "default" && written)) continue;
    builder.declare({ start: 0, text }, "alias", { ...exported, value: declared(component) });
  }
}

/** `Form.Item` as a tag. */
export function readTagName(builder: Builder, { start, text }: Word, first: Partial<Name> = {}): Name {
  const [head = "", ...members] = text.split(".");
  let name = builder.bare({ start, text: head }, first);
  let offset = start + head.length + 1;
  for (const member of members) {
    name = builder.name({ start: offset, text: member }, "member", { receiver: name });
    offset += member.length + 1;
  }
  name.use = "call";
  return name;
}

/** `"cart.total"`, as a watcher names what it watches. */
export function readPath(builder: Builder, path: Word | undefined, object: Expression, more?: Partial<Name>): void {
  let receiver = object;
  for (const word of path ? wordsIn(path, /[^.]+/g) : [])
    receiver = builder.member(word, receiver, { isQuoted: true, ...more });
}

export function literalOf(value: Expression | undefined): Declaration | undefined {
  return value?.kind === "declared" && has(value.declaration, "literal") ? value.declaration : undefined;
}

export function entriesOf(literal: Declaration | undefined): Declaration[] {
  return [...(literal?.body?.declarations?.values() ?? [])].flat();
}

/** The members of an object, as far as this file shows them without inference. */
export function ownMembers({ model }: Builder, object: Expression): Declaration[] {
  const type = object.kind === "instance" ? object.of : object;
  if (type.kind === "name") return declaredIn(model.root, type).flatMap(entriesOf);
  return type.kind === "declared" ? entriesOf(type.declaration) : [];
}

export function entryOf(literal: Declaration | undefined, key: string): Declaration | undefined {
  return literal?.body?.declarations?.get(key)?.[0];
}

/** What an entry of a literal holds. */
export function heldBy(entry: Declaration | undefined): Expression | undefined {
  return entry?.kind === "function" ? declared(entry) : entry?.assignments?.[0]?.value;
}

export function functionOf(value: Expression | undefined): Declaration | undefined {
  return value?.kind === "declared" && value.declaration.kind === "function" ? value.declaration : undefined;
}

/** Says that the keys of a literal are the project's to name, though a library is handed it. */
export function adopt(literal: Declaration): Expression {
  literal.bases = literal.bases?.filter(({ kind }) => kind !== "parameter" && kind !== "member");
  addTraits(literal, { adopted: true });
  return declared(literal);
}

/** What a function returns, with the literals among that adopted. */
export function adoptResult(callable: Expression): Expression {
  for (const { value } of functionOf(callable)?.assignments ?? []) {
    const literal = literalOf(value);
    if (literal) adopt(literal);
    // With a role they are found by their names, though no outline has them.
    for (const entry of entriesOf(literal)) entry.role ??= "state";
  }
  return resultOf(callable);
}

/** Makes the functions in a literal be read like fields. */
export function makeGetters(literal: Declaration | undefined): void {
  for (const entry of entriesOf(literal)) {
    if (entry.kind === "function") addTraits(entry, { getter: true });
    else for (const each of entry.assignments ?? []) each.value = resultOf(each.value);
  }
}

/** Makes the word that declares something a use of a member instead. */
export function makeUse({ model }: Builder, declaration: Declaration, receiver: Expression): void {
  const name = model.names.find((each) => each.declaration === declaration);
  if (name) Object.assign(name, { form: "member", receiver, declaration: undefined });
  model.declarations = model.declarations.filter((each) => each !== declaration);
}

/** Makes `this` mean `object` in the functions of these literals. */
export function bindThis(
  builder: Builder,
  literals: (Declaration | undefined)[],
  object: Declaration,
  framework: string,
): void {
  const { names, declarations } = builder.model;
  const rebind = (value: Expression | undefined) => {
    if (value?.kind === "self" && literals.includes(value.of)) value.of = object;
  };
  for (const name of names) {
    rebind(name.receiver);
    if (name.receiver?.kind === "self" && name.receiver.of === object) name.framework = framework;
  }
  for (const declaration of declarations) {
    const { assignments = [], memberOf } = declaration;
    for (const { value } of assignments) rebind(value);
    rebind(memberOf);
    if (memberOf?.kind === "self" && memberOf.of === object) makeUse(builder, declaration, memberOf);
  }
}
