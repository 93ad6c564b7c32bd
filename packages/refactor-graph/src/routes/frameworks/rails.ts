// Rails draws its routes in nested blocks, each of which changes the scope of those inside it.
import { placeOf, type RouteProject } from "../project.js";
import { type Declared, METHOD, type WebFramework } from "../route.js";
import { type Call, type Definition, listed, type Term, textOf, wordsOf } from "../terms.js";
import { inTurn } from "../values.js";
import { pluralOf, singularOf } from "./resources.js";

type Level = "member" | "collection" | "new";

/** A path with the name that its helpers have. */
interface Spot {
  path: string;
  name: string;
}

interface Scope extends Spot {
  module: string;
  controller?: string;
  /** Where the members of a shallow resource are. */
  shallow: Spot;
  isShallow?: boolean;
  resource?: Record<Level, Spot>;
  on?: Level;
  /** The parameters that must be numbers. */
  numbers: string[];
}

const ACTIONS: [action: string, methods: string[], on: Level, tail: string][] = [
  ["index", ["GET"], "collection", ""],
  ["create", ["POST"], "collection", ""],
  ["new", ["GET"], "new", ""],
  ["edit", ["GET"], "member", "edit"],
  ["show", ["GET"], "member", ""],
  ["update", ["PATCH", "PUT"], "member", ""],
  ["destroy", ["DELETE"], "member", ""],
];

const named = (...parts: (string | undefined)[]) => parts.filter(Boolean).join("_");
const under = (outer: Spot, path = "", name?: string): Spot => ({
  path: `${outer.path}/${path}`,
  name: named(outer.name, name),
});
const blockOf = ({ args }: Call) => args.find((each): each is Definition => each.kind === "function");

/** `a(/:b(/:c))` is three paths. */
function variantsOf(path: string): string[] {
  const [, before, inner, after] = /^(.*)\(([^()]*)\)(.*)$/.exec(path.replace(/\(?\.:format\)?/, "")) ?? [];
  if (before === undefined) return [path.replace(/\(?\.:format\)?/, "")];
  return [...new Set([`${before}${inner}${after}`, `${before}${after}`].flatMap(variantsOf))];
}

function numbersIn({ options }: Call): string[] {
  const constraints = options.get("constraints");
  const all = [...options, ...(constraints?.kind === "entries" ? constraints.entries : [])];
  return all.flatMap(([key, rule]) => (key && /^\/(?:\\d|\[0-9\])\+\/$/.test(textOf(rule) ?? "") ? key : []));
}

class Drawing {
  readonly #project: RouteProject;
  readonly #calls: Call[];
  readonly #root: string;
  readonly #names = new Set<string>();

  constructor(project: RouteProject, calls: Call[], root: string) {
    this.#project = project;
    this.#calls = calls;
    this.#root = root;
  }

