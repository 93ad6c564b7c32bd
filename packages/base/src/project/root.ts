import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { NeuroSpecError } from "../errors.js";

export interface RootSources {
  /** The value of `--root`. */
  flag?: string;
  env: NodeJS.ProcessEnv;
  /** The folders that the MCP client has open. */
  clientRoots?(): Promise<string[]>;
  cwd: string;
}

/** Finds the default project. Only entry points call this; libraries are given their root. */
export async function detectRoot({ flag, env, clientRoots, cwd }: RootSources): Promise<string> {
  if (flag) return realFolder(resolve(cwd, toPath(flag)));
  const detected = env.CLAUDE_PROJECT_DIR || (await clientRoots?.())?.[0] || findGitRoot(cwd) || cwd;
  const root = realFolder(resolve(cwd, toPath(detected)));
  if (dirname(root) === root || isHome(root)) {
    throw new NeuroSpecError("no_project_root", `The detected folder, ${root}, is too broad to be a project.`, {
      hint: "Pass the project's folder as project_root_path, or start NeuroSpec with --root DIR.",
    });
  }
  return root;
}

/** The project, or `undefined` where none can be detected, for work that can do without one. */
export async function optionalRoot(root: () => Promise<string>): Promise<string | undefined> {
  try {
    return await root();
  } catch (error) {
    if (error instanceof NeuroSpecError && error.code === "no_project_root") return undefined;
    throw error;
  }
}

/** A root from a call's arguments. A relative one starts from the default project. */
export async function resolveGivenRoot(given: string, defaultRoot: () => Promise<string>): Promise<string> {
  const path = toPath(given);
  return realFolder(isAbsolute(path) ? path : resolve(await defaultRoot(), path.replaceAll("\\", "/")));
}

/** The nearest folder at or above `folder` that holds a `.git`. */
export function findGitRoot(folder: string): string | undefined {
  for (let current = resolve(folder); ; current = dirname(current)) {
    if (existsSync(join(current, ".git"))) return current;
    if (dirname(current) === current) return undefined;
  }
}

/** The real path of a folder, so that every route to one project gives one root. */
export function realFolder(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    const cause = existsSync(path) ? "is not a folder" : "does not exist";
    throw new NeuroSpecError("invalid_root", `The project root ${path} ${cause}.`, {
      hint: "Give the absolute path of the project's folder.",
    });
  }
  return realpathSync.native(path);
}

function isHome(folder: string): boolean {
  return existsSync(homedir()) && realpathSync.native(homedir()) === folder;
}

function toPath(location: string): string {
  if (location.startsWith("file://")) return fileURLToPath(location);
  return location.replace(/^~(?=$|[\\/])/, () => homedir());
}
