import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";

export interface StateFolders {
  /** What can be rebuilt, and so may be deleted at any time. */
  cache: string;
  /** What belongs to the user. */
  data: string;
  /** Where other programs keep their settings, if the user has chosen that. Git's global ignore file is there. */
  config?: string;
}

/** Where NeuroSpec keeps its state. Entry points call this with `process.env` and pass the result to libraries. */
export function stateFolders(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): StateFolders {
  return { ...ownFolders(env, platform), ...(env.XDG_CONFIG_HOME && { config: env.XDG_CONFIG_HOME }) };
}

function ownFolders(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): StateFolders {
  if (env.NEUROSPEC_HOME)
    return { cache: resolve(env.NEUROSPEC_HOME, "cache"), data: resolve(env.NEUROSPEC_HOME, "data") };
  const home = homedir();
  const within = (cache: string, data: string) => ({ cache: join(cache, "neurospec"), data: join(data, "neurospec") });
  switch (platform) {
    case "win32":
      return within(env.LOCALAPPDATA || join(home, "AppData/Local"), env.APPDATA || join(home, "AppData/Roaming"));
    case "darwin":
      return within(join(home, "Library/Caches"), join(home, "Library/Application Support"));
    default:
      return within(env.XDG_CACHE_HOME || join(home, ".cache"), env.XDG_DATA_HOME || join(home, ".local/share"));
  }
}

/** A file name for the state that belongs to a path: readable, and different for `x/api` and `y/api`. */
export function stateName(path: string): string {
  const label = basename(path)
    .replace(/[^\w-]+/g, "_")
    .slice(0, 40);
  return `${label}-${createHash("sha256").update(path).digest("hex").slice(0, 16)}`;
}