  block(path: string, block: Definition | undefined, scope: Scope): Promise<Declared[]> {
    const calls = this.#calls.filter((call) => call.path === path && call.within === block);
    return inTurn(calls, (call) => this.#call(call, { ...scope, numbers: [...scope.numbers, ...numbersIn(call)] }));
  }

  async #call(call: Call, scope: Scope): Promise<Declared[]> {
    const { name, args, options } = call;
    const option = (key: string) => textOf(options.get(key));
    const [first, block] = [textOf(args[0]), blockOf(call)];
    const inside = (inner: Scope) => (block ? this.block(call.path, block, inner) : Promise.resolve([]));
    const within = (path?: string, as?: string, module?: string): Scope => ({
      ...scope,
      ...under(scope, path, as),
      module: module ? `${scope.module}${module}/` : scope.module,
      controller: option("controller") ?? scope.controller,
      shallow: under(scope.shallow, option("shallow_path") ?? path, option("shallow_prefix") ?? as),
      isShallow: scope.isShallow || option("shallow") === "true",
      // Under a further path, a route is no longer one of the resource's own.
      resource: path ? undefined : scope.resource,
    });
    if (call.receiver) return inside(scope);
    if (name === "namespace")
      return inside(within(option("path") ?? first, option("as") ?? first, option("module") ?? first));
    if (name === "scope") {
      const written = options.get("path") ?? (args[0] === block ? undefined : args[0]);
      const [path] = written ? await this.#project.pathsOf(written) : [];
      return inside(within(path, option("as"), option("module")));
    }
    if (name === "controller") return inside({ ...scope, controller: first });
    if (name === "shallow") return inside({ ...scope, isShallow: true });
    if (name === "member" || name === "collection" || name === "new")
      return inside({ ...scope, path: scope.resource?.[name].path ?? scope.path, on: name });
    if (name === "concern") return [];
    if (name === "concerns") return this.#concerns(args, scope);
    if (name === "draw" && first) return this.block(`${this.#root}config/routes/${first}.rb`, undefined, scope);
    if (/^resources?$/.test(name))
      return inTurn(args.flatMap(wordsOf).filter(Boolean), (word) => this.#resource(call, word, scope));
    return METHOD.test(name) || name === "match" || name === "root" ? this.#match(call, scope) : inside(scope);
  }

  #concerns(names: Term[], scope: Scope): Promise<Declared[]> {
    const wanted = names.flatMap(wordsOf);
    const concerns = this.#calls.filter(
      ({ name, args }) => name === "concern" && wanted.includes(textOf(args[0]) ?? ""),
    );
    return inTurn(concerns, (each) => this.block(each.path, blockOf(each), scope));
  }

  async #resource(call: Call, word: string, outer: Scope): Promise<Declared[]> {
    const { options } = call;
    const option = (key: string) => textOf(options.get(key));
    const isSingle = call.name === "resource";
    const [path, plural, key] = [option("path") ?? word, option("as") ?? word, option("param") ?? "id"];
    const singular = isSingle ? plural : singularOf(plural);
    const isShallow = options.has("shallow") ? option("shallow") === "true" : outer.isShallow;
    const home = isShallow && !isSingle ? outer.shallow : outer;
    const resource = {
      collection: under(outer, path, isSingle || singular !== plural ? plural : `${plural}_index`),
      new: { path: `${outer.path}/${path}/new`, name: named("new", outer.name, singular) },
      member: under(home, isSingle ? path : `${path}/:${key}`, singular),
    };
    const scope: Scope = {
      ...outer,
      ...under(home, isSingle ? path : `${path}/:${singular}_${key}`, singular),
      module: option("module") ? `${outer.module}${option("module")}/` : outer.module,
      controller: option("controller") ?? (isSingle ? pluralOf(word) : word),
      isShallow,
      resource,
      on: undefined,
    };
    const [only, except] = [options.get("only"), wordsOf(options.get("except"))];
    const wanted = ACTIONS.filter(
      ([action]) =>
        (!only || wordsOf(only).includes(action)) && !except.includes(action) && !(isSingle && action === "index"),
    );
    const inner = blockOf(call) ? await this.block(call.path, blockOf(call), scope) : [];
    const shared = await this.#concerns(listed(options.get("concerns")), scope);
    const own = await inTurn(wanted, ([action, methods, on, tail]) => {
      const spot = { path: `${resource[on].path}/${tail}`, name: named(tail, resource[on].name) };
      return this.#routes(call, scope, spot, methods, scope.controller, action);
    });
    return [...inner, ...shared, ...own];
  }

  async #match(call: Call, scope: Scope): Promise<Declared[]> {
    const { name, args, options } = call;
    const option = (key: string) => textOf(options.get(key));
    const [first, target] = args.length === 0 ? ([...options][0] ?? []) : [];
    const isRoot = name === "root";
    const paths = isRoot ? [""] : first === undefined ? await this.#project.pathsOf(args[0]) : [first];
    const to = options.get("to") ?? (isRoot ? args[0] : target);
    const via = wordsOf(options.get("via")).filter((each) => each !== "all");
    const on = (option("on") ?? scope.on) as Level | undefined;
    const home = (on && scope.resource?.[on]) || scope;
    return inTurn(paths, async (path) => {
      const plain = /^\/?([\w/-]+)$/.exec(path)?.[1]?.replaceAll("-", "_");
      const written =
        textOf(to) ??
        (to || options.has("action") || scope.controller ? "" : (plain?.replace(/\/(?=\w+$)/, "#") ?? ""));
      const [action, controller = option("controller") ?? scope.controller] = written.split("#").toReversed();
      const own = options.has("as") ? option("as") : isRoot ? "root" : plain?.replaceAll("/", "_");
      const helper = own && (on ? named(own, home.name) : named(scope.name, own));
      const spot = {
        path: `${(scope.on ? scope : home).path}/${path}`,
        name: helper && !this.#names.has(helper) ? helper : "",
      };
      const methods = name === "match" ? via : [isRoot ? "GET" : name];
      const isRedirect = to !== undefined && to.kind !== "text";
      return this.#routes(
        call,
        scope,
        spot,
        methods,
        isRedirect ? undefined : controller,
        action || option("action") || plain,
      );
    });
  }

  async #routes(
    call: Call,
    scope: Scope,
    spot: Spot,
    methods: string[],
    controller?: string,
    action?: string,
  ): Promise<Declared[]> {
    this.#names.add(spot.name);
    const full = controller?.startsWith("/") ? controller.slice(1) : scope.module + controller;
    const file = `${this.#root}app/controllers/${full}_controller.rb`;
    const handler = controller && action ? await this.#project.methodIn(file, action) : undefined;
    // An action that only renders its view, or that is inherited, has no method here. The class stands for it.
    const type = controller ? await this.#project.classIn(file) : undefined;
    const ties = [handler, type].flatMap((each) => each ?? []);
    return variantsOf(spot.path).map((path) => ({
      ...placeOf(call),
      methods,
      pattern: path.replace(/:(\w+)/g, (whole, key: string) => (scope.numbers.includes(key) ? `{${key}:int}` : whole)),
      name: spot.name || undefined,
      handler: handler ?? type,
      ties,
    }));
  }
}

export const rails: WebFramework = {
  name: "Rails",
  files: /(?:^|\/)config\/routes(?:\/.+)?\.rb$/,
  handlers: /_controller\.rb$/,
  isOrdered: true,
  hasFormats: true,
  links: {
    namePaths: true,
    nameIn: (term) =>
      term.kind === "call" || term.kind === "name" ? /^(\w+)_(?:path|url)$/.exec(term.name)?.[1] : undefined,
    written: /\b(\w+)_(?:path|url)\b/g,
    wordsFor: (name) => [`${name}_path`, `${name}_url`],
  },
  async read(project, paths) {
    const calls = await project.calls(paths);
    const top: Spot = { path: "", name: "" };
    return inTurn(
      paths.filter((path) => path.endsWith("config/routes.rb")),
      (path) => {
        const drawing = new Drawing(project, calls, path.slice(0, -"config/routes.rb".length));
        return drawing.block(path, undefined, { ...top, module: "", shallow: top, numbers: [] });
      },
    );
  },
};
