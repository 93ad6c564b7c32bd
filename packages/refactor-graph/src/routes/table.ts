// The routes of a project, and the look-ups in them.
import type { IndexView } from "@neurospec/core-index";
import { roleOf } from "@neurospec/core-index/syntax";
import type { Snapshot } from "../project/snapshot.js";
import { keyOf } from "../project/source-file.js";
import { segmentsOf } from "./patterns.js";
import type { RouteProject } from "./project.js";
import { WEB_FRAMEWORKS } from "./registry.js";
import { ANY, has, labelOf, type Route, type WebFramework } from "./route.js";
import type { Term } from "./terms.js";

/**
 * The routes of tests, of vendored code and of a top folder of examples are not the project's. Deeper down, a folder such
 * as `demo` is only a package, and under `app` or `pages` any is a part of a URL.
 */
function isServed(path: string): boolean {
  if (/(?:^|\/)(?:app|pages)\/(?!.*(?:__tests__|\.(?:test|spec)\.)).*(?:\bapi\/|\/route\.|\/page\.)/.test(path))
    return true;
  return /^(?:source|example|docs)$/.test(roleOf(path)) && roleOf(path.replace(/\/.*\//, "/")) === "source";
}

/** More files than this with a sign that is `isAlsoProse`, and no manifest with it, have it in their licence. */
const MANY_FILES = 50;

/** By the index alone, the files that may declare a framework's routes. */
function mayDeclare(view: IndexView, all: string[], { files, words, sign }: WebFramework): string[] {
  const own = all.filter((path) => files.test(path));
  const signed = own.length > 0 && sign ? view.filesMentioning(sign.word) : [];
  const isProse = sign?.isAlsoProse && signed.length > MANY_FILES && !signed.some((path) => roleOf(path) === "config");
  if (own.length === 0 || isProse || (sign && !signed.some((path) => files.test(path) && isServed(path)))) return [];
  const holding = words && new Set(words.flatMap((word) => view.filesMentioning(word)));
  return own.filter((path) => (holding?.has(path) ?? true) && isServed(path));
}

export function mayHaveRoutes(view: IndexView): boolean {
  const all = view.files().map(({ path }) => path);
  return WEB_FRAMEWORKS.some((framework) => mayDeclare(view, all, framework).length > 0);
}

/** Whether a file may declare a route or hold a handler, by its text alone. */
export function mayServe(snapshot: Snapshot, path: string): boolean {
  const text = snapshot.text(path);
  const serves = ({ files, declares, handlers }: WebFramework) =>
    (files.test(path) && (declares?.test(text) ?? true)) ||
    handlers?.test(path) ||
    (files.test(path) && handlers?.test(text));
  return isServed(path) && WEB_FRAMEWORKS.some(serves);
}

async function filesOf(snapshot: Snapshot, framework: WebFramework): Promise<string[]> {
  const { files, sign, declares } = framework;
  const all = snapshot.files.flatMap(({ path, skipped }) => (skipped ? [] : path));
  const candidates = await snapshot.ask((view) => mayDeclare(view, all, framework));
  if (candidates.length === 0) return [];
  const signed = sign && (await snapshot.ask((view) => view.filesMentioning(sign.word)));
  if (signed && !signed.some((path) => files.test(path) && isServed(path) && sign.text.test(snapshot.text(path))))
    return [];
  const holds = await snapshot.map(candidates, (path) => declares?.test(snapshot.text(path)) ?? true);
  return candidates.filter((_, index) => holds[index]);
}

export class RouteTable {
  /** In the order in which each framework tries them. */
  readonly routes: Route[];
  readonly frameworks: WebFramework[];
  readonly #byName = new Map<string, Route[]>();

  private constructor(routes: Route[]) {
    this.routes = routes;
    this.frameworks = [...new Set(routes.map(({ framework }) => framework))];
    for (const route of routes) {
      if (!route.name) continue;
      // Inside a group of routes, a name may start at the dot.
      for (const name of new Set([route.name, route.name.replace(/.*(?=\.)/, "")]))
        this.#byName.set(name, [...(this.#byName.get(name) ?? []), route]);
    }
  }

  static async read(project: RouteProject): Promise<RouteTable> {
    const all: Route[] = [];
    for (const framework of WEB_FRAMEWORKS) {
      const paths = await filesOf(project.snapshot, framework);
      for (const { methods, pattern, ...rest } of paths.length > 0 ? await framework.read(project, paths) : []) {
        const segments = segmentsOf(pattern);
        for (const method of methods?.length ? methods : [ANY])
          all.push({ ...rest, framework, segments, method: method.toUpperCase() });
      }
    }
    // One call may be read several ways: by two frameworks that are built alike, or with and without a setting.
    const hasGap = (route: Route) => has(route, "gap");
    const readers = new Map(
      all
        .toReversed()
        .toSorted((a, b) => Number(hasGap(b)) - Number(hasGap(a)))
        .map((route) => [keyOf(route), route]),
    );
    const kept = all.filter((route) => {
      const best = readers.get(keyOf(route));
      return best?.framework === route.framework && hasGap(best) === hasGap(route);
    });
    const keyFor = (route: Route) => `${keyOf(route)} ${labelOf(route)} ${route.handler && keyOf(route.handler)}`;
    return new RouteTable([...new Map(kept.map((route) => [keyFor(route), route])).values()]);
  }

  named(name: string | undefined, framework: WebFramework): Route[] {
    return this.#byName.get(name ?? "")?.filter((route) => route.framework === framework) ?? [];
  }

  /** The routes whose URL a term asks for by name. */
  namedBy(term: Term): Route[] {
    if (term.kind === "text") return [];
    return this.frameworks.flatMap((framework) => {
      const name = term.kind === "link" ? term.name : framework.links?.nameIn(term);
      return this.named(name, framework);
    });
  }
}
