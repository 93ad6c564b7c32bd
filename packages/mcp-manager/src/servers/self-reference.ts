// A config copied from a client lists the host too. Starting that entry would start it again, without end.
import type { ServerEntry } from "../config/entry.js";
import type { Settings } from "../options.js";

const MARKER = "MCP_MANAGER_HOSTS";
const LAUNCHER = /^(-.*|\/[a-z]|node|npx|npm|pnpm|pnpx|yarn|bunx?|cmd|env|dlx|exec)$/;

/** Whether the entry plainly runs the host. A disguised one is recognised by its handshake. */
export function runsHost({ command = "", args = [] }: ServerEntry, { host }: Settings): boolean {
  const programs = [command, ...args].map((word) =>
    (/^(-|\/[a-z]$)/i.test(word) ? word : word.replace(/^.*[\\/]/, ""))
      .replace(/(\.(js|cmd|exe|git)|@[^@]*)$/i, "")
      .toLowerCase(),
  );
  return programs.find((program) => !LAUNCHER.test(program)) === host.name.toLowerCase();
}

/** The variable that tells a child which hosts it runs under. */
export function hostMarker({ env, host }: Settings): Record<string, string> {
  return { [MARKER]: [env[MARKER], host.name].filter(Boolean).join(",") };
}

export function runsUnderItself({ env, host }: Settings): boolean {
  return env[MARKER]?.split(",").includes(host.name) ?? false;
}
