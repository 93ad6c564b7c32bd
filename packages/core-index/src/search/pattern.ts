import type { Pattern } from "./ripgrep.js";

const REGEX_FLAGS: Record<string, string[]> = { i: ["--ignore-case"], s: ["--multiline", "--multiline-dotall"] };

export interface Literal extends Pattern {
  mode: "exact" | "regex";
}

/** The pattern of a query in quotes or slashes, or of one that has no word to rank by, such as `=>`. */
export function literalOf(query: string): Literal | undefined {
  const [, regex, flags = ""] = /^\/(.+)\/([gimsu]*)$/s.exec(query) ?? [];
  if (regex !== undefined)
    return pattern(
      "regex",
      regex,
      [...flags].flatMap((flag) => REGEX_FLAGS[flag] ?? []),
    );

  const quoted = /^["“](.+)["”]$/s.exec(query)?.[1];
  // `"one" or "two"` is not one string, while `"type": "module"` and `"say("hi")"` are.
  const isSeveral = quoted !== undefined && /\w"\s+(?:\w+\s+)?"\w/.test(quoted);
  const text = quoted !== undefined && !isSeveral ? quoted : /[\p{L}\p{N}]/u.test(query) ? undefined : query;
  return text === undefined ? undefined : exactPattern(text);
}

export function exactPattern(text: string): Literal {
  // The inner quotes may be written as they are or escaped, and the file may have either too.
  const escaped = text
    .replaceAll('\\"', '"')
    .replace(/[\\.+*?()|[\]{}^$]/g, "\\$&")
    .replaceAll('"', '\\\\?"');
  return pattern("exact", escaped.replace(/\r?\n/g, "\\r?\\n"), []);
}

function pattern(mode: Literal["mode"], regex: string, flags: string[]): Literal {
  const spansLines = /\n|(?<!\\)(?:\\\\)*\\[nr]/.test(regex.replace(/\[\^[^\]]*\]/g, ""));
  // A program's arguments cannot hold a NUL.
  return { mode, regex: regex.replaceAll("\0", "\\x00"), flags: spansLines ? [...flags, "--multiline"] : flags };
}
