import { offsetAfter } from "../project/text-edits.js";
import { mapInBatches } from "../references/meaning.js";
import type { Resolver } from "../references/resolver.js";
import type { Plan } from "./plan.js";
import { isShaped, mismatchesIn, withProbes } from "./probes.js";
import type { Refusal } from "./result.js";

const GONE = { type: "{ _renamed: number }", value: "{ _renamed: 0 }" };

/**
 * Where a member is optional, a value that has lost it or still has it goes on compiling. So the renamed types keep the
 * old name, with a type that nothing has, and whatever still gives or expects that member fails.
 */
export async function findStranded(resolver: Resolver, plan: Plan, paths: string[]): Promise<Refusal | undefined> {
  const { name, isMember } = plan.target;
  const shaped = isMember ? plan.renamed.filter(isShaped) : [];
  if (shaped.length === 0) return undefined;
  const texts = Array.from(plan.files, ([path, { after, edits }]) => {
    const shapes = shaped.filter((each) => each.path === path).map(({ mention }) => mention.shape);
    return withProbes(
      after,
      shapes.map((shape) => ({ ...shape, ...GONE, name, start: offsetAfter(edits, shape.start) })),
    );
  });
  const errors = await resolver.supposing(texts, (after) => mapInBatches(paths, (path) => after.errors(path)));
  const places = paths.flatMap((path, index) =>
    (errors[index] ?? [])
      .filter(({ message }) => message.includes("_renamed") && mismatchesIn(message).includes(name))
      .map(({ line }) => `${path}:${line}`),
  );
  if (places.length === 0) return undefined;
  const message = `At ${places.slice(0, 5).join(", ")}, a renamed type meets one that keeps ${name}. That would compile, but lose the value.`;
  return { code: "capture", message, hint: `Pass ${name} on explicitly there, then try again.` };
}
