// Django's routes are nested lists, which start at the `urlpatterns` of the module that `ROOT_URLCONF` names.
import { GAP } from "../patterns.js";
import { handlerFor, nearest, placeOf, type RouteProject } from "../project.js";
import { type Declared, METHOD, type WebFramework } from "../route.js";
import { type Call, type Definition, decoratorOf, nameOf, type Term, textOf, wordsOf } from "../terms.js";
import { inTurn } from "../values.js";
import { actionRoutes, fromRegex, viewSetRoutes } from "./django-rest.js";

const PATTERN = /^(?:path|re_path|url)$/;
const WRAPS_LIST = /^(?:i18n_patterns|format_suffix_patterns)$/;
const QUESTION = { stopsAt: ({ name }: Call) => PATTERN.test(name) || name === "include" };
const MAX_NESTING = 12;

interface Position {
  prefix: string;
  namespace: string;
  depth: number;
}

/** The methods that a decorator allows, or else any. */
function methodsOf(view: Definition | undefined): string[] | undefined {
  const rule = view && decoratorOf(view, /^(?:api_view|require_(?:GET|POST|safe|http_methods))$/);
  if (!rule) return undefined;
  return rule.args[0] ? wordsOf(rule.args[0]) : [rule.name === "require_POST" ? "POST" : "GET"];
}

class UrlConfs {
  readonly included = new Set<string>();
  readonly #project: RouteProject;
  readonly #paths: string[];

  constructor(project: RouteProject, paths: string[]) {
    this.#project = project;
    this.#paths = paths;
  }

  fileOf(module: string, from: string): string | undefined {
    const stem = `/${module.replaceAll(".", "/")}`;
    const files = this.#paths.filter((path) => [".py", "/__init__.py"].some((end) => `/${path}`.endsWith(stem + end)));
    return nearest(
      files.map((path) => ({ path })),
      from,
    )[0]?.path;
  }

