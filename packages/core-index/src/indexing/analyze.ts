// Runs in a worker: turns files into what the store keeps of them.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { decodeSource, readBytes, type Source } from "../files/read-source.js";
import { roleOf } from "../files/roles.js";
import { type Definition, isFunction, isSymbol, type Outline } from "../parsing/definition.js";
import { outlineOf } from "../parsing/outline.js";
import { packDefinitions } from "../store/outline-format.js";
import type { FileUpdate } from "../store/records.js";
import { chunkStartsOf } from "./chunks.js";
import { pathKeys } from "./keys.js";
import { Outbox } from "./outbox.js";
import { TermCollector } from "./term-collector.js";

export interface FileTask {
  path: string;
  stamp: string;
  /** The hashes of the versions of this file that the store has. */
  knownHashes: string[];
}

export interface Batch {
  root: string;
  files: FileTask[];
  /** The results point into this, so it is free again only once they are stored. */
  memory: SharedArrayBuffer;
}

const GENERATED_NOTICE = /@generated\b|\b(?:auto-?|automatically |code |file (?:is|was) )generated\b|\bdo not edit\b/i;
const NO_CONTENT = {
  hash: "",
  encoding: "utf-8",
  lines: 0,
  words: 0,
  chunks: 0,
  functionLines: 0,
  unparsed: 0,
} as const;

/** A worker lives for seconds, too briefly for deep inlining to earn back the time that it takes to compile. */
const INLINING_FLAG = "--max-inlined-bytecode-size-cumulative";
const INLINING_BYTES = { indexing: 150, usual: 920 };

const collector = new TermCollector();

export default async function analyzeBatch({ root, files, memory }: Batch): Promise<FileUpdate[]> {
  const outbox = new Outbox(memory);
  const updates: FileUpdate[] = [];
  setFlagsFromString(`${INLINING_FLAG}=${INLINING_BYTES.indexing}`);
  try {
    for (const file of files) updates.push(await analyze(root, file, outbox));
  } finally {
    setFlagsFromString(`${INLINING_FLAG}=${INLINING_BYTES.usual}`);
  }
  return updates;
}

export function outlineText({ path, text }: { path: string; text: string }): ReturnType<typeof outlineOf> {
  return outlineOf(path, text);
}

async function analyze(root: string, { path, stamp, knownHashes }: FileTask, outbox: Outbox): Promise<FileUpdate> {
  const read = readBytes(root, path);
  if ("hash" in read && knownHashes.includes(read.hash)) return { path, stamp, knownHash: read.hash };
  const source = "skipped" in read ? read : decodeSource(path, read);
  if ("text" in source) return { path, stamp, ...describe(path, source, await outlineOf(path, source.text), outbox) };
  const { skipped } = source;
  if (skipped === "unreadable" && isGone(join(root, path))) return { path, stamp };
  return { path, stamp, facts: { ...NO_CONTENT, role: roleOf(path), skipped } };
}

function describe(
  path: string,
  { text, encoding, hash }: Extract<Source, { text: string }>,
  outline: Outline | undefined,
  outbox: Outbox,
): Pick<FileUpdate, "facts" | "content"> {
  const { definitions = [], imports = [] } = outline ?? {};
  const lines = countLines(text);
  const chunkStarts = chunkStartsOf(definitions, lines);
  const chunkLengths = collector.addText(text, chunkStarts);
  addNames(definitions);
  const { postings, keys } = collector.finish(chunkStarts, chunkLengths, pathKeys(path));

  const pathRole = roleOf(path);
  return {
    facts: {
      hash,
      encoding,
      role: pathRole === "source" && GENERATED_NOTICE.test(text.slice(0, 1000)) ? "generated" : pathRole,
      lines,
      words: chunkLengths.reduce((sum, length) => sum + length, 0),
      chunks: chunkStarts.length,
      functionLines: countFunctionLines(definitions),
      skipped: null,
      unparsed: outline ? 0 : 1,
    },
    content: {
      keys: outbox.put(keys),
      postings: outbox.put(postings),
      definitions: outbox.put(packDefinitions(definitions)),
      imports: JSON.stringify(imports),
    },
  };
}

function addNames(definitions: Definition[]): void {
  let functionEnd = 0;
  for (const definition of definitions.toSorted((a, b) => a.line - b.line)) {
    const { name, kind, line, endLine } = definition;
    // A member that a function assigns or returns is found by its name, but says little about what the file is for.
    const isIncidental = line <= functionEnd && (kind === "field" || kind === "method");
    if (kind !== "impl") collector.addName(name, line, { whole: isSymbol(definition), terms: !isIncidental });
    if (isFunction(definition)) functionEnd = Math.max(functionEnd, endLine - 1);
  }
}

function countFunctionLines(definitions: Definition[]): number {
  const functions = definitions.filter((definition) => isFunction(definition) && !definition.local);
  return functions.reduce((sum, { line, endLine }) => sum + Math.max(0, endLine - line), 0);
}

function isGone(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}

function countLines(text: string): number {
  let count = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
