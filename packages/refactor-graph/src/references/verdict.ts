// Decides what one occurrence is. A verdict needs evidence: it is a use if it resolves to the family, and another symbol
// if it resolves elsewhere or the rules of the language keep it from the target. All else is unverified.
import { languageOf } from "../languages/languages.js";
import {
  type Declaration,
  type Expression,
  has,
  isLocal,
  isMember,
  type Name,
  sharesSpace,
} from "../languages/model/model.js";
import { isOutside, keyOf } from "../project/source-file.js";
import { canReach } from "../resolvers/syntax/scopes.js";
import { doubtAboutDeclaration, doubtAboutNamesake, sharesStub } from "./doubts.js";
import { doubtAboutDerived } from "./links.js";
import { isKeyOfTarget } from "./literal-keys.js";
import { isMisfit } from "./misfits.js";
import type { Candidate, Occurrence, Subject, Verdict } from "./occurrence.js";
import { judgeQualified } from "./qualified-names.js";

const PRECEDENCE = ["use", "unverified", "other", "text"] as const;

export async function judge(subject: Subject, candidate: Candidate): Promise<Occurrence> {
  const { names, region } = candidate;
  const isListed = subject.family.listed.has(keyOf(candidate));
  if (names.length === 0 || (region !== "code" && !isListed)) {
    const isUse = isListed || subject.family.declarations.has(keyOf(candidate));
    return { ...candidate, meant: [], ...(isUse ? { verdict: "use" } : await judgeText(subject, candidate)) };
  }
  const verdicts = await Promise.all(names.map((name) => judgeName(subject, candidate, name, isListed)));
  const best = PRECEDENCE.find((wanted) => verdicts.some(({ verdict }) => verdict === wanted));
  const leading = verdicts.filter(({ verdict }) => verdict === best);
  const meant = names.filter((_, index) => verdicts[index]?.verdict === best);
  return { ...candidate, meant, ...(leading.find(({ doubt }) => doubt) ?? leading[0] ?? { verdict: "other" }) };
}

async function judgeText(subject: Subject, candidate: Candidate): Promise<Verdict> {
  const { region, span, names } = candidate;
  const isText = span?.kind === "comment" || span?.kind === "string";
  const qualified = (region === "prose" || span?.kind === "string") && judgeQualified(subject, candidate);
  if (qualified) return qualified;
  if (region === "prose" || (isText && region === "other language") || span?.kind === "comment")
    return { verdict: "text" };
  if (region === "other name" || region === "other language" || span?.kind === "keyword" || names.length > 0)
    return { verdict: "other" };
  if (!isText)
    return (region === "template" && judgeQualified(subject, candidate)) || judgeUnparsed(subject, candidate);
  const { analysis, target } = subject;
  const assessment = await target.language.assess?.(target.declaration, candidate, analysis.snapshot);
  return assessment === "high"
    ? { verdict: "unverified", doubt: { reason: "a string that may lead to it", risk: "high" } }
    : { verdict: "text" };
}

/** A server may read what the model does not, such as a template. */
async function judgeUnparsed(subject: Subject, candidate: Candidate): Promise<Verdict> {
  const { analysis, target, family } = subject;
  const resolver = await analysis.resolverFor(target.language);
  const resolution = await resolver.resolveWord?.(candidate, target.name);
  if (!resolution?.declarations.length || resolution.isOpen) return unresolved(subject, candidate, undefined);
  const isOwn = resolution.declarations.some((place) => family.declarations.has(keyOf(place)));
  return { verdict: isOwn ? "use" : "other", resolution };
}

