import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { DecodedText } from "@neurospec/base/decode";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError } from "@neurospec/base/errors";
import { withLock } from "@neurospec/base/lock";
import { relativeToRoot } from "@neurospec/base/paths";
import { type StateFolders, stateName } from "@neurospec/base/state-folders";
import { getNodeValue } from "jsonc-parser";
import { checkSize, parseConfig, propertiesOf, readConfigText } from "./config-file.js";
import { KNOWN_KEYS, spellForMap } from "./dialects.js";
import type { ServerEntry } from "./entry.js";
import { append, remove, replace, styleOf } from "./jsonc-edits.js";
import { type ConfigLocation, type Layer, layersOf, realPath, type Scope } from "./layers.js";

/** The files of a scope that have a server of this name. */
export function layersWith(location: ConfigLocation, scope: Scope, name: string): Layer[] {
  const has = (file: string) => parseConfig(file, readConfigText(file).text).slots.some((slot) => slot.name === name);
  return layersOf(location).filter((layer) => layer.scope === scope && has(layer.file));
}

/** The file that an entry is saved in. It throws if saving would fail, so that nobody is asked in vain. */
export function layerFor(location: ConfigLocation, scope: Scope, entry: ServerEntry): Layer {
  const layer =
    layersWith(location, scope, entry.name).at(-1) ?? layersOf(location).findLast((other) => other.scope === scope);
  if (!layer) {
    throw new NeuroSpecError("no_project_root", "There is no project to save the server in.", {
      hint: "Use the global scope, or name the project's folder.",
    });
  }
  editedBytes(location, layer, (text) => withEntry(layer.file, text, entry));
  return layer;
}

type Store = ConfigLocation & { folders: StateFolders };

export function saveEntry(store: Store, layer: Layer, entry: ServerEntry): Promise<void> {
  return editFile(store, layer, (text) => withEntry(layer.file, text, entry));
}

export function removeEntry(store: Store, layer: Layer, name: string): Promise<void> {
  return editFile(store, layer, (text) => withoutEntry(layer.file, text, name, 0));
}

/** Runs `write` under the lock of `file`, which is kept out of the project. */
export function whileLocked(folders: StateFolders, file: string, write: () => void): Promise<void> {
  return withLock(join(folders.data, "locks", stateName(realPath(file))), write);
}

function editFile(store: Store, layer: Layer, edit: (text: string) => string): Promise<void> {
  // A global file tends to gather tokens.
  const mode = layer.scope === "global" ? 0o600 : undefined;
  return whileLocked(store.folders, layer.file, () =>
    writeFileDurably(layer.file, editedBytes(store, layer, edit), { mode }),
  );
}

function editedBytes({ root = "" }: ConfigLocation, { file, scope }: Layer, edit: (text: string) => string): Buffer {
  if (scope === "project" && relativeToRoot(realPath(root), realPath(file)) === undefined) {
    throw new NeuroSpecError("outside_root", `${file} is a link that leads out of the project.`, {
      hint: "Edit the file yourself, or remove the link.",
    });
  }
  const original = readConfigText(file);
  const text = edit(original.text);
  parseConfig(file, text);
  const bytes = encode({ ...original, text });
  checkSize(file, bytes.length);
  return bytes;
}

function withEntry(file: string, original: string, entry: ServerEntry): string {
  const text = withoutEntry(file, original, entry.name, 1);
  const { tree, sections, slots } = parseConfig(file, text);
  const { newline } = styleOf(text);
  if (!tree) return withEntry(file, `${text.trim() ? text.trimEnd() + newline : ""}{}${newline}`, entry);

  const slot = slots.find(({ name }) => name === entry.name);
  const section = sections.find(({ key }) => key === slot?.section) ?? sections[0];
  if (!section) return append(text, tree, [entry], "servers");
  const isList = section.node.type === "array";
  const fields = isList ? entry : spellForMap(section.key, entry);
  if (!slot) return append(text, section.node, fields, isList ? undefined : entry.name);
  if (slot.node.type !== "object") return replace(text, slot.node, fields);

  // Key by key, so that the entry's comments and the keys of other programs stay.
  const wanted = new Map(Object.entries(JSON.parse(JSON.stringify(fields))));
  return KNOWN_KEYS.reduce((edited, key) => withField(file, edited, entry.name, key, wanted.get(key)), text);
}

function withField(file: string, text: string, name: string, key: string, value: unknown): string {
  const server = parseConfig(file, text).slots.find((slot) => slot.name === name)?.node;
  const field = propertiesOf(server).findLast((property) => property.key === key)?.node;
  if (value === undefined) return field ? withField(file, remove(text, field), name, key, value) : text;
  if (!field) return server ? append(text, server, value, key) : text;
  const same = isDeepStrictEqual(JSON.parse(JSON.stringify(getNodeValue(field))), value);
  return same ? text : replace(text, field, value);
}

function withoutEntry(file: string, text: string, name: string, keep: number): string {
  const surplus = parseConfig(file, text).slots.filter((slot) => slot.name === name)[keep];
  return surplus ? withoutEntry(file, remove(text, surplus.node), name, keep) : text;
}

// Node cannot write GBK or Latin-1 text in general, so such a file becomes UTF-8, which JSON asks for anyway.
function encode({ text, encoding, bomLength }: DecodedText): Buffer {
  const bytes = Buffer.from(bomLength > 0 ? `\uFEFF${text}` : text, encoding.startsWith("utf-16") ? "utf16le" : "utf8");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
