// TypeScript lists no reference where a value of one type stands for another. To see such a flow, one side or both are
// given a member that cannot match, in a text that only the compiler sees. It then names that member wherever they meet.
import { SourceFile } from "../project/source-file.js";
import { applyEdits } from "../project/text-edits.js";
import type { Occurrence } from "../references/account.js";
import type { Shape } from "../syntax/mention.js";

export const TYPED: RegExp = /\.[cm]?tsx?$/;

/** A member to add: optional in a type, so that nothing has to supply it. */
export interface Probe {
  name: string;
  type: string;
  /** A value of that type, for a literal. */
  value: string;
}

export type Shaped = Occurrence & { mention: { shape: Shape } };

export function isShaped(occurrence: Occurrence): occurrence is Shaped {
  return TYPED.test(occurrence.path) && occurrence.mention.shape !== undefined;
}

/** No line moves. */
export function withProbes({ path, text }: SourceFile, probes: (Shape & Probe)[]): SourceFile {
  // Overloads share a body.
  const edits = new Map(
    probes.map(({ start, isLiteral, name, type, value }) => [
      `${start} ${name}`,
      { offset: start, length: 0, text: isLiteral ? `${name}: ${value},` : `${name}?: ${type};` },
    ]),
  );
  return new SourceFile(
    path,
    applyEdits(
      text,
      [...edits.values()].sort((a, b) => a.offset - b.offset),
    ),
  );
}

/** The members that a compiler's message says do not match. */
export function mismatchesIn(message: string): string[] {
  return Array.from(message.matchAll(/([\p{ID_Continue}$]+)(?:\(\.*\))?' are incompatible/gu), ([, name = ""]) => name);
}
