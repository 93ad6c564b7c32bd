// What a file is filed under. A first character that no term has keeps the kinds apart in one FTS5 column.
import { splitIdentifier, tokenize } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/module-name.js";
import { folderOf } from "../files/names.js";

/** A term of the text itself has no mark. */
export const MARK = {
  /** A term on many lines. It lets candidates be chosen without reading their postings. */
  frequent: "+",
  /** A term of a defined name. */
  defined: ":",
  /** A whole defined name, by `symbolKey`. */
  symbol: "=",
  /** A term of the file's name or of its folders. */
  path: "/",
} as const;

/** The same for `spawn_blocking` and `SpawnBlocking`. */
export function symbolKey(name: string): string {
  return MARK.symbol + splitIdentifier(name).join("");
}

export function fileNameTerms(path: string): string[] {
  return nameTerms(moduleNameOf(path));
}

export function pathKeys(path: string): string[] {
  return [...folderOf(path).split("/").flatMap(nameTerms), ...fileNameTerms(path)].map((term) => MARK.path + term);
}

// `body-limit` is one name, as `body_limit` is.
function nameTerms(name: string): string[] {
  return tokenize(name.replaceAll("-", "_"));
}
