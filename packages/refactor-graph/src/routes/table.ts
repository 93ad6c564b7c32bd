// The routes of a project, and the look-ups in them.
import type { IndexedFile, IndexView } from "@neurospec/core-index";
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

/** By the index alone, the files that may declare the routes of each framework, and those that may show that it is used. */
function lookUp(view: IndexView, all: string[]): { framework: WebFramework; paths: string[]; signed: string[] }[] {
  const bySource = new Map<string, string[]>();
  return WEB_FRAMEWORKS.flatMap((framework) => {
    const { files, words, sign } = framework;
    const own = bySource.get(files.source) ?? all.filter((path) => files.test(path));
    bySource.set(files.source, own);
    const mentions = own.length > 0 && sign ? view.filesMentioning(sign.word) : [];
    const isProse =
      sign?.isAlsoProse && mentions.length > MANY_FILES && !mentions.some((path) => roleOf(path) === "config");
    const signed = isProse ? [] : mentions.filter((path) => files.test(path) && isServed(path));
    if (own.length === 0 || (sign && signed.length === 0)) return [];
    const holding = words && new Set(words.flatMap((word) => view.filesMentioning(word)));
    const paths = own.filter((path) => (holding?.has(path) ?? true) && isServed(path));
    return paths.length > 0 ? { framework, paths, signed } : [];
  });
}

const indexed = (files: IndexedFile[]) => files.flatMap(({ path, skipped }) => (skipped ? [] : path));

export function mayHaveRoutes(view: IndexView): boolean {
  return lookUp(view, indexed(view.files())).length > 0;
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
    const { snapshot } = project;
    for (const { framework, signed, ...found } of await snapshot.ask((view) => lookUp(view, indexed(snapshot.files)))) {
      const { sign, declares } = framework;
      if (sign && !signed.some((path) => sign.text.test(snapshot.text(path)))) continue;
      const holds = await snapshot.map(found.paths, (path) => declares?.test(snapshot.text(path)) ?? true);
      const paths = found.paths.filter((_, index) => holds[index]);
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
