// Code that puts a name together while it runs, as in `"visit_" + type`, uses a symbol without spelling it.
import type { Snapshot } from "../../project/snapshot.js";
import type { Place } from "../../project/source-file.js";
import type { Builder } from "./builder.js";

/** A shorter fixed part, such as `_`, fits too many names to mean anything. */
const MIN_FIXED_LENGTH = 3;

const known = new WeakMap<Builder, (name: string) => boolean>();

/** Tests whether a file may build a name. The two groups of the global `pattern` are the fixed start and end of one. */
export function builtNames(builder: Builder, pattern: RegExp): (name: string) => boolean {
  const cached = known.get(builder);
  if (cached) return cached;
  const shapes = Array.from(builder.text.matchAll(pattern), ([, start = "", end = ""]) => ({ start, end })).filter(
    ({ start, end }) => start.length + end.length >= MIN_FIXED_LENGTH,
  );
  const mayBuild = (name: string) =>
    shapes.some(
      ({ start, end }) => name.length > start.length + end.length && name.startsWith(start) && name.endsWith(end),
    );
  known.set(builder, mayBuild);
  return mayBuild;
}

/** The places that may look a symbol up by a name which they build from its start. `lookup` makes the pattern for one. */
export async function builtNameLookups(
  name: string,
  snapshot: Snapshot,
  files: RegExp,
  lookup: (start: string) => RegExp,
): Promise<(Place & { reason: string; risk: "high" })[]> {
  const cuts = Array.from(name.matchAll(/(?<=[a-z\d]_)(?=\w)|(?<=[a-z\d])(?=[A-Z])/g), ({ index }) => index);
  const found: Place[] = [];
  for (const start of cuts.map((cut) => name.slice(0, cut)).filter((each) => /^\w{2,}$/.test(each))) {
    for (const path of (await snapshot.filesWith(start)).filter((each) => files.test(each))) {
      for (const { index } of snapshot.text(path).matchAll(lookup(start))) found.push({ path, offset: index });
    }
  }
  return found.map((place) => ({ ...place, reason: "builds a name that may be this one", risk: "high" }));
}
