// Laravel's routes are calls on `Route`, inside groups that are closures or whole files.
import { handlerFor, nearest, placeOf, type RouteProject } from "../project.js";
import { type Declared, METHOD, type WebFramework } from "../route.js";
import { type Call, chainOf, type Definition, nameOf, optionOf, type Term, textOf, wordsOf } from "../terms.js";
import { inTurn } from "../values.js";
import { singularOf } from "./resources.js";

interface Group {
  prefix: string;
  name: string;
  controller?: Term;
}

const TOP: Group = { prefix: "", name: "" };
const ACTIONS: [action: string, methods: string[], tail: string][] = [
  ["index", ["GET"], ""],
  ["create", ["GET"], "create"],
  ["store", ["POST"], ""],
  ["show", ["GET"], "{}"],
  ["edit", ["GET"], "{}/edit"],
  ["update", ["PUT", "PATCH"], "{}"],
  ["destroy", ["DELETE"], "{}"],
];

const isCall = (term: Term): term is Call => term.kind === "call";

class Registrar {
  readonly loaded = new Set<string>();
  readonly #project: RouteProject;
  readonly #paths: string[];
  /** The last call of each chain. */
  readonly #statements: Call[];

  constructor(project: RouteProject, paths: string[], calls: Call[]) {
    this.#project = project;
    this.#paths = paths;
    const receivers = new Set(calls.map(({ receiver }) => receiver));
    this.#statements = calls.filter((call) => !receivers.has(call));
  }

  /** What stands in a file outside any group. */
  file(path: string, group: Group): Promise<Declared[]> {
    const isInGroup = ({ within }: Call | { within?: Definition }): boolean =>
      !!within && (within.passedTo?.name === "group" || isInGroup({ within: within.parent }));
    return inTurn(
      this.#statements.filter((call) => call.path === path && !isInGroup(call)),
      (call) => this.#statement(call, group),
    );
  }

