import type { Snapshot } from "../../project/snapshot.js";

const CONFIG =
  /(?:^|\/)(?:(?:vite|vue|nuxt|webpack[\w.]*|rsbuild)\.config|setupProxy|proxy(?:\.conf\w*)?)\.(?:[cm]?[jt]s|json)$/;
/** `path.replace(/^\/api/, "")`, and `"^/api": ""`. */
const STRIPS = /\^\\?\/((?:[\w-]|\\?\/(?=\w))+)["'`/]\)?\s*[,:]\s*["'`]\/?["'`]/g;

/** The starts of paths that the proxy of a development server takes away. */
export function strippedByProxies(snapshot: Snapshot): string[] {
  const configs = snapshot.files.filter(({ path }) => CONFIG.test(path));
  return configs.flatMap(({ path }) =>
    Array.from(snapshot.text(path).matchAll(STRIPS), ([, start = ""]) => start.replaceAll("\\", "")),
  );
}
