// Finds the requests in a file: its calls, the attributes of its markup, and the URLs and names of routes that are left.
import { keyOf, type SourceFile } from "../project/source-file.js";
import { candidatesFor } from "./candidates.js";
import { type Link, linksOf } from "./matching.js";
import type { RouteProject } from "./project.js";
import * as clients from "./registry.js";
import { ANY, type Request, type Route } from "./route.js";
import type { RouteTable } from "./table.js";
import { type Call, chainOf, type Sketch, type Term } from "./terms.js";
import { inTurn } from "./values.js";

const SOUNDS_LIKE_URL = /(?:url|uri|endpoint|api|route|path)s?$/i;
const COMMENT = /^\s*(?:#(?!\{)|\/\/|\/?\*|<!--|<%#|\{#)/;

/** Whether an argument may be a URL, as far as its own file shows. */
function mayBeUrl(term: Term, depth = 0): boolean {
  const any = (terms: Term[] = []) => depth < 5 && terms.some((each) => mayBeUrl(each, depth + 1));
  if (term.kind === "text") return /^[^\s[(]*\//.test(term.text);
  if (term.kind === "join" || term.kind === "either") return any(term.kind === "join" ? term.parts : term.of);
  if (term.kind === "entries") return term.entries.some(([key]) => SOUNDS_LIKE_URL.test(key ?? ""));
  return (
    (term.kind === "name" && any(term.values)) ||
    chainOf(term).some((link) => link.kind === "name" && SOUNDS_LIKE_URL.test(link.name))
  );
}

const textsOf = (term: Term): Term[] =>
  term.kind === "join" ? term.parts.flatMap(textsOf) : term.kind === "text" ? [term] : [];

export class Requesters {
  readonly #project: RouteProject;
  readonly #table: RouteTable;
  readonly #declarations: Set<string>;
  readonly #stripped: string[];
  readonly #links = new Map<string, Promise<Link[]>>();
  /** The strings that have been seen to reach a request. */
  readonly #requested = new Set<string>();
  #defaults: Promise<Call[]> | undefined;

  constructor(project: RouteProject, table: RouteTable) {
    this.#project = project;
    this.#table = table;
    this.#declarations = new Set(table.routes.map(keyOf));
    this.#stripped = table.routes.length > 0 ? clients.strippedByProxies(project.snapshot) : [];
  }

  /** What may request these routes. */
  async of(routes: Route[]): Promise<Link[]> {
    const { snapshot } = this.#project;
    const paths = [
      ...new Set(await inTurn(routes, (route) => candidatesFor(this.#project, this.#table, route))),
    ].sort();
    const links = (await snapshot.map(paths, (path) => this.in(path))).flat();
    const isAccountedFor = ({ request: { kind, urls }, doubt }: Link) =>
      kind === "mention" &&
      doubt &&
      urls
        .flat()
        .some((piece) => piece.kind === "text" && piece.text.includes("/") && this.#requested.has(keyOf(piece)));
    return links.filter((link) => routes.includes(link.route) && !isAccountedFor(link));
  }

  /** The routes that the requests of a file may reach. */
  in(path: string): Promise<Link[]> {
    const links =
      this.#links.get(path) ??
      this.#requestsIn(path).then((all) => all.flatMap((each) => linksOf(this.#table, each, this.#stripped)));
    this.#links.set(path, links);
    return links;
  }

  async #requestsIn(path: string): Promise<Request[]> {
    const file = this.#project.snapshot.file(path);
    if (!file) return [];
    const sketch = await this.#project.sketch(path);
    const calls = sketch ? await this.#calls(sketch) : [];
    for (const piece of calls.flatMap(({ urls }) => urls.flat())) this.#requested.add(keyOf(piece));
    const isCode = sketch && !clients.MARKUP.test(path);
    const found = isCode ? [...calls, ...(await this.#strings(sketch, file))] : this.#inTemplate(file, calls);
    const links = found.flatMap(({ urls }) => urls.flat()).filter(({ kind }) => kind === "link");
    const linked = new Set(links.map(({ offset }) => file.lineOf(offset)));
    return [...found, ...this.#namesIn(file).filter(({ offset }) => !linked.has(file.lineOf(offset)))];
  }

  /** `calls` are those of its scripts. A language that is not read is taken for a template without any. */
  #inTemplate(file: SourceFile, calls: Request[]): Request[] {
    const requests = [...calls, ...(clients.MARKUP.test(file.path) ? clients.attributeRequests(file) : [])];
    const lines = new Set(requests.map(({ offset }) => file.lineOf(offset)));
    const isFree = (line: number) => !lines.has(line) && !COMMENT.test(file.lineText(line));
    const quoted = clients.quotedUrls(file).filter(({ offset }) => isFree(file.lineOf(offset)));
    const links = this.#table.frameworks.flatMap((each) => each.links?.written ?? []);
    return [...requests, ...quoted].map((each) => ({
      ...each,
      urls: each.urls.map((url) => clients.withExpressions(url, links)),
    }));
  }

  async #calls({ calls }: Sketch): Promise<Request[]> {
    const project = this.#project;
    this.#defaults ??= clients.defaultsIn(project);
    const context = {
      project,
      isLink: (term: Term) => this.#table.namedBy(term).length > 0,
      defaults: await this.#defaults,
    };
    const worthReading = calls.filter(
      (call) =>
        !this.#declarations.has(keyOf(call)) &&
        (clients.soundsLikeRequest(call) || call.args.slice(0, 3).some((each) => mayBeUrl(each))),
    );
    return (await project.snapshot.map(worthReading, (term) => clients.requestsOf(context, { term }))).flat();
  }

  #strings({ strings }: Sketch, file: SourceFile): Promise<Request[]> {
    const { paths, values } = this.#project;
    const declaring = new Set(
      this.#table.routes.flatMap(({ path, offset }) => (path === file.path ? file.lineOf(offset) : [])),
    );
    const isSeen = (text: Term) =>
      declaring.has(file.lineOf(text.offset)) || paths.has(keyOf(text)) || this.#requested.has(keyOf(text));
    const loose = strings.filter(
      ({ term }) =>
        !textsOf(term).some(isSeen) && !textsOf(term).some((each) => each.kind === "text" && /\s/.test(each.text)),
    );
    return inTurn(loose, async ({ term }) => [
      { path: term.path, offset: term.offset, kind: "mention", methods: [ANY], urls: await values.strings({ term }) },
    ]);
  }

  /** The places that ask for a route by its name, other than those whose request has been read. */
  #namesIn(file: SourceFile): Request[] {
    const { path, text } = file;
    return this.#table.frameworks.flatMap(({ links }) =>
      [...(links ? text.matchAll(links.written) : [])].flatMap(({ index, 0: whole, 1: name = "" }): Request[] => {
        const line = file.lineText(file.lineOf(index));
        if (this.#requested.has(keyOf({ path, offset: index })) || COMMENT.test(line)) return [];
        const offset = index + whole.lastIndexOf(name);
        return [
          {
            path,
            offset,
            kind: "mention",
            methods: clients.methodsOfLink(line),
            urls: [[{ kind: "link", path, offset, name }]],
          },
        ];
      }),
    );
  }
}
