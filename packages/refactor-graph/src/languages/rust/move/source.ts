// Reads what a move needs of one file: its blocks, `mod` declarations and `use` trees. It works on the text without its
// comments and strings, and not on a syntax tree, since paths stand in the tokens of macros just as in code.
import type { Tree } from "../../mover.js";
import { lineStart } from "../../moving/lookups.js";

export const VISIBILITY: string = String.raw`(?<visibility>\bpub\b(?:\s*\([^)]*\))?\s*)?`;

const NOT_CODE =
  /\/\/.*|\/\*(?:\/\*[\s\S]*?\*\/|[\s\S])*?\*\/|(?<!\w)[bc]?r(#*)"[\s\S]*?"\1|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.[^'\n]*)'/gu;
/** The arguments of attributes, such as serde's, that are paths in quotes. */
const TAKES_PATH = /\b(?:\w*with|default|skip_serializing_if|from|into|try_from|remote|getter|crate)\s*=\s*$/;
const MODULE = new RegExp(String.raw`${VISIBILITY}\bmod\s+(?<name>(?:r#)?\w+)\s*(?<end>[;{])`, "dg");
const USE = new RegExp(String.raw`${VISIBILITY}\buse\b\s*(?<tree>[\w$#:{},*\s]+);`, "dg");
const OWN_SEGMENTS = /\s*((?:::\s*)?(?:(?:r#|\$)?\w+|\*)(?:\s*::\s*(?:(?:r#)?\w+|\*))*)?(?:\s+as\s+(\w+))?/y;

export interface Range {
  start: number;
  end: number;
}

export interface Block extends Range {
  /** What stands before its brace. */
  header: string;
}

/** Anything that has a visibility. `start` is where that stands, or would. */
export interface Item extends Range {
  visibility: string;
}

export interface ModuleDeclaration extends Item {
  name: string;
  nameOffset: number;
  /** Where its comments and attributes start. */
  first: number;
  body?: Block;
}

export interface UseStatement extends Item {
  first: number;
  root: UseNode;
}

export interface UseNode extends Range {
  /** A leading `::` is an empty segment. */
  segments: string[];
  /** Where the segments end. */
  pathEnd: number;
  alias?: string;
  children?: UseNode[];
}

export interface Source {
  code: string;
  /** Nothing but the doc comments, without their marks. */
  docs: string;
  blocks: Block[];
  modules: ModuleDeclaration[];
  uses: UseStatement[];
}

export function sourceOf(tree: Tree, path: string): Source {
  const text = tree.text(path);
  const blank = (each: string) => each.replace(/[^\r\n]/g, " ");
  let docs = "";
  const code = text.replace(NOT_CODE, (found: string, _hashes, offset: number) => {
    if (/^\/\/[/!]/.test(found)) docs += `${blank(text.slice(docs.length, offset))}   ${found.slice(3)}`;
    const isPath = /^"[\w:]+"$/.test(found) && TAKES_PATH.test(text.slice(Math.max(0, offset - 40), offset));
    return isPath ? found : blank(found);
  });
  const blocks = blocksOf(code);
  const modules = Array.from(code.matchAll(MODULE), ({ index: start, 0: all, groups = {}, indices }) => ({
    start,
    end: start + all.length,
    first: firstOf(text, code, start),
    visibility: groups.visibility ?? "",
    name: groups.name ?? "",
    nameOffset: indices?.groups?.name?.[0] ?? start,
    body: blocks.find((block) => block.start === start + all.length - 1),
  }));
  return { code, docs, blocks, modules, uses: usesIn(text, code) };
}

export function usesIn(text: string, code: string): UseStatement[] {
  return Array.from(code.matchAll(USE), ({ index: start, 0: all, groups = {}, indices }) => ({
    start,
    end: start + all.length,
    first: firstOf(text, code, start),
    visibility: groups.visibility ?? "",
    root: nodeAt(code, indices?.groups?.tree?.[0] ?? start),
  }));
}

/** The innermost block around an offset. */
export function blockAround({ blocks }: Source, offset: number): Block | undefined {
  return blocks.findLast(({ start, end }) => start < offset && offset < end);
}

export function segmentsOf(path: string): string[] {
  return path ? path.split("::").map((segment) => segment.trim()) : [];
}

/** In the order in which they open. */
function blocksOf(code: string): Block[] {
  const [all, open]: [Block[], Block[]] = [[], []];
  let last = 0;
  for (const { index, 0: mark } of code.matchAll(/[{}]|;(?![^[\]{}\n]*\])/g)) {
    if (mark === "{") {
      const block = { start: index, end: code.length, header: code.slice(last, index) };
      for (const list of [all, open]) list.push(block);
    } else if (mark === "}") Object.assign(open.pop() ?? {}, { end: index + 1 });
    last = index + 1;
  }
  return all;
}

function firstOf(text: string, code: string, start: number): number {
  let first = start;
  for (;;) {
    const from = Math.max(0, first - 1000);
    const attribute = /#\[(?:[^[\]]|\[[^\]]*\])*\]\s*$/.exec(code.slice(from, first));
    const above = lineStart(text, lineStart(text, first) - 1);
    const comment = /^([ \t]*)\/\/\/.*\r?\n[ \t]*$/.exec(text.slice(above, first));
    if (attribute) first = from + attribute.index;
    else if (comment) first = above + (comment[1]?.length ?? 0);
    else return first;
  }
}

function nodeAt(code: string, offset: number): UseNode {
  OWN_SEGMENTS.lastIndex = offset;
  const [all = "", path = "", alias] = OWN_SEGMENTS.exec(code) ?? [];
  const start = offset + all.length - all.trimStart().length;
  const node: UseNode = {
    start,
    end: offset + all.length,
    pathEnd: start + path.length,
    segments: segmentsOf(path),
    alias,
  };
  const [opening] = /^\s*(?:::)?\s*\{/.exec(code.slice(node.end, node.end + 80)) ?? [];
  if (!opening) return node;
  node.children = [];
  for (let at = node.end + opening.length; at < code.length; ) {
    const child = nodeAt(code, at);
    if (child.segments.length > 0 || child.children) node.children.push(child);
    const next = child.end + Math.max(0, code.slice(child.end).search(/[,};]/));
    at = node.end = next + 1;
    if (code[next] !== ",") break;
  }
  return node;
}
