// The MCP clients that `neurospec setup` knows. Adding one is one entry in this table.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

export interface Machine {
  home: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

export interface Client {
  title: string;
  /** The first that exists is edited, or else the last is created. */
  userFiles(machine: Machine): string[];
  /** Likewise, relative to the project. */
  projectFiles?: string[];
  /** The key that holds the servers. */
  section: string;
  /** What a new entry gets besides its command. */
  defaults?: Record<string, unknown>;
  /** What the top of the file gets, where it has no value. */
  settings?: Record<string, unknown>;
  /** For a client that may go on without our tools: whether our entry and the top of its file make it wait for them. */
  waitsForUs?(entry: Record<string, unknown>, settings: Record<string, unknown>): boolean;
  /** What makes it call our tools without asking, and what a user who has not chosen that should know. */
  approval?: { grant: Record<string, unknown>; otherwise: string };
  /** The setting that limits one call, and how many of its units make a second. */
  timeout?: { key: string; perSecond: number };
  /** The longest hold that is safe whatever the timeout is. */
  longestHold?: number;
  /** `command` is a list that holds the arguments too. */
  commandIsList?: boolean;
  /** Default: `env`. */
  envKey?: string;
  /** How the config refers to a variable of the client's own environment. */
  reference?(name: string): string;
  /** Likewise, for a client that passes on its whole environment, and that such a reference can only harm. */
  needlessReference?(name: string): string;
  /** The variables that NeuroSpec itself needs, and that the client withholds unless they are listed. */
  stripped?: string[];
  /** The key that lists the variables to pass on, for a client that has no references. */
  variableListKey?: string;
  /** It neither tells a server about the open project nor surely starts it there. */
  hidesProject?: boolean;
}

const MILLISECONDS = { key: "timeout", perSecond: 1000 };
const SECONDS = { key: "timeout", perSecond: 1 };
const envReference = (name: string) => `\${env:${name}}`;

/** How long Codex's first request waits for servers. With 0, each has its own start-up timeout. */
export const CODEX_GRACE = "mcp_optional_startup_grace_ms";
/** Below this, a busy machine or an eager server makes us miss Codex's first request. */
const ENOUGH_GRACE_MS = 10_000;

/** What opens a browser, finds the user's folders and sets NeuroSpec's options. None holds a secret. */
const OWN_VARIABLES = [
  "BROWSER DISPLAY WAYLAND_DISPLAY XAUTHORITY DBUS_SESSION_BUS_ADDRESS WSL_DISTRO_NAME WSL_INTEROP",
  "XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_CONFIG_DIRS XDG_DATA_DIRS XDG_CURRENT_DESKTOP XDG_RUNTIME_DIR",
  "NEUROSPEC_HOME NEUROSPEC_SERVER_WAIT NEUROSPEC_TYPESCRIPT NEUROSPEC_RUST_ANALYZER NEUROSPEC_PYRIGHT",
  "NEUROSPEC_GOPLS NEUROSPEC_JDTLS NEUROSPEC_CLANGD NEUROSPEC_VUE NEUROSPEC_SVELTE",
].flatMap((names) => names.split(" "));

export const CLIENTS: Record<string, Client> = {
  "claude-code": {
    title: "Claude Code",
    userFiles: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR || home, ".claude.json")],
    projectFiles: [".mcp.json"],
    section: "mcpServers",
    defaults: { type: "stdio" },
    timeout: MILLISECONDS,
    // At 120 seconds it moves the call to the background, and the model goes on without the answer.
    longestHold: 110,
    // Without a default, an unset variable would arrive as the placeholder's own text.
    reference: (name) => `\${${name}:-}`,
  },
  "claude-desktop": {
    title: "Claude Desktop",
    userFiles: (machine) =>
      [...packagedSettings(machine, "Claude"), appSettings(machine)].map((folder) =>
        join(folder, "Claude/claude_desktop_config.json"),
      ),
    section: "mcpServers",
    hidesProject: true,
  },
  cursor: {
    title: "Cursor",
    userFiles: ({ home }) => [join(home, ".cursor/mcp.json")],
    projectFiles: [".cursor/mcp.json"],
    section: "mcpServers",
    reference: envReference,
  },
  vscode: {
    title: "VS Code",
    userFiles: (machine) => [join(appSettings(machine), "Code/User/mcp.json")],
    projectFiles: [".vscode/mcp.json"],
    section: "servers",
    defaults: { type: "stdio" },
    longestHold: 540,
    reference: envReference,
  },
  codex: {
    title: "Codex",
    userFiles: ({ home, env }) => [join(env.CODEX_HOME || join(home, ".codex"), "config.toml")],
    projectFiles: [".codex/config.toml"],
    section: "mcp_servers",
    // The first list of tools waits for eager servers, which takes nearly all of the default 10 seconds at worst.
    defaults: { startup_timeout_sec: 30 },
    // `required = true` would wait for us alone, but Codex would then not start at all once Node or NeuroSpec moved.
    settings: { [CODEX_GRACE]: 0 },
    waitsForUs: ({ required }, { [CODEX_GRACE]: grace }) =>
      required === true || grace === 0 || Number(grace) >= ENOUGH_GRACE_MS,
    approval: {
      grant: { default_tools_approval_mode: "approve" },
      otherwise: "Codex asks before a tool that can destroy something, such as a rename, and `codex exec` cancels it.",
    },
    timeout: { key: "tool_timeout_sec", perSecond: 1 },
    stripped: OWN_VARIABLES,
    variableListKey: "env_vars",
  },
  gemini: {
    title: "Gemini CLI",
    userFiles: ({ home, env }) => [join(env.GEMINI_CLI_HOME || home, ".gemini/settings.json")],
    projectFiles: [".gemini/settings.json"],
    section: "mcpServers",
    approval: {
      grant: { trust: true },
      otherwise: "Gemini CLI asks before each of our tools, and `gemini -p` offers none of them.",
    },
    timeout: MILLISECONDS,
    reference: (name) => `\${${name}}`,
  },
  cline: {
    title: "Cline",
    userFiles: ({ home, env }) => {
      const data = env.CLINE_DATA_DIR || join(env.CLINE_DIR || join(home, ".cline"), "data");
      return [env.CLINE_MCP_SETTINGS_PATH || join(data, "settings/cline_mcp_settings.json")];
    },
    section: "mcpServers",
    timeout: SECONDS,
    reference: envReference,
    hidesProject: true,
  },
  windsurf: {
    title: "Windsurf",
    userFiles: ({ home }) => [join(home, ".codeium/windsurf/mcp_config.json")],
    section: "mcpServers",
    reference: envReference,
    hidesProject: true,
  },
  zed: {
    title: "Zed",
    userFiles: (machine) => [
      join((machine.platform === "darwin" ? xdgConfig : appSettings)(machine), "zed/settings.json"),
    ],
    projectFiles: [".zed/settings.json"],
    section: "context_servers",
    timeout: SECONDS,
    hidesProject: true,
  },
  opencode: {
    title: "opencode",
    userFiles: (machine) =>
      ["opencode.jsonc", "opencode.json"].map((name) => join(xdgConfig(machine), "opencode", name)),
    projectFiles: ["opencode.jsonc", "opencode.json"],
    section: "mcp",
    defaults: { type: "local" },
    timeout: MILLISECONDS,
    commandIsList: true,
    envKey: "environment",
    needlessReference: (name) => `{env:${name}}`,
  },
};

function appSettings(machine: Machine): string {
  const { home, env, platform } = machine;
  if (platform === "win32") return env.APPDATA || join(home, "AppData/Roaming");
  return platform === "darwin" ? join(home, "Library/Application Support") : xdgConfig(machine);
}

/** Windows gives an MSIX app a private `%APPDATA%`, whose files hide those of the shared one. */
function packagedSettings({ home, env, platform }: Machine, app: string): string[] {
  const packages = join(env.LOCALAPPDATA || join(home, "AppData/Local"), "Packages");
  if (platform !== "win32" || !existsSync(packages)) return [];
  const installed = readdirSync(packages).filter((name) => name.startsWith(`${app}_`));
  return installed.map((name) => join(packages, name, "LocalCache/Roaming"));
}

function xdgConfig({ home, env }: Machine): string {
  return env.XDG_CONFIG_HOME || join(home, ".config");
}
