import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFolder } from "@neurospec/base/paths";
import { onPath } from "../../project/programs.js";
import type { LanguageServer } from "../server.js";

/** The libraries of the project's own environment, found without running its interpreter. */
function sitePackages(root: string): string[] {
  return [".venv", "venv"].flatMap((name) => {
    const lib = join(root, name, "lib");
    const versions = ["", ...listFolder(lib).map((entry) => entry.name)];
    return versions.map((version) => join(lib, version, "site-packages")).filter((folder) => existsSync(folder));
  });
}

export const server: LanguageServer = {
  name: "pyright",
  override: "NEUROSPEC_PYRIGHT",
  install: "npm install --global pyright",
  candidates: (env) => ["pyright-langserver", "basedpyright-langserver"].flatMap((name) => onPath(name, env)),
  // It has no flag that makes it print something and exit.
  probe: async (program) => existsSync(program),
  manifests: /(?:^|\/)(?:pyrightconfig\.json|pyproject\.toml)$/,
  installed: ".venv",
  languageId: (path) => (/\.py[iw]?$/.test(path) ? "python" : undefined),
  launch({ root }) {
    const analysis = { autoSearchPaths: true, diagnosticMode: "openFilesOnly", extraPaths: sitePackages(root) };
    return { args: ["--stdio"], settings: { python: { analysis }, "python.analysis": analysis } };
  },
  libraries: /(?:^|[\\/])site-packages[\\/]/,
  memberProbe: (type, member) => `${type}.${member}`,
};
