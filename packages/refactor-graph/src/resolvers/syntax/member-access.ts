// What `receiver.name` refers to, for each kind of receiver.
import { type Declaration, declarationsOf, has, type Name } from "../../languages/model/model.js";
import { acceptsLabels } from "./arguments.js";
import { addedFromOutside } from "./assignments.js";
import { functionsOf } from "./calls.js";
import type { Context } from "./context.js";
import { isContainer, mayHoldOurs } from "./library.js";
import { chooseOverloads } from "./overloads.js";
import { canReach } from "./scopes.js";
import {
  type Declared,
  declared,
  external,
  named,
  type Referent,
  UNKNOWN_VALUE,
  type Value,
  type Wanted,
} from "./values.js";

export function memberOfAll(
  context: Context,
  receivers: Value[],
  name: Wanted,
  find = (receiver: Value): Referent[] => memberOf(context, receiver, name),
): Referent[] {
  const found = receivers.map(find);
  // Assume that a check at run time excludes those types of a union that lack the member.
  const isLacking = (each: Referent[], index: number) => {
    const receiver = receivers[index];
    if (receiver?.kind === "instance") return each[0]?.kind === "unknown";
    const isValue = receiver?.kind === "external" && receiver.path === undefined && !receiver.receiver;
    return isValue && context.language.library.plainTypes?.get(receiver.name)?.(name.text) === false;
  };
  const having = found.filter((each, index) => !isLacking(each, index)).flat();
  return having.some(({ kind }) => kind === "declared") ? having : found.length > 0 ? found.flat() : UNKNOWN_VALUE;
}

/** What subtypes put in place of the untyped members that `self.name` finds, since `self` may be one of them. */
export function replacements({ members, language }: Context, found: Referent[], { receiver, text }: Name): Referent[] {
  const variable = receiver?.kind === "name" && receiver.form === "bare" ? declarationsOf(receiver)[0] : undefined;
  if (!language.infersParameters || (receiver?.kind !== "self" && !has(variable, "receiver"))) return [];
  const [first] = found;
  if (first?.kind !== "declared" || !first.receiver || first.declaration.type) return [];
  return declared(members.subtypes(first.receiver.type).flatMap((type) => members.declaredBy(type, { text })));
}

export function declaredMember(context: Context, receiver: Value, name: Wanted): Referent[] {
  const companion = receiver.kind === "type" ? receiver.type.companion : undefined;
  const shared = companion ? declaredMember(context, { kind: "instance", type: companion }, name) : [];
  const found = shared.length > 0 ? shared : spelledAlike(context, receiver, name);
  return found.length > 0 ? found : spelledOtherwise(context, receiver, name);
}

/** The property that Java calls `getTotal`, or the accessors that Kotlin calls `total`. */
function spelledOtherwise(context: Context, receiver: Value, name: Wanted): Referent[] {
  const { id, spellings = [] } = context.program.language(name.scope);
  const words = new Set(spellings.flatMap(({ of, foreign }) => (foreign && foreign.id !== id && of(name.text)) || []));
  // A package has no accessors, and the search of one would ask the index for each name.
  if (receiver.kind === "external" && !/\p{Lu}/u.test(receiver.name)) return [];
  const isMeant = ({ declaration }: Declared) =>
    context.program
      .language(declaration.scope)
      .spellings?.some(
        ({ of, foreign }) => foreign?.id === id && foreign.isFor(declaration) && of(declaration.name) === name.text,
      );
  const found = [...words]
    .flatMap((text) => spelledAlike(context, receiver, { text, scope: name.scope }))
    .filter((each) => each.kind === "declared")
    .filter(isMeant);
  const getters = found.filter(({ declaration }) => !declaration.parameters?.length);
  // An assignment needs both accessors.
  if (name.isAssigned && (getters.length === 0 || getters.length === found.length)) return [];
  return (name.isAssigned ? found : getters).map((each) => ({ ...each, isRespelled: true }));
}

