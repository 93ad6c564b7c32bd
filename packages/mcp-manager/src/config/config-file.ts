import { readFileSync, statSync } from "node:fs";
import { type DecodedText, decodeText } from "@neurospec/base/decode";
import { messageOf, NeuroSpecError, systemCode } from "@neurospec/base/errors";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { nameFromKey, readEntry, SECTIONS } from "./dialects.js";
import type { ServerEntry } from "./entry.js";
import { MAX_CONFIG_BYTES } from "./layers.js";

const MAX_SERVERS = 100;
const TARGET_KEYS = ["command", "url", "serverUrl", "httpUrl"];

/** A server's place in the text of a config file. */
export interface Slot {
  name: string | undefined;
  section: string;
  node: Node;
}

/** One server of a file: its entry, or why it has none. `hasEnvFile` marks one that needs a file that we do not read. */
export type Declaration = { name: string; entry?: ServerEntry; error?: string; hasEnvFile?: true };

export function readConfigText(file: string): DecodedText {
  try {
    const stats = statSync(file);
    // A repository can bring a link to a device or a pipe, which would never end.
    if (!stats.isFile()) throw invalidConfig(file, "is not a regular file");
    checkSize(file, stats.size);
    const decoded = decodeText(readFileSync(file));
    if (!decoded) throw invalidConfig(file, "is not text");
    return decoded;
  } catch (error) {
    if (systemCode(error) !== "ENOENT" && systemCode(error) !== "ENOTDIR") throw error;
    return { text: "", encoding: "utf-8", bomLength: 0 };
  }
}

export function checkSize(file: string, bytes: number): void {
  if (bytes > MAX_CONFIG_BYTES) throw invalidConfig(file, "is over the limit of 1 MB");
}

/** Parses JSON with comments. A file that holds nothing, or only comments, has no tree. */
export function parseConfig(file: string, text: string): { tree?: Node; sections: Section[]; slots: Slot[] } {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split("\n").length;
    throw invalidConfig(file, `is not valid JSON at line ${line}: ${printParseErrorCode(first.error)}`);
  }
  if (tree && tree.type !== "object") throw invalidConfig(file, 'must hold an object, such as { "servers": [] }');
  const sections = propertiesOf(tree).filter(({ key, node }) => SECTIONS.includes(key) && !isServer(node));
  // A plugin's file is the bare map of its servers.
  const isBare = sections.length === 0 && propertiesOf(tree).some(({ node }) => isServer(node));
  if (tree && isBare) sections.push({ key: "", node: tree });
  const slots = sections.flatMap((section) => slotsOf(file, section)).filter(({ node }) => !isBare || isServer(node));
  if (slots.length > MAX_SERVERS) throw invalidConfig(file, `is over the limit of ${MAX_SERVERS} servers`);
  return { tree, sections, slots };
}

type Section = { key: string; node: Node };

export function propertiesOf(object: Node | undefined): Section[] {
  return (object?.children ?? []).flatMap(({ children: [key, node] = [] }) => (node ? { key: key?.value, node } : []));
}

function slotsOf(file: string, { key: section, node: list }: Section): Slot[] {
  if (list.type === "object")
    return propertiesOf(list).map(({ key, node }) => ({ name: nameFromKey(key), section, node }));
  if (list.type !== "array") throw invalidConfig(file, `must hold a list or a map under "${section}"`);
  return (list.children ?? []).map((node) => {
    const name: unknown = getNodeValue(node)?.name;
    return { name: typeof name === "string" ? name : undefined, section, node };
  });
}

/** The servers of one file. A wrong entry spoils only itself; a file that cannot be read throws. */
export function readDeclarations(file: string): Declaration[] {
  const { slots } = parseConfig(file, readConfigText(file).text);
  return slots.map(({ name, node }, index) => {
    const label = name || `entry ${index + 1}`;
    if (name && slots.some((other) => other.name === name && other.node !== node)) {
      return { name, error: "The file has more than one server of this name." };
    }
    try {
      const value = getNodeValue(node);
      return { name: label, entry: readEntry(name, value), ...(value.envFile && { hasEnvFile: true }) };
    } catch (error) {
      return { name: label, error: messageOf(error) };
    }
  });
}

function isServer(node: Node): boolean {
  const isTarget = ({ key, node: value }: Section) => TARGET_KEYS.includes(key) && value.type !== "object";
  return node.type === "object" && propertiesOf(node).some(isTarget);
}

function invalidConfig(file: string, cause: string): NeuroSpecError {
  return new NeuroSpecError("invalid_config", `${file} ${cause}.`, { hint: "Correct the file, then try again." });
}
