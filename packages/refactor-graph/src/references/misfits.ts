// Where the type of a receiver is unknown, what the code does with a member can still show that it is not the target.
import { type Declaration, has, isMember, type Name } from "../languages/model/model.js";
import { isContainer } from "../resolvers/syntax/library.js";
import type { Subject } from "./occurrence.js";

/** Whether a member of an unknown receiver would fail if it were the target, or is one of a list. */
export async function isMisfit(subject: Subject, name: Name): Promise<boolean> {
  const { analysis, target, family } = subject;
  if (name.form !== "member" || !isMember(target.declaration) || target.language.isStaticallyTyped) return false;
  if (await isOfList(subject, name)) return true;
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

/** `rows.filter(isPaid).length` is the length of a list, unless the project has a `filter` of its own. */
async function isOfList({ analysis, target }: Subject, { text, receiver }: Name): Promise<boolean> {
  const { gives, plainTypes } = target.language.library;
  const called = receiver?.kind === "call" && receiver.callee.kind === "name" ? receiver.callee : undefined;
  const makers = [...(gives?.same ?? []), ...(gives?.mapped ?? [])];
  if (called?.form !== "member" || !makers.includes(called.text) || !plainTypes?.get("array")?.(text)) return false;
  return !(await analysis.snapshot.definitions(called.text)).some(({ kind }) => kind === "method");
}

/** A number, a string or a list cannot be called. The first two have only the language's own members. */
async function rejectsUse(subject: Subject, member: Declaration, name: Name): Promise<boolean> {
  const { syntax } = subject.analysis;
  const { library } = subject.target.language;
  const values = await syntax.evaluate({ kind: "declared", declaration: member }, member.scope);
  const plain = values.filter((each) => each.kind === "external").filter(({ path }) => !path);
  if (plain.length === 0 || plain.length < values.length) return false;
  const isClosed = ({ name: type }: { name: string }) => library.closedTypes?.includes(type);
  if (name.arguments) return plain.every((each) => isClosed(each) || isContainer(each, library));

  const next = (await syntax.model(name.scope.path))?.names.find(
    (each) => each.receiver === name && each.form === "member",
  );
  const lacksIt = ({ name: type }: { name: string }) => next && library.plainTypes?.get(type)?.(next.text) === false;
  return !!next && plain.every((each) => isClosed(each) && lacksIt(each)) && !(await isAddedToAll(subject, next.text));
}

/** Chai gives every value a `should`, and a project may add to a prototype too. */
async function isAddedToAll({ analysis: { snapshot } }: Subject, member: string): Promise<boolean> {
  const adds = (path: string) =>
    /\b(?:Object|String|Number)\.prototype\b(?!\.(?:hasOwn|toString))/.test(snapshot.text(path));
  return member === "should" || (await snapshot.filesWith(member)).some(adds);
}

/** Whether a call has too few arguments for a method, too many, or one under a name that it does not take. */
function rejectsCall({ parameters = [] }: Declaration, { labels }: Name): boolean {
  if (!labels || labels.includes("*")) return false;
  const required = parameters.filter(
    (each) => !has(each, "receiver") && !has(each, "optional") && !has(each, "variadic"),
  );
  if (labels.length < required.length) return true;
  const isUnwanted = (label: string) => label !== "" && !parameters.some(({ name }) => name === label);
  // The receiver counts as a parameter here, since a call through the class passes it.
  return (
    !parameters.some((each) => has(each, "variadic")) && (labels.length > parameters.length || labels.some(isUnwanted))
  );
}
