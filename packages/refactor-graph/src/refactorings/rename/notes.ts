// What a rename cannot change or check: the places where the running program, its data or its tools see the name.
import { roleOf } from "@neurospec/core-index/syntax";
import { type Declaration, has, isLocal, isMember, type Name } from "../../languages/model/model.js";
import { locate } from "../../references/locations.js";
import { isUsed, type Occurrence } from "../../references/occurrence.js";
import type { References } from "../../references/references.js";
import type { Target } from "../../references/target.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { namesOf } from "../../resolvers/syntax/models.js";

/** How far from a type without a name its data may be read. */
const NEARBY = 500;
const SNAPSHOT = /\.(?:snap|ambr|golden)$/;
const DOCSTRING = /^\s*\w?(?:"""|''')/;
const IN_TEMPLATE = /\{[{%][^{}\n]*$/;
/** The text before a string that a test expects. */
const ASSERTION = /(?:assert|expect|raises|want|==)(?:.*\n){0,2}.*$/i;

export async function notesOn(analysis: Analysis, { target, occurrences }: References): Promise<string[]> {
  const { declaration, language } = target;
  const renamed = occurrences.filter(({ verdict }) => verdict === "use");
  const notes = await exposureNotes(analysis, target, renamed);
  const isOffered = !isLocal(declaration) && declaration.reach !== "file" && !has(declaration, "private");
  const mayBeUsed = isUsed(renamed) || occurrences.some(({ doubt }) => doubt);
  const isOnlyType =
    [declaration, declaration.scope.owner].some((each) => has(each, "interface")) || target.symbol.kind === "type";
  // Where a method implements a library's interface unannounced, not even a compiler shows that.
  const mayBeSought =
    !language.isStaticallyTyped ||
    (language.structuralTyping && isMember(declaration) && declaration.kind === "function" && !declaration.reach);
  if (isOffered && isOnlyType && notes.length === 0 && isOnlyRead(target, renamed))
    notes.push("It is read, but no code of the project gives it a value. Whatever does will keep the old name.");
  if (isOffered && !isOnlyType && mayBeSought && notes.length === 0 && !mayBeUsed)
    notes.push("No use of it was found. A library, a framework or a tool that looks for the old name will miss it.");
  const recorded = occurrences.find(({ verdict, path }) => verdict !== "use" && SNAPSHOT.test(path));
  if (recorded) notes.push(`A test's snapshot has the old name, and may need an update: ${recorded.path}.`);
  const inStrings = declaration.kind === "type" ? expectedInTests : isMember(declaration) ? usedInStrings : undefined;
  return [...notes, ...(inStrings?.(analysis, occurrences, target) ?? [])];
}

/** Whether a field of an interface has readers, and no literal, tag, class or assignment supplies it. */
function isOnlyRead({ declaration }: Target, renamed: Occurrence[]): boolean {
  const supplies = ({ declaration: own, assigned, receiver, form }: Name) =>
    own
      ? isMember(own) && !has(own.scope.owner, "interface")
      : assigned || form !== "member" || receiver?.kind === "parameter";
  return (
    declaration.kind === "variable" &&
    isMember(declaration) &&
    isUsed(renamed) &&
    !renamed.some(({ meant }) => meant.some(supplies))
  );
}

/** A program prints the names of its types in messages and dumps. */
function expectedInTests({ snapshot }: Analysis, occurrences: Occurrence[]): string[] {
  const expected = occurrences.find(
    ({ verdict, path, span }) =>
      verdict === "text" &&
      span?.kind === "string" &&
      roleOf(path) === "test" &&
      ASSERTION.test(snapshot.text(path).slice(Math.max(0, span.start - NEARBY), span.start)),
  );
  return expected
    ? [`A test may expect the old name in output: ${expected.path}:${locate(snapshot, expected).line}.`]
    : [];
}

/** A program that writes code, or holds a template, uses members in its strings. */
function usedInStrings({ snapshot }: Analysis, occurrences: Occurrence[], { name, language }: Target): string[] {
  const use = occurrences.find(({ verdict, path, offset, span }) => {
    if (verdict !== "text" || span?.kind !== "string" || language.isStaticallyTyped) return false;
    const text = snapshot.text(path);
    const before = text.slice(Math.max(span.start, offset - NEARBY), offset);
    const isDocstring = DOCSTRING.test(text.slice(text.lastIndexOf("\n", span.start) + 1, span.start + 4));
    // A piece of code has a call or an assignment, or starts at the dot. Or the name leads, and a placeholder completes it.
    const isSelected = before.endsWith(".") && /[=(]|^\w?["'`]\./.test(text.slice(span.start, span.end));
    const leads =
      /^\w?["'`]$/.test(before) && /^(?:\$?\{|\()/.test(text.slice(offset + name.length, offset + name.length + 2));
    return ((isSelected || leads) && !isDocstring) || (before.endsWith(".") && IN_TEMPLATE.test(before));
  });
  return use ? [`A string may hold code that uses it: ${use.path}:${locate(snapshot, use).line}.`] : [];
}

/** Where the name itself may be visible to the running program. */
async function exposureNotes(analysis: Analysis, target: Target, renamed: Occurrence[]): Promise<string[]> {
  const declarations = renamed.flatMap(({ meant }) => meant.flatMap(({ declaration }) => declaration ?? []));
  const exposures = declarations.flatMap(({ exposure }) => exposure ?? []);
  if (exposures.length > 0) return [...new Set(exposures)];
  const notes: string[] = [];
  const isData = /^(?:field|variant|constant)$/.test(target.symbol.kind) && isMember(target.declaration);
  const isField = (each: Declaration) =>
    (each === target.declaration || !has(each.scope.owner, "literal")) &&
    (!has(each, "static") || target.symbol.kind === "variant");
  const typed = isData ? declarations.filter(isField) : [];
  const isStored = (member: Declaration) =>
    target.language.serialisable?.test(analysis.snapshot.text(member.scope.path)) ||
    maySerialise(analysis, target, member);
  if ((await analysis.snapshot.map(typed, isStored)).includes(true))
    notes.push("If this is serialised, stored data and other programs still have the old name.");
  const ownDecorator = (each: Declaration) =>
    each.decorator ??
    (isData || (has(each, "parameter") && target.language.hasNamedArguments) ? each.scope.owner?.decorator : undefined);
  const decorator = declarations.map(ownDecorator).find(Boolean);
  if (decorator)
    notes.push(`${/^.[\w.:]*\]?/.exec(decorator)?.[0]} sees this name, and may use it as a key, a column or a route.`);
  return notes;
}

/** Whether a member's type is named in a file that stores or sends data under the names of fields. */
export async function maySerialise(
  { snapshot, syntax }: Analysis,
  { language }: Target,
  member: Declaration,
): Promise<boolean> {
  const { serialisation } = language;
  const type = (await syntax.lineage(member)).owner?.name;
  const { offset, scope } = member;
  if (!serialisation || !type)
    return serialisation?.test(snapshot.text(scope.path).slice(Math.max(0, offset - NEARBY), offset + NEARBY)) ?? false;
  const paths = (await snapshot.filesWith(type)).filter(
    (path) => (path === scope.path || roleOf(path) !== "test") && serialisation.test(snapshot.text(path)),
  );
  const models = await snapshot.map(paths, (path) => syntax.model(path));
  return models.some((model) => namesOf(model, type).some(({ declaration }) => !declaration || !isMember(declaration)));
}
