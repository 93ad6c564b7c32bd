import { go } from "../languages/go.js";
import { onPath, succeedsWith } from "./programs.js";
import type { ServerKind } from "./server-kind.js";

export const gopls: ServerKind = {
  name: "gopls",
  dialect: go,
  override: "NEUROSPEC_GOPLS",
  install: "go install golang.org/x/tools/gopls@latest",
  candidates: (env) => onPath("gopls", env),
  probe: async (program, env) => onPath("go", env).length > 0 && succeedsWith("version")(program, env),
  manifests: /(?:^|\/)go\.(?:mod|work)$/,
  installed: "go.sum",
  languageId: (path) => (path.endsWith(".go") ? "go" : undefined),
  launch: () => ({
    args: ["serve"],
    // Nothing is downloaded, go.mod is not rewritten, and no C compiler is run on the project.
    env: { GOPROXY: "off", GOTOOLCHAIN: "local", GOFLAGS: "-buildvcs=false", CGO_ENABLED: "0" },
    initializationOptions: { pullDiagnostics: true, diagnosticsTrigger: "Save", staticcheck: false },
  }),
  structuralTypes: true,
  findsOverrides: true,
};
