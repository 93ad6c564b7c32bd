// Parsing is most of the cost of an answer, and most of a large file is functions that never hold the name.
const MIN_LENGTH = 4000;
/** A function's body, by its layout: from a line that opens it to the next that is indented no deeper. */
const BODY = /^([ \t]*)(?=[^\s/*]).*(?:\)|=>) \{\r?\n((?:(?:\1[ \t].*)?\r?\n)+)\1\}/gm;

/** The text with the bodies blanked that hold none of `offsets`, at equal length. */
export function thinOut(text: string, offsets: readonly number[]): string {
  if (text.length < MIN_LENGTH) return text;
  const pattern = new RegExp(BODY);
  let thinned = "";
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const [whole, indent = "", body = ""] = found;
    const end = found.index + whole.length - indent.length - 1;
    const start = end - body.length;
    const isNeeded = offsets.some((offset) => start <= offset && offset < end) || !isSelfContained(body);
    if (!isNeeded) thinned += text.slice(thinned.length, start) + " ".repeat(body.length);
    // The line that closes a body may open the next, and one that is needed may hold others that are not.
    pattern.lastIndex = isNeeded ? start : end;
  }
  return thinned + text.slice(thinned.length);
}

/** Layout can mislead where a comment or a template starts or ends inside, and `var` reaches beyond its block. */
function isSelfContained(body: string): boolean {
  const count = (pattern: RegExp) => body.match(pattern)?.length ?? 0;
  return count(/`/g) % 2 === 0 && count(/(?<!\S)\/\*/g) === count(/\*\/(?!\S)/g) && !/\bvar\s/.test(body);
}
