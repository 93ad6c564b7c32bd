// Turns a Blade template into PHP of the same length: one statement for each echo, directive and bound attribute.
import { blank, keepMatches } from "../model/blanking.js";

const MAX_NESTING = 6;

/** Matches balanced parentheses, outside strings. */
function parentheses(depth: number): string {
  const inner = depth > 1 ? `|${parentheses(depth - 1)}` : "";
  return String.raw`\((?:[^()'"]|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"${inner})*\)`;
}

const CODE = new RegExp(
  [
    String.raw`\{\{--.*?--\}\}|@\{\{.*?\}\}`,
    String.raw`(?<opening>\{\{|\{!!)(?<echo>.*?)(?:\}\}|!!\})`,
    String.raw`(?<tag>@php\b(?!\s*\()|<\?(?:php|=))(?<block>.*?)(?:@endphp|\?>|$)`,
    String.raw`(?<![\w@])@(?!media|supports)(?<directive>\w+[ \t]*)(?<list>${parentheses(MAX_NESTING)})`,
    String.raw`(?<attribute>(?=:)(?<=<x-[^<]*\s):[\w.-]+=")(?<bound>[^"]*)"`,
  ].join("|"),
  "gs",
);

function statementFor({ 0: whole, groups = {} }: RegExpExecArray): string {
  const { opening, echo, tag, block, directive, list, attribute, bound } = groups;
  if (directive) {
    const isLoop = /^for(?:each|else)?\s*$/.test(directive);
    // Any other directive reads as a call.
    return `;${isLoop ? directive.replace("forelse", "foreach") : "_".padStart(directive.length)}${list}`;
  }
  const start = opening ?? tag ?? attribute;
  // A line break ends a comment in the code.
  return start
    ? `${";".padEnd(start.length)}${echo ?? block ?? bound}\n`.padEnd(whole.length).slice(0, whole.length)
    : blank(whole);
}

export function bladeCode(text: string): string {
  const code = keepMatches(text, CODE, statementFor);
  return `<?${code.slice(2)};`;
}
