// What the arguments of a call, and the making of its client, say about a request: its URL, its method and its base.
import type { RouteProject } from "../project.js";
import { ANY, METHOD } from "../route.js";
import { type Call, chainOf, nameOf, type Term } from "../terms.js";
import { inTurn, type Pieces, type Value } from "../values.js";
import { methodIn, soundsLikeRequest } from "./words.js";

export const URL_KEYS: string[] = ["url", "path", "uri", "endpoint", "pathname"];
const BASE_KEYS = ["baseURL", "baseUrl", "base_url", "prefixUrl", "base_uri"];

export interface Calls {
  project: RouteProject;
  /** Whether a term asks for the URL of a route by its name. */
  isLink(term: Term): boolean;
  /** The calls that set the base URL of a client for the whole program. */
  defaults: Call[];
}

export interface UrlArgument {
  urls: Pieces[];
  offset: number;
  index: number;
}

const hasText = (url: Pieces, test: (text: string) => boolean) =>
  url.some((each) => each.kind === "text" && test(each.text));

export const hasSlash = (url: Pieces): boolean => hasText(url, (text) => text.includes("/"));

export const isThis = (term: Term | undefined): boolean => /^(?:this|self)$/.test(nameOf(term));

export const startOf = (term: Term): number => chainOf(term).at(-1)?.offset ?? term.offset;

/** An absolute URL takes no base. */
export function joined(base: Pieces, url: Pieces): Pieces {
  const [first] = url;
  if (!first || (first.kind === "text" && /^\w+:\/\//.test(first.text))) return url;
  return [...base, { kind: "text", path: first.path, offset: -1, text: "/" }, ...url];
}

/** A URL without a slash counts only at the start of a call that sounds like a request. */
export async function urlIn(
  { project, isLink }: Calls,
  { term: call, bound }: Value<Call>,
): Promise<UrlArgument | undefined> {
  const { values } = project;
  const question = { stopsAt: isLink };
  const keyed = URL_KEYS.flatMap((key) => call.options.get(key) ?? []);
  let relative: UrlArgument | undefined;
  for (const [index, term] of [...call.args.slice(0, 3), ...keyed].entries()) {
    if (term.kind === "function") continue;
    const records = (await values.origins({ term, bound }, question)).filter((each) => each.term.kind === "entries");
    const inRecords = await inTurn(records, (record) => inTurn(URL_KEYS, (key) => values.entry(record, key)));
    const urls = await inTurn(records.length > 0 ? inRecords : [{ term, bound }], (each) =>
      values.strings(each, question),
    );
    const written = term.kind === "entries" ? term.entries.find(([key]) => URL_KEYS.includes(key ?? "")) : undefined;
    const found = { urls, offset: startOf(written?.[1] ?? term), index };
    if (urls.some((url) => hasSlash(url) || url.some(isLink))) return found;
    const isWord = urls.some((url) => hasText(url, (text) => /[a-z]{2}/i.test(text) && !METHOD.test(text)));
    const mayHaveBase = call.receiver || records.length > 0 || /fetch|request|api/i.test(call.name);
    if (isWord && index < 2 && (bound || (mayHaveBase && soundsLikeRequest(call)))) relative ??= found;
  }
  return relative;
}

/** The methods that the arguments state. Options that cannot be seen may state any. */
export async function methodsIn(
  { project }: Calls,
  { term: call, bound }: Value<Call>,
  url: UrlArgument,
): Promise<string[]> {
  const { values } = project;
  const toMethod = ({ term }: Value) => methodIn(term) ?? ANY;
  const named = call.options.get("method");
  if (named) return (await values.origins({ term: named, bound })).map(toMethod);
  const statedBy = async (term: Term, index: number) => {
    const origins = await values.origins({ term, bound });
    const own = origins.flatMap((each) => methodIn(each.term) ?? []);
    if (own.length > 0 || /^(?:text|join|list|function)$/.test(origins[0]?.term.kind ?? "text")) return own;
    const records = index === url.index ? origins.filter((each) => each.term.kind === "entries") : origins;
    return inTurn(records, async (record) => {
      const given = await values.entry(record, "method");
      return (given.length > 0 || call.name !== "ajax" ? given : await values.entry(record, "type")).map(toMethod);
    });
  };
  const all = await Promise.all(call.args.slice(0, 4).map(statedBy));
  return all.find((methods) => methods.some((each) => each !== ANY)) ?? all.flat();
}

/** What made the client of a call, such as `axios.create(…)`. */
export async function makersOf({ project: { values } }: Calls, { term: call, bound }: Value<Call>): Promise<Value[]> {
  // A test's own helpers, as in `this.asAdmin().get(…)`, give the test again.
  const isOwn = call.receiver?.kind === "call" && isThis(chainOf(call).at(-1));
  const client = call.receiver && !isThis(call.receiver) ? call.receiver : call.callee;
  const origins = isOwn ? [] : await values.origins({ term: client, bound });
  const below = await inTurn(origins, async (each) =>
    each.term.kind === "call" && each.term.receiver ? values.origins({ ...each, term: each.term.receiver }) : [],
  );
  return [...origins, ...below];
}

export async function defaultsIn(project: RouteProject): Promise<Call[]> {
  const paths = await project.snapshot.ask((view) => view.filesMentioning("baseURL"));
  const setting = paths.filter((path) => /defaults\.baseURL|fetchBaseQuery/.test(project.snapshot.text(path)));
  return (await project.calls(setting)).filter(({ name }) => name === "baseURL" || name === "fetchBaseQuery");
}

export async function baseOf(
  { project: { values }, defaults }: Calls,
  call: Value<Call>,
  makers: Value[],
): Promise<Pieces[]> {
  const isBase = ([key]: [string | undefined, Term]) => BASE_KEYS.includes(key ?? "");
  for (const { term, bound } of [call, ...makers]) {
    if (term.kind !== "call") continue;
    const records = await inTurn(term.args, (each) => values.origins({ term: each, bound }));
    const settings = [
      { bound, entries: [...term.options] },
      ...records.map((each) => ({ bound: each.bound, entries: each.term.kind === "entries" ? each.term.entries : [] })),
    ];
    const given = settings.flatMap((each) =>
      each.entries.filter(isBase).map(([, own]) => ({ term: own, bound: each.bound })),
    );
    if (given.length > 0) return inTurn(given, (each) => values.strings(each, { asksCallers: true }));
  }
  const client = nameOf(call.term.receiver ?? call.term.callee);
  const own = defaults.filter(({ name, receiver }) => name === "baseURL" && nameOf(chainOf(receiver)[1]) === client);
  return inTurn(own, ({ args }) => inTurn(args, (term) => values.strings({ term })));
}
