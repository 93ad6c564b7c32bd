import { extensionOf } from "../files/names.js";
import { splitLines } from "../files/read-source.js";
import { languageFor } from "../languages/languages.js";
import type { Definition, Outline, Section } from "./definition.js";
import { MARKDOWN_EXTENSIONS, markdownSections } from "./markdown.js";
import { OutlineWalker } from "./outline-walker.js";
import { parse } from "./parser.js";

/**
 * The definitions and imports in the text of a file. They are empty for a language that is not parsed, and the result
 * is `undefined` when parsing takes too long.
 */
export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const language = languageFor(path);
  if (!language) {
    const lines = MARKDOWN_EXTENSIONS.has(extensionOf(path)) ? splitLines(text) : [];
    return { definitions: placed(markdownSections(lines), lines), imports: [] };
  }
  const parsedText = (language.condense ?? language.prepare)?.(text) ?? text;
  return parse(language, parsedText, (root) => {
    const walker = new OutlineWalker(language, parsedText, splitLines(text));
    walker.enter(root);
    return walker.outline;
  });
}

function placed(sections: Section[], lines: string[]): Definition[] {
  const open: { index: number; endLine: number }[] = [];
  return sections.map((section, index) => {
    const { name, line, endLine } = section;
    while ((open.at(-1)?.endLine ?? line) < line) open.pop();
    const parent = open.at(-1)?.index;
    open.push({ index, endLine });
    const column = Math.max(0, lines[line - 1]?.indexOf(name) ?? 0) + 1;
    return { ...section, column, startColumn: 1, endColumn: (lines[endLine - 1]?.length ?? 0) + 1, parent };
  });
}
