// A name that is resolved may still be tied to others in ways that resolving does not show.
import { roleOf } from "@neurospec/core-index/syntax";
import type { Doubt, Evidence } from "../languages/language.js";
import {
  closestScope,
  type Declaration,
  has,
  isLocal,
  isMember,
  type Name,
  type Scope,
  sharesSpace,
} from "../languages/model/model.js";
import { isOutside, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf, type Resolution } from "../resolvers/resolver.js";
import { namesOf } from "../resolvers/syntax/models.js";
import { libraryTie, UNKNOWN_BASE } from "./library-ties.js";
import { doubtAboutKey } from "./literal-keys.js";
import type { Subject } from "./occurrence.js";

/** Why a declaration of the symbol itself may be bound to its name by something outside the project. */
export async function doubtAboutDeclaration(subject: Subject, name: Name): Promise<Doubt | undefined> {
  const { declaration, isDoubtful, obstacle } = name;
  if (isDoubtful && obstacle) return { reason: obstacle, risk: "high" };
  if (!declaration) return undefined;
  const isType = declaration.kind === "type" && (has(declaration, "interface") || declaration.body?.kind !== "type");
  const isDescribed =
    has(declaration, "ambient") && !isType && declaration.kind !== "alias" && !(await hasDefinition(subject));
  const reason =
    isDescribed || has(declaration, "augmentation")
      ? "only describes something that is defined elsewhere"
      : await libraryTie(subject, declaration);
  const isUnmarked = subject.target.language.marksOverrides && !has(declaration, "override");
  // A library's interface may give meaning to the names in one that extends it, which no mark would show.
  const isSlight = isUnmarked && !has(declaration.scope.owner, "interface") && reason?.startsWith(UNKNOWN_BASE);
  return reason === undefined ? undefined : { reason, risk: isSlight ? "low" : "high" };
}

async function hasDefinition({ analysis, family }: Subject): Promise<boolean> {
  const all = await Promise.all(
    Array.from(family.declarations.values(), (each) => analysis.syntax.declarationAt(each)),
  );
  return all.some(
    (each) =>
      each &&
      !has(each, "ambient") &&
      each.kind !== "alias" &&
      each.kind !== "type parameter" &&
      !has(each, "interface"),
  );
}

/** Whether another declaration of the name describes the target in a stub, or is what the target describes. */
export async function sharesStub(subject: Subject, other: Declaration): Promise<Evidence> {
  const { declaration: own, language } = subject.target;
  const { snapshot } = subject.analysis;
  if (own.scope.path === other.scope.path || other.kind === "alias") return undefined;
  const evidence =
    (await language.isStubOf?.(other, own, snapshot)) ?? (await language.isStubOf?.(own, other, snapshot));
  if (!evidence || (await isPeer(subject, other))) return evidence;
  return evidence === "surely" && isOfRenamedClass(own, other) ? "perhaps" : undefined;
}

/** A stub may declare a class under a name of its own, and export it under the one that the code has. */
function isOfRenamedClass(a: Declaration, b: Declaration): boolean {
  const isUnmatched = ({ scope: { owner } }: Declaration, { scope }: Declaration) =>
    !!owner?.name && !has(owner, "interface") && !closestScope(scope, "file").declarations?.has(owner.name);
  const areMethods = [a, b].every((each) => isMember(each) && each.kind === "function");
  return areMethods && (isUnmatched(a, b) || isUnmatched(b, a));
}

/** Both are at the top level, or in types of one name. */
async function isPeer(
  { analysis: { syntax }, target: { declaration: own } }: Subject,
  other: Declaration,
): Promise<boolean> {
  if (other.kind === "alias" || isLocal(own) || isLocal(other) || isMember(own) !== isMember(other)) return false;
  return !isMember(own) || (await syntax.lineage(own)).owner?.name === (await syntax.lineage(other)).owner?.name;
}

/** Why an occurrence that resolves to another declaration may have to keep the target's name all the same. */
export async function doubtAboutNamesake(
  subject: Subject,
  name: Name,
  resolution: Resolution,
): Promise<Doubt | undefined> {
  const { analysis, target } = subject;
  const { declaration: own, language } = target;
  const declared = name.declaration;
  if (declared && name.form === "opaque" && !isLocal(own)) return { reason: name.obstacle ?? "", risk: "high" };
  const counterpart = declared && language.counterpart?.(own, declared, resolution.bySyntax === true);
  if (counterpart && (await isPeer(subject, declared))) return counterpart;
  if (declared && (await isRebound(subject, declared)))
    return { reason: "it replaces a name that a wildcard import brings", risk: "high" };
  if (!isMember(own) || has(own, "enclosed")) return undefined;
  if (declared && (await mayOverride(subject, declared))) return { reason: "it may override this", risk: "high" };

  const { server } = await analysis.resolverFor(language);
  const [first] = resolution.declarations;
  if (!first || isOutside(first)) {
    if ((!server || resolution.bySyntax) && name.form === "member" && has(own.scope.owner, "augmentation"))
      return { reason: "a member of a library's type, to which the project adds this" };
    // A call through a library's interface may arrive here.
    const mayArrive = !server && name.form === "member" && own.kind === "function" && (await libraryTie(subject, own));
    return mayArrive ? { reason: "a member of a library's type, which this may implement" } : undefined;
  }
  if (declared && !server && language.convertsByShape && (await mayBeConverted(subject, declared)))
    return { reason: "a type with the same fields, which may be converted to this one", risk: "high" };
  if (declared && has(declared.scope.owner, "literal")) return doubtAboutKey(subject, name, resolution);
  if (declared && language.ignoresAnnotations) return doubtAboutDuck(subject, declared);
  if (language.gainsMembers) return doubtAboutMixin(subject, first);
  const isChecked = server?.checks?.test(name.scope.path);
  // Nearly any type fits one whose fields are optional, so beside a compiler that is no sign.
  const isLeftToCompiler = own.kind !== "function" && (isChecked || (server && has(own, "optional")));
  if (language.structuralTyping !== "where assigned" || isLeftToCompiler) return undefined;
  const other = await analysis.syntax.declarationAt(first);
  if (
    !other ||
    !isMember(other) ||
    has(other.scope.owner, "literal") ||
    isMethodBesideData(own, other) ||
    isMethodBesideData(other, own) ||
    !(await analysis.syntax.mayStandIn(own, other))
  )
    return undefined;
  const [theirs, ours] = [other, own].map(({ scope }) => scope.owner?.name || "a nameless type");
  // Where there is a compiler, it has the last word.
  return {
    reason: `${theirs} and ${ours} may be used for each other`,
    risk: isChecked ? "low" : server ? undefined : "high",
  };
}

