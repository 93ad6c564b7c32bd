/** The smallest output limit among MCP clients. */
export const DEFAULT_MAX_CHARS = 8000;

/** Shortens text to `limit` characters, ending it with an ellipsis and never splitting a surrogate pair. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, Math.max(0, limit - 1)).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/**
 * Joins as many lines as fit, and ends with the `leftOut` line when some do not.
 *
 * @example
 * fitLines(paths, 2000, (count) => `… ${count} more files; raise max_chars to see them.`);
 */
export function fitLines(lines: readonly string[], maxChars: number, leftOut: (count: number) => string): string {
  const whole = lines.join("\n");
  if (whole.length <= maxChars) return whole;
  let room = maxChars - leftOut(lines.length).length;
  const kept: string[] = [];
  for (const line of lines) {
    room -= line.length + 1;
    if (room < 0) break;
    kept.push(line);
  }
  return [...kept, leftOut(lines.length - kept.length)].join("\n");
}

/** A Markdown code block whose fence is longer than any run of backticks inside it. */
export function codeBlock(code: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(code) + 1));
  return `${fence}${language}\n${code}\n${fence}`;
}

/** Markdown inline code that holds whatever backticks or line breaks the text has. */
export function inlineCode(text: string): string {
  const fence = "`".repeat(longestBacktickRun(text) + 1);
  const padding = fence.length > 1 ? " " : "";
  return `${fence}${padding}${text.replace(/[\r\n]+/g, " ")}${padding}${fence}`;
}

/** `1 file`, `2,300 files`. */
export function countOf(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
