// Flask and FastAPI, whose routes are decorators of a router.
import { METHOD, type WebFramework } from "../route.js";
import { type RouterRules, readRouters, type Step } from "../routers.js";
import { type Call, nameOf, type Term, textOf } from "../terms.js";

const FILES = /\.py$/;

const argumentOf = ({ args, options }: Call, index: number, key: string) => args[index] ?? options.get(key);

/** `@router.get(path)`, and the calls that take a list of methods. */
function routeOf(call: Call, general: RegExp, pathKey: string, nameKey: string): Step | undefined {
  const { name, options, decorates, receiver } = call;
  if (!receiver || !decorates || !(METHOD.test(name) || general.test(name))) return undefined;
  const methods = METHOD.test(name) ? [name] : (options.get("methods") ?? ["GET"]);
  return {
    does: "route",
    path: argumentOf(call, 0, pathKey),
    name: options.get(nameKey),
    endpoints: [{ methods, handler: decorates }],
  };
}

const guess: RouterRules["guess"] = (term) => {
  const word = (term.kind === "parameter" && term.type) || nameOf(term);
  return /^(?:app|Flask|FastAPI)$/.test(word)
    ? "application"
    : /(?:router|bp|blueprint)$/i.test(word)
      ? "mountable"
      : undefined;
};

const links = (asks: RegExp, written: RegExp): WebFramework["links"] => ({
  nameIn: (term) => (term.kind === "call" && asks.test(term.name) ? textOf(term.args[0]) : undefined),
  written,
  wordsFor: (name) => name.split(".").slice(-1),
});

const flaskRules: RouterRules = {
  stepOf(call) {
    const { name, args, options, receiver } = call;
    const prefix = options.get("url_prefix");
    if (/^(?:Flask|Quart|APIFlask)$/.test(name)) return { does: "create", as: "application" };
    if (/^(?:API)?Blueprint$/.test(name)) return { does: "create", as: "mountable", prefix, name: args[0] };
    if (name === "register_blueprint") return { does: "mount", routers: args.slice(0, 1), prefix, replaces: true };
    // Flask-RESTful's object adds its routes to the application or blueprint that it is given.
    if (name === "Api") return { does: "group", prefix: options.get("prefix"), parent: args[0] };
    if (name === "add_resource" && receiver) {
      const path: Term = { ...call, kind: "list", items: args.slice(1) };
      return { does: "route", path, name: options.get("endpoint"), endpoints: [{ handler: args[0] }] };
    }
    if (name !== "add_url_rule") return routeOf(call, /^route$/, "rule", "endpoint");
    const handler = argumentOf(call, 2, "view_func");
    const given = argumentOf(call, 1, "endpoint") ?? (handler?.kind === "call" ? handler.args[0] : undefined);
    const endpoints = [{ methods: options.get("methods") ?? ["GET"], handler }];
    return { does: "route", path: argumentOf(call, 0, "rule"), name: given, endpoints };
  },
  guess,
  namesAfterHandlers: true,
};

export const flask: WebFramework = {
  name: "Flask",
  bindsByName: true,
  files: FILES,
  words: ["flask", "route", "blueprint", "bp", "app", "api"],
  declares: /@[\w.]+\.(?:route|get|post|put|patch|delete)\(|\.(?:register_blueprint|add_url_rule|add_resource)\(/,
  sign: { word: "flask", text: /^\s*(?:from|import) flask/m },
  handlers: /\b(?:MethodView|Resource)\b/,
  links: links(/^url_for$/, /\burl_for\(\s*["']([\w.]+)["']/g),
  read: (project, paths) => readRouters(project, paths, flaskRules),
};

const fastApiRules: RouterRules = {
  stepOf(call) {
    const { name, args, options } = call;
    const prefix = options.get("prefix");
    if (name === "FastAPI") return { does: "create", as: "application" };
    if (/APIRouter$/.test(name)) return { does: "create", as: "mountable", prefix };
    if (name === "include_router") return { does: "mount", routers: [argumentOf(call, 0, "router") ?? call], prefix };
    if (name === "mount") return { does: "mount", prefix: args[0], routers: [argumentOf(call, 1, "app") ?? call] };
    if (name !== "add_api_route") return routeOf(call, /^(?:api_route|websocket)$/, "path", "name");
    const endpoints = [{ methods: options.get("methods") ?? ["GET"], handler: argumentOf(call, 1, "endpoint") }];
    return { does: "route", path: argumentOf(call, 0, "path"), name: options.get("name"), endpoints };
  },
  guess,
  namesAfterHandlers: true,
};

export const fastApi: WebFramework = {
  name: "FastAPI",
  bindsByName: true,
  files: FILES,
  words: ["fastapi", "router", "app"],
  declares: /@[\w.]+\.(?:api_route|websocket|get|post|put|patch|delete)\(|\.(?:include_router|add_api_route|mount)\(/,
  sign: { word: "fastapi", text: /^\s*(?:from|import) fastapi/m },
  isOrdered: true,
  links: links(/^url_(?:path_)?for$/, /\burl_(?:path_)?for\(\s*["'](\w+)["']/g),
  read: (project, paths) => readRouters(project, paths, fastApiRules),
};
