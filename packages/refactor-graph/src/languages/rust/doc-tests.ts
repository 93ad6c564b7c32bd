// The examples in doc comments, which cargo compiles and runs. Each is a crate of its own.
import type { Builder, Word } from "../model/builder.js";
import type { Excerpt } from "../model/excerpts.js";
import { wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

const IN_DOC_TEST = "in a doc test";
const FENCE = /^[ \t]*(?:\/\/[/!])?[ \t]*```(.*)/;
const RUN_TAGS = /^(?:\s|,|rust|no_run|should_panic|edition\d+)*$/;
/** The mark of a comment, and that of a line which the documentation hides. */
const MARKS = /^[ \t]*(?:\/\/[/!])?(?:[ \t]*#(?=\s))?/gm;

/** Each starts with the line break after its opening fence, and ends with the one before its closing fence. */
function examplesIn(text: string): Word[] {
  const examples: Word[] = [];
  const comments = wordsIn({ start: 0, text }, /(?:^[ \t]*\/\/[/!].*\r?\n)+|^[ \t]*\/\*[*!][\s\S]*?\*\//gm);
  for (const comment of comments.filter((each) => each.text.includes("```"))) {
    const fences = wordsIn(comment, /.+/g).filter((line) => FENCE.test(line.text));
    for (let index = 0; index + 1 < fences.length; index += 2) {
      const [opening, closing] = fences.slice(index, index + 2) as [Word, Word];
      const start = opening.start + opening.text.length;
      const isRun = RUN_TAGS.test(FENCE.exec(opening.text)?.[1] ?? "");
      if (isRun) examples.push({ start, text: text.slice(start, closing.start) });
    }
  }
  return examples;
}

export function docTests(text: string): Excerpt[] {
  return examplesIn(text).map(({ start, text: lines }) => ({
    start: start - 1,
    text: `{${lines.replace(MARKS, (marks) => " ".repeat(marks.length))}};`,
  }));
}

export function readDocTests(builder: Builder, file: Node): void {
  for (const example of examplesIn(builder.text)) {
    const block = builder.excerpts.get(example.start - 1);
    const first = builder.model.names.length;
    builder.within("block", block ?? file, () => {
      builder.scope.isSealed = true;
      builder.read(block);
    });
    const names = builder.model.names.slice(first);
    for (const name of names) {
      name.obstacle ??= IN_DOC_TEST;
      if (name.use !== "import") name.use = "doc";
    }
    // What has not been read may be any code, but the comments and strings of an example stay text.
    const plain = wordsIn(example, /^[ \t]*\/\/[/!]|\/\/.*|"[^"\n]*"|([^"/\n]+)/gm).filter(({ text }) => text !== "");
    for (const { start, text } of block ? [] : plain) builder.opaque(start, start + text.length, IN_DOC_TEST, "doc");
  }
}
