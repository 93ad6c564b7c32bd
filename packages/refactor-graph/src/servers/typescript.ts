import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { javascript } from "../languages/javascript.js";
import { succeedsWith } from "./programs.js";
import type { ServerKind } from "./server-kind.js";
import { workspaceLinks } from "./workspace-links.js";

/** The native compiler comes in a package for each platform, which only `typescript` itself depends on. */
function bundledCompiler(): string[] {
  try {
    const fromTypeScript = createRequire(createRequire(import.meta.url).resolve("typescript/package.json"));
    const manifest = fromTypeScript.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`);
    return [join(dirname(manifest), "lib", process.platform === "win32" ? "tsc.exe" : "tsc")];
  } catch {
    return [];
  }
}

// Otherwise it runs npm to download types for a JavaScript project.
const OFFLINE = { disableAutomaticTypeAcquisition: true, tsserver: { automaticTypeAcquisition: { enabled: false } } };

export const typescript: ServerKind = {
  name: "TypeScript",
  dialect: javascript,
  override: "NEUROSPEC_TYPESCRIPT",
  install: "install NeuroSpec again, with its optional dependencies",
  candidates: bundledCompiler,
  probe: succeedsWith("--version"),
  manifests: /(?:^|\/)(?:[jt]sconfig[^/]*|package)\.json$/,
  installed: "node_modules",
  languageId(path) {
    const [, language, react] = /\.[cm]?([jt])s(x?)$/.exec(path) ?? [];
    return language && `${language === "t" ? "typescript" : "javascript"}${react ? "react" : ""}`;
  },
  launch: () => ({
    args: ["--lsp", "--stdio"],
    initializationOptions: { disablePushDiagnostics: true, userPreferences: OFFLINE },
    settings: { "js/ts": OFFLINE, typescript: OFFLINE },
  }),
  links: workspaceLinks,
  seesDeletions: true,
  structuralTypes: true,
  listsFamilies: true,
  findsOverrides: true,
};
