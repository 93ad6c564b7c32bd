// Reads a call as a request. Most projects wrap their HTTP client, so a function of the project is looked into. Any other
// is judged by its words and its arguments.
import { addressOf } from "../addresses.js";
import { nearest } from "../project.js";
import { ANY, METHOD, type Request } from "../route.js";
import { type Call, chainOf, decoratorOf, nameOf, optionOf, type Term, wordsOf } from "../terms.js";
import { inTurn, type Pieces, type Value } from "../values.js";
import {
  baseOf,
  type Calls,
  hasSlash,
  isThis,
  joined,
  makersOf,
  methodsIn,
  startOf,
  URL_KEYS,
  type UrlArgument,
  urlIn,
} from "./arguments.js";
import {
  CHECK,
  CLIENT,
  COLLECTION,
  GETS_BY_DEFAULT,
  LOADS_PAGE,
  MOCK,
  methodIn,
  NAVIGATES,
  TAKES_METHOD,
  verbIn,
} from "./words.js";

const MAX_WRAPPERS = 3;

type Sent = Omit<Request, "path" | "offset">;

export async function requestsOf(calls: Calls, call: Value<Call>, depth = 0): Promise<Request[]> {
  const { term } = call;
  if (term.name.startsWith("<")) return elementRequests(calls, term);
  if (/^(?:query|mutation|infiniteQuery)$/.test(term.name) && depth === 0) return endpointRequests(calls, term);
  if (
    /^\$(?:get|post|put|patch|delete)$/.test(term.name) &&
    term.args[0]?.kind !== "text" &&
    term.args[0]?.kind !== "join"
  )
    return typedRequests(calls, term);
  if (term.decorates) return declaredRequests(calls, term);
  const url = term.gives || CHECK.test(term.name) || calls.isLink(term) ? undefined : await urlIn(calls, call);
  if (!url) return [];
  const verb = verbIn(term.name);
  const stated = verb ? [verb] : await methodsIn(calls, call, url);
  const sent = (await throughWrapper(calls, call, url, stated, depth)) ?? (await byItsWords(calls, call, url, stated));
  return sent ? [{ path: term.path, offset: url.offset, ...sent }] : [];
}

/** What the requests inside a function of the project make of the URL that it is given. */
async function throughWrapper(
  calls: Calls,
  call: Value<Call>,
  url: UrlArgument,
  stated: string[],
  depth: number,
): Promise<Sent | undefined> {
  // A function that is only told a host makes its own requests.
  const givesPath = url.urls.some((each) => each.some(calls.isLink) || addressOf(each));
  const wrappers = givesPath && depth < MAX_WRAPPERS ? await calls.project.values.callees(call) : [];
  const inner = await inTurn(wrappers, async ({ term: { path, start, end }, bound }) => {
    const inside = (await calls.project.calls([path])).filter(({ offset }) => start <= offset && offset < end);
    return inTurn(inside, (term) => requestsOf(calls, { term, bound }, depth + 1));
  });
  const own = new Set(url.urls.flat().filter((each) => each.kind === "text" || calls.isLink(each)));
  const sent = inner.filter(
    ({ kind, urls, doubt }) => kind === "request" && !doubt && urls.flat().some((each) => own.has(each)),
  );
  if (sent.length === 0) return undefined;
  const methods = [...new Set(sent.flatMap((each) => each.methods))];
  // A wrapper that branches on the method has several, of which the call says which one runs.
  const isClear = methods.length === 1 && methods[0] !== ANY;
  const isStated = stated.length > 0 && !stated.includes(ANY);
  return { kind: "request", urls: sent.flatMap(({ urls }) => urls), methods: !isClear && isStated ? stated : methods };
}

