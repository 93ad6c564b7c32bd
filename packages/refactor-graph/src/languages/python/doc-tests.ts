// The examples in docstrings, which doctest runs with the names of their module in sight.
import type { Builder, Word } from "../model/builder.js";
import type { Excerpt } from "../model/excerpts.js";
import { wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

const IN_DOC_TEST = "in a doc test";
const EXAMPLE = /(?<=^[ \t]*>>> )\S.*(?:\r?\n[ \t]*\.\.\. .*)*/gm;

function examplesIn(string: Node): Word[] {
  const content = string.child("string_content");
  return content?.text.includes(">>> ") ? wordsIn(content, EXAMPLE) : [];
}

/** A line break takes the place of the last space of each prompt, so that the code starts its line. */
export function docTests(nodes: readonly Node[]): Excerpt[] {
  return nodes
    .flatMap((node) => (node.type === "string" ? examplesIn(node) : []))
    .map(({ start, text }) => ({
      start: start - 1,
      text: `\n${text.replace(/\r?\n[ \t]*\.\.\. /g, (prompt) => "\n".padStart(prompt.length))}`,
    }));
}

/** The examples of one string share their variables. */
export function readDocTests(builder: Builder, string: Node): void {
  const examples = examplesIn(string);
  if (examples.length === 0) return;
  const { scope, model } = builder;
  const first = model.names.length;
  builder.scope = model.root;
  builder.within("function", string, () => {
    for (const { start, text } of examples) {
      const statement = builder.excerpts.get(start);
      builder.read(statement);
      const unread = text.slice((statement?.end ?? start) - start).replace(/^\s*#.*/, "");
      if (unread.trim()) builder.opaque(start + text.length - unread.length, start + text.length, IN_DOC_TEST, "doc");
    }
  });
  builder.scope = scope;
  for (const name of model.names.slice(first)) {
    name.obstacle ??= IN_DOC_TEST;
    if (name.use !== "import") name.use = "doc";
  }
}
