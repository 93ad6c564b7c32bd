// The stand-in server of a front end, as vite-plugin-mock and vite-plugin-fake-server read it: lists of routes in `mock/`.
import { placeOf } from "../project.js";
import type { Declared, WebFramework } from "../route.js";
import { entryIn, textOf } from "../terms.js";
import { inTurn } from "../values.js";

export const mockServer: WebFramework = {
  name: "mock server",
  files: /(?:^|\/)(?:mock|fake)\/.*\.[cm]?[jt]s$/,
  declares: /\b(?:defineFakeRoute|MockMethod)\b/,
  read: (project, paths) =>
    inTurn(paths, async (path) => {
      const exported = (await project.sketch(path))?.exports.get("default");
      const term = exported?.kind === "call" ? exported.args[0] : exported;
      return inTurn(term ? await project.values.items({ term }) : [], async ({ term: route }): Promise<Declared[]> => {
        const url = entryIn(route, "url");
        if (!url) return [];
        const methods = [textOf(entryIn(route, "method")) ?? "GET"];
        const handler = await project.handlerOf(entryIn(route, "response"));
        return (await project.pathsOf(url)).map((pattern) => ({ ...placeOf(url), pattern, methods, handler }));
      });
    }),
};
