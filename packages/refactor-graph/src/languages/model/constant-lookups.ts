import type { Language } from "../language.js";
import { isMember } from "./model.js";

/** For a language whose enums find a constant by its name. `lookup` matches what precedes the string: `valueOf(`. */
export function constantLookups(lookup: RegExp): Language["assess"] {
  return async (target, { path, span }, snapshot) => {
    const isName = span?.kind === "string" && span.end - span.start <= target.name.length + 2;
    if (!isName || !isMember(target)) return undefined;
    const before = snapshot.text(path).slice(Math.max(0, span.start - 80), span.start);
    return lookup.test(before.replace(/["']$/, "")) ? "high" : undefined;
  };
}
