import { readDataLines } from "./data-file.js";

let simplifiedForms: Map<string, string> | undefined;

/** Han characters, kana and Hangul: the scripts whose words are not reliably set apart by spaces. */
export function isCjk(code: number): boolean {
  return (
    (code >= 0x3400 && code <= 0x9fff) ||
    (code >= 0x3041 && code <= 0x30ff && code !== 0x30fb) ||
    (code >= 0xac00 && code <= 0xd7af) ||
    (code >= 0xf900 && code <= 0xfaff)
  );
}

/** Folds Traditional characters to Simplified ones, so that either finds both. */
export function toSimplified(text: string): string {
  simplifiedForms ??= new Map(
    readDataLines("traditional.txt")
      .flatMap((line) => line.split(/\s+/))
      .map((pair) => [pair.charAt(0), pair.charAt(1)]),
  );
  let folded = "";
  for (const character of text) folded += simplifiedForms.get(character) ?? character;
  return folded;
}

/** Each two neighbouring characters. Text that has all the pairs of a word almost always has the word. */
export function characterPairs(run: string): string[] {
  return Array.from({ length: run.length - 1 }, (_, index) => run.slice(index, index + 2));
}