  async file(path: string, at: Position): Promise<Declared[]> {
    const text = this.#project.snapshot.text(path);
    const offset = /^urlpatterns\b/m.exec(text)?.index ?? -1;
    const lists = (await this.#project.sketch(path))?.bindings.get(offset) ?? [];
    return inTurn(lists, (list) => this.#list(list, at));
  }

  async #list(list: Term, at: Position): Promise<Declared[]> {
    if (at.depth > MAX_NESTING) return [];
    const inner = { ...at, depth: at.depth + 1 };
    return inTurn(await this.#project.values.items({ term: list }, QUESTION), async ({ term }) => {
      if (term.kind === "name" && term.name === "urls" && term.receiver) return this.#router(term.receiver, at);
      if (term.kind !== "call") return [];
      if (WRAPS_LIST.test(term.name)) return inTurn(term.args, (each) => this.#list(each, inner));
      return PATTERN.test(term.name) ? this.#pattern(term, inner) : [];
    });
  }

  async #pattern(call: Call, at: Position): Promise<Declared[]> {
    const [route = call.options.get("route"), view = call.options.get("view")] = call.args;
    const paths = (await this.#project.pathsOf(route)).map((path) => (call.name === "path" ? path : fromRegex(path)));
    return inTurn(paths, async (path) => {
      const pattern = at.prefix + path;
      if (view?.kind === "call" && view.name === "include") return this.#include(view, { ...at, prefix: pattern });
      if (nameOf(view) === "urls" || !view) return [];
      const name = textOf(call.options.get("name") ?? call.args[3]);
      const declared = { ...placeOf(call), pattern, name: name && at.namespace + name };
      return (await this.#views(view)).map((each) => ({ ...declared, ...each }));
    });
  }

  async #include(call: Call, at: Position): Promise<Declared[]> {
    const { snapshot } = this.#project;
    const [given] = call.args;
    const isPair = given?.kind === "list" && given.items.length === 2 && given.items[1]?.kind === "text";
    const [what, application] = isPair ? given.items : [given];
    const module = textOf(what) ?? (what?.kind === "name" && !what.values ? await this.#moduleBehind(what) : undefined);
    const path = module && (snapshot.file(module) ? module : this.fileOf(module, call.path));
    const own = path && /^app_name\s*=\s*["']([\w.-]+)/m.exec(snapshot.text(path))?.[1];
    const namespace = textOf(call.options.get("namespace") ?? application) ?? own;
    const inner = { ...at, namespace: at.namespace + (namespace ? `${namespace}:` : "") };
    if (path) this.included.add(path);
    return path ? this.file(path, inner) : what ? this.#list(what, inner) : [];
  }

  /** `from shop import urls as shop_urls` */
  async #moduleBehind({ path, name, receiver }: Term & { kind: "name" }): Promise<string | undefined> {
    if (receiver) return this.fileOf(`${nameOf(receiver)}.${name}`, path);
    const imports = new RegExp(`^from ([\\w.]+) import (?:\\w+, )*(?:(\\w+) as )?${name}\\b`, "m");
    const [, from, own = name] = imports.exec(this.#project.snapshot.text(path)) ?? [];
    return from && this.fileOf(`${from}.${own}`.replace(/^\.+/, ""), path);
  }

  async #views(view: Term): Promise<Partial<Declared>[]> {
    const project = this.#project;
    const origins = (await project.values.origins({ term: view }, { stopsAt: () => true })).map(({ term }) => term);
    let made = origins[0];
    while (made?.kind === "call" && made.name !== "as_view" && made.args[0]?.kind === "call") made = made.args[0];
    const type = made?.kind === "call" && made.name === "as_view" ? await project.classOf(made) : undefined;
    if (!type || made?.kind !== "call")
      return [
        {
          methods: methodsOf(origins.find((each) => each.kind === "function") as Definition),
          handler: await project.handlerOf(view),
        },
      ];
    const { members, libraryBases } = await project.membersOf(type);
    const [actions] = made.args;
    if (actions?.kind === "entries")
      return actionRoutes(
        type,
        members,
        actions.entries.map(([verb = "", action]) => [verb, textOf(action) ?? ""]),
      );
    const own = members.filter(({ name }) => METHOD.test(name));
    // A generic view brings methods of its own, which the class as a whole serves.
    const isGeneric = libraryBases.some((name) => /.View$/.test(name) && !/^(?:Generic)?APIView$/.test(name));
    const verbs = own.map((each) => ({ methods: [each.name], handler: handlerFor(each), ties: [placeOf(each)] }));
    return isGeneric || own.length === 0 ? [...verbs, { handler: handlerFor(type) }] : verbs;
  }

  async #router(router: Term, { prefix, namespace }: Position): Promise<Declared[]> {
    const project = this.#project;
    const madeBy = async (term: Term | undefined) => term && (await project.values.origins({ term }))[0]?.term;
    const own = await madeBy(router);
    const calls = (await project.calls(this.#paths)).filter(({ name, args }) => name === "register" && args.length > 1);
    const registered = await inTurn(calls, async (call) => {
      if ((await madeBy(call.receiver)) !== own) return [];
      const routes = await viewSetRoutes(project, call);
      return routes.map((each) => ({
        ...each,
        pattern: prefix + each.pattern,
        name: each.name && namespace + each.name,
      }));
    });
    if (!own || nameOf(own) !== "DefaultRouter") return registered;
    return [...registered, { ...placeOf(own), methods: ["GET"], pattern: prefix, name: `${namespace}api-root` }];
  }
}

export const django: WebFramework = {
  name: "Django",
  bindsByName: true,
  files: /\.py$/,
  words: ["urlpatterns", "router"],
  declares: /\burlpatterns\b|router\.register\(/,
  sign: { word: "urlpatterns", text: /\burlpatterns\b/ },
  handlers: /^class \w+\([^)]*(?:View|ViewSet|Mixin)\b|^class \w+(?:Mixin|View)\b/m,
  isOrdered: true,
  links: {
    nameIn: (term) =>
      term.kind === "call" && /^(?:\w+_)?(?:reverse(?:_lazy)?|redirect|resolve_url)$/.test(term.name)
        ? textOf(term.args[0])?.match(/^[\w:.-]+$/)?.[0]
        : undefined,
    written: /(?:\{%-?\s*url\s+|\b(?:url|(?:\w+_)?(?:reverse(?:_lazy)?|redirect|resolve_url))\(\s*)["']([\w:.-]+)["']/g,
    wordsFor: (name) => name.split(":").slice(-1),
  },
  async read(project, paths) {
    const { snapshot } = project;
    const confs = new UrlConfs(project, paths);
    const named = (await snapshot.filesWith("ROOT_URLCONF")).flatMap((path) => {
      const module = /^ROOT_URLCONF\s*=\s*["']([\w.]+)/m.exec(snapshot.text(path))?.[1];
      return (module && confs.fileOf(module, path)) || [];
    });
    const start = { prefix: "", namespace: "", depth: 0 };
    const routes = new Map<string, Declared[]>();
    for (const path of new Set([...named, ...paths])) {
      if (!confs.included.has(path)) routes.set(path, await confs.file(path, start));
    }
    // A list that the root does not lead to is included in some way that cannot be seen.
    const isRoot = (path: string) => named.length === 0 || named.includes(path);
    return [...routes].flatMap(([path, own]) =>
      confs.included.has(path)
        ? []
        : isRoot(path)
          ? own
          : own.map((each) => ({ ...each, pattern: `${GAP}/${each.pattern}` })),
    );
  },
};
