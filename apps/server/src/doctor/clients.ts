import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { messageOf } from "@neurospec/base/errors";
import { CLIENTS } from "../setup/clients.js";
import type { ConfigFile } from "../setup/config-file.js";
import { projectConfig, userConfig } from "../setup/locations.js";
import { type Check, type Finding, ok, REINSTALL, warning } from "./check.js";

/** An entry goes stale when Node or NeuroSpec moves, and the client then says little more than "failed". */
export const clients: Check = {
  name: "Client",
  fix: REINSTALL,
  async run({ root, env }) {
    const { readEntry } = await import("../setup/config-file.js");
    const examine = (title: string, setup: string, locate: () => ConfigFile): Finding[] => {
      let path = "its config";
      try {
        const file = locate();
        path = file.path;
        const entry = readEntry(file);
        if (!entry) return [];
        const gone = [entry.command, entry.args].flat().find(isMissingProgram);
        if (gone) return [warning(`${title}: ${path} names ${gone}, which is gone`, `Run \`${setup}\`.`)];
        return [ok(`${title}: set up in ${path}`)];
      } catch (error) {
        return [warning(`${title}: ${path} cannot be read: ${messageOf(error)}`, "Correct the file.")];
      }
    };
    const findings = Object.entries(CLIENTS).flatMap(([id, client]) => [
      ...examine(client.title, `neurospec setup ${id}`, () => userConfig(client, env)),
      ...(root !== undefined && client.projectFiles
        ? examine(client.title, `neurospec setup ${id} --project`, () => projectConfig(client, root))
        : []),
    ]);
    return findings.length > 0 ? findings : [warning("none is set up", "Run `neurospec setup CLIENT`.")];
  },
};

function isMissingProgram(word: unknown, position: number): boolean {
  if (typeof word !== "string" || !isAbsolute(word)) return false;
  return (position === 0 || word.endsWith("neurospec.js")) && !existsSync(word);
}
