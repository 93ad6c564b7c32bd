// From a file's text to its outline: parser.ts runs the language's grammar, and outline-walker.ts hands the nodes to the
// language's readers and turns what they declare into definitions (definition.ts), each with its doc comment.
import { extensionOf } from "../files/names.js";
import { splitLines } from "../files/read-source.js";
import type { Language } from "../languages/language.js";
import { languageFor } from "../languages/languages.js";
import type { Definition, Outline, Section } from "./definition.js";
import { MARKDOWN_EXTENSIONS, markdownSections } from "./markdown.js";
import { OutlineWalker } from "./outline-walker.js";
import { dialectOf, parse } from "./parser.js";

/**
 * The definitions and imports in the text of a file. They are empty for a language that is not parsed, and the result
 * is `undefined` when the grammar crashes or takes too long.
 */
export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const language = languageFor(path, text);
  if (!language) {
    const lines = MARKDOWN_EXTENSIONS.has(extensionOf(path)) ? splitLines(text) : [];
    return { definitions: placed(markdownSections(lines), lines), imports: [] };
  }
  const outline = await outlineAs(language, text);
  const name = language.unit?.name(path);
  if (!outline || !language.unit || !name) return outline;
  return withDefinition(outline, unitDefinition(name, text, language.unit.range(text)));
}

function unitDefinition(name: string, text: string, [start, end]: [number, number]): Definition {
  const positionOf = (offset: number) => {
    // The mark keeps a last line that is empty.
    const lines = splitLines(`${text.slice(0, offset)}|`);
    return [lines.length, lines.at(-1)?.length ?? 1] as const;
  };
  const [[line, column], [endLine, endColumn]] = [positionOf(start), positionOf(end)];
  const range = { startLine: line, startColumn: column, endLine, endColumn };
  return { name, kind: "class", signature: `<${name}>`, line, column, ...range, local: false };
}

/** Adds a top-level definition at its place in the order of the file. */
function withDefinition({ definitions, imports }: Outline, added: Definition): Outline {
  const before = definitions.filter(({ line, column }) => (line - added.line || column - added.column) < 0);
  const after = definitions.slice(before.length);
  for (const each of after) if (each.parent !== undefined && each.parent >= before.length) each.parent++;
  return { definitions: [...before, added, ...after], imports };
}

/** The same, in a given language. */
export async function outlineAs(language: Language, text: string): Promise<Outline | undefined> {
  const parsedText = (language.condense ?? language.prepare)?.(text) ?? text;
  const walker = new OutlineWalker(language, parsedText, splitLines(text));
  if (language.scan) {
    language.scan(parsedText, walker);
    return walker.finish();
  }
  return parse(dialectOf(language, text), parsedText, (root) => {
    if (language.readers?.[root.type]) walker.read(root);
    else walker.enter(root);
    return walker.finish();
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
