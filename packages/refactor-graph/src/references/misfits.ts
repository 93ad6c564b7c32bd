// Where the type of a receiver is unknown, what the code does with a member can still show that it is not the target.
import { type Declaration, has, isMember, type Name } from "../languages/model/model.js";
import { namesBetween } from "../resolvers/syntax/models.js";
import { isConfined } from "./confinement.js";
import type { Subject } from "./occurrence.js";

const COLLECTIONS = ["array", "map", "tuple"];
/** How far after a member the next one of its chain may start. */
const CHAIN_GAP = 40;

/** Whether a member of an unknown receiver would fail if it were the target, or no such receiver can have the target. */
export async function isMisfit(subject: Subject, name: Name): Promise<boolean> {
  const { analysis, target, family } = subject;
  if (name.form !== "member" || !isMember(target.declaration) || target.language.isStaticallyTyped) return false;
  const mayBeItself = name.receiver?.kind === "name" && name.receiver.text === target.declaration.scope.owner?.name;
  if (!mayBeItself && name.use !== "type" && (await isConfined(subject))) return true;
  const members = await analysis.snapshot.map([...family.declarations.values()], async (place) => {
    const member = await analysis.syntax.declarationAt(place);
    if (!member || member.decorator || member.role) return false;
    const isMethod = member.kind === "function" && !has(member, "getter");
    return isMethod
      ? !!target.language.checksArguments && rejectsCall(member, name)
      : rejectsUse(subject, member, name);
  });
  return !members.includes(false);
}

/** A number, a string or a list cannot be called, and has no members but the language's own. */
async function rejectsUse(
  { analysis: { syntax }, target }: Subject,
  member: Declaration,
  name: Name,
): Promise<boolean> {
  const { closedTypes = [], plainTypes } = target.language.library;
  const model = await syntax.model(name.scope.path);
  const next = namesBetween(model, name.offset + 1, name.offset + name.text.length + CHAIN_GAP).find(
    ({ receiver, form }) => receiver === name && form === "member",
  );
  if (!name.arguments && !next) return false;
  const values = await syntax.evaluate({ kind: "declared", declaration: member }, member.scope);
  const rejects = (type: string) =>
    name.arguments
      ? closedTypes.includes(type) || COLLECTIONS.includes(type)
      : closedTypes.includes(type) && plainTypes?.get(type)?.(next?.text ?? "") === false;
  return values.length > 0 && values.every((each) => each.kind === "external" && !each.path && rejects(each.name));
}

/** The receiver may be the class itself, which takes one argument more. */
function rejectsCall({ parameters = [] }: Declaration, { labels }: Name): boolean {
  if (!labels || labels.includes("*")) return false;
  const required = parameters.filter(
    (each) => !has(each, "receiver") && !has(each, "optional") && !has(each, "variadic"),
  );
  if (labels.length < required.length) return true;
  const isUnwanted = (label: string) => label !== "" && !parameters.some(({ name }) => name === label);
  return (
    !parameters.some((each) => has(each, "variadic")) && (labels.length > parameters.length || labels.some(isUnwanted))
  );
}
