// A rename is right when every name means afterwards what it meant before. That is checked on the edited texts.
import { dialectOf } from "../languages/dialects.js";
import { keyOf, type Place } from "../project/source-file.js";
import { filesToSearch } from "../references/account.js";
import { traceFamily } from "../references/family.js";
import { type Meaning, mapInBatches, meaningOf } from "../references/meaning.js";
import { isOutside, type Resolver } from "../references/resolver.js";
import { isText, type Mention } from "../syntax/mention.js";
import { collision, describePlace } from "./collisions.js";
import type { Plan } from "./plan.js";
import { TYPED } from "./probes.js";
import type { Refusal } from "./result.js";

/** A name in code, with what it means before the rename. */
type Binding = Place & { mention: Mention; meaning: Meaning };

/** Every occurrence in code of the old name and of the new one. */
export async function bindingsBefore(resolver: Resolver, plan: Plan): Promise<Binding[]> {
  const { target, newName, account } = plan;
  const isOwn = (path: string) => dialectOf(path) === target.dialect;
  const paths = (await filesToSearch(resolver, target, newName)).filter(isOwn);
  await resolver.load(paths);
  const found: (Place & { mention: Mention; meaning?: Meaning })[] = account.occurrences.filter(({ path }) =>
    isOwn(path),
  );
  for (const path of paths) {
    for (const mention of await resolver.snapshot.mentions(path, newName))
      found.push({ path, offset: mention.offset, mention });
  }
  const code = found.filter(({ mention }) => !isText(mention));
  return mapInBatches(code, async (each) => ({ ...each, meaning: each.meaning ?? (await meaningOf(resolver, each)) }));
}

export async function findCapture(
  before: Resolver,
  after: Resolver,
  plan: Plan,
  bindings: Binding[],
): Promise<Refusal | undefined> {
  const renamed = new Set(plan.renamed.map(keyOf));
  const meanings = await mapInBatches(bindings, (binding) => meaningOf(after, plan.placeAfter(binding)));
  for (const [index, binding] of bindings.entries()) {
    const { places = [], unseen = false } = meanings[index] ?? {};
    const now = { places: places.map((place) => plan.placeBefore(place)), unseen };
    if (keepsMeaning(binding, now, renamed, plan) || narrowsSafely(before, binding, now)) continue;
    const stranger = now.places.find((place) => !binding.meaning.places.some((old) => keyOf(old) === keyOf(place)));
    const outcome = stranger
      ? `refer to ${describePlace(before.snapshot, stranger)}`
      : "no longer refer to all that it does";
    const message = `After the rename, the name at ${describePlace(before.snapshot, binding)} would ${outcome}.`;
    return { code: "capture", message, hint: "Choose another name, or change that code first." };
  }
  return after.server && plan.target.isMember ? findNewRelative(before, after, plan, renamed) : undefined;
}

function keepsMeaning(binding: Binding, now: Meaning, renamed: Set<string>, plan: Plan): boolean {
  const old = new Set(binding.meaning.places.map(keyOf));
  const keys = now.places.map(keyOf);
  if (old.size === 0) return renamed.has(keyOf(binding)) || !keys.some((key) => renamed.has(key));
  // Syntax finds other files through the index, which knows nothing of a move that is only planned.
  if (now.unseen && binding.meaning.unseen && plan.moves.length > 0) return true;
  if (keys.length === 0 || (now.unseen && !binding.meaning.unseen)) return false;
  // Splitting a shorthand separates the two things that it meant, and makes its key a declaration.
  const isSplit = plan.renamed.some(
    (each) => each.mention.form === "shorthand" && (keyOf(each) === keyOf(binding) || old.has(keyOf(each))),
  );
  if (isSplit) return keys.every((key) => old.has(key) || renamed.has(key));
  return keys.every((key) => old.has(key)) && new Set(keys).size === old.size;
}

/** A key of a literal belongs to each type of a union. If it loses one that requires it and is meant, the compiler says so. */
function narrowsSafely({ snapshot, server }: Resolver, { path, mention, meaning }: Binding, now: Meaning): boolean {
  const kept = new Set(now.places.map(keyOf));
  const lost = meaning.places.filter((place) => !kept.has(keyOf(place)));
  const isRequired = ({ path: home, offset }: Place) =>
    /^[\w$]+\s*:/.test(snapshot.file(home)?.text.slice(offset, offset + 200) ?? "");
  const isChecked = server && !now.unseen && mention.form === "key" && TYPED.test(path);
  return (
    Boolean(isChecked) && kept.size > 0 && kept.size + lost.length === meaning.places.length && lost.every(isRequired)
  );
}

/** A member that takes the name of an inherited one overrides it, while every call still resolves as before. */
async function findNewRelative(
  before: Resolver,
  after: Resolver,
  plan: Plan,
  renamed: Set<string>,
): Promise<Refusal | undefined> {
  const { target, newName } = plan;
  const family = await traceFamily(after, { ...target, ...plan.placeAfter(target), name: newName, tied: [] });
  const relatives = Array.from(family.declarations.values(), (place) => plan.placeBefore(place));
  const rival = family.inLibrary ?? relatives.find((place) => !isOutside(place) && !renamed.has(keyOf(place)));
  return (
    rival &&
    collision(`${newName} would override, or be tied to, the member at ${describePlace(before.snapshot, rival)}.`)
  );
}
