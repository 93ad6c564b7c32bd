// A rename is right when every name means afterwards what it meant before. Many that break this still compile.
import { countOf } from "@neurospec/base/budget";
import type { ChangeSet } from "../../changes/change-set.js";
import { type Check, type Finding, failed, PASSED } from "../../changes/check.js";
import type { Compiled } from "../../changes/compiler-check.js";
import { canName } from "../../languages/languages.js";
import { declaredIn, has, isLocal, isMember, type Name, scopesFrom } from "../../languages/model/model.js";
import { isOutside, keyOf, type Place } from "../../project/source-file.js";
import { findFamily } from "../../references/family.js";
import { describePlace } from "../../references/locations.js";
import type { Occurrence } from "../../references/occurrence.js";
import { targetFor } from "../../references/target.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { LIBRARY, placeOf } from "../../resolvers/resolver.js";
import { namesOf } from "../../resolvers/syntax/models.js";
import { editsFor, splitSide } from "./edits.js";
import { type Extent, memberRename } from "./expand.js";
import type { RenameRequest } from "./result.js";

interface Plan extends Extent {
  analysis: Analysis;
  /** The project as it would be. */
  planned: Analysis;
  changes: ChangeSet;
  request: RenameRequest;
}

export function renameChecks(plan: Plan): Check[] {
  return [
    { name: "library", run: async () => checkNotLibraryMember(plan) },
    { name: "collision", run: () => checkCollision(plan) },
    { name: "unverified", run: () => checkVerified(plan) },
    { name: "capture", run: () => checkCapture(plan) },
  ];
}

