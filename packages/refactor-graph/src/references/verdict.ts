// Decides what one occurrence is. A verdict needs evidence: it is a use if it resolves to the family, and another symbol
// if it resolves elsewhere or the rules of the language keep it from the target. All else is unverified.
import { declarationsOf, isMember, type Name, quotesOnly } from "../languages/model/model.js";
import { keyOf } from "../project/source-file.js";
import { placeOf } from "../resolvers/resolver.js";
import { isOutOfReach } from "./confinement.js";
import { doubtAboutDeclaration, doubtAboutNamesake, sharesStub } from "./doubts.js";
import { doubtAboutDerived } from "./links.js";
import { isKeyOfTarget } from "./literal-keys.js";
import { isMisfit } from "./misfits.js";
import type { Candidate, Occurrence, Subject, Verdict } from "./occurrence.js";
import { judgeQualified } from "./qualified-names.js";
import { isRuledOut } from "./ruled-out.js";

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
  if (isNameForLibrary(subject, candidate))
    return { verdict: "unverified", doubt: { reason: "a string that a library may read as its name" } };
  const assessment = await target.language.assess?.(target.declaration, candidate, analysis.snapshot);
  return assessment === "high"
    ? { verdict: "unverified", doubt: { reason: "a string that may lead to it", risk: "high" } }
    : { verdict: "text" };
}

function isNameForLibrary({ analysis, target }: Subject, { path, offset, span }: Candidate): boolean {
  if (!span || !isMember(target.declaration) || !quotesOnly(span, target.name)) return false;
  return (
    target.language.namesMember?.test(analysis.snapshot.text(path).slice(Math.max(0, offset - 120), offset)) ?? false
  );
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
function isListedSide({ target, family }: Subject, { names }: Candidate, name: Name): boolean {
  // After `const { load } = module`, it lists the uses of that variable for the function.
  const [variable] = name.form === "bare" && !name.shorthand ? declarationsOf(name) : [];
  if (variable?.kind === "variable" && !family.declarations.has(keyOf(placeOf(variable)))) return false;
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
  if (await isRuledOut(subject, candidate, name)) return { verdict: "other" };
  if (name && ((await isOutOfReach(subject, name)) || (await isMisfit(subject, name)))) return { verdict: "other" };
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

function obstacleOf({ span }: Candidate, name: Name | undefined): string {
  if (!name) return span?.obstacle ?? "in a template, or in code that is not parsed";
  if (name.obstacle) return name.obstacle;
  if (name.isQuoted) return "a string that is read as a name";
  return name.form === "bare" || name.use === "import" ? "its declaration is unknown" : "the type is unknown";
}
