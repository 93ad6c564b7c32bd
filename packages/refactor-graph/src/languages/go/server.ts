import { join, posix } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { type Environment, onPath, run, succeedsWith } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { LanguageServer } from "../server.js";

const MAX_MODULES = 20;
/** Nothing is downloaded, go.mod is not rewritten, and no C compiler is run on the project. */
const OFFLINE = { GOPROXY: "off", GOTOOLCHAIN: "local", GOFLAGS: "-buildvcs=false", CGO_ENABLED: "0" };

/** gopls goes on answering when it could not load a module, but then sees only the files that are open. */
async function checkModules({ root, files }: Snapshot, env: Environment): Promise<void> {
  const [go = "go"] = onPath("go", env);
  const manifests = files.filter(({ path }) => posix.basename(path) === "go.mod" && !/(?:^|\/)testdata\//.test(path));
  for (const { path } of manifests.slice(0, MAX_MODULES)) {
    // With -e, a dependency that has not been downloaded is no failure.
    const { output, errors } = await run(
      go,
      ["list", "-e", "./..."],
      { ...env, ...OFFLINE },
      join(root, posix.dirname(path)),
    );
    const cause = errors.split("\n").find((line) => line.trim() && !line.startsWith("go: downloading"));
    if (!output) throw new NeuroSpecError("no_project", `go cannot load ${path}: ${cause?.replace(/^go: /, "")}`);
  }
}

export const server: LanguageServer = {
  name: "gopls",
  override: "NEUROSPEC_GOPLS",
  install: "go install golang.org/x/tools/gopls@latest",
  candidates: (env) => onPath("gopls", env),
  probe: async (program, env) => onPath("go", env).length > 0 && succeedsWith("version")(program, env),
  manifests: /(?:^|\/)go\.(?:mod|work)$/,
  installed: "go.sum",
  languageId: (path) => (path.endsWith(".go") ? "go" : undefined),
  async launch(snapshot, env) {
    await checkModules(snapshot, env);
    const initializationOptions = { pullDiagnostics: true, diagnosticsTrigger: "Save", staticcheck: false };
    return { args: ["serve"], env: OFFLINE, initializationOptions };
  },
  findsOverrides: true,
  // It ties every method of an error's type to the built-in `error`.
  isFalseRelative: ({ path }, member) => /[\\/]builtin[\\/]builtin\.go$/.test(path) && member !== "Error",
};
