// What `receiver.name` refers to, for each kind of receiver.
import { type Declaration, has, type Name } from "../../languages/model/model.js";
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

export function memberOfAll(context: Context, receivers: Value[], name: Wanted): Referent[] {
  const found = receivers.map((receiver) => memberOf(context, receiver, name));
  // Of a union, the types that lack the member are ruled out by a test that is not followed.
  const isLacking = (each: Referent[], index: number) =>
    receivers[index]?.kind === "instance" && each[0]?.kind === "unknown";
  const having = found.filter((each, index) => !isLacking(each, index)).flat();
  return having.some(({ kind }) => kind === "declared") ? having : found.length > 0 ? found.flat() : UNKNOWN_VALUE;
}

export function declaredMember(context: Context, receiver: Value, name: Wanted): Referent[] {
  if (receiver.kind === "external") {
    return receiver.path === undefined ? [] : context.scopes.inNamespace(receiver.path, name);
  }
  const nested = receiver.kind === "type" ? nestedIn(context, receiver.type, name) : [];
  if (nested.length > 0) return nested;
  const type = receiver.kind === "function" ? receiver.declaration : "type" in receiver ? receiver.type : undefined;
  const instance = receiver.kind === "instance" ? receiver : type && ({ kind: "instance", type } as const);
  if (!instance) return [];
  const { members } = context;
  const own = members.find(instance, name, receiver.kind === "type" ? "class" : "instance");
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

/** In `Cart(total=1)`, a class without a constructor takes its fields. */
export function namedParameter(context: Context, callee: Value, name: Name): Referent[] {
  if (callee.kind === "external") {
    const { isStaticallyTyped, library } = context.language;
    const isOwnParameter = isStaticallyTyped || (callee.path && library.forwardsNames?.test(callee.name) === false);
    return isOwnParameter ? [named(name.text)] : UNKNOWN_VALUE;
  }
  const functions = functionsOf(context, callee);
  if (functions.length === 0) {
    const fields = callee.kind === "type" ? declaredMember(context, callee, name) : [];
    return fields.length > 0 ? fields : UNKNOWN_VALUE;
  }
  const own = functions.flatMap(({ parameters = [] }) => parameters.filter((each) => each.name === name.text));
  return own.length > 0 ? declared(own) : UNKNOWN_VALUE;
}

/** Where one receiver offers several functions, keeps those that the call can mean. */
export function narrowByCall(context: Context, found: Referent[], name: Name): Referent[] {
  const { hasOverloads } = context.language;
  const functions = found
    .filter((each) => each.kind === "declared")
    .filter((each) => each.declaration.kind === "function");
  if (functions.length < 2 || new Set(functions.map(({ receiver }) => receiver)).size > 1) return found;

  const inherent = functions.filter(({ declaration }) => has(declaration, "final"));
  const chosen = hasOverloads
    ? name.arguments
      ? chooseOverloads(functions, name.arguments, context)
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

function memberOf(context: Context, receiver: Value, name: Wanted): Referent[] {
  if (receiver.kind === "module") return context.scopes.inModule(receiver, name);
  const own = declaredMember(context, receiver, name);
  if (own.length > 0) return own;
  const mayBeExtended = receiver.kind === "instance" || (receiver.kind === "external" && receiver.path === undefined);
  const added = mayBeExtended ? context.members.extensions(receiver, name) : [];
  if (added?.length !== 0) return added ? declared(added) : UNKNOWN_VALUE;
  const { gainsMembers, isStaticallyTyped, library } = context.language;
  if (receiver.kind === "external") {
    if (receiver.path !== undefined) return [named(receiver.path ? `${receiver.path}.${name.text}` : name.text)];
    // A library's generic type may be a proxy for its argument.
    const mayForward = !isStaticallyTyped && !isContainer(receiver, library) && mayHoldOurs(receiver);
    const mayBeAdded = gainsMembers && !library.members?.has(name.text);
    return mayForward || mayBeAdded ? UNKNOWN_VALUE : [{ ...external(name.text), receiver }];
  }
  if (gainsMembers || (receiver.kind !== "instance" && receiver.kind !== "type")) return UNKNOWN_VALUE;
  const { type } = receiver;
  const bases = context.members.supertypes({ ...receiver, kind: "instance" }).external;
  const base = bases.find(({ name: known }) => library.supertypes?.[known]?.includes(name.text) ?? true);
  if (!base || bases.some((each) => each.name === "")) return UNKNOWN_VALUE;
  // Without static types the value may be of a subtype that has the member.
  const below = isStaticallyTyped ? [] : context.members.subtypes(type);
  const mayBeOurs = below.some((each) => context.members.find({ kind: "instance", type: each }, name).length > 0);
  return mayBeOurs ? UNKNOWN_VALUE : [{ ...external(name.text), receiver: base }];
}
