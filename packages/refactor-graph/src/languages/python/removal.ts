import type { Removal } from "../removal.js";

export const removal: Removal = {
  lists: [
    /(?<=^[ \t]*)(?:from[ \t]+[\w.]+[ \t]+)?import[ \t]*(?<list>\([^()]*\)|(?:[^\n;\\]|\\\r?\n)*[^\s;])/dgm,
    /^(?<stays>__all__)\b[^=\n]*=\s*[[(](?<list>[^[\]()]*)[\])]/dgm,
  ],
  // What a package imports is what it offers.
  keepsImport: (_name, { path }) => path.endsWith("__init__.py"),
  emptyBlock: "pass",
};
