// The rules of a language that keep a name from the target, whatever that name may mean.
import type { Language } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import {
  type Declaration,
  declarationsOf,
  type Expression,
  has,
  isLocal,
  isMember,
  type Name,
  sharesSpace,
} from "../languages/model/model.js";
import { isOutside } from "../project/source-file.js";
import { bodyOf } from "../resolvers/syntax/models.js";
import { canReach } from "../resolvers/syntax/scopes.js";
import type { Candidate, Subject } from "./occurrence.js";

/** Whether an occurrence that nothing resolves cannot mean the target, by its form or by where it stands. */
export async function isRuledOut(
  subject: Subject,
  { path, offset, spelling }: Candidate,
  name: Name | undefined,
): Promise<boolean> {
  const { analysis, target } = subject;
  const { declaration, language } = target;
  const form = name?.form ?? "opaque";
  if (has(declaration, "enclosed") && form === "member" && name?.space !== declaration.space) return true;
  // What a framework reads as a name can mean only what that framework would find.
  if (name?.onlyFor) return name.onlyFor !== declaration.role;
  if (name?.framework && form === "member" && name.use !== "type") return !standsAs(declaration, name);
  if (name && spelling?.framework) return !standsAs(declaration, name);
  if (has(declaration, "accessed") && form === "member" && name?.arguments?.length === 1) return false;
  // In Java, `total()` is never the field `total`.
  if (name && languageOf(path) === language && !(await mayShareSpace(subject, name))) return true;
  // A local is named in its scope alone, or as a parameter by the calls of its function.
  if (isLocal(declaration)) {
    const { scope, visibleFrom = scope.start } = declaration;
    const isOperator = language.callMember !== undefined && scope.owner?.name === language.callMember;
    if (form === "argument")
      return !has(declaration, "parameter") || !(isOperator || mayCall(name, scope.owner, language));
    const isInScope = path === scope.path && visibleFrom <= offset && offset < scope.end;
    return !isInScope || (form === "member" && !declaration.receiver);
  }
  const scope = name?.scope ?? (await analysis.syntax.model(path))?.root;
  // A private field can still be named as the parameter of its constructor, and by reflection.
  const mayLeave =
    form === "argument" ||
    (form === "member" && (has(declaration, "default export") || (name?.isQuoted && isMember(declaration))));
  if (scope && !mayLeave && !canReach(declaration, scope)) return true;
  if (isMember(declaration)) {
    // `Cart(total=1)` fills a field, and only the likes of `Mock(total=f)` stand in for a method.
    if (form === "argument")
      return (
        !name?.fallbackSpace && !(await isFilledByName(subject)) && !(await mayMakeMembers(subject, name?.receiver))
      );
    // Most languages need a receiver for a member, though a variant can be imported.
    return form === "bare" && language.bareMembers !== "in methods" && declaration.kind !== "type";
  }
  // What remains is declared at the top level, and only an extension is used on a value.
  if (form === "argument") return true;
  if (declaration.receiver) return false;
  // Where modules are not values, only an import before the dot could lead to a top-level name.
  if (form !== "member" || !language.isStaticallyTyped || name?.receiver?.kind === "module") return false;
  const { declarations } =
    name?.receiver?.kind === "name" ? await analysis.resolve(name.receiver) : { declarations: [target] };
  const before = await Promise.all(
    declarations.map((each) => (isOutside(each) ? undefined : analysis.syntax.declarationAt(each))),
  );
  return before.length > 0 && before.every((each) => each?.kind !== "alias");
}

/** Whether the target is a field that a library may fill from a named argument. A plain class does that only in code. */
async function isFilledByName({ analysis: { snapshot, syntax }, target, family }: Subject): Promise<boolean> {
  const { declaration, language } = target;
  if (declaration.kind !== "variable" || !language.setsByName) return declaration.kind === "variable";
  const verdicts = await snapshot.map([...family.declarations.values()], async (place) => {
    const member = await syntax.declarationAt(place);
    if (!member) return true;
    const { owner, supertypes, libraryTypes } = await syntax.lineage(member);
    const types = [...(owner ? [owner] : []), ...supertypes];
    const isGenerated = libraryTypes.length > 0 || types.some((type) => has(type, "decorated"));
    const setsAny = (type: Declaration) => language.setsByName?.test(bodyOf(snapshot, type));
    return (isGenerated && !has(member, "implied")) || types.some(setsAny);
  });
  return verdicts.includes(true);
}

/** Whether a call may turn its named arguments into members: one of some libraries' functions, or one that does so itself. */
async function mayMakeMembers({ analysis, target }: Subject, callee: Expression | undefined): Promise<boolean> {
  const { library, setsByName } = target.language;
  if (callee?.kind !== "name") return false;
  const { declarations } = await analysis.syntax.resolve(callee);
  if (declarations.every(isOutside)) return library.forwardsNames?.test(callee.text) ?? false;
  const called = await Promise.all(declarations.map((place) => analysis.syntax.declarationAt(place)));
  return called.some((each) => each?.kind === "function" && setsByName?.test(bodyOf(analysis.snapshot, each)));
}

/** Whether a member, or one that a framework derives from it, is in the space of a name. */
function standsAs(member: Declaration, name: Name): boolean {
  const derived = member.scope.declarations?.get(name.text)?.filter(({ offset }) => offset === member.offset) ?? [];
  return isMember(member) && [member, ...derived].some((each) => sharesSpace(each, name));
}

/** A member without a space, such as an attribute, ties those of several spaces into one symbol. */
async function mayShareSpace({ analysis, target, family }: Subject, name: Name): Promise<boolean> {
  const { declaration } = target;
  if (sharesSpace(name, declaration) || (name.fallbackSpace ?? name.space) === declaration.space) return true;
  const places = isMember(declaration) ? [...family.declarations.values()] : [];
  const tied = await Promise.all(places.map((place) => analysis.syntax.declarationAt(place)));
  return tied.some((each) => each && sharesSpace(name, each));
}

/** Whether the call that a named argument belongs to may reach a function, under that function's name or as a value. */
function mayCall(argument: Name | undefined, callable: Name["declaration"], { library }: Language): boolean {
  const callee = argument?.receiver;
  if (callee?.kind !== "name" || !callable) return true;
  const names = [callable.name, has(callable, "constructor") ? callable.scope.owner?.name : undefined];
  const namesIt = (each: Expression | undefined) => each?.kind === "name" && names.includes(each.text);
  // `send.delay(to=1)`, `spawn(send, to=1)`, and `later(to=1)` after `later = partial(send)`.
  const held = callee.form === "bare" ? declarationsOf(callee).flatMap(({ assignments = [] }) => assignments) : [];
  const given = [callee.arguments ?? [], ...held.map(({ value }) => (value.kind === "call" ? value.arguments : []))];
  return [callee, callee.receiver, ...given.flat()].some(namesIt) || !!library.repeatsCall?.test(callee.text);
}
