// An object literal without a type can stand in for any object, or be merged into one or compared with it.
import { roleOf } from "@neurospec/core-index/syntax";
import type { Doubt } from "../languages/language.js";
import { closestScope, type Declaration, has, isLocal, isMember, type Name } from "../languages/model/model.js";
import { keyOf } from "../project/source-file.js";
import { placeOf, type Resolution } from "../resolvers/resolver.js";
import { holderOf, namesOf } from "../resolvers/syntax/models.js";
import { isOutOfReach } from "./confinement.js";
import type { Subject } from "./occurrence.js";

const REASON = "a key of an untyped literal, which may have to match";

/** How many of a literal's other keys the target's type has too. A key is `alone` if there are no others, and one foreign key leaves it `unclear`. */
type Likeness = "all" | "some" | "none" | "alone" | "unclear";
type Weight = "usual" | "slight" | undefined;

/** Whether syntax shows that a literal has the target's type, where a server saw no type for it. */
export async function isKeyOfTarget(subject: Subject, key: Declaration, resolution: Resolution): Promise<boolean> {
  if (!has(key.scope.owner, "literal") || isTypedBy(resolution, key)) return false;
  const members = await expectedMembers(subject, key);
  return members.some((each) => !has(each.scope.owner, "literal") && isInFamily(subject, each));
}

/** Why the key of a literal may have to keep the target's name. */
export async function doubtAboutKey(subject: Subject, name: Name, resolution: Resolution): Promise<Doubt | undefined> {
  const { declaration: key } = name;
  const literal = key?.scope.owner;
  const { server } = await subject.analysis.resolverFor(subject.target.language);
  if (!key || !literal || has(literal, "adopted") || (server && isTypedBy(resolution, key))) return undefined;
  const expected = await expectedMembers(subject, key);
  const isOfOther =
    expected.length > 0 ? !expected.some((each) => isInFamily(subject, each)) : await isOutOfReach(subject, name);
  if (isOfOther) return undefined;
  const likeness = await likenessOf(subject, key);
  const weight = await (server?.checks?.test(key.scope.path) ? weighChecked : weighUnchecked)(subject, key, likeness);
  return weight && { reason: REASON, risk: weight === "slight" ? "low" : undefined };
}

/** Without a compiler, any literal that leaves its place may end up as the target's type. */
async function weighUnchecked(
  subject: Subject,
  { scope: { owner } }: Declaration,
  likeness: Likeness,
): Promise<Weight> {
  if (!owner || (!has(owner, "passed") && !(await handlersOf(subject, owner)))) return undefined;
  return likeness === "none" && !has(owner, "merged") ? "slight" : "usual";
}

/** A compiler has found the literals that it sees become the target's type. What is left are its blind spots. */
async function weighChecked(subject: Subject, key: Declaration, likeness: Likeness): Promise<Weight> {
  const { declaration } = subject.target;
  const literal = key.scope.owner as Declaration;
  const isField = declaration.kind === "variable";
  const fits = likeness === "all" || likeness === "alone";
  // It does not mind a merge, or an optional member that is missing.
  if (isField && has(literal, "merged")) return "usual";
  if (isField && has(declaration, "optional") && !has(literal, "passed"))
    return likeness === "none" ? "slight" : "usual";
  // It does not know what a test compares, or what a mock stands for.
  if (roleOf(key.scope.path) === "test")
    return isField ? "slight" : !holdsFunction(key) ? undefined : fits ? "usual" : "slight";
  // It cannot see what a library without types does with a literal. One that has a spread may be a changed copy.
  if (fits && (await isGivenToUnseen(subject, literal)))
    return likeness === "all" || (literal.bases?.length ?? 0) > 1 ? "usual" : "slight";
  // Nor does it see what passes through `any` or a cast.
  const isAlike = likeness === "all" || likeness === "some";
  return isField && isAlike && (await weighUnchecked(subject, key, likeness)) ? "slight" : undefined;
}