function spelledAlike(context: Context, receiver: Value, name: Wanted): Referent[] {
  if (receiver.kind === "external") {
    return receiver.path === undefined ? [] : context.scopes.inNamespace(receiver.path, name);
  }
  // What is only another name for a type has the members of that type.
  if (receiver.kind === "type" && receiver.type.type && receiver.type.body?.kind !== "type") {
    const meant = context.evaluate(receiver.type.type).filter((each) => each.kind === "instance");
    if (meant.length > 0) return meant.flatMap(({ type }) => declaredMember(context, { kind: "type", type }, name));
  }
  const nested = receiver.kind === "type" ? nestedIn(context, receiver.type, name) : [];
  if (nested.length > 0) return nested;
  const type = receiver.kind === "function" ? receiver.declaration : "type" in receiver ? receiver.type : undefined;
  const instance = receiver.kind === "instance" ? receiver : type && ({ kind: "instance", type } as const);
  if (!instance) return [];
  const { members } = context;
  const onSide = members.find(instance, name, name.side ?? (receiver.kind === "type" ? "class" : "instance"));
  // Where receivers are implicit, the side only decides between two members of one name.
  const own = onSide.length === 0 && context.language.implicitReceivers ? members.find(instance, name) : onSide;
  const mixins = own.length === 0 && receiver.kind === "type" ? members.classMixins(receiver.type) : [];
  const found = [...own, ...mixins.flatMap((mixin) => members.find(mixin, name, "instance"))];
  return found.filter(({ declaration }) => canReach(declaration, name.scope));
}

/** What a type holds as a namespace, or else the nearest supertype that has the name. */
function nestedIn({ members, scopes }: Context, type: Declaration, name: Wanted): Referent[] {
  const inside = ({ namespace }: Declaration) => (namespace === undefined ? [] : scopes.inNamespace(namespace, name));
  const own = inside(type);
  if (own.length > 0 || type.namespace === undefined) return own;
  const above = members.supertypes({ kind: "instance", type }).own;
  return above.map((each) => inside(each.type)).find(({ length }) => length > 0) ?? [];
}

/** What a framework finds under a name. Of several in one file, a condition leaves only one to be compiled. */
export function withRole({ program }: Context, name: Name): Referent[] {
  const found = program.withRole(name);
  const isAmbiguous = new Set(found.map(({ scope }) => scope.path)).size > 1;
  return found.length > 0 ? declared(found).map((each) => ({ ...each, isAmbiguous })) : UNKNOWN_VALUE;
}

/** In `Cart(total=1)`, a class without a constructor takes its fields. */
export function namedParameter(context: Context, callee: Value, name: Name): Referent[] {
  if (callee.kind === "external") {
    const { isStaticallyTyped, library } = context.language;
    // A function among its arguments may get the others.
    const given = name.receiver?.kind === "name" ? (name.receiver.arguments ?? []) : [];
    const takesIt = (each: Value) =>
      each.kind === "function" && each.declaration.parameters?.some((it) => it.name === name.text);
    const takesFunction = () => given.some((each) => context.evaluate(each).some(takesIt));
    const isOwnParameter =
      isStaticallyTyped || (callee.path && library.forwardsNames?.test(callee.name) === false && !takesFunction());
    return isOwnParameter ? [named(name.text)] : UNKNOWN_VALUE;
  }
  const functions = functionsOf(context, callee);
  if (functions.length === 0) {
    const fields = callee.kind === "type" ? declaredMember(context, callee, name) : [];
    return fields.length > 0 ? fields : UNKNOWN_VALUE;
  }
  const { labels } = name;
  const fitting =
    labels && context.language.hasOverloads ? functions.filter((each) => acceptsLabels(each, labels)) : functions;
  const own = fitting.flatMap(({ parameters = [] }) =>
    parameters.filter((each) => (each.label ?? each.name) === name.text),
  );
  if (own.length > 0) return declared(own).map((each) => ({ ...each, isAmbiguous: !!labels && own.length > 1 }));
  const heir = functions.find((each) => has(each, "forwarding"))?.scope.owner;
  const [base] = heir ? context.members.supertypes({ kind: "instance", type: heir }).own : [];
  return base ? namedParameter(context, { kind: "type", type: base.type }, name) : UNKNOWN_VALUE;
}