async function byItsWords(
  calls: Calls,
  call: Value<Call>,
  url: UrlArgument,
  stated: string[],
): Promise<Sent | undefined> {
  const { name, receiver, args } = call.term;
  const isStated = stated.some((method) => method !== ANY);
  if (
    !isStated &&
    LOADS_PAGE.test(name) &&
    (name !== "open" || nameOf(receiver) === "window") &&
    url.urls.some(hasSlash)
  )
    return { kind: "request", urls: url.urls, methods: ["GET"] };
  if (!isStated && NAVIGATES.test(name)) return { kind: "navigation", urls: url.urls, methods: ["GET"] };
  const makers = await makersOf(calls, call);
  const base = await baseOf(calls, call, makers);
  const names = [receiver, ...makers.map(({ term }) => term)].flatMap(chainOf).map(nameOf);
  const getsByDefault =
    GETS_BY_DEFAULT.test(name) || ((!receiver || isThis(receiver)) && (base.length > 0 || names.includes("axios")));
  if (!(isStated || getsByDefault || TAKES_METHOD.test(name)) || names.some((each) => COLLECTION.test(each)))
    return undefined;

  // `client.get().uri(…)`
  const earlier = chainOf(receiver).flatMap((link) => (link.kind === "call" && verbIn(link.name)) || []);
  const usual = name === "sendBeacon" ? ["POST"] : earlier.length > 0 ? earlier : [getsByDefault ? "GET" : ANY];
  const isClient = !METHOD.test(name) || !receiver || base.length > 0 || names.some((each) => CLIENT.test(each));
  if (!isClient && !url.urls.some(hasSlash)) return undefined;
  // With a function, it may as well declare a route or a mock of one.
  const takesCallback = /^(?:\$|jQuery)$/.test(names[0] ?? "") || name.startsWith("useSWR");
  const isRouter = /^(?:app|router|server)$/.test(names[0] ?? "") && /^(?:name|call)$/.test(args[1]?.kind ?? "");
  const takesHandler =
    !takesCallback && (isRouter || args.some(({ kind }) => kind === "function") || optionOf(call.term, "handler"));
  const isMock = takesHandler || [name, ...names].some((each) => MOCK.test(each));
  return {
    kind: "request",
    urls: base.length > 0 ? base.flatMap((start) => url.urls.map((each) => joined(start, each))) : url.urls,
    methods: stated.length > 0 ? stated : usual,
    doubt: isMock
      ? "this may be a mock"
      : isClient
        ? undefined
        : `${names[0] || "its receiver"} is not known to be an HTTP client`,
  };
}

/** An endpoint of RTK Query has a function that gives a URL, or a record with one. */
async function endpointRequests(calls: Calls, endpoint: Call): Promise<Request[]> {
  const query = optionOf(endpoint, "query");
  const [maker] = nearest(
    calls.defaults.filter(({ name }) => name === "fetchBaseQuery"),
    endpoint.path,
  );
  return inTurn(query?.kind === "function" ? query.returns : [], (given) =>
    requestsOf(
      calls,
      { term: { ...endpoint, name: "request", callee: maker ?? given, receiver: maker, args: [given] } },
      MAX_WRAPPERS,
    ),
  );
}

/** Hono's typed client spells a path as members: `client.orders[":id"].$get()`. */
async function typedRequests({ project: { values } }: Calls, call: Call): Promise<Request[]> {
  const { path, offset, name, receiver } = call;
  const urlOf = async (term: Term | undefined): Promise<Pieces> => {
    const [origin] = term && !(term.kind === "name" && term.receiver) ? await values.origins({ term }) : [];
    const link = origin?.term ?? term;
    if (link?.kind === "name" && link.receiver)
      return [
        ...(await urlOf(link.receiver)),
        { kind: "text", path, offset, text: link.name === "index" ? "/" : `/${link.name}` },
      ];
    const [base] =
      link?.kind === "call" && link.name === "hc" && link.args[0] ? await values.strings({ term: link.args[0] }) : [];
    return base ?? [{ kind: "name", path, offset, name: "baseUrl" }];
  };
  return [{ path, offset, kind: "request", methods: [name.slice(1).toUpperCase()], urls: [await urlOf(receiver)] }];
}

/** A browser requests what a tag in small letters names. A component such as `Link` stays in the application. */
async function elementRequests({ project: { values } }: Calls, tag: Call): Promise<Request[]> {
  const address = optionOf(tag, "href", "src", "action", "to");
  if (!address) return [];
  const method = tag.options.get("method");
  const methods = [method ? (methodIn(method) ?? ANY) : "GET"];
  const kind = /^<(?:[a-z]+|Image|Form)>/.test(tag.name) ? "request" : "navigation";
  const urls = (await values.strings({ term: address })).filter(hasSlash);
  return [{ path: tag.path, offset: startOf(address), kind, methods, urls }];
}

/** A method of an interface that Feign, Retrofit or Spring turns into a client. */
async function declaredRequests({ project: { values } }: Calls, annotation: Call): Promise<Request[]> {
  const { name, decorates, args, path, offset } = annotation;
  const type = decorates?.parent;
  const marker = type && decoratorOf(type, /^(?:FeignClient|HttpExchange)$/);
  const verb = name === "RequestMapping" ? (wordsOf(optionOf(annotation, "method"))[0] ?? "GET") : verbIn(name);
  const address = args[0] ?? optionOf(annotation, "value", ...URL_KEYS);
  if (!verb || !address || !(marker || name === verb || name.endsWith("Exchange"))) return [];
  const outer = type && decoratorOf(type, /^(?:RequestMapping|HttpExchange)$/);
  const prefixes = [marker && optionOf(marker, "path"), outer?.args[0]].flatMap((each) => each ?? []);
  const base = (await inTurn(prefixes, (term) => values.strings({ term }))).flat();
  const urls = (await values.strings({ term: address })).map((url) => joined(base, url));
  return [{ path, offset, kind: "request", methods: [verb], urls }];
}
