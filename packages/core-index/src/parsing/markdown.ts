import { createRequire } from "node:module";
import { clip } from "@neurospec/base/budget";
import type { MarkdownIt } from "markdown-it";
import type { Section } from "./definition.js";

export const MARKDOWN_EXTENSIONS: Set<string> = new Set(["md", "mdx", "markdown"]);

/** Front matter is no part of CommonMark, where its closing dashes would underline a heading. */
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?!\s*\n)[\s\S]*?\n\1[ \t]*(?=\n|$)/;

let parser: MarkdownIt | undefined;

/** A section for each heading, reaching to the next heading of the same or a higher level. */
export function markdownSections(lines: string[]): Section[] {
  const sections: Section[] = [];
  const open: { level: number; section: Section }[] = [];
  for (const { level, title, row } of headingsOf(lines)) {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.section.endLine = row;
      open.pop();
    }
    const name = clip(title, 120);
    const section: Section = {
      name,
      kind: "section",
      container: open.at(-1)?.section.name,
      signature: `${"#".repeat(level)} ${name}`,
      line: row + 1,
      startLine: row + 1,
      endLine: lines.length,
      local: false,
    };
    open.push({ level, section });
    sections.push(section);
  }
  return sections;
}

/** The headings outside quotes and lists. Rows count from 0. */
function headingsOf(lines: string[]): { level: number; title: string; row: number }[] {
  if (lines.length === 0) return [];
  parser ??= blockParser();
  const text = lines.join("\n").replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]+/g, ""));
  return parser.parse(text, {}).flatMap(({ type, level: nesting, tag, map }, index, tokens) => {
    const title = type === "heading_open" && nesting === 0 && tokens[index + 1]?.content.replace(/\s*\n\s*/g, " ");
    return title && map ? { level: Number(tag.slice(1)), title, row: map[0] } : [];
  });
}

function blockParser(): MarkdownIt {
  const Parser = createRequire(import.meta.url)("markdown-it") as typeof import("markdown-it").default;
  const blocks = new Parser("commonmark");
  // Inline markup is slow to parse and changes no heading's place. Normalising would count a lone CR as a line.
  blocks.core.ruler.enableOnly("block");
  return blocks;
}
