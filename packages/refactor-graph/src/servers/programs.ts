import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { relativeToRoot } from "@neurospec/base/paths";
import spawn from "cross-spawn";
import type { Environment } from "./server-kind.js";

const RUN_TIMEOUT_MS = 60_000;

/** The environment without the folders of `PATH` that belong to the project, whose programs must never run. */
export function withoutProject(env: Environment, root: string | undefined): Environment {
  const isPath = (name: string) => name.toUpperCase() === "PATH";
  const folders = (Object.entries(env).find(([name]) => isPath(name))?.[1] ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && (root === undefined || relativeToRoot(root, folder) === undefined));
  const others = Object.entries(env).filter(([name]) => !isPath(name));
  return { ...Object.fromEntries(others), PATH: folders.join(delimiter), RUSTUP_AUTO_INSTALL: "0" };
}

/** Every program of this name on `PATH`, in order. */
export function onPath(name: string, env: Environment): string[] {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  const paths = (env.PATH ?? "").split(delimiter).flatMap((folder) => endings.map((end) => join(folder, name + end)));
  return [...new Set(paths)].filter((path) => isAbsolute(path) && isFile(path));
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What a program prints, or `undefined` if it fails. By default it runs outside the project, away from its settings. */
export function outputOf(
  program: string,
  args: string[],
  env: Environment,
  cwd: string = tmpdir(),
): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const child = spawn(program, args, {
      cwd,
      env,
      stdio: ["ignore", "pipe", "ignore"],
      timeout: RUN_TIMEOUT_MS,
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    child.stdout?.on("data", (chunk) => chunks.push(chunk));
    child.on("error", () => resolve(undefined));
    child.on("close", (status) => resolve(status === 0 ? Buffer.concat(chunks) : undefined));
  });
}

export function succeedsWith(...args: string[]): (program: string, env: Environment) => Promise<boolean> {
  return async (program, env) => (await outputOf(program, args, env)) !== undefined;
}
