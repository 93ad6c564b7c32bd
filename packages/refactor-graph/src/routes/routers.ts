// Many frameworks build a tree of routers by calls: one makes a router, one mounts it in another under a prefix, one adds
// a route. A framework says what each call does. This file finds out which router each call is made on, wherever that
// was made, and so gives each route its full path.
import { GAP } from "./patterns.js";
import { handlerFor, placeOf, type RouteProject } from "./project.js";
import { type Declared, METHOD } from "./route.js";
import { type Call, chainOf, nameOf, type Parameter, type Term, wordsOf } from "./terms.js";
import { inTurn, type Value } from "./values.js";

export type Step =
  /** A router that is not `mountable` is an application. One that is `either` is so until it is mounted. */
  | { does: "create"; as: "application" | "mountable" | "either"; prefix?: Term; name?: Term }
  /** Gives a router under `parent` or the receiver, and hands it to a function among its arguments. */
  | { does: "group"; prefix?: Term; parent?: Term }
  /** With `replaces`, the prefix takes the place of the router's own. One that `mayBeMiddleware` must prove a path. */
  | { does: "mount"; routers: Term[]; prefix?: Term; replaces?: boolean; mayBeMiddleware?: boolean }
  | { does: "route"; path?: Term; endpoints: Endpoint[]; name?: Term };

/** A class that is a handler has a method for each HTTP method that it takes. */
export interface Endpoint {
  methods?: string[] | Term;
  handler?: Term;
}

export interface RouterRules {
  stepOf(call: Call): Step | undefined;
  /** What a router is that comes from where nothing can be seen, going by its name or its type. */
  guess?(term: Term): "application" | "mountable" | undefined;
  /** The prefix of a plugin that nothing mounts by name. */
  prefixOfFile?(path: string): string | undefined;
  /** A route that is given no name has that of its handler. */
  namesAfterHandlers?: boolean;
}

interface Prefix {
  path: string;
  /** Of the routers on the way, each with a dot. */
  names: string;
}

interface Mount {
  call: Value<Call>;
  step: Step & { does: "mount" };
}

const ROOT: Prefix = { path: "", names: "" };
const MAX_PREFIXES = 16;

export async function readRouters(project: RouteProject, paths: string[], rules: RouterRules): Promise<Declared[]> {
  const tree = new RouterTree(project, rules);
  const steps = (await project.calls(paths)).flatMap((call) => {
    const step = rules.stepOf(call);
    return step ? [{ call, step }] : [];
  });
  for (const { call, step } of steps) {
    if (step.does === "mount") for (const each of await tree.turnsOf(call)) await tree.mount({ call: each, step });
  }
  return inTurn(steps, async ({ call, step }) =>
    step.does === "route" ? inTurn(await tree.turnsOf(call), (each) => tree.routes(each, step)) : [],
  );
}

class RouterTree {
  readonly #project: RouteProject;
  readonly #rules: RouterRules;
  /** By the call that makes a router, or the function that is handed one. */
  readonly #mounts = new Map<Term, Mount[]>();
  /** Set when something is mounted that cannot be told, which may be any router. */
  #hasBlindMount = false;

  constructor(project: RouteProject, rules: RouterRules) {
    this.#project = project;
    this.#rules = rules;
  }

  /** A call in a loop over a list is made once for each item. */
  async turnsOf(call: Call): Promise<Value<Call>[]> {
    const rootOf = (term: Term | undefined, depth = 0): Term[] => {
      const root = chainOf(term).at(-1);
      const inner = root?.kind === "name" ? root.values : root?.kind === "join" ? root.parts : root && [];
      return inner?.length && depth < 4 ? inner.flatMap((each) => rootOf(each, depth + 1)) : root ? [root] : [];
    };
    const roots = [...call.args, ...call.options.values()].flatMap((each) => rootOf(each));
    const variable = roots.find((each): each is Parameter => each.kind === "parameter" && !!each.each);
    const items = variable?.each ? await this.#project.values.items({ term: variable.each }, this.#question()) : [];
    if (!variable || items.length === 0) return [{ term: call }];
    return items.map((item) => ({ term: call, bound: new Map([[variable, [item]]]) }));
  }

  async mount(mount: Mount): Promise<void> {
    const { call, step } = mount;
    const routers = await inTurn(step.routers, (term) => this.#routersOf({ ...call, term }, new Set()));
    for (const router of routers) this.#mounts.set(router, [...(this.#mounts.get(router) ?? []), mount]);
    if (step.prefix && step.routers.length === 1 && !routers.some(({ kind }) => kind === "call" || kind === "function"))
      this.#hasBlindMount ||= call.term.name !== "use";
  }

  async routes({ term: call, bound }: Value<Call>, step: Step & { does: "route" }): Promise<Declared[]> {
    const project = this.#project;
    const prefixes = await this.#prefixesOf(call.receiver && { term: call.receiver, bound }, []);
    if (prefixes.length === 0) return [];
    const paths = await project.pathsOf(step.path, bound);
    const [given] = step.name ? await project.pathsOf(step.name) : [];
    return inTurn(step.endpoints, async ({ methods, handler }) => {
      const isNamedAfterHandler = !given && this.#rules.namesAfterHandlers;
      const name = given ?? (isNamedAfterHandler ? nameOf(handler) : undefined);
      const handlers = await this.#handlersOf(await this.#methodsOf(methods), handler, bound);
      return prefixes.flatMap((prefix) =>
        paths.flatMap((path) =>
          handlers.map((each) => {
            // Some write the method before the path.
            const [, verb, rest = path] = /^([A-Z]+)\s+(.*)$/.exec(path) ?? [];
            const more = { name: name && prefix.names + name, isNamedAfterHandler };
            return {
              ...placeOf(call),
              pattern: `${prefix.path}/${rest}`,
              ...more,
              ...each,
              ...(verb && { methods: [verb] }),
            };
          }),
        ),
      );
    });
  }

  /** They may be strings, or constants such as `MethodGet`. If one is not known, the route takes any. */
  async #methodsOf(methods: Endpoint["methods"]): Promise<string[] | undefined> {
    if (!methods || Array.isArray(methods)) return methods;
    const items = await this.#project.values.items({ term: methods });
    const words = items.flatMap(({ term }) => wordsOf(term)).map((word) => word.replace(/^Method/, ""));
    return words.every((word) => METHOD.test(word)) ? words : undefined;
  }

