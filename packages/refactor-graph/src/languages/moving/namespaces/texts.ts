// Full names outside code: in strings, comments, templates and the settings that a framework loads classes from.
import { roleOf } from "@neurospec/core-index/syntax";
import picomatch from "picomatch";
import type { MovePlan } from "../../mover.js";
import { lineEnd, lineStart } from "../lookups.js";
import type { Family } from "./dialect.js";
import type { Sides } from "./rewrite.js";
import { dialectOf } from "./symbols.js";

const FULL_NAME =
  /(?<![\p{ID_Continue}.]|\w\\{1,2})[\p{ID_Start}_]\p{ID_Continue}*(?:(?:\.|\\{1,2})(?:\p{ID_Continue}+|\*\*?))+/gu;
const SCANS = /scan|package/i;

export async function mendTexts(plan: MovePlan, family: Family, sides: Sides, changed: string[]): Promise<void> {
  const { before } = plan;
  const { old, fresh, vanished } = sides;
  const tops = [...new Set(changed.flatMap((path) => old.namespaceOf(path)[0] ?? []))];
  const separator = family.dialects[0]?.separator ?? ".";
  const lasts = [...new Set(changed.flatMap((path) => old.namespaceOf(path).at(-1) ?? []))];
  for (const path of before.paths.filter((each) => !/^(?:docs|changelog)$/.test(roleOf(each)))) {
    const text = before.text(path);
    if (!tops.some((top) => text.includes(top + separator))) continue;
    for (const { index: offset, 0: written } of text.matchAll(FULL_NAME)) {
      const [own = ""] = /\.|\\+/.exec(written) ?? [];
      const segments = written.split(own);
      if (!own.startsWith(separator) || !tops.includes(segments[0] ?? "")) continue;
      const mayHold = lasts.some((last) => segments.includes(last));
      const symbol = mayHold ? await old.at(segments, 1) : undefined;
      const named = segments.slice(0, segments.at(-1) === "*" ? -1 : undefined);
      const [was, now] = symbol
        ? [symbol.namespace, fresh.namespaceOf(symbol.files[0] ?? "")]
        : [named, vanished.get(named.join("."))];
      const isScanned = !symbol && SCANS.test(text.slice(lineStart(text, offset), lineEnd(text, offset)));
      const covers = (namespace: string[]) => picomatch(`${segments.join("/")}/**`)([...namespace, "_"].join("/"));
      const escapee =
        isScanned && !now && changed.find((each) => covers(old.namespaceOf(each)) && !covers(fresh.namespaceOf(each)));
      if (!escapee && (!now || now.join() === was.join())) continue;
      if (dialectOf(family, path) && (await before.code(path))[offset] !== " ") continue;
      if (escapee) plan.doubt({ path, offset }, `names packages that ${escapee} would leave`);
      else plan.edit(path, { offset, length: was.join(own).length, text: now?.join(own) ?? "" });
    }
  }
}

/** Code that is not parsed follows a namespace that is renamed whole, but not a type that leaves one. */
export async function doubtUnparsed(
  plan: MovePlan,
  family: Family,
  { old, vanished }: Sides,
  changed: string[],
): Promise<void> {
  const { before } = plan;
  const leavers = changed.filter((path) => !vanished.get(old.namespaceOf(path).join(".")));
  const names = (await Promise.all(leavers.map((path) => old.namesOf(path))))
    .flat()
    .filter((name) => /^\w+$/.test(name));
  const bare = new RegExp(String.raw`(?<![\w.\\])(?:${names.join("|")})\b`);
  for (const path of before.paths.filter((each) => family.unparsed?.test(each))) {
    const offset = names.length > 0 ? before.text(path).search(bare) : -1;
    if (offset >= 0) plan.doubt({ path, offset }, "may use a moved type by its bare name, in code that is not mended");
  }
}
