import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import { succeedsWith } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { LanguageServer } from "../server.js";
import { componentServers } from "./component-servers.js";
import { standInsFor } from "./stand-ins/stand-ins.js";
import { findLostValues, findTies, TYPED } from "./structural-ties.js";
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

/** The files that JSON configs extend by a relative path, which may have any name. */
function extendedConfigs(snapshot: Snapshot, configs: string[]): string[] {
  const all = new Set(configs.filter((path) => path.endsWith(".json")));
  for (const path of all) {
    const extended = /"extends"\s*:\s*("[^"]*"|\[[^\]]*\])/.exec(snapshot.text(path))?.[1] ?? "";
    for (const [, base = ""] of extended.matchAll(/"(\.[^"]*?)(?:\.json)?"/g)) {
      all.add(posix.join(posix.dirname(path), `${base}.json`));
    }
  }
  return [...all];
}

// Otherwise it runs npm to download types for a JavaScript project.
const OFFLINE = { disableAutomaticTypeAcquisition: true, tsserver: { automaticTypeAcquisition: { enabled: false } } };

const typescript: LanguageServer = {
  name: "TypeScript",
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
  launch: (snapshot, _env, installation) => ({
    ...standInsFor(snapshot, installation),
    args: ["--lsp", "--stdio"],
    initializationOptions: { disablePushDiagnostics: true, userPreferences: OFFLINE },
    settings: { "js/ts": OFFLINE, typescript: OFFLINE },
  }),
  includedManifests: extendedConfigs,
  libraries: /(?:^|[\\/])node_modules[\\/]|^(?:\/|\w:).*\.d\.ts$/,
  hints: workspaceLinks,
  checks: TYPED,
  // A name, a module or a namespace that is not found, and the types that are therefore implicit.
  missingCodes: "2304 2307 2503 2580 2582 2591 2593 2875 2882 7006 7026 7031 7053".split(" "),
  sameCodes: { 2551: "2339", 2552: "2304", 2561: "2353", 2724: "2305", 2820: "2322" },
  findTies,
  findLostValues,
  seesDeletions: true,
  listsFamilies: true,
  findsOverrides: true,
};

export const server: LanguageServer = { ...typescript, companions: componentServers(typescript) };
