import type { Doubt, Spelling } from "../languages/language.js";
import { type Name, quotesOnly, type Span } from "../languages/model/model.js";
import type { Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import type { Resolution } from "../resolvers/resolver.js";
import type { Family } from "./family.js";
import type { Target } from "./target.js";

/** A place where the name of the target stands. */
export interface Candidate extends Place {
  region: "code" | "template" | "prose" | "other language" | "other name";
  /** What the model has there. A shorthand is two names, and text or unparsed code is none. */
  names: Name[];
  span?: Span;
  /** Set where the word is another spelling of the name. */
  spelling?: Spelling;
}

export interface Verdict {
  /** A declaration of the symbol counts as a `use` too. */
  verdict: "use" | "other" | "text" | "unverified";
  /** Why it is unverified. On a use, why that may not simply take another name. */
  doubt?: Doubt;
  /** The evidence, unless a server listed the use. */
  resolution?: Resolution;
}

export interface Occurrence extends Candidate, Verdict {
  /** Those of `names` that the verdict is about. */
  meant: Name[];
  /** It is of another type's implementation of what the symbol implements. */
  isSibling?: true;
}

/** Whether an occurrence is left as text, and is all that its string says. */
export function isWholeString({ verdict, span }: Occurrence, name: string): boolean {
  return verdict === "text" && span?.kind === "string" && quotesOnly(span, name);
}

/** Whether any is a use that declares nothing. */
export function isUsed(occurrences: Occurrence[]): boolean {
  return occurrences.some(
    ({ verdict, meant }) =>
      verdict === "use" && !meant.some(({ declaration }) => declaration && declaration.kind !== "alias"),
  );
}

/** What every verdict about one symbol draws on. */
export interface Subject {
  analysis: Analysis;
  target: Target;
  family: Family;
}
