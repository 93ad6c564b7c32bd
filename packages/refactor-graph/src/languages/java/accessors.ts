// Kotlin reads Java's `getTotal()` and `setTotal(1)` as a property `total`, and `isOpen()` and `setOpen(true)` as `isOpen`.
import type { Spelling } from "../language.js";
import type { Declaration } from "../model/model.js";

/** How Kotlin writes the accessors for which `isFor` holds. */
export function propertySpellings(isFor: (declaration: Declaration) => boolean): Spelling[] {
  const ways: Spelling["of"][] = [
    // `getURLPath` is `urlPath`.
    (name) => /^[gs]et(\p{Lu}.*)/u.exec(name)?.[1]?.replace(/^\p{Lu}+(?!\p{Ll})|^./u, (start) => start.toLowerCase()),
    (name) => (/^(?:is|set)\p{Lu}/u.test(name) ? name.replace(/^set/, "is") : undefined),
  ];
  return ways.map((of) => ({ of, foreign: { id: "kotlin", isFor } }));
}
