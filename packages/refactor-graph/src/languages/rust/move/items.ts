// The items, fields and inherent methods of a file, each with the place of its visibility.
import type { Tree } from "../../mover.js";
import { closingOf } from "../../moving/lookups.js";
import { cratesOf, rootOf } from "./modules.js";
import { blockAround, type Item, sourceOf, VISIBILITY } from "./source.js";

export const CRATE = "pub(crate) ";

/** Looking ahead first keeps these from looking back over a blanked comment at each of its positions. */
const START = String.raw`(?=\w)(?<=(?:^|[;{}\]])\s*)`;
const ITEM = new RegExp(
  String.raw`${START}${VISIBILITY}(?:(?:const|async|unsafe|extern)\s+)*(?<kind>fn|struct|enum|union|trait|type|const|static)\s+(?:mut\s+)?(?<name>\w+)`,
  "g",
);
const FIELD = new RegExp(String.raw`(?=\w)(?<=[{,\]]\s*)${VISIBILITY}(?:r#)?(?<name>\w+)\s*:(?!:)`, "g");
const INHERENT = /\bimpl\b\s*(?:<(?:->|[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>)?\s*(?:dyn\s+)?(?:\w+::)*(\w+)/;
const POSITION = new RegExp(String.raw`(?=[^\s#)])(?<=[(,\]]\s*)${VISIBILITY}`, "g");

/** `start` to `end` is all of it that can name other types. */
export interface Named extends Item {
  name: string;
  /** The type of a field or a method. */
  owner?: string;
}

export function wordsOf(tree: Tree, path: string): Set<string> {
  return new Set(tree.once(sourceOf, path).code.match(/[A-Za-z_]\w*|(?<=[\w)]\.)\d+/g));
}

/** The types that a file names, and those that it can get from what it names by their signatures and fields. */
export function typesAtHand(tree: Tree, path: string): Set<string> {
  const { modules } = tree.once(cratesOf);
  const roots = modules.filter(({ file }) => file === path).map(rootOf);
  const files = new Set(modules.filter((module) => roots.includes(rootOf(module))).map(({ file }) => file));
  const items = [...files].flatMap((file) => tree.once(itemsOf, file).map((item) => ({ ...item, file })));
  const words = tree.once(wordsOf, path);
  const found = new Set(words);
  for (let size = 0; size < found.size; ) {
    size = found.size;
    for (const { name, owner, file, start, end } of items) {
      const shown = tree.once(sourceOf, file).code.slice(start, end);
      // A field counts unnamed, since an iterator or a `Deref` may hand it out.
      const isReached =
        owner === undefined ? found.has(name) : found.has(owner) && (words.has(name) || !/\bfn\b/.test(shown));
      for (const type of (isReached && shown.match(/\b[A-Z]\w*/g)) || []) found.add(type);
    }
  }
  return found;
}

export function itemsOf(tree: Tree, path: string): Named[] {
  const source = tree.once(sourceOf, path);
  const { code } = source;
  return [...code.matchAll(ITEM)].flatMap(({ index: start, 0: all, groups = {} }) => {
    const { visibility = "", kind, name = "" } = groups;
    const header = blockAround(source, start)?.header ?? "mod _";
    const isInherent = /(?:^|\])\s*(?:unsafe\s+)?impl\b/.test(header) && !/\bfor\s+[^<\s]/.test(header);
    if (!isInherent && !/\bmod\s+\w+\s*$|\bextern\s*$|(?<!macro_rules)!\s*$/.test(header)) return [];
    const owner = isInherent ? (INHERENT.exec(header)?.[1] ?? "Self") : undefined;
    const stop = start + all.length + code.slice(start + all.length).search(kind === "struct" ? /[{(;]/ : /[{;]/);
    const end = kind === "enum" || kind === "trait" ? closingOf(code, stop) : stop;
    const fields = (kind === "struct" || kind === "union") && code[stop] !== ";" ? fieldsAt(code, stop, name) : [];
    return [{ start, end, visibility, name, owner }, ...fields];
  });
}

function fieldsAt(code: string, open: number, owner: string): Named[] {
  const body = code.slice(open, closingOf(code, open));
  const isOutermost = (offset: number) => {
    const head = body.slice(1, offset).replaceAll("->", "");
    return head.replace(/[^([<]/g, "").length === head.replace(/[^)\]>]/g, "").length;
  };
  const fields = [...body.matchAll(code[open] === "(" ? POSITION : FIELD)].filter(({ index }) => isOutermost(index));
  return fields.map(({ index, groups = {} }, position) => ({
    start: open + index,
    end: open + (fields[position + 1]?.index ?? body.length),
    visibility: groups.visibility ?? "",
    name: groups.name ?? String(position),
    owner,
  }));
}
