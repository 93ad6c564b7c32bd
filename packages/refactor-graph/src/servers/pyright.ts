import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { python } from "../languages/python.js";
import { fixtureLinks } from "./fixture-links.js";
import { isFile, onPath } from "./programs.js";
import type { ServerKind } from "./server-kind.js";

/** The libraries of the project's own environment, found without running its interpreter. */
function sitePackages(root: string): string[] {
  return [".venv", "venv"].flatMap((name) => {
    const lib = join(root, name, "lib");
    const versions = existsSync(lib) && !isFile(lib) ? ["", ...readdirSync(lib)] : [];
    return versions.map((version) => join(lib, version, "site-packages")).filter((folder) => existsSync(folder));
  });
}

export const pyright: ServerKind = {
  name: "pyright",
  dialect: python,
  override: "NEUROSPEC_PYRIGHT",
  install: "npm install --global pyright",
  candidates: (env) => ["pyright-langserver", "basedpyright-langserver"].flatMap((name) => onPath(name, env)),
  // It has no flag that makes it print something and exit.
  probe: async (program) => isFile(program),
  manifests: /(?:^|\/)(?:pyrightconfig\.json|pyproject\.toml)$/,
  installed: ".venv",
  languageId: (path) => (/\.py[iw]?$/.test(path) ? "python" : undefined),
  launch({ root }) {
    const analysis = { autoSearchPaths: true, diagnosticMode: "openFilesOnly", extraPaths: sitePackages(root) };
    return { args: ["--stdio"], settings: { python: { analysis }, "python.analysis": analysis } };
  },
  links: fixtureLinks,
  structuralTypes: true,
};
