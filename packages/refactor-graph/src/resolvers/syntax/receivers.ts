// Name resolution where a name may be the member of a receiver that is not written, or an extension of one that is.
// A bare name is tried against each scope and each implicit receiver in turn. Since a receiver of unknown type could
// have any member, nothing is taken from behind one while the project has another member of that name.
import {
  closestScope,
  type Declaration,
  has,
  isMember,
  type Name,
  type Scope,
  scopesFrom,
  sharesSpace,
} from "../../languages/model/model.js";
import { type Answer, Choice, extendedBy, isDeclared, isOfType, levelsIn } from "./candidates.js";
import type { Context } from "./context.js";
import { isContainer, mayHoldOurs } from "./library.js";
import { declaredMember, memberOf } from "./member-access.js";
import { canReach } from "./scopes.js";
import { declared, type External, named, type Referent, UNKNOWN_VALUE, type Value } from "./values.js";

const CAPITALISED = /^\p{Lu}/u;

export function isType({ use }: Name): boolean {
  return use === "type" || use === "implementation";
}

export function lookUpBare(context: Context, name: Name): Referent[] {
  const order = context.program.language(name.scope).implicitReceivers;
  const scopes = [...scopesFrom(name.scope)];
  const choice = new Choice(context, name);
  const offer = (level: Referent[]) => choice.offer(level.filter((each) => !extendedBy(context, each)));
  const offerScope = (scope: Scope) => scope.kind !== "type" && levelsIn(context, scope, name).some(offer);
  const isLocalScope = ({ kind }: Scope) => kind === "function" || kind === "block";
  const offerBody = (scope: Scope) =>
    scope.kind === "type" ? offer(declared(scope.declarations?.get(name.text) ?? [])) : offerScope(scope);

  if (order === "after all scopes" && scopes.some(offerBody)) return choice.found;
  if (order === "after local scopes" && scopes.filter(isLocalScope).some(offerScope)) return choice.found;
  const local = choice.found;
  /** The receivers that were tried in vain, before anything was found. */
  const passed: Value[] = [];
  const offerReceiver = (receiver: Value) => {
    const isSettled = offerMembers(context, choice, receiver, name, true);
    if (choice.found.length === 0) passed.push(receiver);
    return isSettled;
  };
  scopes.some((scope) => {
    if (isLocalScope(scope) && order !== "after local scopes" && offerScope(scope)) return true;
    return receiversOf(context, scope).some(offerReceiver) || (!isLocalScope(scope) && offerScope(scope));
  });
  // A lambda's receiver may be a library's and unknown. An extension that is in sight, and fits the call, is for that.
  const isUnseen = passed.every(({ kind }) => kind !== "external") && scopes.some(({ receiver }) => receiver);
  if (choice.found.length === 0 && name.arguments && isUnseen) {
    extensionsInSight(context, name).some((level) => choice.offer(level));
    if (choice.found.length > 0) passed.push(...UNKNOWN_VALUE);
  }
  const { found } = choice;
  if (local.length > 0) return found;
  if (found.length > 0) return mayBeHidden(context, name, found, passed) ? UNKNOWN_VALUE : found;
  // It is a library's. Its value may still be ours, as the `widget` of a `State<Page>` is.
  const mayGiveOurs = !CAPITALISED.test(name.text) && passed.some((each) => isOpen(context, each));
  const isOurs = context.program.definitions(name.text, name.scope).some(({ kind }) => kind !== "module");
  const isStandard = context.language.library.functions?.wrapped?.includes(`*.${name.text}`);
  return isOurs || choice.hasPassedOver || (mayGiveOurs && !isStandard) ? UNKNOWN_VALUE : [named(name.text)];
}

/** `receiver.name`. */
export function lookUpMember(context: Context, receiver: Value, name: Name): Referent[] {
  if (receiver.kind === "module" || receiver.kind === "unknown") return memberOf(context, receiver, name);
  const choice = new Choice(context, name);
  offerMembers(context, choice, receiver, name, false);
  if (choice.found.length > 0) return choice.found;
  const isQualifier = receiver.kind === "external" && receiver.path === receiver.name;
  // What has no namespace can still be named through its module, whose name only the build knows.
  const global = isQualifier ? context.scopes.inNamespace("", name) : [];
  if (global.length > 0) return [...global.map((each) => ({ ...each, isAmbiguous: true })), named(name.text)];
  const isInDoubt = choice.hasPassedOver || namesakes(context, name).some((each) => mayGain(context, receiver, each));
  const found = isInDoubt ? UNKNOWN_VALUE : memberOf(context, receiver, name);
  return found.some(isDeclared) ? UNKNOWN_VALUE : found;
}

function receiversOf(context: Context, { kind, owner, receiver }: Scope): Value[] {
  if (receiver) return context.evaluate(receiver);
  return kind === "type" && owner ? context.evaluate({ kind: "self", of: owner }) : [];
}