  async #statement(last: Call, outer: Group): Promise<Declared[]> {
    const calls = chainOf(last).filter(isCall).toReversed();
    const setting = (...names: string[]) => calls.find(({ name }) => names.includes(name))?.args[0];
    const routing = calls.find(({ name }) => name === "withRouting");
    if (routing) {
      const prefix = textOf(routing.options.get("apiPrefix")) ?? "api";
      return [
        ...(await this.#load(routing.options.get("web"), TOP)),
        ...(await this.#load(routing.options.get("api"), { ...TOP, prefix })),
      ];
    }
    if (last.name === "require") return this.#load(last.args[0], outer);
    if (!/^(?:Route|router)$/.test(nameOf(chainOf(last).at(-1)))) return [];
    const grouping = calls.find(({ name }) => name === "group");
    const attribute = (key: string, ...names: string[]) =>
      setting(key, ...names) ?? (grouping && optionOf(grouping, key));
    const [prefix] = await this.#project.pathsOf(attribute("prefix"));
    const group = {
      prefix: `${outer.prefix}/${prefix}`,
      name: outer.name + (textOf(attribute("as", "name")) ?? ""),
      controller: attribute("controller") ?? outer.controller,
    };
    const body = grouping?.args.at(-1);
    if (body?.kind === "function")
      return inTurn(
        this.#statements.filter(({ within }) => within === body),
        (call) => this.#statement(call, group),
      );
    if (body) return this.#load(body, group);
    return inTurn(calls, (call) => {
      if (/^(?:api)?resource$/i.test(call.name)) return this.#resource(call, call.args, calls, group);
      const [many] = /^(?:api)?resources$/i.test(call.name) ? call.args : [];
      if (many?.kind !== "entries")
        return this.#route(call, calls, group, group.name === outer.name ? undefined : group.name);
      return inTurn(many.entries, ([text = "", type]) =>
        this.#resource(call, [{ ...placeOf(call), kind: "text", text }, type], calls, group),
      );
    });
  }

  async #load(file: Term | undefined, group: Group): Promise<Declared[]> {
    const [written = ""] = await this.#project.pathsOf(file);
    const tail = /[\w/-]*\w\.php$/.exec(written)?.[0].replace(/^\/*/, "/");
    const files = this.#paths
      .filter((path) => tail && `/${path}`.endsWith(tail) && path !== file?.path)
      .map((path) => ({ path }));
    const path = nearest(files, file?.path ?? "")[0]?.path;
    if (!path || this.loaded.has(`${path} ${group.prefix}`) || group.prefix.length > 200) return [];
    this.loaded.add(path).add(`${path} ${group.prefix}`);
    return this.file(path, group);
  }

  async #route(
    call: Call,
    chain: Call[],
    { prefix, controller }: Group,
    name: string | undefined,
  ): Promise<Declared[]> {
    const isListed = call.name === "match";
    if (!METHOD.test(call.name) && !/^(?:any|match|view)$/.test(call.name)) return [];
    const [path, given] = call.args.slice(isListed ? 1 : 0);
    const methods = isListed
      ? wordsOf(call.args[0])
      : call.name === "any"
        ? []
        : [call.name === "view" ? "GET" : call.name];
    const action = call.name === "view" ? undefined : (optionOf(call, "uses") ?? given);
    const [type, method] = action?.kind === "list" ? action.items : textOf(action) ? [controller, action] : [action];
    const [member = "__invoke", written] = textOf(method)?.split("@").toReversed() ?? [];
    const served =
      action?.kind === "function" ? { handler: handlerFor(action) } : await this.#action(written ?? type, member);
    // The references of a name include the `[Type::class, "method"]` or the string that names it.
    const ties = action?.kind === "list" || textOf(action) ? [] : served.ties;
    const rules = chain.filter((each) => each.name === "where" || each.name === "whereNumber");
    const ruleFor = (key: string) => {
      const rule = rules.find((each) => wordsOf(each.args[0]).includes(key) || optionOf(each, key));
      return rule?.name === "whereNumber" ? "int" : rule && textOf(optionOf(rule, key) ?? rule.args[1]);
    };
    const constrained = (own: string) =>
      own.replace(/\{(\w+)(?::\w+)?(\??)\}/g, (_, key, mark) => `{${key}:${ruleFor(key) ?? ""}${mark}}`);
    return (await this.#project.pathsOf(path)).map((own) => ({
      ...placeOf(call),
      methods,
      pattern: `${prefix}/${constrained(own)}`,
      name,
      ...served,
      ties,
    }));
  }

  async #resource(call: Call, [written, type]: Term[], chain: Call[], group: Group): Promise<Declared[]> {
    const [name = ""] = await this.#project.pathsOf(written);
    const filter = (key: string) =>
      chain.find((each) => each.name === key)?.args.flatMap(wordsOf) ??
      (optionOf(call, key) && wordsOf(optionOf(call, key)));
    const [only, except = []] = [filter("only"), filter("except")];
    const parameterFor = (word: string) => `{${singularOf(word.replace(/.*\//, "")).replaceAll("-", "_")}}`;
    const parents = name.split(".");
    const own = parents.pop() ?? "";
    const nested = parents.map((word) => `${word}/${parameterFor(word)}`).join("/");
    const hasForms = !call.name.startsWith("api");
    const wanted = ACTIONS.filter(
      ([action]) =>
        (only?.includes(action) ?? true) && !except.includes(action) && (hasForms || !/create|edit/.test(action)),
    );
    return inTurn(wanted, async ([action, methods, tail]) => {
      const isShallow = tail.includes("{}") && chain.some((each) => each.name === "shallow");
      const pattern = [group.prefix, isShallow ? "" : nested, own, tail.replace("{}", parameterFor(own))].join("/");
      const full = `${group.name}${(isShallow ? own : name).replace(/.*\//, "")}.${action}`;
      return [
        { ...placeOf(call), methods, pattern, name: full, ...(await this.#action(textOf(type) ?? type, action)) },
      ];
    });
  }

  /** `type` is `Orders::class`, or a name with some of its namespace. */
  async #action(type: Term | string | undefined, method: string): Promise<Pick<Declared, "handler" | "ties">> {
    const project = this.#project;
    const tail = typeof type === "string" ? `/${type.replace(/\\+/g, "/").replace(/^\/?App\//, "")}.php` : "";
    const files = tail ? project.snapshot.files.filter(({ path }) => path.endsWith(tail)) : [];
    const own = typeof type === "object" && type.kind === "name" ? await project.handlerOf(type.receiver) : undefined;
    const path = own?.path ?? files.toSorted((a, b) => a.path.length - b.path.length)[0]?.path;
    const handler = path === undefined ? undefined : await project.methodIn(path, method);
    const holder = path === undefined ? undefined : await project.classIn(path);
    return { handler: handler ?? holder, ties: [handler, tail ? holder : undefined].flatMap((each) => each ?? []) };
  }
}

export const laravel: WebFramework = {
  name: "Laravel",
  bindsByName: true,
  files: /(?<!\.blade)\.php$/,
  words: ["Route", "router", "withRouting"],
  declares:
    /(?:\bRoute::|\$router->)(?:get|post|put|patch|delete|any|match|view|group|prefix|middleware|controller|name|(?:apiR|r)esources?)\(|->withRouting\(/,
  handlers: /Controller\.php$/,
  isOrdered: true,
  links: {
    nameIn: (term) => (term.kind === "call" && /^(?:to_)?route$/.test(term.name) ? textOf(term.args[0]) : undefined),
    written: /\b(?:to_)?route\(\s*["']([\w.:-]+)["']/g,
    wordsFor: (name) => [name],
  },
  async read(project, paths) {
    const registrar = new Registrar(project, paths, await project.calls(paths));
    const routes = new Map<string, Declared[]>();
    for (const path of paths)
      routes.set(
        path,
        await registrar.file(path, { ...TOP, prefix: /(?:^|\/)routes\/api\.php$/.test(path) ? "api" : "" }),
      );
    return [...routes].flatMap(([path, own]) => (registrar.loaded.has(path) ? [] : own));
  },
};
