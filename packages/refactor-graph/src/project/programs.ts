import { tmpdir } from "node:os";
import { delimiter, isAbsolute } from "node:path";
import { relativeToRoot } from "@neurospec/base/paths";
import spawn from "cross-spawn";
import which from "which";

const RUN_TIMEOUT_MS = 60_000;

/** The variables that programs are found by and started with. */
export type Environment = Record<string, string | undefined>;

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
export function onPath(name: string, { PATH = "" }: Environment): string[] {
  const found = PATH ? (which.sync(name, { path: PATH, all: true, nothrow: true }) ?? []) : [];
  // On Windows it also looks in the working folder, which may be the project.
  return found.filter((path) => PATH.split(delimiter).some((folder) => path.startsWith(folder)));
}

/** Runs a program, by default outside the project and so away from its settings. `output` is absent if it fails. */
export function run(
  program: string,
  args: string[],
  env: Environment,
  cwd: string = tmpdir(),
): Promise<{ output?: Buffer; errors: string }> {
  return new Promise((resolve) => {
    const options = { cwd, env, timeout: RUN_TIMEOUT_MS, windowsHide: true };
    const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    const chunks: Buffer[] = [];
    let errors = "";
    child.stdout?.on("data", (chunk) => chunks.push(chunk));
    child.stderr?.on("data", (chunk) => {
      errors += chunk;
    });
    child.on("error", ({ message }) => resolve({ errors: message }));
    child.on("close", (status) => resolve({ output: status === 0 ? Buffer.concat(chunks) : undefined, errors }));
  });
}

export async function outputOf(...command: Parameters<typeof run>): Promise<Buffer | undefined> {
  return (await run(...command)).output;
}

export function succeedsWith(...args: string[]): (program: string, env: Environment) => Promise<boolean> {
  return async (program, env) => (await outputOf(program, args, env)) !== undefined;
}

/** Runs git in a folder without letting it write there, or start a program that the repository's settings name. */
export function git(folder: string, env: Environment, ...args: string[]): ReturnType<typeof run> {
  const [program = "git"] = onPath("git", env);
  const settings = ["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "diff.autoRefreshIndex=false"];
  return run(program, [...settings, ...args], { ...env, LC_ALL: "C" }, folder);
}
