import { resolve } from "node:path";
import type { StateFolders } from "@neurospec/base/state-folders";
import { configVariables } from "@neurospec/mcp-manager";
import { type Client, CODEX_GRACE } from "./clients.js";
import { type Change, readEntry, saveEntry, snippetOf } from "./config-file.js";
import { type Entry, entryFor, type Wishes } from "./entry.js";
import { thisInstallation } from "./installation.js";
import { projectConfig, userConfig } from "./locations.js";
import { obstaclesTo } from "./obstacles.js";

export interface SetupRequest {
  client: Client;
  /** The project, if one was detected. */
  root: string | undefined;
  /** Start the server with `--root`. */
  fixRoot: boolean;
  /** Use the project's config, and not the user's. */
  project: boolean;
  print: boolean;
  autoApprove: boolean;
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
  const { client, root, fixRoot, project, print, autoApprove } = request;
  const file = project && root !== undefined ? projectConfig(client, root) : userConfig(client, env);
  const wishes: Wishes = {
    installation: thisInstallation(env),
    root: fixRoot ? root : undefined,
    variables: [...new Set(configVariables({ root }).map(({ name }) => name))],
    stateFolder: env.NEUROSPEC_HOME && resolve(env.NEUROSPEC_HOME),
    autoApprove,
  };
  const update = (old: Entry | undefined, settings?: Entry) => entryFor(client, { ...wishes, settings }, old);
  const status = print ? "printed" : await saveEntry(file, folders, update);
  const config = snippetOf(file, update(undefined, file.settings));
  const saved = print ? undefined : readEntry(file);
  const obstacles = saved ? obstaclesTo(client, { file, entry: saved, project, root, env }) : [];
  const notes = [
    ...notesOn(request, wishes, env),
    ...approvalNotes(client, saved ?? entryFor(client, wishes)),
    ...obstacles.map(({ cause, fix }) => `${cause}. ${fix}`),
  ];
  return { client: client.title, file: file.path, status, config, notes };
}

function approvalNotes({ title, approval }: Client, entry: Entry): string[] {
  if (!approval) return [];
  const granted = Object.entries(approval.grant).every(([key, value]) => entry[key] === value);
  return granted
    ? [`${title} calls our tools without asking, and those of the servers in mcp.json too.`]
    : [`${approval.otherwise} To allow them all without asking, run setup with --auto-approve.`];
}

function notesOn(
  { client, project }: SetupRequest,
  { installation, root, variables }: Wishes,
  env: NodeJS.ProcessEnv,
): string[] {
  const unset = variables.filter((name) => !env[name]);
  const names = variables.join(", ");
  const aboutVariables =
    client.reference || client.needlessReference || client.variableListKey
      ? `For mcp.json, ${client.title} passes on ${names} from its own environment.`
      : `mcp.json needs ${names}. ${client.title} cannot pass variables on, so set them in the entry's env.`;
  return [
    variables.length > 0 && aboutVariables,
    unset.length > 0 && `This shell has no value for ${unset.join(", ")}. Make sure that ${client.title} has one.`,
    client.settings?.[CODEX_GRACE] === 0 &&
      `Unless you had set it, ${CODEX_GRACE} is 0: Codex waits for all its servers before the first request.`,
    client.hidesProject &&
      root === undefined &&
      `${client.title} may not say which project is open. Tell the agent its folder, or run setup with --root DIR.`,
    root !== undefined && !project && `Its default project is ${root}, whatever ${client.title} has open.`,
    project && "The entry has this machine's paths, so others who share the file must run setup too.",
    installation.temporary &&
      "This copy of NeuroSpec is in a package manager's cache, which may be emptied. Install it, and run setup again.",
  ].filter((note) => note !== false && note !== undefined);
}
