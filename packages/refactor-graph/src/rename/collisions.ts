import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { relativesOf } from "../references/family.js";
import { locate } from "../references/locations.js";
import { isOutside } from "../references/resolver.js";
import { visibleAt } from "../syntax/declarations.js";
import { SyntaxResolver } from "../syntax/syntax-resolver.js";
import { takenPath } from "./moves.js";
import type { Plan } from "./plan.js";
import type { Refusal } from "./result.js";

export function describePlace(snapshot: Snapshot, place: Place): string {
  if (isOutside(place)) return place.path === "/" ? "a library" : place.path;
  const { path, line, code } = locate(snapshot, place);
  return `${path}:${line} (${code})`;
}

export function collision(message: string): Refusal {
  return { code: "collision", message, hint: "Choose another name, or rename the other symbol first." };
}

/** Whether the new name is taken, or would hide or be hidden. Many such cases compile, so syntax has to find them. */
export async function findCollision(snapshot: Snapshot, plan: Plan): Promise<Refusal | undefined> {
  const { newName, target } = plan;
  const taken = takenPath(snapshot.root, plan.moves);
  if (taken) return collision(`${taken} already exists.`);

  const renamed = new Set(plan.renamed.map(keyOf));
  const after = new SyntaxResolver(snapshot.with(plan.texts()));
  const isStranger = (place: Place) => !isOutside(place) && !renamed.has(keyOf(place));
  for (const { path, offset, mention } of plan.renamed) {
    const isBare = mention.form === "name" || (mention.form === "shorthand" && !target.isMember);
    if (isBare && (mention.declares || !mention.link) && !(mention.use === "re-export" && !mention.declares)) {
      const declarations = (await snapshot.mentions(path, newName)).filter(({ declares }) => declares);
      const rival = visibleAt(declarations, offset, mention.space);
      if (rival)
        return collision(
          `${newName} is already declared at ${describePlace(snapshot, { path, offset: rival.offset })}.`,
        );
    }
    if (!mention.declares || (mention.form === "shorthand" && target.isMember)) continue;
    const place = plan.placeAfter({ path, offset });
    const moved = await after.snapshot.mentionAt(place);
    const peers = moved?.declares?.owner
      ? await relativesOf(after, place, newName)
      : moved
        ? await after.twins(place, moved)
        : [];
    const rival = peers.map((each) => plan.placeBefore(each)).find(isStranger);
    if (rival) return collision(`${newName} is already declared at ${describePlace(snapshot, rival)}.`);
  }
  return undefined;
}
