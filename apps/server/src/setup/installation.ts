import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { realPath } from "@neurospec/base/paths";
import which from "which";

/** How to start this copy of NeuroSpec. Both paths are absolute, because a desktop client has another `PATH`. */
export interface Installation {
  node: string;
  script: string;
  /** It lies in the cache of `npx` or `pnpm dlx`, which may be emptied. */
  temporary: boolean;
}

/** Folders on `PATH` that last for one shell or one command. */
const FLEETING = /fnm_multishells|node_modules|[\\/]xfs-/;

export function thisInstallation({ PATH = "" }: NodeJS.ProcessEnv): Installation {
  const script = fileURLToPath(new URL("../../bin/neurospec.js", import.meta.url));
  // Homebrew's link outlives an upgrade of Node, and the versioned file behind it does not.
  const nodes = which.sync("node", { path: PATH, all: true, nothrow: true }) ?? [];
  const link = nodes.find((path) => isAbsolute(path) && !FLEETING.test(path) && realPath(path) === process.execPath);
  return { node: link ?? process.execPath, script, temporary: /[\\/](_npx|dlx)[\\/]/.test(script) };
}
