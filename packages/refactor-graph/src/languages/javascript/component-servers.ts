// The servers for Vue and Svelte files. Each is TypeScript 5 with a translator of templates, and is asked only about
// its own files. Neither loads the project's plugins, preprocessors or config scripts.
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { NeuroSpecError } from "@neurospec/base/errors";
import { onPath } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Companion, LanguageServer } from "../server.js";

const VUE = /\.vue$/;
const SVELTE = /\.svelte$/;
const SAMPLES = 3;

/** The nearest copy of a file of a package that a script can import. */
function installedFor(script: string, file: string): string | undefined {
  const folders = createRequire(script).resolve.paths(file) ?? [];
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** What the bridge loads. On Windows, npm's command is a script beside `node_modules`, and no link into it. */
function vueLibraries(program: string): string[] | undefined {
  if (!existsSync(program)) return undefined;
  const inPackage = join(dirname(program), "node_modules/vue-tsc/package.json");
  const script = existsSync(inPackage) ? inPackage : realpathSync(program);
  const found = [
    // Only TypeScript 5 and 6 have this file.
    "typescript/lib/tsserverlibrary.js",
    "@vue/language-core/index.js",
    "@volar/typescript/lib/quickstart/createLanguageServicePlugin.js",
  ].map((file) => installedFor(script, file));
  return found.every((path) => path !== undefined) ? found : undefined;
}

function filesOf({ files }: Snapshot, pattern: RegExp): string[] {
  return files.filter(({ path, skipped }) => !skipped && pattern.test(path)).map(({ path }) => path);
}

/** Whether a word stands alone between the braces of an object or a pattern, as in `{ id, total }`. */
function isInObject(before: string, after: string): boolean {
  if (!/[{,]\s*$/.test(before) || !/^\s*(?:[,}]|=(?![=>]))/.test(after)) return false;
  const open = withoutClosedBrackets(before);
  return /\{[^[({]*$/.test(open);
}

function withoutClosedBrackets(text: string): string {
  const shorter = text.replace(/\([^()[\]{}]*\)|\[[^()[\]{}]*\]|\{[^()[\]{}]*\}/g, "_");
  return shorter === text ? text : withoutClosedBrackets(shorter);
}

function isVueShorthand(before: string, after: string): boolean {
  const isBareBinding = /\s(?:v-bind)?[:.]$/.test(before) && !/^(?:\.\w+)*\s*=/.test(after);
  return isBareBinding || (isInObject(before, after) && !/\{\{\s*$/.test(before));
}

function isSvelteShorthand(before: string, after: string): boolean {
  if (/\s(?:bind|class|style|let):$/.test(before)) return !/^(?:\|\w+)*\s*=/.test(after);
  const open = withoutClosedBrackets(before);
  const isWholeExpression = /^[^{]*\{\s*$/.test(open);
  // As an attribute, `{total}` stands for `total={total}`.
  const isAttribute = /<[\w:.-]+(?:"[^"]*"|'[^']*'|[^<>"'])*(?<![=\s])\s*\{\s*$/.test(open) && /^\s*\}/.test(after);
  return isAttribute || (!isWholeExpression && isInObject(before, after));
}

/** Both go by the configs and the error codes of TypeScript's own server. */
export function componentServers(typescript: LanguageServer): Companion[] {
  const { manifests, includedManifests, installed, libraries, hints, missingCodes, sameCodes } = typescript;
  const shared = {
    ...{ manifests, includedManifests, installed, libraries, hints, missingCodes, sameCodes },
    roots: /./,
    startsSlowly: true,
    resolvesWords: true,
  };
  const vue: Companion = {
    ...shared,
    name: "vue-tsc",
    title: "Vue",
    override: "NEUROSPEC_VUE",
    install: "npm install --global vue-tsc typescript@5",
    files: VUE,
    candidates: (env) => onPath("vue-tsc", env),
    probe: async (program) => vueLibraries(program) !== undefined,
    languageId: (path) => (VUE.test(path) ? "vue" : typescript.languageId(path)),
    launch(snapshot, _env, { program }) {
      const hasVue = (path: string) => installedFor(join(snapshot.root, path), "vue/package.json");
      const samples = filesOf(snapshot, VUE).filter(hasVue).slice(0, SAMPLES);
      if (samples.length === 0)
        throw new NeuroSpecError("no_project", "it cannot read templates until the project's vue package is installed");
      const bridge = fileURLToPath(new URL("vue-bridge.js", import.meta.url));
      return { program: process.execPath, args: [bridge, ...(vueLibraries(program) ?? [])], samples };
    },
    blindCodes: ["no-vue"],
    seesTopLevel: (text) => /<script\b(?:"[^"]*"|[^>"])*\ssetup\b/.test(text),
    isShorthand: isVueShorthand,
  };
  const svelte: Companion = {
    ...shared,
    name: "svelte-language-server",
    title: "Svelte",
    override: "NEUROSPEC_SVELTE",
    install: "npm install --global svelte-language-server",
    files: SVELTE,
    candidates: (env) => onPath("svelteserver", env),
    probe: async (program) => existsSync(program),
    languageId: (path) => (SVELTE.test(path) ? "svelte" : typescript.languageId(path)),
    launch: (snapshot) => ({
      args: ["--stdio"],
      // It then uses its own Svelte compiler, and does not run `svelte.config.js`.
      initializationOptions: { isTrusted: false },
      samples: filesOf(snapshot, SVELTE).slice(0, SAMPLES),
    }),
    opens: { files: SVELTE, others: "$/onDidChangeTsOrJsFile" },
    // Its compiler could not parse the file.
    blindCodes: ["-1"],
    seesTopLevel: () => true,
    isShorthand: isSvelteShorthand,
  };
  return [vue, svelte];
}
