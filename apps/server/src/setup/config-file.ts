import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@neurospec/base/arguments";
import { decodeText, encodeText } from "@neurospec/base/decode";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { withLock } from "@neurospec/base/lock";
import { realPath } from "@neurospec/base/paths";
import { type StateFolders, stateName } from "@neurospec/base/state-folders";
import type { Entry } from "./entry.js";
import type { Format } from "./format.js";
import { json } from "./json-format.js";
import { toml } from "./toml-format.js";

export interface ConfigFile {
  path: string;
  /** The key that holds the servers. */
  section: string;
  /** What the top of the file gets, where it has no value. */
  settings?: Entry;
  /** The mode that it gets if it is new. */
  mode?: number;
}

export type Change = "added" | "updated" | "unchanged";

/** Makes our entry from the existing one, and from the top of the file as it will be saved. */
type Update = (old: Entry | undefined, settings: Entry) => Entry;

const ENTRY_NAME = "neurospec";
const URL_KEYS = ["url", "serverUrl", "httpUrl"];

/** The text of a config file that holds this entry alone. */
export function snippetOf({ path, section, settings = {} }: ConfigFile, entry: Entry): string {
  const format = formatOf(path);
  // Only a TOML file has such settings. As comments they cannot be pasted into the wrong table.
  const reminders = Object.entries(settings).map(
    ([key, value]) => `# At the top of the file: ${format.set("", [key], value)}`,
  );
  return reminders.join("") + format.set("", [section, ENTRY_NAME], entry);
}

/** All that a JSON or TOML file holds. A missing file holds nothing. */
export function readSettings(path: string): Entry {
  return parseFile(path, readBytes(path)).config;
}

/** Our entry in a config file, if it has one. */
export function readEntry(file: ConfigFile): Entry | undefined {
  return parseConfig(file, readBytes(file.path)).old;
}

/** Saves the entry that `update` makes of the existing one. A file that is not fully understood is left as it is. */
export function saveEntry(file: ConfigFile, folders: StateFolders, update: Update): Promise<Change> {
  const { path, mode } = file;
  return withLock(join(folders.data, "locks", stateName(realPath(path))), () => {
    const original = readBytes(path);
    const { change, bytes } = refusingFaults(path, () => edit(file, original, update));
    const beforeReplace = () => {
      if (readBytes(path).equals(original)) return;
      throw new NeuroSpecError("busy", `Another program changed ${path} meanwhile.`, { hint: "Try again." });
    };
    if (change !== "unchanged") writeFileDurably(path, bytes, { mode, beforeReplace });
    return change;
  });
}

function parseFile(path: string, bytes: Buffer) {
  const decoded = decodeText(bytes);
  if (!decoded) throw new Error("it is not text");
  return { decoded, config: objectOf(formatOf(path).parse(decoded.text), "it") };
}

function parseConfig({ path, section }: ConfigFile, bytes: Buffer) {
  const { decoded, config } = parseFile(path, bytes);
  const servers = objectOf(config[section], `its ${section}`);
  const old = ENTRY_NAME in servers ? objectOf(servers[ENTRY_NAME], `its ${ENTRY_NAME} entry`) : undefined;
  return { decoded, config, servers, old };
}

function edit(file: ConfigFile, original: Buffer, update: Update): { change: Change; bytes: Buffer } {
  const { path, section } = file;
  const format = formatOf(path);
  const { decoded, config, servers, old } = parseConfig(file, original);
  if (decoded.text.includes("\uFFFD") && !encodeText(decoded).equals(original)) throw new Error("it has damaged text");
  if (old && URL_KEYS.some((key) => key in old)) throw new Error(`its ${ENTRY_NAME} entry connects to a URL`);

  const completed = { ...file.settings, ...config };
  const entry = update(old, completed);
  const withEntry = patch(format, decoded.text, [section, ENTRY_NAME], old, entry);
  const text = patch(format, withEntry, [], config, completed);
  if (!isDeepStrictEqual(format.parse(text), { ...completed, [section]: { ...servers, [ENTRY_NAME]: entry } })) {
    throw new Error("it is laid out in a way that cannot be edited safely");
  }
  const change = text === decoded.text ? "unchanged" : old ? "updated" : "added";
  return { change, bytes: encodeText({ ...decoded, text }) };
}

// Key by key, so that the comments inside an entry stay.
function patch(format: Format, text: string, path: string[], old: unknown, value: unknown): string {
  if (isDeepStrictEqual(old, value)) return text;
  if (!isRecord(old) || !isRecord(value)) return format.set(text, path, value);
  const keys = Object.keys({ ...value, ...old });
  return keys.reduce((edited, key) => patch(format, edited, [...path, key], old[key], value[key]), text);
}

function objectOf(value: unknown, subject: string): Entry {
  if (value === undefined || isRecord(value)) return value ?? {};
  throw new Error(`${subject} is not an object`);
}

function formatOf(path: string): Format {
  return path.endsWith(".toml") ? toml : json;
}

function readBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw refusal(path, new Error("it is not a regular file"));
  return stats ? readFileSync(path) : Buffer.alloc(0);
}

function refusingFaults<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw refusal(path, error);
  }
}

function refusal(path: string, cause: unknown): NeuroSpecError {
  const hint = "Correct the file and try again, or paste in what --print shows.";
  return new NeuroSpecError("invalid_config", `${path} was not changed: ${messageOf(cause)}.`, { hint, cause });
}
