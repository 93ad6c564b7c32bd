import type { Liveness } from "../liveness.js";
import { isLocal } from "../model/model.js";

export const liveness: Liveness = {
  manifests: /\.rockspec$/,
  // Lua mostly runs inside a host, which may load any module. Only a program's own `main.lua` shows that none does.
  entryOf: (path, project) =>
    project.has("main.lua") ? (/^(?:main|conf)\.lua$/.test(path) ? "taken" : undefined) : "published",
  visibility: ({ declaration }) => (isLocal(declaration) ? "private" : "public"),
  pureCalls: /^(?:setmetatable|(?:math|string)\.\w+)$/,
  takesNamedFiles: "in code",
  isDuckTyped: true,
  reflection: /(\w+)\[[^\]\d"'][^\]]*\]\s*\(/g,
  computedLoad: /\brequire\s*\((?!\s*["'][^"']*["']\s*\))/,
  directives: /^---\s*@/,
  removal: { lists: [/^local\s+(?<list>\w+)\s*=\s*require[ (]*["'][^"'\n]*["']\)?[ \t]*$/dgm] },
};
