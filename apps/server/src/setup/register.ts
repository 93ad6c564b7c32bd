import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { realPath, relativeToRoot } from "@neurospec/base/paths";
import type { StateFolders } from "@neurospec/base/state-folders";
import { configVariables } from "@neurospec/mcp-manager";
import type { Client } from "./clients.js";
import { type Change, type ConfigFile, saveEntry, snippetOf } from "./config-file.js";
import { entryFor, type Wishes } from "./entry.js";
import { thisInstallation } from "./installation.js";

export interface SetupRequest {
  client: Client;
  /** The project, if one was detected. */
  root: string | undefined;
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
  const { client, root, project, print } = request;
  const file = project && root !== undefined ? projectConfig(client, root) : userConfig(client, env);
  const wishes: Wishes = {
    installation: thisInstallation(env),
    root: project && client.hidesProject ? root : undefined,
    variables: [...new Set(configVariables({ root }).map(({ name }) => name))],
    stateFolder: env.NEUROSPEC_HOME && resolve(env.NEUROSPEC_HOME),
  };
  const status = print ? "printed" : await saveEntry(file, folders, (old) => entryFor(client, wishes, old));
  const config = snippetOf(file, entryFor(client, wishes));
  return { client: client.title, file: file.path, status, config, notes: notesOn(request, wishes) };
}

function userConfig({ userFiles, section }: Client, env: NodeJS.ProcessEnv): ConfigFile {
  const path = resolve(existingOrLast(userFiles({ home: homedir(), env, platform: process.platform })));
  // Such a file tends to gather tokens.
  return { path, section, mode: 0o600 };
}

function projectConfig({ title, projectFiles, section }: Client, root: string): ConfigFile {
  if (!projectFiles) throw invalidArgument(`${title} has no config file for a project.`, "Leave out --project.");
  const path = existingOrLast(projectFiles.map((name) => join(root, name)));
  if (relativeToRoot(root, realPath(path)) !== undefined) return { path, section };
  throw new NeuroSpecError("outside_root", `${path} is a link that leads out of the project.`, {
    hint: "Remove the link, or leave out --project.",
  });
}

function existingOrLast(paths: string[]): string {
  return paths.find((path) => existsSync(path)) ?? paths.at(-1) ?? "";
}

function notesOn({ client, project }: SetupRequest, { installation, variables }: Wishes): string[] {
  const names = variables.join(", ");
  const aboutVariables =
    client.reference || client.variableListKey
      ? `For mcp.json, ${client.title} passes on ${names} from its own environment.`
      : `mcp.json needs ${names}. ${client.title} cannot pass variables on, so set them in the entry's env.`;
  return [
    variables.length > 0 && aboutVariables,
    client.hidesProject &&
      !project &&
      `${client.title} may not say which project is open. Tell the agent its folder, or add "--root", "DIR" to the entry's args.`,
    project && "The entry has this machine's paths, so others who share the file must run setup too.",
    installation.temporary &&
      "This copy of NeuroSpec is in a package manager's cache, which may be emptied. Install it, and run setup again.",
  ].filter((note) => note !== false && note !== undefined);
}
