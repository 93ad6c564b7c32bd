// Paths with parameters. Every framework's way to write them is read into one form, `/orders/:id/*rest`.

/** Stands in a route's path for a part that is not known. It may be empty, or several segments. */
export const GAP = "…";
/** Stands in a request's path for a value that is not known. */
export const HOLE = "\uE000";

/** A gap that a setting for the prefix of an API leaves. */
export const PREFIX_GAP: string = `${GAP}prefix`;
/** The segments that such a setting, a proxy or a base URL commonly adds. */
export const MOUNT_POINT: RegExp = /^(?:[\w-]*api|v\d+|rest|backend)$/i;

/** Each gap multiplies the ways in which a longer path could fit. */
const MAX_SEGMENTS = 30;

export interface Segment {
  kind: "word" | "value" | "rest" | "gap";
  /** As it is shown. */
  text: string;
  /** What a value must look like. */
  test?: RegExp;
  isOptional?: boolean;
}

/** A path fits a route never, perhaps or surely. */
export type Fit = 0 | 1 | 2;

const PARAMETER = new RegExp(
  [
    /\{(?<stars>\**)(?<braced>\w+)(?<dots>\.{3})?(?::(?<rule>(?:[^{}]|\{[^{}]*\})*?))?(?<mark>\?|=[^{}]*)?\}/,
    /<(?:(?<converter>\w+)(?:\([^)]*\))?:)?(?<angled>\w+)>/,
    /\[(?<double>\[)?(?<spread>\.{3})?(?<bracketed>[\w-]+)(?:=\w+)?\]\]?/,
    /:(?<colon>[A-Za-z_]\w*)(?:\((?<round>[^)]*)\)|\{(?<curly>(?!\/)(?:[^{}]|\{[^{}]*\})*)\})?(?<suffix>[?*+])?/,
    /(?:\*+|\(\.\*\))(?<wild>\w*)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

interface Parameter {
  name: string;
  isRest: boolean;
  isOptional: boolean;
  source?: string;
}

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A project's own regular expressions are not run, so only the common constraints count. */
function sourceOf(rule: string): string | undefined {
  if (/^\^?(?:int|long|(?:\\+d|\[0-9\])(?:\+|\{[\d,]+\}))(?:$|[:$])/.test(rule)) return "-?\\d+";
  if (/^[gu]uid\b/.test(rule)) return "[\\da-f-]+";
  return /^\(?([\w-]+(?:\|[\w-]+)+)\)?$/.exec(rule)?.[1];
}

function parameterOf(groups: Record<string, string | undefined>): Parameter {
  const { stars, braced, dots, mark, angled, double, spread, bracketed, colon, suffix, wild } = groups;
  const rule = groups.rule ?? groups.converter ?? groups.round ?? groups.curly ?? "";
  const isRest =
    !!(stars || dots || spread) || wild !== undefined || /^[*+]$/.test(suffix ?? "") || /^(?:path|\.[*+])$/.test(rule);
  return {
    name: braced ?? angled ?? bracketed ?? colon ?? wild ?? "",
    isRest,
    isOptional: !!(mark || double || dots) || /^[?*]$/.test(suffix ?? "") || wild === "" || rule === ".*",
    source: sourceOf(rule),
  };
}

export function segmentsOf(pattern: string): Segment[] {
  const parameters: Parameter[] = [];
  const marked = pattern
    .replaceAll("{$}", "")
    .replace(/\{\/(:\w+)\}/g, "/$1?")
    .replace(PARAMETER, (...match) => {
      parameters.push(parameterOf(match.at(-1)));
      return HOLE;
    });
  return marked
    .split("/")
    .filter(Boolean)
    .map((part): Segment => {
      const [head = "", ...tails] = part.split(HOLE);
      const own = parameters.splice(0, tails.length);
      const shown = own.map(({ name, isRest, isOptional }) =>
        isRest ? `*${name}` : `:${name}${isOptional ? "?" : ""}`,
      );
      const text = head + tails.map((tail, index) => shown[index] + tail).join("");
      if (part.includes(GAP)) return { kind: "gap", text };
      if (own.length === 0) return { kind: "word", text };
      const isOptional = part === HOLE && own[0]?.isOptional;
      if (part === HOLE && own[0]?.isRest) return { kind: "rest", text, isOptional };
      const source = tails.map((tail, index) => `(?:${own[index]?.source ?? ".+"})${escaped(tail)}`).join("");
      const isFree = part === HOLE && !own[0]?.source;
      return {
        kind: "value",
        text,
        isOptional,
        test: isFree ? undefined : new RegExp(`^${escaped(head)}${source}$`, "i"),
      };
    });
}

export const pathOf = (segments: Segment[]): string => `/${segments.map(({ text }) => text).join("/")}`;

function fitOfOne({ kind, text, test }: Segment, part: string, ignoresCase: boolean): Fit {
  if (kind === "value") return !test || test.test(part.replaceAll(HOLE, "1")) ? 2 : part === HOLE ? 1 : 0;
  if (part === text || (ignoresCase && part.toLowerCase() === text.toLowerCase())) return 2;
  const [head = "", ...tails] = part.split(HOLE);
  return tails.length > 0 && text.startsWith(head) && text.endsWith(tails.at(-1) ?? "") ? 1 : 0;
}

export function fitOf(segments: Segment[], parts: string[], ignoresCase = false): Fit {
  if (parts.length > MAX_SEGMENTS) return 0;
  const [segment, ...rest] = segments;
  if (!segment) return parts.length === 0 ? 2 : 0;
  const after = (count: number) => fitOf(rest, parts.slice(count), ignoresCase);
  const fits: number[] = segment.isOptional || segment.kind === "gap" ? [after(0)] : [0];
  if (segment.kind === "rest" || segment.kind === "gap") fits.push(...parts.map((_, index) => after(index + 1)));
  else if (parts[0] !== undefined) {
    const own = fitOfOne(segment, parts[0], ignoresCase);
    if (own > 0) fits.push(Math.min(own, after(1)));
  }
  if (segment.kind !== "gap") return Math.max(...fits) as Fit;
  const isSure = (fit: number, count: number) =>
    fit === 2 && parts.slice(0, count).every((part) => MOUNT_POINT.test(part));
  return segment.text === PREFIX_GAP && fits.some(isSure) ? 2 : (Math.min(Math.max(...fits), 1) as Fit);
}

/** Of two routes that fit a path, the one that comes later in the order of these strings is the more specific. */
export function specificityOf(segments: Segment[]): string {
  const rank = ({ kind, test, isOptional }: Segment) =>
    kind === "word" ? 5 : kind !== "value" ? 1 : isOptional ? 2 : test ? 4 : 3;
  return `${segments.map(rank).join("")}9`;
}

/** A path without the names of its parameters. */
export const shapeOf = (segments: Segment[]): string => pathOf(segments).replace(/(?<=[:*])[\w-]*\??/g, "");
