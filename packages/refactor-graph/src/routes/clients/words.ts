// The words by which HTTP clients are known. They are too many to list, and they name things alike.
import { wordsIn } from "../addresses.js";
import { METHOD } from "../route.js";
import { type Call, type Term, wordsOf } from "../terms.js";

const FILLER =
  /^(?:api|http|json|async|for|object|entity|from|as|string|request|form|data|stream|bytes?|array|use|do|send|with|auth|raw|blob|text|fetch|mapping|exchange|location)$/;

export const GETS_BY_DEFAULT: RegExp =
  /^(?:\$?fetch|\w+Fetch|fetch(?:er|Json|JSON|Api|With\w+)|ofetch|axios|ky|got|ajax|request|Request|useSWR(?:Infinite|Immutable)?|EventSource|WebSocket|inject|urlopen|sendBeacon)$/;
export const TAKES_METHOD: RegExp = /request|fetch|^(?:call|json|open|send|exchange|process|api|http|uri)$/i;
export const NAVIGATES: RegExp = /^(?:push|replace|navigate(?:To)?|redirect|prefetch)$/;
export const LOADS_PAGE: RegExp = /^(?:visit|goto|redirect_to|sendRedirect|HttpResponseRedirect|assign|open)$/;
export const CLIENT: RegExp =
  /axios|http|client|api|request|fetch|rest|agent|service|session|instance|^(?:ky|got|\$|jQuery|this|self|c|app|server|cy|mockMvc|Net|Faraday|conn)$/i;
export const MOCK: RegExp = /^(?:nock|mock(?!Mvc)\w*|\w+Mock|responses|respx|intercept|stub\w*|when)$/;
export const CHECK: RegExp = /^(?:expect|assert|to[A-Z]|(?:test|it|describe)$)/;
export const COLLECTION: RegExp = /^(?:Map|WeakMap|HashMap|dict|Headers|URLSearchParams|LRUCache)$/;

/** The method in a name such as `post`, `getJSON` or `apiDelete`. */
export function verbIn(name: string): string | undefined {
  const [verb, ...others] = wordsIn(name.replace(/^del$/, "delete")).filter((word) => !FILLER.test(word));
  return verb && others.length === 0 && METHOD.test(verb) ? verb.toUpperCase() : undefined;
}

/** `"POST"`, `HttpMethod.Post` or `http.MethodPost`. */
export function methodIn(term: Term): string | undefined {
  const word = term.kind === "text" || term.kind === "name" ? wordsOf(term)[0]?.replace(/^Method/, "") : undefined;
  return word && METHOD.test(word) ? word.toUpperCase() : undefined;
}

/** Whether a call is worth reading, by its name alone. */
export function soundsLikeRequest({ name }: Call): boolean {
  return (
    !!verbIn(name) ||
    GETS_BY_DEFAULT.test(name) ||
    TAKES_METHOD.test(name) ||
    /^<|^(?:query|mutation|infiniteQuery)$/.test(name)
  );
}
