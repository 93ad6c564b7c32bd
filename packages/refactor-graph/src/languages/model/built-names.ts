// Code that puts a name together while it runs, as in `"visit_" + type`, uses a symbol without spelling it.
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
