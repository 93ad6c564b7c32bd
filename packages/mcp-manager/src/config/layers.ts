import { homedir } from "node:os";
import { resolve } from "node:path";
import { realPath } from "@neurospec/base/paths";

export type Scope = "project" | "global";

export interface ConfigLocation {
  /** The project. Without one there are only the global servers. */
  root?: string;
  /** Default: the user's home folder. */
  home?: string;
  /** The folder, in the home folder and in the project, that holds `mcp.json`. Default: `.coding-agent`. */
  configFolder?: string;
}

export interface Layer {
  file: string;
  scope: Scope;
}

/** How often the files are looked at. A few stats cost less than a watcher, and see folders that do not exist yet. */
export const POLL_MS = 500;
export const MAX_CONFIG_BYTES: number = 1024 * 1024;

/** The config files, of which later ones replace an earlier server of the same name. */
export function layersOf({ root, home = homedir(), configFolder = ".coding-agent" }: ConfigLocation): Layer[] {
  const global = resolve(home, configFolder, "mcp.json");
  const ofProject = root === undefined ? [] : [resolve(root, "mcp.json"), resolve(root, configFolder, "mcp.json")];
  // The project may be the home folder, or link to its file. That file stays global.
  const distinct = ofProject.filter((file) => realPath(file) !== realPath(global));
  return [{ file: global, scope: "global" }, ...distinct.map((file) => ({ file, scope: "project" as const }))];
}
