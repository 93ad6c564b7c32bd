import { METHOD, type WebFramework } from "../route.js";
import { type RouterRules, readRouters } from "../routers.js";
import { chainOf, nameOf } from "../terms.js";

const rules: RouterRules = {
  stepOf({ name, args, receiver }) {
    if (name === "new" && /Router$/.test(nameOf(receiver))) return { does: "create", as: "either" };
    if (name === "nest") return { does: "mount", prefix: args[0], routers: args.slice(1) };
    if (name === "merge") return { does: "mount", routers: args };
    if (name !== "route") return undefined;
    // `get(show).delete(destroy)`
    const endpoints = chainOf(args[1]).flatMap((link) =>
      link.kind === "call" && (METHOD.test(link.name) || link.name === "any")
        ? { methods: link.name === "any" ? undefined : [link.name], handler: link.args[0] }
        : [],
    );
    return {
      does: "route",
      path: args[0],
      endpoints: endpoints.length > 0 ? endpoints.toReversed() : [{ handler: args[1] }],
    };
  },
  guess: (term) => (term.kind === "parameter" && /Router\b/.test(term.type ?? "") ? "mountable" : undefined),
};

export const axum: WebFramework = {
  name: "Axum",
  files: /\.rs$/,
  words: ["Router", "axum"],
  declares: /\.(?:route|nest|merge)\(/,
  sign: { word: "axum", text: /\baxum::/ },
  read: (project, paths) => readRouters(project, paths, rules),
};
