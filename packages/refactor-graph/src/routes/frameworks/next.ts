// A file of Next.js has its route by its place, and its handlers by the names that it exports.
import { placeOf } from "../project.js";
import { type Declared, METHOD, type WebFramework } from "../route.js";
import { nameOf } from "../terms.js";
import { inTurn } from "../values.js";
import { nextRouteOf } from "./next-files.js";

export const next: WebFramework = {
  name: "Next.js",
  files: /(?:^|\/)(?:app\/(?:.*\/)?(?:route|page)|pages\/.*)\.[jt]sx?$/,
  read: (project, paths) =>
    inTurn(paths, async (path): Promise<Declared[]> => {
      const placed = nextRouteOf(project.snapshot, path);
      const exports = (placed && (await project.sketch(path))?.exports) ?? [];
      const served = [...exports].filter(([name]) =>
        placed?.exports === "methods" ? METHOD.test(name) && name === name.toUpperCase() : name === "default",
      );
      return inTurn(served, async ([name, term]) => {
        const isOwnName = nameOf(term) === name && project.snapshot.text(path).startsWith(name, term.offset);
        const handler = isOwnName ? await project.declarationOf(term) : await project.handlerOf(term);
        const route = { ...placeOf(term), pattern: placed?.pattern ?? "", base: placed?.base, handler };
        if (placed?.exports === "page") return [{ ...route, methods: ["GET"], isPage: true }];
        if (name === "default") return [route];
        return [{ ...route, methods: [name], ties: isOwnName && handler ? [handler] : [] }];
      });
    }),
};
