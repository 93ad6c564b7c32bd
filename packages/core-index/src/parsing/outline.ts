import { extensionOf } from "../files/names.js";
import { splitLines } from "../files/read-source.js";
import { languageFor } from "../languages/languages.js";
import type { Outline } from "./definition.js";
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
    const isMarkdown = MARKDOWN_EXTENSIONS.has(extensionOf(path));
    return { definitions: isMarkdown ? markdownSections(splitLines(text)) : [], imports: [] };
  }
  const parsedText = (language.condense ?? language.prepare)?.(text) ?? text;
  return parse(language, parsedText, (root) => {
    const walker = new OutlineWalker(language, parsedText, splitLines(text));
    walker.enter(root);
    return walker.outline;
  });
}
