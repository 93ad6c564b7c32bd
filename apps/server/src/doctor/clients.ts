import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { messageOf } from "@neurospec/base/errors";
import { CLIENTS, type Client } from "../setup/clients.js";
import { projectConfig, userConfig } from "../setup/locations.js";
import { type Check, type Finding, ok, REINSTALL, warning } from "./check.js";

/** An entry goes stale when Node or NeuroSpec moves, and the client then says little more than "failed". */
export const clients: Check = {
  name: "Client",
  fix: REINSTALL,
  async run({ root, env }) {
    const { readEntry } = await import("../setup/config-file.js");
    const { obstaclesTo } = await import("../setup/obstacles.js");
    const examine = (id: string, client: Client, project: boolean): Finding[] => {
      const { title } = client;
      const setup = `neurospec setup ${id}${project ? " --project" : ""}`;
      let path = "its config";
      try {
        const file = project && root !== undefined ? projectConfig(client, root) : userConfig(client, env);
        path = file.path;
        const entry = readEntry(file);
        if (!entry) return [];
        const gone = [entry.command, entry.args].flat().find(isMissingProgram);
        if (gone) return [warning(`${title}: ${path} names ${gone}, which is gone`, `Run \`${setup}\`.`)];
        const obstacles = obstaclesTo(client, { file, entry, project, root, env });
        if (obstacles.length > 0) return obstacles.map(({ cause, fix }) => warning(`${title}: ${path}\n${cause}`, fix));
        return [ok(`${title}: set up in ${path}`)];
      } catch (error) {
        return [warning(`${title}: ${path} cannot be read: ${messageOf(error)}`, "Correct the file.")];
      }
    };
    const findings = Object.entries(CLIENTS).flatMap(([id, client]) => [
      ...examine(id, client, false),
      ...(root !== undefined && client.projectFiles ? examine(id, client, true) : []),
    ]);
    return findings.length > 0 ? findings : [warning("none is set up", "Run `neurospec setup CLIENT`.")];
  },
};

function isMissingProgram(word: unknown, position: number): boolean {
  if (typeof word !== "string" || !isAbsolute(word)) return false;
  return (position === 0 || word.endsWith("neurospec.js")) && !existsSync(word);
}