export function compiledFor(analysis: Analysis, extent: Extent, newName: string): Compiled {
  const { target, renamed } = extent;
  const { declaration, language } = target;
  const offers = ({ meant }: Occurrence) => meant.some((name) => name.declaration || name.use === "re-export");
  const names = [target.name, newName];
  const isHidden = isLocal(declaration) || has(declaration, "private");
  const further = async (paths: string[]): Promise<Finding> => {
    const edits = editsFor(analysis.snapshot, renamed, target.name, newName);
    const lost = isMember(declaration)
      ? await language.server?.findLostValues?.(memberRename(analysis, extent), edits, paths)
      : [];
    if (!lost?.length) return PASSED;
    const places = lost.slice(0, 5).map(({ path, line }) => `${path}:${line}`);
    const message = `At ${places.join(", ")}, a renamed type meets one that keeps ${target.name}. That would compile, but lose the value.`;
    return failed({ code: "capture", message, hint: `Pass ${target.name} on explicitly there, then try again.` });
  };
  return {
    language,
    offering: isHidden ? [] : [...new Set([target.path, ...renamed.filter(offers).map(({ path }) => path)])],
    // The shape of a type reaches every importer. A name matters only where a whole module is taken or passed on.
    onlyWholeImports: !isMember(declaration),
    names,
    tolerates: ({ code, message }) =>
      !!language.server?.unsteadyCodes?.includes(code) &&
      // The arguments of a missing method are quoted too, and say nothing about it.
      !message
        .replace(/\(.*/s, "")
        .split(/[^\p{ID_Continue}$]/u)
        .some((word) => names.includes(word)),
    further,
  };
}

function checkNotLibraryMember({ family: { inLibrary }, target }: Plan): Finding {
  if (!inLibrary) return PASSED;
  const message = `${target.symbol.qualifiedName} implements or overrides a member that is declared in ${inLibrary.path}.`;
  return failed({ code: "library_member", message, hint: "Its name is not the project's to change." });
}

/** Where no compiler stands behind the rename, only what is known to be a slight risk may stay unverified. */
async function checkVerified({ analysis, request, unverified, occurrences, target }: Plan): Promise<Finding> {
  if (request.allowUnverified && unverified.length > 0) return { status: "skipped", reason: "allow_unverified is set" };
  const { server } = await analysis.resolverFor(target.language);
  // A server that guesses leaves unverified just the code that it cannot compile.
  const isChecked = server && !server.guesses;
  const count = isChecked
    ? unverified.filter(({ likely }) => likely).length
    : occurrences.filter(({ doubt }) => doubt && doubt.risk !== "low").length;
  if (count === 0) return PASSED;
  const message = `${countOf(count, "occurrence")} of the name could not be verified, and may be uses that the rename would break.`;
  return failed({
    code: "unverified",
    message,
    hint: "Read them. Then pass allow_unverified, and edit any real use by hand.",
  });
}

/** Whether the new name is taken, would hide or be hidden, or would override another member. */
async function checkCollision(plan: Plan): Promise<Finding> {
  const { analysis, planned, changes, renamed, request, target } = plan;
  const { newName } = request;
  const refuse = (what: string, place: Place) =>
    failed({
      code: "collision",
      message: `${newName} ${what} ${describePlace(analysis.snapshot, place)}.`,
      hint: "Choose another name, or rename the other symbol first.",
    });
  for (const name of renamed.flatMap(({ meant }) => meant)) {
    const isInScope = name.declaration
      ? !isMember(name.declaration) && !name.declaration.isExportOnly
      : name.form === "bare" && !isMember(target.declaration);
    const wanted = { ...name, text: newName, offset: name.declaration?.visibleFrom ?? name.offset };
    const [rival] = isInScope
      ? [...scopesFrom(name.scope)].flatMap((scope) => (scope.kind === "type" ? [] : declaredIn(scope, wanted)))
      : [];
    if (rival) return refuse("is already declared at", placeOf(rival));
  }
  const declaration = (
    await namesAfter(
      plan,
      renamed.find((each) => keyOf(each) === keyOf(target)),
    )
  ).find((name) => name.declaration)?.declaration;
  if (!declaration) return PASSED;
  // Only members need a server, which knows what libraries declare.
  const ownKeys = renamedKeys(plan);
  const tied = renamed
    .filter((each) => plan.family.declarations.has(keyOf(each)))
    .map((each) => placeAfter(plan, each));
  const family = isMember(declaration)
    ? await findFamily(planned, await targetFor(planned, declaration), tied)
    : undefined;
  const peers = family ? [...family.declarations.values()] : (await planned.syntax.twins(declaration)).map(placeOf);
  const rival = peers.map((place) => changes.placeBefore(place)).find((place) => !ownKeys.has(keyOf(place)));
  if (rival) return refuse("is already declared at", rival);
  const { libraryTypes } = await planned.syntax.lineage(declaration);
  const isInherited = libraryTypes.some((type) => target.language.library.supertypes?.[type]?.includes(newName));
  return family?.inLibrary || isInherited ? refuse("would override a member of", family?.inLibrary ?? LIBRARY) : PASSED;
}

/** Resolves the renamed uses, and whatever already has the new name, in the planned texts. */
async function checkCapture(plan: Plan): Promise<Finding> {
  const { analysis, planned, changes, renamed, request, target } = plan;
  const { snapshot } = analysis;
  const ownKeys = renamedKeys(plan);
  const holding = isLocal(target.declaration)
    ? [target.path]
    : (await snapshot.filesWith(request.newName)).filter((path) => canName(path, target.language));
  await (await planned.resolverFor(target.language)).open(
    [...holding, ...changes.edits.keys()].map((path) => changes.pathAfter(path)),
  );

  /** Gives what a name would refer to, if that is a change for the worse. */
  const compare = async (before: Name, after: Name | undefined, isRenamed: boolean): Promise<string | undefined> => {
    const now = after ? await planned.resolve(after, target.language) : { declarations: [] };
    const places = now.declarations.map((place) => (isOutside(place) ? place : changes.placeBefore(place)));
    const isOwn = (place: Place) => ownKeys.has(keyOf(place));
    if (isRenamed && places.length > 0 && places.every(isOwn)) return undefined;
    const { declarations: old } = await analysis.resolve(before, target.language);
    const isKnown = (place: Place) =>
      old.some((each) => keyOf(each) === keyOf(place) || (isOutside(each) && isOutside(place)));
    const stranger = places.find((place) => !isKnown(place) && isOwn(place) !== isRenamed);
    if (stranger) return `refer to ${describePlace(snapshot, stranger)}`;
    // Imports are followed through the index, which knows nothing of a move that is only planned.
    const isLost = isRenamed && old.length > 0 && !places.some(isOwn) && changes.moves.length === 0;
    // A macro is expanded wherever it stands, though a parser may stumble over its new spelling.
    if (!after && has(target.declaration, "macro")) return undefined;
    return isLost ? "no longer refer to it" : undefined;
  };
  const uses = renamed.flatMap((occurrence) =>
    occurrence.meant.filter(({ declaration }) => !declaration).map((name) => ({ occurrence, name })),
  );
  const namesakes = (
    await snapshot.map(holding, async (path) => namesOf(await analysis.syntax.model(path), request.newName))
  )
    .flat()
    .filter(({ declaration }) => !declaration);
  const outcomes = [
    ...(await snapshot.map(uses, async ({ occurrence, name }) => {
      const after = await namesAfter(plan, occurrence);
      // A key that is split from its value may become a declaration, as in any other literal.
      return { name, outcome: await compare(name, after.find(({ form }) => form === name.form) ?? after[0], true) };
    })),
    ...(await snapshot.map(namesakes, async (name) => {
      const there = await planned.syntax.namesAt(changes.placeAfter(placeOf(name)));
      const same = there.filter(({ text }) => text === name.text);
      // Its form changes where a new variable hides a call without a receiver.
      const after = same.find(({ form }) => form === name.form) ?? same[0];
      return { name, outcome: await compare(name, after, false) };
    })),
  ];
  const changed = outcomes.find(({ outcome }) => outcome);
  if (!changed) return PASSED;
  const message = `After the rename, the name at ${describePlace(snapshot, placeOf(changed.name))} would ${changed.outcome}.`;
  return failed({ code: "capture", message, hint: "Choose another name, or change that code first." });
}

/** Where each edit starts, which is where `placeBefore` puts all of its text. */
function renamedKeys({ renamed }: Plan): Set<string> {
  return new Set(
    renamed.flatMap((each) => [keyOf(each), keyOf({ path: each.path, offset: splitSide(each)?.start ?? each.offset })]),
  );
}

/** Where the new name of an occurrence would stand. In a split shorthand, the value comes after `key: `. */
function placeAfter({ changes, target }: Plan, occurrence: Occurrence): Place {
  const split = splitSide(occurrence);
  const { path, offset } = changes.placeAfter({ path: occurrence.path, offset: split?.start ?? occurrence.offset });
  return {
    path,
    offset:
      split?.side === "value"
        ? offset + (target.name + split.around[0]).length + occurrence.offset - split.start
        : offset,
  };
}

async function namesAfter(plan: Plan, occurrence: Occurrence | undefined): Promise<Name[]> {
  const names = occurrence ? await plan.planned.syntax.namesAt(placeAfter(plan, occurrence)) : [];
  const { newName } = plan.request;
  const spelled = occurrence?.spelling?.foreign && occurrence.spelling.of(newName);
  const derived = occurrence?.spelling?.framework && occurrence.spelling.of(newName);
  return names.filter(({ text }) => text === (spelled ?? newName) || text === derived);
}
