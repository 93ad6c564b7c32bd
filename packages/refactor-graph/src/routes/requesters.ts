// Finds the requests in a file, and the files that may request a route.
import { roleOf } from "@neurospec/core-index/syntax";
import { keyOf, type SourceFile } from "../project/source-file.js";
import { type Link, linksOf } from "./matching.js";
import { escaped } from "./patterns.js";
import type { RouteProject } from "./project.js";
import * as clients from "./registry.js";
import { ANY, type Request, type Route } from "./route.js";
import type { RouteTable } from "./table.js";
import { type Call, chainOf, nameOf, type Sketch, type Term } from "./terms.js";
import { inTurn } from "./values.js";

/** How many constants or functions a URL may pass through on its way to another file. */
const MAX_HOLDERS = 2;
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
    const paths = [...new Set(await inTurn(routes, (route) => this.#filesFor(route)))].sort();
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
    const isMarkup = clients.MARKUP.test(path);
    const requests = [
      ...(sketch ? await this.#calls(sketch) : []),
      ...(isMarkup ? clients.attributeRequests(file) : []),
    ];
    for (const piece of requests.flatMap(({ urls }) => urls.flat())) this.#requested.add(keyOf(piece));
    const lines = new Set(requests.map(({ offset }) => file.lineOf(offset)));
    const quoted =
      !sketch || isMarkup
        ? clients
            .quotedUrls(file)
            .filter(
              ({ offset }) => !lines.has(file.lineOf(offset)) && !COMMENT.test(file.lineText(file.lineOf(offset))),
            )
        : [];
    const strings = sketch && !isMarkup ? await this.#strings(sketch) : [];
    const links = this.#table.frameworks.flatMap((each) => each.links?.written ?? []);
    const written = [...requests, ...quoted].map((each) =>
      sketch && !isMarkup ? each : { ...each, urls: each.urls.map((url) => clients.withExpressions(url, links)) },
    );
    const linked = new Set(
      written
        .flatMap(({ urls }) => urls.flat())
        .flatMap(({ kind, offset }) => (kind === "link" ? file.lineOf(offset) : [])),
    );
    return [...written, ...strings, ...this.#namesIn(file).filter(({ offset }) => !linked.has(file.lineOf(offset)))];
  }

  async #calls({ calls }: Sketch): Promise<Request[]> {
    const project = this.#project;
    this.#defaults ??= project.snapshot.filesWith("baseURL").then(async (paths) => {
      const setting = paths.filter((path) => project.snapshot.text(path).includes("defaults.baseURL"));
      return (await project.calls(setting)).filter(({ name }) => name === "baseURL");
    });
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

  #strings({ strings }: Sketch): Promise<Request[]> {
    const { paths, values } = this.#project;
    const isSeen = (text: Term) => paths.has(keyOf(text)) || this.#requested.has(keyOf(text));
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
            methods: [clients.methodOfLink(line)],
            urls: [[{ kind: "link", path, offset, name }]],
          },
        ];
      }),
    );
  }

  /** A request spells the route's last fixed word, has a value after another, or gets its URL from a file that does. */
  async #filesFor({ segments, name, framework }: Route): Promise<string[]> {
    const { snapshot } = this.#project;
    const words = segments.flatMap(({ kind, text }) => (kind === "word" ? text : []));
    const last = words.pop();
    const holding = async (word: string, pattern: RegExp) => {
      const paths = (await snapshot.ask((view) => view.filesMentioning(word))).filter((path) => this.#mayRequest(path));
      const holds = await snapshot.map(paths, (path) => pattern.test(snapshot.text(path)));
      return paths.filter((_, index) => holds[index]);
    };
    const spelt =
      last === undefined
        ? /\(\s*["'`]\/["'`?]/
        : new RegExp(`[/"'\`}]${escaped(last)}[/"'\`?#.$({]`, framework.ignoresCase ? "i" : "");
    const found = await inTurn(last === undefined ? ["fetch", "client", "request", "get"] : [last], (word) =>
      holding(word, spelt),
    );
    const open = await inTurn(words, (word) =>
      holding(word, new RegExp(`\\b${escaped(word)}/(?:[$#]?\\{|\\$|%[sv]|["'\`]\\s*[+.])`)),
    );
    const asked = name ? (framework.links?.wordsFor(name) ?? []) : [];
    const linking = await inTurn(asked, (word) =>
      holding(word, new RegExp(`${word.includes("_") ? "\\b" : `["':.]`}${escaped(word)}\\b`)),
    );

    const files = new Set(found);
    let [wanted, level] = [[spelt], found];
    for (let round = 0; round < MAX_HOLDERS && last !== undefined; round++) {
      const strings = await inTurn(level, async (path) => (await this.#project.sketch(path))?.strings ?? []);
      const written = (term: Term): string =>
        term.kind === "join"
          ? term.parts.map(written).join("")
          : term.kind === "text"
            ? term.text
            : `{${nameOf(term)}}`;
      const holders = new Set(
        strings.flatMap(({ term, holder }) =>
          holder && wanted.some((each) => each.test(`"${written(term)}"`)) ? holder : [],
        ),
      );
      wanted = [...holders].map((holder) => new RegExp(`\\b${escaped(holder)}\\b`));
      level = await inTurn([...holders].entries(), ([index, holder]) => holding(holder, wanted[index] ?? spelt));
      for (const path of level) files.add(path);
    }
    return [...files, ...open, ...linking];
  }

  #mayRequest(path: string): boolean {
    const role = roleOf(path);
    const isCode =
      /^(?:source|test|example)$/.test(role) ||
      (role === "generated" && !/(?:^|\/)(?:vendor|dist|third[-_]?party)\//.test(path));
    return isCode && !/\.(?:json\w?|ya?ml|md|txt|s?css|svg|snap|csv|xml|sql|po|lock)$/.test(path);
  }
}
