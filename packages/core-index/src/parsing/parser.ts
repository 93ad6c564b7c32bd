import { readFile } from "node:fs/promises";
import type { Node, Parser, Tree } from "web-tree-sitter";
import type { Language } from "../languages/language.js";

/** Error recovery on hostile input can take minutes. Real files of the largest size take about a second. */
const PARSE_DEADLINE_MS = 10_000;

let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/**
 * Parses `text` and gives its root, with the text that was parsed, to `read`. The tree is freed afterwards. Gives
 * `undefined` when the parse misses its deadline.
 */
export async function parse<Result>(
  language: Language,
  text: string,
  read: (root: Node) => Result,
): Promise<Result | undefined> {
  const parser = await parserFor(language.grammar);
  let tree = parseInTime(parser, text);
  if (!tree) return undefined;
  try {
    const repaired = tree.rootNode.hasError ? language.repair?.(text) : undefined;
    const second = repaired !== undefined && repaired !== text ? parseInTime(parser, repaired) : undefined;
    if (second) {
      const [better, worse] = brokenLength(second) <= brokenLength(tree) ? [second, tree] : [tree, second];
      worse.delete();
      tree = better;
    }
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

function parseInTime(parser: Parser, text: string): Tree | undefined {
  const deadline = performance.now() + PARSE_DEADLINE_MS;
  let state: "parsing" | "late" | "done" = "parsing";
  const isLate = () => {
    if (state === "parsing" && performance.now() > deadline) state = "late";
    return state === "late";
  };
  // Progress is not reported while the lexer looks for the end of an open comment, so its input ends too.
  const tree = parser.parse((index) => (isLate() ? "" : text.slice(index)), null, { progressCallback: isLate });
  if (tree && !isLate()) {
    // The nodes read their text through the same function.
    state = "done";
    return tree;
  }
  tree?.delete();
  // After a cancelled parse the parser would resume it on the next text.
  parser.reset();
  return undefined;
}

function brokenLength({ rootNode }: Tree): number {
  if (!rootNode.hasError) return 0;
  return rootNode.children.reduce((sum, child) => sum + (child.hasError ? child.endIndex - child.startIndex : 0), 0);
}

function parserFor(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? createParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function createParser(grammar: string): Promise<Parser> {
  runtime ??= import("web-tree-sitter").then(async (treeSitter) => {
    await treeSitter.Parser.init();
    return treeSitter;
  });
  const treeSitter = await runtime;
  const wasm = await readFile(new URL(`../grammars/tree-sitter-${grammar}.wasm`, import.meta.url));
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(wasm));
}
