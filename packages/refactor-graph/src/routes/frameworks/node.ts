// The routers of Node.js and its like: Express, Hono, Fastify and Koa.
import { type Declared, METHOD, type WebFramework } from "../route.js";
import { type RouterRules, readRouters, type Step } from "../routers.js";
import { type Call, chainOf, nameOf, optionOf, settingNameOf, type Term } from "../terms.js";

const FILES = /\.[cm]?[jt]sx?$/;
const DECLARES = /\.(?:get|post|put|patch|delete|all|use|route|register|on|basePath)\s*[(<]/;
const PATH_NAME = /(?:prefix|path|url|base|root|endpoint|version)s?$/i;
const WORDS = ["router", "app", "server", "routes"];

const imports = (word: string, module = word) => ({
  word,
  text: new RegExp(`^(?![ \\t]*(?:\\*|//)).*(?:from|require\\()\\s*["'](?:npm:|jsr:)?(?:${module})["'/@]`, "m"),
});

/** Whether an argument is a path, and no middleware. */
function isPath(term: Term | undefined): boolean {
  if (term?.kind === "list") return isPath(term.items[0]);
  if (term?.kind === "call") return PATH_NAME.test(settingNameOf(term));
  if (term?.kind !== "name") return term?.kind === "text" || term?.kind === "join";
  const isNamedSo = chainOf(term)
    .map(nameOf)
    .some((name) => PATH_NAME.test(name) || /^[A-Z][A-Z\d_]+$/.test(name));
  return isNamedSo || (term.values?.some((each) => each !== term && each.kind !== "name" && isPath(each)) ?? false);
}

/** `get(path, ...middleware, handler)`. In a chain, one without a path has that of the link before it. */
function routeOf(call: Call): Step | undefined {
  const { name, args } = call;
  if (!call.receiver || !(METHOD.test(name) || name === "all")) return undefined;
  const hasPath = (each: Term): each is Call => each.kind === "call" && isPath(each.args[0]);
  const earlier = chainOf(call.receiver).find(hasPath);
  const isChained = earlier !== undefined && !isPath(args[0]);
  const handler = optionOf(call, "handler") ?? args.at(-1);
  if (args.length < (isChained ? 1 : 2) || !handler || /^(?:text|join|entries)$/.test(handler.kind)) return undefined;
  const path = !isChained ? args[0] : earlier.name === "route" ? undefined : earlier.args[0];
  return { does: "route", path, endpoints: [{ methods: name === "all" ? undefined : [name], handler }] };
}

function useOf({ name, args, receiver }: Call): Step | undefined {
  if (name !== "use" || !receiver) return undefined;
  const [first, ...others] = args;
  if (others.length > 0 && isPath(first)) return { does: "mount", prefix: first, routers: others };
  return { does: "mount", prefix: others.length > 0 ? first : undefined, mayBeMiddleware: true, routers: args };
}

/** Goes by the type of a parameter, or else by its name. */
const guesser =
  (applications: RegExp, routers: RegExp): RouterRules["guess"] =>
  (term) => {
    const word = (term.kind === "parameter" && term.type?.replace(/^:\s*(?:\w+\.)?/, "")) || nameOf(term);
    return applications.test(word) ? "application" : routers.test(word) ? "mountable" : undefined;
  };

const isCallOf = ({ callee, name }: Call, module: string) => {
  const loaded = callee.kind === "name" ? callee.values?.[0] : callee;
  return loaded?.kind === "module" ? loaded.specifier === module : name.toLowerCase() === module;
};

const expressRules: RouterRules = {
  stepOf(call) {
    if (isCallOf(call, "express")) return { does: "create", as: "application" };
    if (/^(?:Promise)?Router$/.test(call.name)) return { does: "create", as: "mountable" };
    if (call.name === "route" && call.receiver && call.args.length === 1)
      return { does: "group", prefix: call.args[0] };
    return useOf(call) ?? routeOf(call);
  },
  guess: guesser(/^(?:app|Express|Application)$/, /^(?:router|I?Router)$/),
};

export const express: WebFramework = {
  name: "Express",
  files: FILES,
  words: ["express", ...WORDS],
  declares: DECLARES,
  sign: { ...imports("express"), isAlsoProse: true },
  isOrdered: true,
  ignoresCase: true,
  read: (project, paths) => readRouters(project, paths, expressRules),
};

const honoRules: RouterRules = {
  stepOf(call) {
    const { name, args, receiver } = call;
    if (/^(?:OpenAPI)?Hono$/.test(name) || (name === "createApp" && receiver)) return { does: "create", as: "either" };
    if (name === "basePath") return { does: "group", prefix: args[0] };
    if (name === "route" && args.length > 1) return { does: "mount", prefix: args[0], routers: args.slice(1) };
    if (name === "on" && args.length > 2)
      return { does: "route", path: args[1], endpoints: [{ methods: args[0], handler: args.at(-1) }] };
    if (name === "openapi" && args[0])
      return {
        does: "route",
        path: entryOf(args[0], "path"),
        endpoints: [{ methods: entryOf(args[0], "method"), handler: args[1] }],
      };
    return routeOf(call);
  },
  guess: guesser(/^$/, /^(?:OpenAPI)?Hono\b/),
};

const entryOf = (record: Term, name: string): Term => ({
  kind: "name",
  path: record.path,
  offset: -1,
  name,
  receiver: record,
});

export const hono: WebFramework = {
  name: "Hono",
  files: FILES,
  words: ["hono", ...WORDS],
  declares: /\.(?:get|post|put|patch|delete|all|route|on|basePath|openapi)\s*[(<]/,
  sign: imports("hono", "@?hono"),
  isOrdered: true,
  read: (project, paths) => readRouters(project, paths, honoRules),
};

const fastifyRules: RouterRules = {
  stepOf(call) {
    const { name, args, receiver } = call;
    if (isCallOf(call, "fastify")) return { does: "create", as: "application" };
    if (name === "register" && receiver) {
      // A plugin that shares its parent's context ignores the prefix.
      const isShared = /^(?:fp|fastifyPlugin)$/.test(args[0]?.kind === "call" ? args[0].name : "");
      return { does: "mount", routers: args.slice(0, 1), prefix: isShared ? undefined : optionOf(call, "prefix") };
    }
    const path = name === "route" ? optionOf(call, "url", "path") : undefined;
    const endpoint = { methods: optionOf(call, "method"), handler: optionOf(call, "handler") };
    return path ? { does: "route", path, endpoints: [endpoint] } : routeOf(call);
  },
  guess: guesser(/^$/, /^(?:fastify|app|server|instance|Fastify\w*Instance\b.*)$/),
};

export const fastify: WebFramework = {
  name: "Fastify",
  files: FILES,
  words: ["fastify", ...WORDS],
  declares: DECLARES,
  sign: imports("fastify", "@?fastify(?:-plugin)?"),
  async read(project, paths): Promise<Declared[]> {
    const loaders = paths.filter((path) => /fastify[/-]autoload/.test(project.snapshot.text(path)));
    const loads = (await project.calls(loaders)).filter((call) => call.name === "register" && optionOf(call, "dir"));
    const folders = loads.flatMap(({ path, offset }) => {
      const [written = ""] = project.snapshot
        .text(path)
        .slice(offset)
        .split(/\bregister\b/, 2)
        .slice(1);
      const folder = /dir\s*:[^\n]*?["'`][./]*([\w/-]+)["'`]/.exec(written)?.[1];
      return folder ? { folder: `/${folder}/`, prefix: /prefix\s*:\s*["'`]([^"'`]*)/.exec(written)?.[1] ?? "" } : [];
    });
    // The loader makes a prefix of each folder, and a parameter of one that starts with an underscore.
    const prefixOfFile = (path: string) => {
      const load = folders.find(({ folder }) => `/${path}`.includes(folder));
      const inside = load && `/${path}`.slice(`/${path}`.lastIndexOf(load.folder) + load.folder.length - 1);
      const own = /\bautoPrefix\s*=\s*["'`]([^"'`]*)/.exec(project.snapshot.text(path))?.[1];
      return load && `${load.prefix}/${own ?? inside?.replace(/[^/]*$/, "").replace(/\/_/g, "/:")}`;
    };
    return readRouters(project, paths, { ...fastifyRules, prefixOfFile });
  },
};

const koaRules: RouterRules = {
  stepOf(call) {
    if (call.name === "Koa") return { does: "create", as: "application" };
    if (/^(?:Koa)?Router$/.test(call.name))
      return { does: "create", as: "mountable", prefix: optionOf(call, "prefix") };
    return useOf(call) ?? routeOf(call);
  },
};

export const koa: WebFramework = {
  name: "Koa",
  files: FILES,
  words: ["koa", "router"],
  declares: DECLARES,
  sign: imports("koa", "@koa/router|koa-router"),
  isOrdered: true,
  ignoresCase: true,
  read: (project, paths) => readRouters(project, paths, koaRules),
};
