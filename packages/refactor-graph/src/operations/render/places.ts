// The lists of an impact answer: places with their code, grouped by file, in the fullest form that fits.
import { clip, countOf, DEFAULT_MAX_CHARS, inlineCode } from "@neurospec/base/budget";
import type { Location } from "../../references/locations.js";
import type { Unverified } from "../../references/unverified.js";
import { byPath, countsPerFile, firstThatFits } from "./shared.js";

export const FULL_WIDTH = 120;
export const NARROW = 56;
const FEW = 8;
export const COLLAPSED = "(+n) counts further places in a file; raise max_chars to see each.";

/** One entry for each line. The first of a file has its path, and the others begin with a colon. */
export function placeLines<Place extends { path: string; line: number }>(
  places: Place[],
  describe: (place: Place) => string,
  perFile: number = Number.POSITIVE_INFINITY,
): string[] {
  return byPath(places).map(([path, all]) => {
    const lines = all.filter(({ line }, index) => line !== all[index - 1]?.line);
    const shown = lines.slice(0, perFile).map((place) => `:${place.line}${describe(place)}`);
    const more = lines.length - shown.length;
    return `- ${path}${shown.join("\n  ")}${more > 0 ? ` (+${more})` : ""}`;
  });
}

/** `src/cart.test.ts:96, 98, 100` */
export function lineList(path: string, places: { line: number }[], limit: number): string {
  const lines = [...new Set(places.map(({ line }) => line))];
  const more = lines.length > limit ? ` (+${lines.length - limit})` : "";
  return `- ${path}${lines.length > 0 ? ":" : ""}${lines.slice(0, limit).join(", ")}${more}`;
}

/** A line that is too long is cut to the part that starts a little before `name`. */
export function codeOf({ code }: Location, width: number = FULL_WIDTH, name = ""): string {
  const start = Math.min(code.indexOf(name) - Math.floor(width / 4), code.length - width + 1);
  return inlineCode(clip(start > 0 ? `…${code.slice(start).replace(/^[\uDC00-\uDFFF]/, "")}` : code, width));
}

export function section(heading: string, forms: string[][], room: number): string {
  const body = firstThatFits(forms, room - heading.length - 1);
  return body ? `${heading}\n${body}` : heading;
}

/** A reason that many share is given once, above them. */
export function doubtsSection(unverified: Unverified[], room: number, name = ""): string {
  const heading = `## Unverified (${unverified.length})`;
  const [likely = [], unlikely = []] = [true, false].map((wanted) =>
    unverified.filter((each) => each.likely === wanted),
  );
  const inFull = (width: number, perFile?: number) => (items: Unverified[]) =>
    [...new Set(items.map(({ reason }) => reason))].flatMap((reason) => {
      const group = items.filter((each) => each.reason === reason);
      const isShared = group.length > 1;
      const describe = (each: Unverified) => `${isShared ? "" : ` ${reason}`}: ${codeOf(each, width, name)}`;
      return [...(isShared ? [`${reason}:`] : []), ...placeLines(group, describe, perFile)];
    });
  const form = (near: (items: Unverified[]) => string[], far: typeof near) => [
    ...near(likely),
    ...(unlikely.length > 0 ? ["Less likely to be uses:", ...far(unlikely)] : []),
  ];
  const [wide, narrow] = [inFull(FULL_WIDTH), inFull(NARROW)];
  const lists = (items: Unverified[]) => byPath(items).map(([path, places]) => lineList(path, places, 8));
  const counted = `${countOf(unlikely.length, "less likely one")}; raise max_chars to see them.`;
  const forms = [
    // Many unlikely places would bury the answer, unless the caller has made room for them.
    ...(unlikely.length <= FEW || room > DEFAULT_MAX_CHARS ? [form(wide, wide), form(narrow, narrow)] : []),
    form(wide, lists),
    form(narrow, lists),
    ...(likely.length > 0 && unlikely.length > 0 ? [[...narrow(likely), counted]] : []),
    [COLLAPSED, ...form(inFull(NARROW, 2), lists)],
    [COLLAPSED, ...form(countsPerFile, countsPerFile)],
  ];
  return section(heading, forms, room);
}
