// Next.js serves a file by its place under `app/` or `pages/`.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";

const PLACED = /^(?:src\/)?(?:app\/((?:[^/]+\/)*)(route|page)|pages\/(.+?))\.(?:[jt]sx?|mdx)$/;
/** Private folders, intercepted routes, and the files that wrap every page. */
const UNSERVED = { app: /(?:^|\/)(?:_|\(\.+\))/, pages: /^_(?:app|document|error)$|\.d$/ };
const CONFIGS = ["js", "mjs", "ts"].map((extension) => `next.config.${extension}`);

export interface PlacedRoute {
  pattern: string;
  base: string;
  /** A function for each method, one function for all of them, or a component. */
  exports: "methods" | "handler" | "page";
}

/** The folder of the application that holds a file. A project with no manifest at all is judged by its layout. */
function applicationOf(snapshot: Snapshot, path: string): string | undefined {
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const manifest = snapshot.file(posix.join(folder, "package.json"));
    if (/"next"\s*:/.test(manifest?.text ?? "") || CONFIGS.some((name) => snapshot.file(posix.join(folder, name))))
      return folder;
    if (folder === ".") return manifest || !/\/route\.\w+$|\bpages\/api\//.test(path) ? undefined : folder;
  }
}

/** The route that a file has, or would have, by its place. */
export function nextRouteOf(snapshot: Snapshot, path: string): PlacedRoute | undefined {
  const application = /(?:^|\/)(?:app|pages)\/.*\.(?:[jt]sx?|mdx)$/.test(path) && applicationOf(snapshot, path);
  if (!application) return undefined;
  const config = CONFIGS.map((name) => snapshot.text(posix.join(application, name))).join("\n");
  const base = /^[^/*\n]*\bbasePath\s*:\s*["'`](\/[\w/-]+)["'`]/m.exec(config)?.[1] ?? "";
  const inside = application === "." ? path : path.slice(application.length + 1);
  const [, folders, kind, page] = PLACED.exec(inside) ?? [];
  if (page !== undefined && !UNSERVED.pages.test(page)) {
    const pattern = posix.join("/", base, page.replace(/(?:^|\/)index$/, ""));
    return { pattern, base, exports: /^api(?:\/|$)/.test(page) ? "handler" : "page" };
  }
  if (folders === undefined || UNSERVED.app.test(folders)) return undefined;
  const served = folders.split("/").filter((folder) => !/^\(.*\)$|^@/.test(folder));
  return { pattern: posix.join("/", base, ...served), base, exports: kind === "route" ? "methods" : "page" };
}
