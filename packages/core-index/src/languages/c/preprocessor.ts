// C, C++ and C# are parsed without running their preprocessor, so what it would remove is blanked, at equal length.
import { blank } from "../readers.js";

const DIRECTIVE = /^[ \t]*#[ \t]*(?:(if(?:n?def)?)|(else|elif\w*)|endif)\b(?:\\\r?\n|.)*/gm;
export const DIRECTIVE_LINE: RegExp = /^[ \t]*#(?:if|el|endif).*/gm;
const MACRO = String.raw`[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,60}`;
const ARGUMENTS = String.raw`\([^();{}]{0,200}\)`;
/** Macros that expand to an attribute or to nothing, and that the grammar would take for a name or a type. */
const DECORATIONS = new RegExp(
  [
    // LIB_API Cart* open();
    String.raw`^[ \t]{0,40}${MACRO}(?= [\w:]{1,80}[ *&]{1,4}\w)`,
    // void pay() LOCKS_EXCLUDED(mutex);
    String.raw`(?<=(?:\)|\bconst|\boverride)(?: |\r?\n[ \t]{1,40}))${MACRO}${ARGUMENTS}(?=\s{0,40}[;{:=A-Z])`,
    // void visit(int size G_GNUC_UNUSED)
    String.raw`(?<=\w[ *]{1,40}\w{1,80} {1,40})(?:[A-Z_]{0,20}_UNUSED)(?=[,)])|(?<=\w )__unused(?= \w)`,
    // int size GUARDED_BY(mutex);
    String.raw`(?<!define )\b[A-Z_]{0,20}GUARDED_BY${ARGUMENTS}`,
    String.raw`^[ \t]{0,40}(?:Q_OBJECT|\w{0,40}(?:(?:BEGIN|END)_(?:NAMESPACE|DECLS)|NAMESPACE_(?:BEGIN|END)))$`,
  ].join("|"),
  "gm",
);
/** `LIB_API(Cart *) open(void);`, where the macro wraps the type of the result. */
const RESULT_MACRO = /^([A-Z]\w{1,40}\()([\w *]{1,80})\)(?=[ \t]+\w{0,80}[a-z]\w{0,80} ?\()/gm;
const CLASS_MACRO = /(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+(?= \w+\s*(?:final\s*)?[:{])(?! final\b)/g;

/** An export macro, as in `class LIB_API Cart {`, would be read as the class's name. */
export function blankClassMacros(text: string): string {
  return text.replace(CLASS_MACRO, blank);
}

export function blankDecorations(text: string): string {
  return text
    .replace(RESULT_MACRO, (_, macro: string, type: string) => `${blank(macro)}${type} `)
    .replace(DECORATIONS, blank);
}

/**
 * The grammars know `#if` only around whole declarations. This blanks the directives, and each later branch that is a
 * fragment, such as a second header for one body.
 */
export function flattenConditionals(text: string): string {
  const laterBranch: boolean[] = [];
  let result = "";
  for (const { index, 0: directive, 1: opens, 2: continues } of text.matchAll(DIRECTIVE)) {
    const code = text.slice(result.length, index);
    result += (laterBranch.at(-1) && isFragment(code) ? blank(code) : code) + blank(directive);
    if (!opens) laterBranch.pop();
    if (opens || continues) laterBranch.push(!opens);
  }
  return result + text.slice(result.length);
}

function isFragment(code: string): boolean {
  const lines = code.split("\n").map((line) => line.replace(/\/[/*].*/, "").trim());
  const bare = lines.filter((line) => !/^[#*]/.test(line)).join("");
  return bare !== "" && !(/^[\w[]/.test(bare) && /[;}]/.test(bare.slice(-1)));
}
