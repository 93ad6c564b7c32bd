// Runs in a worker: turns files into what the store keeps of them.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { decodeSource, readBytes } from "../files/read-source.js";
import { roleOf } from "../files/roles.js";
import { isFunction, isSymbol } from "../parsing/definition.js";
import { outlineOf } from "../parsing/outline.js";
import { packDefinitions } from "../store/outline-format.js";
import type { FileUpdate } from "../store/records.js";
import { chunkStartsOf } from "./chunks.js";
import { pathKeys } from "./keys.js";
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
}

const GENERATED_NOTICE = /@generated\b|\b(?:auto-?|automatically |code |file (?:is|was) )generated\b|\bdo not edit\b/i;

let collector = new TermCollector();

export default async function analyzeBatch({ root, files }: Batch): Promise<FileUpdate[]> {
  const updates: FileUpdate[] = [];
  for (const file of files) updates.push(await analyze(root, file));
  return updates;
}

export function outlineText({ path, text }: { path: string; text: string }): ReturnType<typeof outlineOf> {
  return outlineOf(path, text);
}

async function analyze(root: string, { path, stamp, knownHashes }: FileTask): Promise<FileUpdate> {
  const read = readBytes(root, path);
  if ("hash" in read && knownHashes.includes(read.hash)) return { path, stamp, knownHash: read.hash };
  const source = "skipped" in read ? read : decodeSource(path, read);
  if ("skipped" in source) {
    const { skipped } = source;
    if (skipped === "unreadable" && isGone(join(root, path))) return { path, stamp };
    const facts = {
      hash: "",
      encoding: "utf-8",
      lines: 0,
      words: 0,
      chunks: 0,
      functionLines: 0,
      unparsed: 0,
    } as const;
    return { path, stamp, facts: { ...facts, role: roleOf(path), skipped } };
  }
  const { text, encoding, hash } = source;
  const outline = await outlineOf(path, text);
  const { definitions = [], imports = [] } = outline ?? {};
  const lines = countLines(text);
  const chunkStarts = chunkStartsOf(definitions, lines);
  if (collector.isFull) collector = new TermCollector();
  const chunkLengths = collector.addText(text, chunkStarts);
  let functionEnd = 0;
  for (const definition of definitions.toSorted((a, b) => a.line - b.line)) {
    const { name, kind, line, endLine } = definition;
    // A member that a function assigns or returns is found by its name, but says little about what the file is for.
    const isIncidental = line <= functionEnd && (kind === "field" || kind === "method");
    if (kind !== "impl") collector.addName(name, line, { whole: isSymbol(definition), terms: !isIncidental });
    if (isFunction(definition)) functionEnd = Math.max(functionEnd, endLine - 1);
  }
  const { postings, keys } = collector.finish(chunkStarts, chunkLengths);

  const pathRole = roleOf(path);
  const role = pathRole === "source" && GENERATED_NOTICE.test(text.slice(0, 1000)) ? "generated" : pathRole;
  const words = chunkLengths.reduce((sum, length) => sum + length, 0);
  const functions = definitions.filter((definition) => isFunction(definition) && !definition.local);
  const functionLines = functions.reduce((sum, { line, endLine }) => sum + Math.max(0, endLine - line), 0);
  return {
    path,
    stamp,
    facts: {
      hash,
      encoding,
      role,
      lines,
      words,
      chunks: chunkStarts.length,
      functionLines,
      skipped: null,
      unparsed: outline ? 0 : 1,
    },
    content: {
      keys: [...keys, ...pathKeys(path)].join(" "),
      postings,
      definitions: packDefinitions(definitions),
      imports: JSON.stringify(imports),
    },
  };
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
