// What a request's URL says about the path that arrives at a server.
import { HOLE } from "./patterns.js";
import { nameOf, settingNameOf, type Term } from "./terms.js";
import type { Pieces } from "./values.js";

export interface Address {
  /** The segments, in which `HOLE` is a value that is not known. */
  parts: string[];
  /**
   * What stands before the path: nothing or this machine, a setting that sounds like the project's `own` server, one that
   * is `vague`, any `other` value, or a host elsewhere.
   */
  base: "none" | "own" | "vague" | "other" | "remote";
  /** The host or the name of the value. */
  baseName: string;
  /** Every value in the path is called an id, so none is a fixed word of a route. */
  hasOnlyIds: boolean;
  isRelative: boolean;
}

const LOCAL =
  /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|test\w*|(?:www\.)?example\.\w+|[\w-]+\.(?:test|local(?:host)?))?(?::.*)?$/;
const OWN_WORDS = /^(?:base|api|host|hostname|origin|server|instance|backend|domain|site|context|ctx)$/;
const PLAIN_WORDS =
  /^(?:url|uri|path|prefix|endpoint|root|address|addr|app|public|next|nextauth|vite|vue|react|nuxt|expo|env|config|get|build|web|http|https|protocol|port|str|string|v\d|default|current|test|local|rest|service|glob|internal|self|name|value)$/;
/** After a slash, `query` may as well be a segment. */
const QUERY_STRING = /^qs$|query_?(?:string|params)/i;
const QUERY = /query|params|search|^qs$|stringify|^toString$|urlencode/i;

export const wordsIn = (name: string): string[] =>
  (name.match(/[A-Z\d]+(?![a-z])|[A-Z]?[a-z\d]+/g) ?? []).map((word) => word.toLowerCase());

function baseOf(names: string[]): Address["base"] {
  const words = names.flatMap(wordsIn);
  if (words.length === 0 || !words.every((word) => OWN_WORDS.test(word) || PLAIN_WORDS.test(word))) return "other";
  return words.some((word) => OWN_WORDS.test(word)) ? "own" : "vague";
}

/** Gives `undefined` for a URL that fixes nothing, as that of a wrapper does. */
export function addressOf(url: Pieces): Address | undefined {
  const written = url.map((piece) => (piece.kind === "text" ? piece.text.replaceAll(HOLE, "") : HOLE)).join("");
  let [text = ""] = written.split(/[?#]/);
  const values = url.filter(({ kind }) => kind !== "text").slice(0, text.split(HOLE).length - 1);
  const last: Term | undefined = text.endsWith(HOLE) ? values.at(-1) : undefined;
  if (last?.kind === "parameter" && /url|path|endpoint|uri|route/i.test(last.name)) return undefined;
  if (last && (text.endsWith(`/${HOLE}`) ? QUERY_STRING : QUERY).test(nameOf(last)))
    [text] = [text.slice(0, -1), values.pop()];

  const [start = "", host] =
    new RegExp(`^(?:(?:(?:\\w+|${HOLE}):)?//([^/]*)|${HOLE}[${HOLE}:\\d]*)`).exec(
      text.replace(/^\/+(?=\/\w+\/|\/$)/, ""),
    ) ?? [];
  const names = values.splice(0, start.split(HOLE).length - 1).map(settingNameOf);
  const isLocal = host === undefined ? start === "" : LOCAL.test(host);
  const path = text.slice(start.length);
  if (/\s|^\.\.?\//.test(path) || (path.replaceAll(/[/\uE000.]/g, "") === "" && path !== "/")) return undefined;
  // A test or a declared client leaves `{id}` or `:id` in its URL, and gives the value apart.
  const parts = path
    .split("/")
    .filter(Boolean)
    .map((part) => part.replace(/^:\w+(?:\{.*\})?$|\{\w+\}/g, HOLE));
  return {
    parts,
    base: isLocal ? "none" : names.length > 0 && !/\w\.\w/.test(start) ? baseOf(names) : "remote",
    baseName: host?.replaceAll(HOLE, "…") ?? names.join(" "),
    hasOnlyIds: values.every((value) => /^(?:ids?|pk|uuid|slug)$/.test(wordsIn(nameOf(value)).at(-1) ?? "")),
    isRelative: start === "" && !path.startsWith("/"),
  };
}
