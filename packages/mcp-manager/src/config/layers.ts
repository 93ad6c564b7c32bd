import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf } from "@neurospec/base/errors";
import { type Declaration, readDeclarations } from "./config-file.js";
import { variablesOf } from "./variables.js";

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

export type DeclaredServer = Declaration & Layer;

/** The config files, of which later ones replace an earlier server of the same name. */
export function layersOf({ root, home = homedir(), configFolder = ".coding-agent" }: ConfigLocation): Layer[] {
  const global = resolve(home, configFolder, "mcp.json");
  const ofProject = root === undefined ? [] : [resolve(root, "mcp.json"), resolve(root, configFolder, "mcp.json")];
  // The project may be the home folder, or link to its file. That file stays global.
  const distinct = ofProject.filter((file) => realPath(file) !== realPath(global));
  return [{ file: global, scope: "global" }, ...distinct.map((file) => ({ file, scope: "project" as const }))];
}

/** Where a path leads, also when its last parts do not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** Reads all layers. A file that stops being readable, as in the middle of an edit, keeps its last good servers. */
export class ConfigReader {
  readonly #location: ConfigLocation;
  readonly #lastGood = new Map<string, Declaration[]>();

  constructor(location: ConfigLocation) {
    this.#location = location;
  }

  read(): { servers: DeclaredServer[]; problems: string[] } {
    const servers = new Map<string, DeclaredServer>();
    const problems: string[] = [];
    for (const layer of layersOf(this.#location)) {
      try {
        this.#lastGood.set(layer.file, readDeclarations(layer.file));
      } catch (error) {
        const cause = messageOf(error);
        problems.push(cause.includes(layer.file) ? cause : `${layer.file}: ${cause}`);
      }
      for (const server of this.#lastGood.get(layer.file) ?? []) servers.set(server.name, { ...server, ...layer });
    }
    return { servers: [...servers.values()], problems };
  }
}

/**
 * The environment variables that the config files refer to, which an MCP client must pass on. It starts nothing.
 *
 * @example
 * configVariables({ root }); // [{ name: "WIKI_TOKEN", server: "wiki", scope: "global" }]
 */
export function configVariables(location: ConfigLocation): { name: string; server: string; scope: Scope }[] {
  return new ConfigReader(location)
    .read()
    .servers.flatMap(({ entry, scope }) =>
      entry && !entry.disabled ? variablesOf(entry).map((name) => ({ name, server: entry.name, scope })) : [],
    );
}
