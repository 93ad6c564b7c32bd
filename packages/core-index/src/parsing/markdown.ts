import { clip } from "@neurospec/base/budget";
import type { Section } from "./definition.js";

export const MARKDOWN_EXTENSIONS: Set<string> = new Set(["md", "mdx", "markdown"]);

/** A section for each heading, reaching to the next heading of the same or a higher level. */
export function markdownSections(lines: string[]): Section[] {
  const sections: Section[] = [];
  const open: { level: number; section: Section }[] = [];
  let fence: string | undefined;
  lines.forEach((text, row) => {
    const marks = /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
    if (marks && (!fence || marks.startsWith(fence))) fence = fence ? undefined : marks;
    const [, hashes, title] = (!fence && /^(#{1,6})[ \t]+(\S.*)/.exec(text)) || [];
    if (!hashes || !title) return;

    for (let last = open.at(-1); last && last.level >= hashes.length; last = open.at(-1)) {
      last.section.endLine = row;
      open.pop();
    }
    const name = clip(title.trim(), 120);
    const section: Section = {
      name,
      kind: "section",
      container: open.at(-1)?.section.name,
      signature: `${hashes} ${name}`,
      line: row + 1,
      startLine: row + 1,
      endLine: lines.length,
      local: false,
    };
    open.push({ level: hashes.length, section });
    sections.push(section);
  });
  return sections;
}
