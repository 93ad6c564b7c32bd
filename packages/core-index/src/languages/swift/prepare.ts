// Rewrites, at equal length, valid Swift that the grammar does not know. So many files have some that it is
// done before the first parse, and not as a repair.
import { blank } from "../readers.js";

const DIRECTIVE = /^[ \t]*#(?:if|elseif|else|endif|error|warning)\b.*/gm;
const AVAILABILITY = /(?<=#(?:un)?available)\([^()]*\)/g;
const MACRO_SIGN = /(?<![\\"#])#(?=[a-zA-Z])/g;
const NEW_MODIFIER = /(?<=: |-> )sending(?= [@\w([])|\bnonisolated\(unsafe\)/g;
const EMPTY_TUPLE_ARGUMENT = /(?<=\w\((?:\w+: )?)\(\)(?=[,)])/g;

/** The grammar fails on most that starts with `#`. Directives go, and a macro becomes an ordinary name. */
export function prepareSwift(text: string): string {
  return text
    .replace(DIRECTIVE, blank)
    .replace(AVAILABILITY, blank)
    .replace(MACRO_SIGN, " ")
    .replace(NEW_MODIFIER, blank)
    .replace(EMPTY_TUPLE_ARGUMENT, "[]");
}
