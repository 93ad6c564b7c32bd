import { isDeepStrictEqual } from "node:util";
import { type DecodedText, encodeText } from "@neurospec/base/decode";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError } from "@neurospec/base/errors";
import { append, remove, replace, styleOf } from "@neurospec/base/jsonc-edits";
import { realPath, relativeToRoot } from "@neurospec/base/paths";
import { withSiblingLock } from "@neurospec/base/sibling-lock";
import { getNodeValue } from "jsonc-parser";
import { checkSize, parseConfig, propertiesOf, readConfigText } from "./config-file.js";
import { KNOWN_KEYS, spellForMap } from "./dialects.js";
import type { ServerEntry } from "./entry.js";
import { type ConfigLocation, type Layer, layersOf, type Scope } from "./layers.js";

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
  checkInside(location, layer);
  editedBytes(layer.file, readConfigText(layer.file), (text) => withEntry(layer.file, text, entry));
  return layer;
}

export function saveEntry(location: ConfigLocation, layer: Layer, entry: ServerEntry): Promise<void> {
  return editFile(location, layer, (text) => withEntry(layer.file, text, entry));
}

export function removeEntry(location: ConfigLocation, layer: Layer, name: string): Promise<void> {
  return editFile(location, layer, (text) => withoutEntry(layer.file, text, name, 0));
}

async function editFile(location: ConfigLocation, layer: Layer, edit: (text: string) => string): Promise<void> {
  const { file, scope } = layer;
  checkInside(location, layer);
  await withSiblingLock(realPath(file), () => {
    const original = readConfigText(file);
    // An editor takes no lock.
    const beforeReplace = () => {
      if (readConfigText(file).text === original.text) return;
      throw new NeuroSpecError("changed_meanwhile", `Another program has just changed ${file}.`, {
        hint: "Nothing was written. Try again.",
      });
    };
    // A global file tends to gather tokens.
    const mode = scope === "global" ? 0o600 : undefined;
    writeFileDurably(file, editedBytes(file, original, edit), { mode, beforeReplace });
  });
}

function checkInside({ root = "" }: ConfigLocation, { file, scope }: Layer): void {
  if (scope === "global" || relativeToRoot(realPath(root), realPath(file)) !== undefined) return;
  throw new NeuroSpecError("outside_root", `${file} is a link that leads out of the project.`, {
    hint: "Edit the file yourself, or remove the link.",
  });
}

function editedBytes(file: string, original: DecodedText, edit: (text: string) => string): Buffer {
  const text = edit(original.text);
  parseConfig(file, text);
  const bytes = encodeText({ ...original, text });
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
