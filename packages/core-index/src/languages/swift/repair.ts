// Blanks, at equal length, valid Swift that the grammar does not know.
import { blank } from "../readers.js";

const DIRECTIVE = /^[ \t]*#(?:if|elseif|else|endif)\b.*/gm;

export function repairSwift(text: string): string {
  return text.replace(DIRECTIVE, blank);
}