async function judgeName(subject: Subject, candidate: Candidate, name: Name, isListed: boolean): Promise<Verdict> {
  const { analysis, target, family } = subject;
  if (name.onlyFor && name.form === "opaque") {
    const doubt = { reason: name.obstacle ?? "", risk: "high" } as const;
    return name.onlyFor === target.declaration.role ? { verdict: "unverified", doubt } : { verdict: "other" };
  }
  if (name.declaration && candidate.spelling?.framework) {
    const doubt = await doubtAboutDerived(subject, name.declaration);
    return { verdict: doubt ? "unverified" : "other", doubt };
  }
  if (name.declaration && family.declarations.has(keyOf(candidate))) {
    return { verdict: "use", doubt: await doubtAboutDeclaration(subject, name) };
  }
  const stub = name.declaration && (await sharesStub(subject, name.declaration));
  if (stub === "surely") return { verdict: "use" };
  if (stub)
    return { verdict: "unverified", doubt: { reason: "a stub and its code may both declare it", risk: "high" } };
  if (isListed && !name.framework && isListedSide(subject, candidate, name)) return { verdict: "use" };
  const resolution = await analysis.resolve(name, target.language);
  const own = resolution.declarations.filter((place) => family.declarations.has(keyOf(place)));
  if (own.length > 0) {
    // A variable of a template has the types that any code gives to its name, of which only one may reach it.
    const isOneOfSeveral = (resolution.isAmbiguous || name.framework) && own.length < resolution.declarations.length;
    const reason = name.isDoubtful
      ? name.obstacle
      : isOneOfSeveral
        ? "it may mean another of this name on the same type"
        : undefined;
    return reason
      ? { verdict: "unverified", doubt: { reason, risk: "high" }, resolution }
      : { verdict: "use", resolution };
  }
  if (resolution.declarations.length === 0 || resolution.isOpen)
    return { ...(await unresolved(subject, candidate, name)), resolution };
  if (name.declaration && (await isKeyOfTarget(subject, name.declaration, resolution))) return { verdict: "use" };
  const doubt = candidate.spelling?.framework ? undefined : await doubtAboutNamesake(subject, name, resolution);
  return { verdict: doubt ? "unverified" : "other", doubt, resolution };
}

/** A server lists a place, and not which of the names there it means. */
function isListedSide({ target }: Subject, { names }: Candidate, name: Name): boolean {
  if (!name.shorthand)
    return !(name.form === "bare" && isMember(target.declaration) && isVariable(name, target.language.bareMembers));
  // In `const { total } = await loadModule()`, a function stands where a member would.
  const isKey =
    isMember(target.declaration) || names.some((each) => each.shorthand?.side === "value" && each.declaration);
  return name.shorthand.side === (isKey ? "key" : "value");
}

/** After `const { total } = cart`, a server may list the uses of the variable for the member. */
function isVariable({ use }: Name, bareMembers: string | undefined): boolean {
  return !bareMembers && use !== "import" && use !== "re-export";
}

async function unresolved(subject: Subject, candidate: Candidate, name: Name | undefined): Promise<Verdict> {
  const { analysis, target } = subject;
  if ((await isRuledOut(subject, candidate, name)) || (name && (await isMisfit(subject, name))))
    return { verdict: "other" };
  // The rules of the language do not bind a framework that looks for the target's role.
  const assessment = name?.onlyFor
    ? "high"
    : await target.language.assess?.(target.declaration, { ...candidate, name }, analysis.snapshot);
  if (assessment === "other" || assessment === "text") return { verdict: assessment };
  const { server } = await analysis.resolverFor(target.language);
  // What does nothing at run time is left to the compiler.
  const isChecked = name?.isTest && name.use === "type" && server?.checks?.test(candidate.path);
  return {
    verdict: "unverified",
    doubt: { reason: obstacleOf(candidate, name), risk: isChecked ? "low" : assessment },
  };
}

/** Whether an occurrence that nothing resolves cannot mean the target, by its form or by where it stands. */
async function isRuledOut(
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
    if (form === "argument") return !has(declaration, "parameter") || !(isOperator || mayCall(name, scope.owner));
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
    const isGenerated = libraryTypes.length > 0 || types.some((type) => has(type, "record") || type.decorator);
    const setsAny = ({ body }: Declaration) =>
      body && language.setsByName?.test(snapshot.text(body.path).slice(body.start, body.end));
    return (isGenerated && !has(member, "implied")) || types.some(setsAny);
  });
  return verdicts.includes(true);
}

/** Whether a call may turn its named arguments into members, which a function of the project is not taken to do. */
async function mayMakeMembers({ analysis, target }: Subject, callee: Expression | undefined): Promise<boolean> {
  if (callee?.kind !== "name" || !target.language.library.forwardsNames?.test(callee.text)) return false;
  return (await analysis.syntax.resolve(callee)).declarations.every(isOutside);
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
function mayCall(argument: Name | undefined, callable: Name["declaration"]): boolean {
  const callee = argument?.receiver;
  if (callee?.kind !== "name" || !callable) return true;
  const names = [callable.name, has(callable, "constructor") ? callable.scope.owner?.name : undefined];
  const isPassed = callee.arguments?.some((each) => each.kind === "name" && names.includes(each.text));
  return names.includes(callee.text) || isPassed === true;
}

function obstacleOf({ span }: Candidate, name: Name | undefined): string {
  if (!name) return span?.obstacle ?? "in a template, or in code that is not parsed";
  if (name.obstacle) return name.obstacle;
  if (name.isQuoted) return "a string that is read as a name";
  return name.form === "bare" || name.use === "import" ? "its declaration is unknown" : "the type is unknown";
}
