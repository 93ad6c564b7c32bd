import { onPath, succeedsWith } from "../../project/programs.js";
import type { LanguageServer } from "../server.js";
import { describeRustProject } from "./rust-project.js";

export const server: LanguageServer = {
  name: "rust-analyzer",
  override: "NEUROSPEC_RUST_ANALYZER",
  install: "rustup component add rust-analyzer rust-src",
  candidates: (env) => onPath("rust-analyzer", env),
  // One on `PATH` may be a rustup proxy with nothing behind it.
  probe: succeedsWith("--version"),
  manifests: /(?:^|\/)Cargo\.toml$/,
  installed: "Cargo.lock",
  roots: /(?:^|\/)(?:(?:tests|examples|benches|bin)\/[^/]+|lib|main|build)\.rs$/,
  languageId: (path) => (path.endsWith(".rs") ? "rust" : undefined),
  async launch(snapshot, env) {
    const project = await describeRustProject(snapshot, env);
    return {
      args: [],
      // A `rust-toolchain.toml` of the project could otherwise choose which programs run.
      env: { RUSTUP_TOOLCHAIN: project.sysroot, CARGO_NET_OFFLINE: "true" },
      initializationOptions: {
        linkedProjects: [project],
        cargo: { buildScripts: { enable: false } },
        procMacro: { enable: false },
        checkOnSave: false,
        cachePriming: { enable: false },
        files: { watcher: "client" },
        diagnostics: { experimental: { enable: true } },
      },
    };
  },
  status: { notification: "experimental/serverStatus", isReady: ({ quiescent }) => quiescent === true },
  findsOverrides: true,
};
