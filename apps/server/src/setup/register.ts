import { resolve } from "node:path";
import type { StateFolders } from "@neurospec/base/state-folders";
import { configVariables } from "@neurospec/mcp-manager";
import type { Client } from "./clients.js";
import { type Change, saveEntry, snippetOf } from "./config-file.js";
import { entryFor, type Wishes } from "./entry.js";
import { thisInstallation } from "./installation.js";
import { projectConfig, userConfig } from "./locations.js";

export interface SetupRequest {
  client: Client;
  /** The project, if one was detected. */
  root: string | undefined;
  /** Start the server with `--root`. */
  fixRoot: boolean;
  /** Use the project's config, and not the user's. */
  project: boolean;
  print: boolean;
}

export interface Registration {
  client: string;
  file: string;
  status: Change | "printed";
  /** The entry alone, in the file's syntax, without what the user has added to it. */
  config: string;
  /** What the user should know, or still do. */
  notes: string[];
}

export async function register(
  request: SetupRequest,
  folders: StateFolders,
  env: NodeJS.ProcessEnv,
): Promise<Registration> {
  const { client, root, fixRoot, project, print } = request;
  const file = project && root !== undefined ? projectConfig(client, root) : userConfig(client, env);
  const wishes: Wishes = {
    installation: thisInstallation(env),
    root: fixRoot ? root : undefined,
    variables: [...new Set(configVariables({ root }).map(({ name }) => name))],
    stateFolder: env.NEUROSPEC_HOME && resolve(env.NEUROSPEC_HOME),
  };
  const status = print ? "printed" : await saveEntry(file, folders, (old) => entryFor(client, wishes, old));
  const config = snippetOf(file, entryFor(client, wishes));
  return { client: client.title, file: file.path, status, config, notes: notesOn(request, wishes) };
}

function notesOn({ client, project }: SetupRequest, { installation, root, variables }: Wishes): string[] {
  const names = variables.join(", ");
  const aboutVariables =
    client.reference || client.variableListKey
      ? `For mcp.json, ${client.title} passes on ${names} from its own environment.`
      : `mcp.json needs ${names}. ${client.title} cannot pass variables on, so set them in the entry's env.`;
  return [
    variables.length > 0 && aboutVariables,
    client.hidesProject &&
      root === undefined &&
      `${client.title} may not say which project is open. Tell the agent its folder, or run setup with --root DIR.`,
    root !== undefined && !project && `Its default project is ${root}, whatever ${client.title} has open.`,
    project && "The entry has this machine's paths, so others who share the file must run setup too.",
    installation.temporary &&
      "This copy of NeuroSpec is in a package manager's cache, which may be emptied. Install it, and run setup again.",
  ].filter((note) => note !== false && note !== undefined);
}