/** After `from base import *`, an assignment at the top level overrides what came from there, and may first read it. */
async function isRebound({ analysis: { syntax }, target }: Subject, other: Declaration): Promise<boolean> {
  const own = target.declaration;
  if (!target.language.rebindsImports || own.scope.kind !== "file" || other.scope.kind !== "file") return false;
  const imports = async ({ scope }: Declaration, { scope: { path } }: Declaration) => {
    const modules = await syntax.evaluate({ kind: "either", of: scope.wildcards?.map(({ of }) => of) ?? [] }, scope);
    return modules.some((each) => each.kind === "module" && each.paths.includes(path));
  };
  return (await imports(other, own)) || imports(own, other);
}

/** Where nothing enforces an annotation, a class with the same methods may be passed for the annotated one. */
async function doubtAboutDuck({ analysis, target }: Subject, other: Declaration): Promise<Doubt | undefined> {
  const own = target.declaration;
  const isMethod = ({ kind, scope }: Declaration) => kind === "function" && scope.kind === "type";
  if (!isMethod(own) || !isMethod(other)) return undefined;
  const offeredBy = ({ scope }: Declaration) =>
    [...(scope.declarations ?? [])].flatMap(([name, [first]]) =>
      first && isMethod(first) && !name.startsWith("_") ? name : [],
    );
  const theirs = offeredBy(other);
  const shared = await analysis.syntax.membersBeside(own, theirs);
  const isFake =
    roleOf(other.scope.path) === "test" && roleOf(own.scope.path) !== "test" && !other.scope.owner?.bases?.length;
  const isAlike = shared.length === theirs.length || offeredBy(own).every((name) => theirs.includes(name));
  if (!isAlike || shared.length < (isFake ? 1 : 2)) return undefined;
  const { owner, supertypes } = await analysis.syntax.lineage(own);
  const mentions = await Promise.all(
    [...(owner ? [owner] : []), ...supertypes].map(({ name }) => namesEverywhere(analysis, name)),
  );
  if (!isFake && !mentions.flat().some(({ use }) => use === "type")) return undefined;
  return {
    reason: `${other.scope.owner?.name} has the methods of ${owner?.name}, and may stand in for it`,
    risk: isFake ? "high" : "low",
  };
}

/** A method is no number, string or array. */
function isMethodBesideData(method: Declaration, { kind, type }: Declaration): boolean {
  const isData = kind === "variable" && type?.kind === "builtin" && /^(?:number|string|boolean|array)$/.test(type.name);
  return isData && method.kind === "function" && !has(method, "getter");
}

/** Two types with the same fields in the same order are one type if nameless, and otherwise a cast apart. */
async function mayBeConverted({ analysis, target }: Subject, field: Declaration): Promise<boolean> {
  const scopes = [target.declaration.scope, field.scope];
  const [ours, theirs] = scopes.map(
    ({ kind, declarations }) => kind === "type" && [...(declarations?.keys() ?? [])].join(),
  );
  if (!ours || ours !== theirs || field.kind !== "variable") return false;
  const isCast = async ({ owner }: Scope) =>
    !owner?.name || (await namesEverywhere(analysis, owner.name)).some(({ use }) => use === "call");
  return (await Promise.all(scopes.map(isCast))).includes(true);
}

async function namesEverywhere({ snapshot, syntax }: Analysis, text: string): Promise<Name[]> {
  const models = await snapshot.map(await snapshot.filesWith(text), (path) => syntax.model(path));
  return models.flatMap((model) => namesOf(model, text));
}

/** A mixin that is taken in while the program runs may override the members of any type, or share its fields. */
async function doubtAboutMixin({ analysis: { syntax }, target }: Subject, place: Place): Promise<Doubt | undefined> {
  const [own, other] = [target.declaration, await syntax.declarationAt(place)];
  if (!other || !isMember(other) || !sharesSpace(own, other) || other.scope === own.scope) return undefined;
  const mayMeet = (await syntax.isInStrayMixin(own)) || (await syntax.isInStrayMixin(other));
  return mayMeet ? { reason: "a mixin has this name, and what takes that in is unknown" } : undefined;
}

/** A member of a subtype may override the target under another spelling, or with other names for the same types. */
async function mayOverride({ analysis: { syntax }, target }: Subject, member: Declaration): Promise<boolean> {
  const own = target.declaration;
  if (!target.language.implicitReceivers || !isMember(member) || has(own, "final")) return false;
  const isOrphan = async () => has(member, "override") && (await syntax.relatives(placeOf(member))).length === 0;
  const { owner } = await syntax.lineage(own);
  const isBelow = !!owner && (await syntax.lineage(member)).supertypes.includes(owner);
  return (
    isBelow &&
    (member.name !== own.name || (member.parameters?.length === own.parameters?.length && (await isOrphan())))
  );
}
