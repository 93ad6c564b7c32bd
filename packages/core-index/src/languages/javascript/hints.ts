// Where a function's body may define something. Bodies without a match are neither parsed nor walked.

const VARIABLE = String.raw`\b(?:const|let|var)\s+[\w$]+\s*(?::[^=\n]{1,80})?=\s*`;
const FUNCTION = String.raw`(?:async\b\s*)?(?:function\b|(?:\([^()]{0,300}\)|[\w$]+)\s*(?::[^=\n]{1,80})?=>)`;
const HINTS = [
  String.raw`\b(?:function[\s*]+[\w$]|class\s+[\w$]|(?:require|import)\s*\(|interface\s+[\w$]+\s*[{<e]|(?:type|enum) [\w$]+ ?[=<{])`,
  VARIABLE + FUNCTION,
  String.raw`\.[\w$]+\s*=\s*${FUNCTION}|\.prototype(?:\.[\w$]+)?\s*=[^=]`,
  // The brace of an object that may be returned, and that has a function before its statement ends.
  String.raw`\{(?<=(?:\breturn\s*\(?|=>\s*\(|${VARIABLE})\{)(?=[^;]{0,2000}?(?:\)\s*[{:]|=>))`,
];

export const typedHint: RegExp = new RegExp(HINTS.join("|"), "g");
export const untypedHint: RegExp = new RegExp([...HINTS, String.raw`\bthis\.[\w$]+\s*=[^=]`].join("|"), "g");
