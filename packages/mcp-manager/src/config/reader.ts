import { messageOf } from "@neurospec/base/errors";
import { type Declaration, readDeclarations } from "./config-file.js";
import { type ConfigLocation, type Layer, layersOf, type Scope } from "./layers.js";
import { variablesOf } from "./variables.js";

export type DeclaredServer = Declaration & Layer;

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
