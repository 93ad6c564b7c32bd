// A library may use one of the project's members by its name: as an override, an option, or a method of an interface.
import type { Hazard } from "../languages/language.js";
import { type Declaration, has, isMember, type Name } from "../languages/model/model.js";
import { isOutside, keyOf } from "../project/source-file.js";
import { resolvePastAlias } from "../resolvers/aliases.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { handlersOf } from "./literal-keys.js";
import { isUsed, type Occurrence, type Subject } from "./occurrence.js";
import type { Target } from "./target.js";

export const UNKNOWN_BASE = "may override a member of";
const STANDARD_INTERFACE = "may implement an interface of the standard library";

/** Why a library may use a member by its name. */
export async function libraryTie(subject: Subject, member: Declaration): Promise<string | undefined> {
  const { analysis, target } = subject;
  const { library, isStaticallyTyped, ignoresAnnotations, implementsUnmarked } = target.language;
  // A framework that gives it a role has said how its library uses the name.
  if (!isMember(member) || target.declaration.role) return undefined;
  const { server } = await analysis.resolverFor(target.language);
  if (!server && isStaticallyTyped && fitsStandardInterface(analysis, target, member)) return STANDARD_INTERFACE;

  const { owner } = member.scope;
  if (owner && has(owner, "literal"))
    return (await isHandedOver(subject, member, owner))
      ? "its object is handed to code that may read it by this name"
      : undefined;
  // A library reads its options from a plain class inside a subclass, as Django does from `Meta`.
  const outer = ignoresAnnotations && owner && !owner.bases?.length && (await libraryTie(subject, owner));
  if (outer) return `is in ${owner.name}, which ${outer}`;

  const { libraryTypes, bases } = await analysis.syntax.lineage(member);
  // A server has already been asked about the members of the libraries that it can see.
  const types =
    server && !server.missesOverrides ? (await unseenOf(analysis, bases)).map(({ text }) => text) : libraryTypes;
  const mayDeclare = (type: string) => has(member, "override") || (implementsUnmarked?.test(type) ?? true);
  const base =
    types.find((type) => library.supertypes?.[type]?.includes(member.name)) ??
    types.find((type) => !library.supertypes?.[type] && mayDeclare(type));
  if (base === undefined) return undefined;
  return library.supertypes?.[base]
    ? `overrides a member of ${base}`
    : `${UNKNOWN_BASE} ${base || "a supertype that is not known"}`;
}

/** Whether a library is given the literal of a key, and no compiler knows what it wants of that. */
async function isHandedOver(subject: Subject, key: Declaration, literal: Declaration): Promise<boolean> {
  const { analysis, target, family } = subject;
  const { server } = await analysis.resolverFor(target.language);
  const isChecked = server?.checks?.test(key.scope.path);
  const { libraryTypes, bases, supertypes } = await analysis.syntax.lineage(key);
  // The key of a literal that has one of the project's types is that type's member.
  const isTyped = isChecked || supertypes.length > 0 || (server && family.listed.has(keyOf(placeOf(key))));
  if (key !== target.declaration && isTyped) return false;
  if (isChecked) {
    const takers = [...bases, ...(literal.passedTo?.kind === "name" ? [literal.passedTo] : [])];
    return libraryTypes.length > 0 && (await unseenOf(analysis, takers)).length > 0;
  }
  const handlers = (await handlersOf(subject, literal)) ?? [];
  const handed = await Promise.all(handlers.map((each) => analysis.syntax.isPassedToLibrary(each)));
  return libraryTypes.length > 0 || handed.includes(true);
}

/** The names that lead into a library which the server cannot read. */
async function unseenOf(analysis: Analysis, names: Name[]): Promise<Name[]> {
  const resolutions = await Promise.all(names.map((name) => resolvePastAlias(analysis, analysis.syntax, name)));
  return names.filter((_, index) => {
    const { declarations = [], bySyntax } = resolutions[index] ?? {};
    return declarations.every(isOutside) && (bySyntax || declarations.length === 0 || declarations[0]?.path === "/");
  });
}

/** A method that no code of the project calls is there for a library, if there is any sign of one. */
export function hazardsOfUncalled(analysis: Analysis, target: Target, occurrences: Occurrence[]): Hazard[] {
  const { declaration, language } = target;
  if (declaration.kind !== "function" || !isMember(declaration) || declaration.decorator || isUsed(occurrences))
    return [];
  const known = occurrences.find((each) => keyOf(each) === keyOf(target))?.doubt?.reason;
  const fits = !language.isStaticallyTyped && fitsStandardInterface(analysis, target, declaration);
  const reason = known?.startsWith(UNKNOWN_BASE) ? known : fits ? STANDARD_INTERFACE : undefined;
  return reason ? [{ ...placeOf(declaration), reason, risk: "high" }] : [];
}

function fitsStandardInterface({ snapshot }: Analysis, { language }: Target, { scope, offset }: Declaration): boolean {
  return language.library.interfaceMethods?.test(snapshot.text(scope.path).slice(offset, offset + 200)) ?? false;
}
