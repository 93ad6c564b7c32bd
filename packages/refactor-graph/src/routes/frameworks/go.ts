// Gin, and the routers of Go that are built alike: Echo, Fiber, chi, gorilla/mux and the standard library's.
import { METHOD, type WebFramework } from "../route.js";
import { type RouterRules, readRouters } from "../routers.js";
import { type Call, nameOf } from "../terms.js";

const CREATES = /^(?:New|Default|NewRouter|NewMux|NewServeMux)$/;
const isFunction = ({ kind }: { kind: string }) => kind === "function";

/** `home` is the name of the framework's package. */
function rulesFor(home: string, calls: Call[]): RouterRules {
  /** gorilla/mux names the methods in a later link of the chain. */
  const methods = new Map(calls.filter(({ name }) => name === "Methods").map((call) => [call.receiver, call]));
  return {
    stepOf(call) {
      const { name, args, receiver } = call;
      const [first, second] = args;
      if (!receiver) return undefined;
      if (nameOf(receiver) === home && CREATES.test(name)) return { does: "create", as: "either" };
      if (/^(?:Group|Route|PathPrefix)$/.test(name))
        return { does: "group", prefix: first && isFunction(first) ? undefined : first };
      if (name === "Mount" && second) return { does: "mount", prefix: first, routers: [second] };
      if (!second) return undefined;
      const handler = home === "echo" ? second : args.at(-1);
      if (METHOD.test(name) || /^(?:Any|All)$/.test(name))
        return {
          does: "route",
          path: first,
          endpoints: [{ methods: METHOD.test(name) ? [name] : undefined, handler }],
        };
      if (/^(?:Handle|Match|Add|Method|MethodFunc)$/.test(name) && args.length > 2)
        return { does: "route", path: second, endpoints: [{ methods: first, handler: args.at(-1) }] };
      if (!/^Handle(?:Func)?$/.test(name)) return undefined;
      if (second.kind === "call" && second.name === "StripPrefix")
        return { does: "mount", prefix: second.args[0], routers: second.args.slice(1) };
      const listed = methods.get(call);
      return {
        does: "route",
        path: first,
        endpoints: [{ methods: listed && { ...listed, kind: "list", items: listed.args }, handler: second }],
      };
    },
    guess(term) {
      const written = term.kind === "parameter" ? (term.type ?? "") : nameOf(term);
      const type = written.replace(/^\*/, "").replace(`${home}.`, ".");
      if (/^\.(?:Engine|Echo|App|ServeMux)$/.test(type) || (home === "http" && type === home)) return "application";
      return /^\.(?:I?Route|Group|Mux)|^(?:router|engine|mux)$/i.test(type) ? "mountable" : undefined;
    },
  };
}

const framework = (name: string, word: string, module: RegExp): WebFramework => ({
  name,
  files: /\.go$/,
  words: [word, "router", "group", "mux"],
  declares: /\.(?:GET|POST|PUT|PATCH|DELETE|Any|Match|Get|Post|Put|Patch|Delete|Handle|HandleFunc|Mount)\(/,
  sign: { word, text: module },
  read: async (project, paths) => readRouters(project, paths, rulesFor(word, await project.calls(paths))),
});

export const goRouters: WebFramework[] = [
  framework("Gin", "gin", /"github\.com\/gin-gonic\/gin"/),
  framework("Echo", "echo", /"github\.com\/labstack\/echo\b/),
  framework("Fiber", "fiber", /"github\.com\/gofiber\/fiber\b/),
  framework("chi", "chi", /"github\.com\/go-chi\/chi\b/),
  framework("gorilla/mux", "mux", /"github\.com\/gorilla\/mux"/),
  framework("net/http", "http", /\bhttp\.(?:NewServeMux|HandleFunc|Handle)\(/),
];