/** Where one receiver offers several functions, keeps those that the call can mean. */
export function narrowByCall(context: Context, found: Referent[], name: Name): Referent[] {
  const { hasOverloads } = context.language;
  const functions = found
    .filter((each) => each.kind === "declared")
    .filter((each) => each.declaration.kind === "function" && !each.isRespelled);
  if (functions.length < 2 || new Set(functions.map(({ receiver }) => receiver)).size > 1) return found;

  const inherent = functions.filter(({ declaration }) => has(declaration, "final"));
  const chosen = hasOverloads
    ? name.arguments
      ? chooseOverloads(functions, name, context)
      : functions
    : inherent.length > 0
      ? inherent
      : functions;
  const differs = ({ declaration: a }: Declared, { declaration: b }: Declared) =>
    hasOverloads
      ? !context.members.fitsSignature(a, b)
      : a.scope !== b.scope && a.scope.owner?.kind === "extension" && !has(a, "final");
  const isAmbiguous = chosen.some((each) => differs(each, chosen[0] ?? each));
  return chosen.map((each) => ({ ...each, isAmbiguous }));
}

export function memberOf(context: Context, receiver: Value, name: Wanted): Referent[] {
  if (receiver.kind === "unknown") return [receiver];
  if (receiver.kind === "module") return context.scopes.inModule(receiver, name);
  const own = declaredMember(context, receiver, name);
  if (own.length > 0) return own;
  const mayBeExtended = receiver.kind === "instance" || (receiver.kind === "external" && receiver.path === undefined);
  const added = mayBeExtended ? context.members.extensions(receiver, name) : [];
  if (added?.length !== 0) return added ? declared(added) : UNKNOWN_VALUE;
  const { gainsMembers, isStaticallyTyped, library } = context.language;
  if (receiver.kind === "external") {
    // A global name may be given to one of the project's classes while the program runs.
    const mayBeAlias = gainsMembers && receiver.path === receiver.name;
    if (mayBeAlias && context.program.definitions(receiver.name, name.scope).some(({ kind }) => kind === "class"))
      return UNKNOWN_VALUE;
    if (receiver.path !== undefined) return [named(receiver.path ? `${receiver.path}.${name.text}` : name.text)];
    if (library.cells?.get(receiver.name) === name.text) return [{ ...external(name.text), receiver }];
    // A library's generic type may be a proxy for its argument.
    // And a container that lacks the member shows only that inference has gone wrong on the way to its element.
    const isOpaque = !isContainer(receiver, library) || library.plainTypes?.get(receiver.name)?.(name.text) === false;
    const mayForward = !isStaticallyTyped && isOpaque && mayHoldOurs(receiver);
    const isLacking = library.supertypes?.[receiver.name]?.includes(name.text) === false;
    // A value that is said to be an error or a dictionary may be of the project's subclass.
    const mayBeAdded = (isLacking && !isStaticallyTyped) || (gainsMembers && !library.members?.has(name.text));
    return mayForward || mayBeAdded ? UNKNOWN_VALUE : [{ ...external(name.text), receiver }];
  }
  if (gainsMembers || (receiver.kind !== "instance" && receiver.kind !== "type")) return UNKNOWN_VALUE;
  const { type } = receiver;
  const isObject = receiver.kind === "instance" && type.name !== "" && !has(type, "interface");
  const assigned = isObject && context.language.infersParameters ? addedFromOutside(context, type, name) : [];
  const bases = context.members.supertypes({ ...receiver, kind: "instance" }).external;
  const base = bases.find(({ name: known }) => library.supertypes?.[known]?.includes(name.text) ?? true);
  const below = isStaticallyTyped ? [] : context.members.subtypes(type);
  // Without static types the value may be of a subtype that has the member.
  const mayBeOurs = below.some((each) => context.members.find({ kind: "instance", type: each }, name).length > 0);
  if (assigned.length > 0 && bases.length === 0 && !mayBeOurs && !type.decorator) return declared(assigned);
  // An annotation may generate the member.
  if (!base || type.decorator || bases.some((each) => each.name === "")) return UNKNOWN_VALUE;
  // What a type itself inherits may give values of that type, as an enum's `values` does.
  const made: Value[][] = receiver.kind === "type" ? [[{ kind: "instance", type }]] : [];
  const holder = { ...base, arguments: [...base.arguments, ...made] };
  return mayBeOurs ? UNKNOWN_VALUE : [{ ...external(name.text), receiver: holder }];
}
