// What keeps a client from using an entry that is in place. `setup` and `doctor` both tell the user of these.
import { dirname, join } from "node:path";
import { isRecord } from "@neurospec/base/arguments";
import { realPath, relativeToRoot } from "@neurospec/base/paths";
import { CLIENTS, type Client, CODEX_GRACE } from "./clients.js";
import { type ConfigFile, readSettings } from "./config-file.js";
import { type Entry, ownReferences } from "./entry.js";
import { userConfig } from "./locations.js";

export interface Situation {
  /** The file that holds the entry. */
  file: ConfigFile;
  entry: Entry;
  /** It is the project's file, and not the user's. */
  project: boolean;
  root: string | undefined;
  env: NodeJS.ProcessEnv;
}

export interface Obstacle {
  cause: string;
  fix: string;
}

type Rule = (client: Client, situation: Situation) => Obstacle | undefined;

const RULES = new Map<Client | undefined, Rule[]>([
  [CLIENTS.codex, [codexDistrust, shortGrace, strippedVariables]],
  [CLIENTS.gemini, [geminiDistrust, expandedTwice]],
  [CLIENTS.opencode, [pastedValues]],
]);

export function obstaclesTo(client: Client, situation: Situation): Obstacle[] {
  return (RULES.get(client) ?? []).flatMap((rule) => rule(client, situation) ?? []);
}

function codexDistrust(client: Client, { project, root, env }: Situation): Obstacle | undefined {
  if (!project || root === undefined) return undefined;
  const { path } = userConfig(client, env);
  const projects = Object.entries(tableOf(settingsIn(path).projects));
  const levels = projects.map(([folder, settings]): Trust => [folder, tableOf(settings).trust_level === "trusted"]);
  if (isTrusted(root, levels)) return undefined;
  return {
    cause: `Codex ignores a project's entry until it trusts the project, and ${path} does not say that it does`,
    fix: `Start Codex in ${root} and trust the folder when it asks.`,
  };
}

function shortGrace(client: Client, situation: Situation): Obstacle | undefined {
  const { file, entry, env } = situation;
  const grace = settingsIn(file.path)[CODEX_GRACE] ?? settingsIn(userConfig(client, env).path)[CODEX_GRACE];
  if (client.waitsForUs?.(entry, { [CODEX_GRACE]: grace })) return undefined;
  return {
    cause: `Codex waits only ${grace ?? 1000} ms for a server, so its first request may lack our tools`,
    fix: grace === undefined ? runSetup("codex", situation) : `Set ${CODEX_GRACE} to 0.`,
  };
}

function strippedVariables({ stripped = [] }: Client, situation: Situation): Obstacle | undefined {
  const { entry, env } = situation;
  const passed = [entry.env_vars, Object.keys(tableOf(entry.env))].flat();
  const lost = stripped.filter((name) => env[name] && !passed.includes(name));
  if (lost.length === 0) return undefined;
  return { cause: `Codex does not pass on ${lost.join(", ")}`, fix: runSetup("codex", situation) };
}

function geminiDistrust(client: Client, { root, env }: Situation): Obstacle | undefined {
  const { path } = userConfig(client, env);
  const checksTrust = tableOf(tableOf(settingsIn(path).security).folderTrust).enabled !== false;
  if (root === undefined || !checksTrust || env.GEMINI_CLI_TRUST_WORKSPACE === "true") return undefined;
  const list = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(dirname(path), "trustedFolders.json");
  const levels = Object.entries(settingsIn(list)).map(
    ([folder, level]): Trust => [level === "TRUST_PARENT" ? dirname(folder) : folder, level !== "DO_NOT_TRUST"],
  );
  if (isTrusted(root, levels)) return undefined;
  return {
    cause: `Gemini CLI starts no server in a folder that it does not trust, and ${list} does not trust this one`,
    fix: `Start Gemini CLI in ${root} and trust the folder. For one run, set GEMINI_CLI_TRUST_WORKSPACE=true.`,
  };
}

// It expands a reference, and then whatever looks like one in the value.
function expandedTwice(client: Client, { entry, env }: Situation): Obstacle | undefined {
  const damaged = ownReferences(entry.env, client.reference).filter((name) =>
    /(?<!\\)\$[A-Za-z_{]/.test(env[name] ?? ""),
  );
  if (damaged.length === 0) return undefined;
  return {
    cause: `Gemini CLI takes the $ in the value of ${damaged.join(", ")} for a variable, and drops the word after it`,
    fix: "Where you start Gemini CLI, put a backslash before each $ in the value.",
  };
}

function pastedValues(client: Client, situation: Situation): Obstacle | undefined {
  const names = ownReferences(situation.entry.environment, client.needlessReference);
  if (names.length === 0) return undefined;
  return {
    cause: `opencode pastes ${names.join(", ")} into its config, where a quote or backslash makes the whole file invalid`,
    fix: runSetup("opencode", situation),
  };
}

function runSetup(id: string, { project }: Situation): string {
  return `Run \`neurospec setup ${id}${project ? " --project" : ""}\`.`;
}

type Trust = [folder: string, trusted: boolean];

/** The nearest listed folder decides. */
function isTrusted(root: string, levels: Trust[]): boolean {
  const around = levels.filter(([folder]) => relativeToRoot(realPath(folder), root) !== undefined);
  return around.sort(([a], [b]) => b.length - a.length)[0]?.[1] ?? false;
}

/** A file that cannot be read grants nothing. */
function settingsIn(path: string): Entry {
  try {
    return readSettings(path);
  } catch {
    return {};
  }
}

function tableOf(value: unknown): Entry {
  return isRecord(value) ? value : {};
}
