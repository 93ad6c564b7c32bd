// Without a library's types, the compiler loses every type of the project that passes through it: `useState<Cart>()`
// gives `any`. So it is shown a few lines in place of a common library that is not installed. They say only how the
// project's types come out again, and accept whatever else the real library may.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Snapshot } from "../../../project/snapshot.js";
import type { Installation, Launch } from "../../server.js";
import { manifestsNeeding } from "../specifiers.js";
import { REACT } from "./react.js";
import { AXIOS, QUERY } from "./requests.js";
import { MOBX, VALTIO, ZUSTAND } from "./stores.js";
import { VUE } from "./vue.js";
import { ZOD } from "./zod.js";

/** By the name of the package. `typedBy` is the one that brings its types, if that is another. */
const STAND_INS: Record<string, { text: string; typedBy?: string }> = {
  react: { text: REACT, typedBy: "@types/react" },
  "@tanstack/react-query": { text: QUERY },
  zustand: { text: ZUSTAND },
  valtio: { text: VALTIO },
  "mobx-react-lite": { text: MOBX },
  axios: { text: AXIOS },
  vue: { text: VUE },
  zod: { text: ZOD },
};

const IS_MODULE = /^(?:import|export)\s/m;
const LACKS_MEMBER = /has no (?:exported member|default export)|does not exist on type 'typeof /;

/** Has the compiler read the stand-ins that a project needs. */
export function standInsFor(snapshot: Snapshot, { scratch }: Installation): Pick<Launch, "hintsFor" | "isNoise"> {
  const missing = Object.entries(STAND_INS).filter(([name, { typedBy = name }]) => {
    const folders = manifestsNeeding(name, snapshot).map((path) => dirname(join(snapshot.root, path)));
    return folders.length > 0 && !folders.some((folder) => isInstalled(typedBy, folder));
  });
  if (missing.length === 0) return {};
  const folder = scratch("stand-ins.d.ts", missing.map(([, { text }]) => text).join("\n"));
  // An import would make a module of a script. One in any file serves the whole program.
  const text = `\nimport ${JSON.stringify(join(folder, "stand-ins.js").replaceAll("\\", "/"))};`;
  // The compiler names a module by its specifier in double quotes, and React also by its namespace.
  const mentioned = new RegExp(`"(?:${missing.map(([name]) => name).join("|")})["/]|\\bReact['.]`);
  return {
    hintsFor: (file) => (IS_MODULE.test(file.text) ? [{ offset: file.text.length, length: 0, text }] : []),
    isNoise: (message) => LACKS_MEMBER.test(message) && mentioned.test(message),
  };
}

function isInstalled(name: string, folder: string): boolean {
  return (
    existsSync(join(folder, "node_modules", name)) || (dirname(folder) !== folder && isInstalled(name, dirname(folder)))
  );
}