  async #handlersOf(
    methods: string[] | undefined,
    term: Term | undefined,
    bound: Value["bound"],
  ): Promise<Partial<Declared>[]> {
    const project = this.#project;
    const type = this.#rules.namesAfterHandlers ? await project.classOf(term) : undefined;
    const members = type ? (await project.membersOf(type)).members.filter(({ name }) => METHOD.test(name)) : [];
    if (members.length === 0) return [{ methods, handler: await project.handlerOf(term, bound) }];
    return members.map((each) => ({ methods: [each.name], handler: handlerFor(each), ties: [placeOf(each)] }));
  }

  #question() {
    return { asksCallers: true, stopsAt: (call: Call) => this.#rules.stepOf(call) !== undefined };
  }

  /** The calls that make the routers which a value may be, the functions that take one, and what is not known. */
  async #routersOf(value: Value, seen: Set<Term>): Promise<Term[]> {
    return inTurn(await this.#project.values.items(value, this.#question()), async ({ term, bound }) => {
      if (seen.has(term) || !seen.add(term)) return [];
      const does = term.kind === "call" ? this.#rules.stepOf(term)?.does : undefined;
      if (term.kind !== "call" || does === "create" || does === "group") return [term];
      // A method of a router gives that router again, and a function around a plugin gives the plugin.
      const inner = term.receiver ?? term.args[0];
      return inner ? this.#routersOf({ term: inner, bound }, seen) : [];
    });
  }

  async #prefixesOf(value: Value | undefined, below: Term[]): Promise<Prefix[]> {
    const routers = value ? await this.#routersOf(value, new Set()) : [];
    const fresh = routers.filter((router) => !below.includes(router));
    const known = await inTurn(fresh, (router) => this.#prefixesAt(router, [...below, router]));
    if (known.length > 0) return [...new Map(known.map((each) => [each.path, each])).values()].slice(0, MAX_PREFIXES);
    return fresh.slice(0, 1).flatMap((router) => {
      const guess = this.#rules.guess?.(router);
      const placed = guess && this.#rules.prefixOfFile?.(router.path);
      return guess ? [{ ...ROOT, path: placed ?? (guess === "application" ? "" : GAP) }] : [];
    });
  }

  async #prefixesAt(router: Term, below: Term[]): Promise<Prefix[]> {
    if (router.kind === "parameter") {
      const body = router.of?.parameters[0] === router ? router.of : undefined;
      const step = body?.passedTo && this.#rules.stepOf(body.passedTo);
      if (step?.does === "group" && body?.passedTo) return this.#prefixesAt(body.passedTo, below);
      return body ? this.#mounted(body, [""], below) : [];
    }
    const step = router.kind === "call" ? this.#rules.stepOf(router) : undefined;
    if (router.kind !== "call" || (step?.does !== "create" && step?.does !== "group")) return [];
    const own = await this.#project.pathsOf(step.prefix);
    if (step.does === "group") {
      const isMounted = this.#mounts.has(router);
      const outer = isMounted ? await this.#mounted(router, [""], below) : [];
      const parent = step.parent ?? router.receiver;
      const inner = parent ? await this.#prefixesOf({ term: parent }, below) : [ROOT];
      return joined(
        isMounted
          ? joined(
              outer,
              inner.map(({ path }) => path),
            )
          : inner,
        own,
      );
    }
    const [name] = step.name ? await this.#project.pathsOf(step.name) : [];
    const mounted = await this.#mounted(router, own, below);
    const isParent = () => [...this.#mounts.values()].flat().some(({ call }) => call.term.path === router.path);
    const isRoot = step.as === "application" || (step.as === "either" && (!this.#hasBlindMount || isParent()));
    const all = mounted.length > 0 ? mounted : joined([isRoot ? ROOT : { ...ROOT, path: GAP }], own);
    return name ? all.map((each) => ({ ...each, names: `${each.names}${name}.` })) : all;
  }

  #mounted(router: Term, own: string[], below: Term[]): Promise<Prefix[]> {
    return inTurn(this.#mounts.get(router) ?? [], async ({ call: { term: call, bound }, step }) => {
      const found = await this.#prefixesOf(call.receiver && { term: call.receiver, bound }, below);
      const outer = found.length > 0 ? found : [{ ...ROOT, path: GAP }];
      const paths = await this.#project.pathsOf(step.prefix, bound);
      const under = step.mayBeMiddleware && !paths.every((path) => path.startsWith("/")) ? outer : joined(outer, paths);
      return step.replaces && step.prefix ? under : joined(under, own);
    });
  }
}

function joined(prefixes: Prefix[], paths: string[]): Prefix[] {
  return prefixes.flatMap((prefix) => paths.map((path) => ({ ...prefix, path: `${prefix.path}/${path}` })));
}
