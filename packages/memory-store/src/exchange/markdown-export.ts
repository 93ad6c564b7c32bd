// The Markdown export: a list for people to read, with comments that let an import restore every entry exactly.
import { isRecord } from "@neurospec/base/arguments";
import { CATEGORIES, type Category, type Entry } from "../entries/entry.js";

export const EXPORT_VERSION = 1;

const HEADINGS: Record<Category, string> = {
  rule: "## Rules",
  preference: "## Preferences",
  pattern: "## Patterns",
  context: "## Context",
};

export function toMarkdown(entries: readonly Entry[]): string {
  const sections = CATEGORIES.flatMap((category) => {
    const items = entries.filter((entry) => entry.category === category).map(toItem);
    return items.length > 0 ? [HEADINGS[category], items.join("\n")] : [];
  });
  return [`<!-- neurospec-memory ${EXPORT_VERSION} -->`, "# Memory", ...sections].join("\n\n");
}

/** Reads an export back, with any bullets that were added to it. Other Markdown gives `undefined`. */
export function fromMarkdown(text: string): { version: number; entries: Record<string, unknown>[] } | undefined {
  const version = /^<!-- neurospec-memory (\d+) -->/.exec(text)?.[1];
  if (version === undefined) return undefined;
  const items: { category: Category; lines: string[]; details?: Record<string, unknown> }[] = [];
  let category: Category = "rule";
  for (const line of text.split("\n")) {
    const item = items.at(-1);
    category = CATEGORIES.find((each) => HEADINGS[each] === line.trimEnd()) ?? category;
    if (/^[-*+]\s/.test(line)) items.push({ category, lines: [line.slice(2)] });
    else if (item && line.startsWith("<!-- {")) item.details = detailsIn(line);
    else if (item && (line === "" || line.startsWith("  "))) item.lines.push(line.slice(2));
  }
  const entries = items.map(({ category, lines, details }) => ({ ...details, category, content: lines.join("\n") }));
  return { version: Number(version), entries };
}

// Content is always indented and the comment never is, so no content can be mistaken for structure.
function toItem({ id, content, scope, files, created, updated }: Entry): string {
  const details = JSON.stringify({ id, scope, files: files.length > 0 ? files : undefined, created, updated });
  return `- ${content.replace(/\n(?!\n)/g, "\n  ")}\n<!-- ${details.replaceAll(">", "\\u003e")} -->`;
}

function detailsIn(comment: string): Record<string, unknown> | undefined {
  const details: unknown = JSON.parse(comment.slice(comment.indexOf("{"), comment.lastIndexOf("}") + 1));
  return isRecord(details) ? details : undefined;
}