/** A call is taken for one that makes a mock function. */
function holdsFunction({ kind, assignments: [first] = [] }: Declaration): boolean {
  const value = first?.value;
  return (
    kind === "function" ||
    value?.kind === "call" ||
    (value?.kind === "declared" && value.declaration.kind === "function")
  );
}

/** The names through which a literal is handed on. `undefined` if it is only ever read where it is kept. */
export async function handlersOf(subject: Subject, literal: Declaration): Promise<Name[] | undefined> {
  const { snapshot, syntax } = subject.analysis;
  const holder = holderOf(literal);
  if (holder?.kind !== "variable" || isMember(holder)) return [];
  const text = snapshot.text(literal.scope.path);
  const isRead = ({ offset, text: word }: Name) =>
    /^\??\./.test(text.slice(offset + word.length, offset + word.length + 2));
  const mentions = namesOf(await syntax.model(literal.scope.path), holder.name).filter(
    (each) =>
      each.form === "bare" && !isRead(each) && holder.scope.start <= each.offset && each.offset < holder.scope.end,
  );
  const isHarmless = await snapshot.map(mentions, (each) => isComparedWithLiteral(subject, each));
  const handlers = mentions.filter((_, index) => !isHarmless[index]);
  return handlers.length > 0 || (!isLocal(holder) && !holder.reach) ? handlers : undefined;
}

/** Whether a literal, or the lambda that returns it, is an argument of a function that is not the project's. */
async function isGivenToUnseen(subject: Subject, literal: Declaration): Promise<boolean> {
  const { syntax } = subject.analysis;
  const { owner: outer } = literal.scope;
  if (outer && has(outer, "literal")) return isGivenToUnseen(subject, outer);
  const maker = closestScope(literal.scope, "function").owner;
  const isReturned = maker?.assignments?.some(
    ({ value }) => value.kind === "declared" && value.declaration === literal,
  );
  const handlers = (await handlersOf(subject, literal)) ?? [];
  const takers = [literal, ...(maker && isReturned ? [maker] : []), ...handlers].flatMap(
    ({ passedTo }) => passedTo ?? [],
  );
  const callees = await Promise.all(takers.map((taker) => syntax.evaluate(taker, literal.scope)));
  return callees.flat().some((each) => each.kind === "unknown" || (each.kind === "external" && !!each.path));
}

/** Two literals that are compared need agree only with each other. */
async function isComparedWithLiteral(subject: Subject, { comparedWith, scope }: Name): Promise<boolean> {
  const values = comparedWith ? await subject.analysis.syntax.evaluate(comparedWith, scope) : [];
  const keysOf = ({ body }: Declaration) => body?.declarations?.get(subject.target.name) ?? [];
  return (
    values.length > 0 &&
    values.every(
      (each) =>
        each.kind === "instance" &&
        has(each.type, "literal") &&
        !keysOf(each.type).some((key) => isInFamily(subject, key)),
    )
  );
}

function isTypedBy({ declarations }: Resolution, key: Declaration): boolean {
  return declarations.some((each) => keyOf(each) !== keyOf(placeOf(key)));
}

function isInFamily({ family }: Subject, member: Declaration): boolean {
  return family.declarations.has(keyOf(placeOf(member)));
}

/** The members of this name in the types that a literal is expected to have, or is spread from. */
async function expectedMembers({ analysis }: Subject, key: Declaration): Promise<Declaration[]> {
  const { supertypes } = await analysis.syntax.lineage(key);
  return supertypes.flatMap(({ body }) => body?.declarations?.get(key.name) ?? []);
}

async function likenessOf({ analysis, target }: Subject, key: Declaration): Promise<Likeness> {
  const others = [...(key.scope.declarations?.keys() ?? [])].filter((name) => name !== key.name);
  const shared = await analysis.syntax.membersBeside(target.declaration, others);
  if (shared.length === others.length) return others.length > 0 ? "all" : "alone";
  return shared.length > 0 ? "some" : others.length > 1 ? "none" : "unclear";
}
