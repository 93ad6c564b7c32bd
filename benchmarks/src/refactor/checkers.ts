import { spawnSync } from "node:child_process";
import { scratchFolder } from "../harness/scratch.js";
import { typescriptErrors } from "./typescript-5.js";

/** A compiler that the rename did not consult. An error is a key that a rename does not change, a tab, and a message. */
export interface Checker {
  name: string;
  files: RegExp;
  errors(root: string): string[];
}

function outputOf(root: string, program: string, ...args: string[]): string {
  const env = { ...process.env, GOFLAGS: "-buildvcs=false", GOPROXY: "off", CGO_ENABLED: "0" };
  const { stdout, stderr, error } = spawnSync(program, args, { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (error) throw error;
  return stdout + stderr;
}

function mypyErrors(root: string): string[] {
  const flags = ["--check-untyped-defs", "--ignore-missing-imports", "--no-pretty", `--cache-dir=${scratchFolder()}`];
  const output = outputOf(root, "mypy", "--config-file=", ...flags, "--exclude=tests/.*/", "src", "tests");
  if (!/^(?:Success|Found .*checked)/m.test(output)) throw new Error(output);
  const errors = output.matchAll(/^(\S+:\d+): error: (.*?)(\[[\w-]+\])?$/gm);
  return Array.from(errors, ([, place, message, code]) => `${place} ${code}\t${message}`);
}

function goErrors(root: string): string[] {
  const errors = outputOf(root, "go", "test", "-gcflags=-e", "-vet=off", "-run=^$", "./...").matchAll(
    /^(\S+\.go:\d+):\d+: (.*)/gm,
  );
  return Array.from(errors, ([, place, message]) => `${place}\t${message}`);
}

const cargoTarget = scratchFolder();

function rustErrors(root: string): string[] {
  const targets = ["--workspace", "--lib", "--bins", "--tests", "--examples", "--all-features"];
  const flags = ["--offline", "--locked", "--keep-going", "--message-format=short", `--target-dir=${cargoTarget}`];
  const output = outputOf(root, "cargo", "check", ...targets, ...flags);
  if (!/^\s*Finished|could not compile/m.test(output)) throw new Error(output);
  const errors = output.matchAll(/^(\S+:\d+):\d+: error(\[\w+\])?: (.*)/gm);
  return Array.from(errors, ([, place, code = "", message]) => `${place} ${code}\t${message}`);
}

export const CHECKERS: Record<string, Checker> = {
  typescript: { name: "TypeScript 5", files: /\.tsx?$/, errors: typescriptErrors },
  rust: { name: "cargo check", files: /\.rs$/, errors: rustErrors },
  python: { name: "mypy", files: /\.py$/, errors: mypyErrors },
  go: { name: "go", files: /\.go$/, errors: goErrors },
};

export function newErrors(before: string[], after: string[]): string[] {
  const known = before.map((error) => error.split("\t")[0]);
  return after.filter((error) => {
    const index = known.indexOf(error.split("\t")[0]);
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}