/** Offers the members of a receiver, and then the extensions of its type. Gives whether the search is over. */
function offerMembers(context: Context, choice: Choice, receiver: Value, name: Name, isImplicit: boolean): boolean {
  const own = isImplicit ? membersInside(context, receiver, name) : [declaredMember(context, receiver, name)];
  if (own.some((level) => choice.offer(level.filter((each) => !extendedBy(context, each))))) return true;
  const value = receiver.kind === "external" ? { ...receiver, path: undefined } : receiver;
  const inBlocks =
    value.kind === "instance" || value.kind === "external" ? context.members.extensions(value, name) : [];
  if (choice.offer(declared(inBlocks ?? []))) return true;
  return extensionsInSight(context, name).some((level) => {
    const fitting = level.filter((each) => appliesTo(context, receiver, each) === "yes");
    const isExact = (each: Referent) =>
      extendedBy(context, each)?.some((type) => "type" in type && "type" in receiver && type.type === receiver.type);
    return choice.offer(fitting.some(isExact) && !name.arguments?.length ? fitting.filter(isExact) : fitting);
  });
}

/** Code inside a type also sees the companions of that type and of its supertypes. */
function membersInside(context: Context, receiver: Value, name: Name): Referent[][] {
  const types = receiver.kind === "instance" ? [receiver, ...context.members.supertypes(receiver).own] : [];
  const companions = types.flatMap(({ type }): Value[] =>
    type.companion ? [{ kind: "instance", type: type.companion }] : [],
  );
  const type = closestScope(name.scope, "type");
  const isStatic = [...scopesFrom(name.scope)].some(({ start, owner }) => start >= type.start && has(owner, "static"));
  const wanted = isStatic ? { ...name, side: "class" as const } : name;
  return [receiver, ...companions].map((each) => declaredMember(context, each, wanted));
}

function extensionsInSight(context: Context, name: Name): Referent[][] {
  if (isType(name) || !context.program.language(name.scope).hasScopedExtensions) return [];
  return [...scopesFrom(name.scope)]
    .flatMap((scope) => [
      ...(scope.kind === "type" ? [] : levelsIn(context, scope, name)),
      ...receiversOf(context, scope).flatMap((each) => membersInside(context, each, name)),
    ])
    .map((level) => level.filter((each) => extendedBy(context, each)));
}

function appliesTo(context: Context, receiver: Value, extension: Referent): Answer {
  const answers = (extendedBy(context, extension) ?? []).map((type) => isOfType(context, receiver, type));
  return answers.includes("yes") ? "yes" : answers.includes("maybe") ? "maybe" : "no";
}

/** The members and extensions of the project that have a name, and that code there could reach. */
function namesakes({ program }: Context, name: Name): Declaration[] {
  const paths = program.definitions(name.text, name.scope).map(({ path }) => path);
  return program
    .declarations(name.text, [name.scope.path, ...paths])
    .filter((each) => (isMember(each) || each.receiver) && sharesSpace(each, name) && canReach(each, name.scope));
}

/** Whether a receiver that is nearer than what was found could have a member of the name. */
function mayBeHidden(context: Context, name: Name, found: Referent[], passed: Value[]): boolean {
  const meant = found.filter(isDeclared).map(({ declaration }) => declaration);
  // `view.apply { text }` may well mean the view's text, and not that of the class around it.
  const isOuterMember = meant.some((each) => isMember(each) && !each.receiver) && !CAPITALISED.test(name.text);
  if (isOuterMember && passed.some((each) => each.kind === "external" && !isClosed(context, each))) return true;
  if (passed.length === 0) return false;
  const rivals = namesakes(context, name).filter((each) => !meant.includes(each));
  return passed.some((receiver) =>
    rivals.some((rival) =>
      receiver.kind === "unknown" ? rival.kind !== "type" : !isMember(rival) && mayGain(context, receiver, rival),
    ),
  );
}

/** Whether a value may have a member of the project that its declared type lacks. */
function mayGain(context: Context, receiver: Value, member: Declaration): boolean {
  if (member.receiver) {
    const mayFit = (type: Value) =>
      isOfType(context, receiver, type) !== "no" ||
      (type.kind === "instance" && mayBeNarrowed(context, receiver, type.type));
    return context.evaluate(member.receiver).some(mayFit);
  }
  const owner = context.members.ownerOf(member);
  // It extends a type of a library, which may be a supertype of the receiver's.
  if (owner?.kind === "extension") return true;
  const { changesType } = context.language;
  if (!owner || !changesType || member.kind === "type") return false;
  return changesType === "by conversion" || mayBeNarrowed(context, receiver, owner);
}

function mayBeNarrowed(context: Context, receiver: Value, type: Declaration): boolean {
  const { members, language } = context;
  if (receiver.kind === "instance") return has(type, "interface") || members.isSubtype(type, receiver.type);
  if (receiver.kind !== "external" || receiver.path !== undefined || isClosed(context, receiver)) return false;
  const bases = members.supertypes({ kind: "instance", type }).external;
  // Below a well-known supertype, the library has no types in between that are worth the doubt.
  const mayBeBelow = ({ name }: External) =>
    !language.library.supertypes?.[name] || !!language.library.supertypes[receiver.name];
  return has(type, "interface") || bases.some(mayBeBelow);
}

/** No type of the project is one of these, and their members are too well known to be taken for its own. */
function isClosed({ language: { library } }: Context, value: External): boolean {
  return isContainer(value, library) || !!library.primitives?.some((group) => group.includes(value.name));
}

/** Whether a receiver may have members that are not seen, and that give values of the project's types. */
function isOpen(context: Context, receiver: Value): boolean {
  if (receiver.kind !== "instance") return mayHoldOurs(receiver);
  return context.members.supertypes(receiver).external.some((base) => base.name === "" || mayHoldOurs(base));
}
