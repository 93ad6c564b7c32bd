import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { languageServers, Refactorer, type RefactorerOptions, type RenameRequest } from "@neurospec/refactor-graph";
import { type Files, scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, type TestContext } from "vitest";

/** These start slowly, so they are off unless a test asks for one with `withServer`. */
const ON_REQUEST = { NEUROSPEC_JDTLS: "off", NEUROSPEC_CLANGD: "off", NEUROSPEC_VUE: "off", NEUROSPEC_SVELTE: "off" };

/** Turns every language server off. */
export const SYNTAX_ONLY: Record<string, string> = {
  ...ON_REQUEST,
  NEUROSPEC_TYPESCRIPT: "off",
  NEUROSPEC_RUST_ANALYZER: "off",
  NEUROSPEC_PYRIGHT: "off",
  NEUROSPEC_GOPLS: "off",
};

const servers = await languageServers(process.env);

/** Skips a test, and says why, when its language server is missing. Where `REQUIRE_SERVERS` names it, that fails. */
export function needs(name: string, { skip }: TestContext): void {
  const { program, install } = servers.find((server) => server.name === name) ?? {};
  if (process.env.REQUIRE_SERVERS?.split(",").includes(name)) expect(program, `${name} is required`).toBeDefined();
  if (!program) process.stderr.write(`Skipped a test that needs ${name}. To run it: ${install}\n`);
  skip(!program, `needs ${name}`);
}

/** Like `needs`, for a server that is off by default. Gives the settings that turn it on and wait for it. */
export function withServer(name: string, context: TestContext): Record<string, string> {
  needs(name, context);
  const { override = "", program = "" } = servers.find((server) => server.name === name) ?? {};
  return { [override]: program, NEUROSPEC_SERVER_WAIT: "600" };
}

export function refactorerAt(root: string, options: Partial<RefactorerOptions> = {}): Refactorer {
  const state = scratchFolder();
  const env = { ...process.env, ...ON_REQUEST, ...options.env };
  const refactorer = new Refactorer({ root, folders: { cache: state, data: state }, ...options, env });
  onTestFinished(() => refactorer.close());
  return refactorer;
}

export function project(files: Files, env: Record<string, string> = {}): Refactorer {
  return refactorerAt(scratchFolder(files), { env });
}

/** Every file under a folder. Latin-1 keeps each byte apart. */
export function contents(root: string, encoding: BufferEncoding = "utf8"): Record<string, string> {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll("\\", "/"), readFileSync(path, encoding)]),
  );
}

/** In a marked project, `«old»` is to be renamed, and `«old|text»` is to become that text. The first mark is the cursor. */
const MARK = /«([^|»]+)(?:\|([^»]+))?»/g;

function unmark(marked: Record<string, string>, newName?: string): Record<string, string> {
  const replace = (_mark: string, old: string, text?: string) => (newName === undefined ? old : (text ?? newName));
  return Object.fromEntries(Object.entries(marked).map(([path, text]) => [path, text.replace(MARK, replace)]));
}

function requestFor(marked: Record<string, string>, newName: string): RenameRequest {
  const [path = "", text = ""] = Object.entries(marked).find(([, content]) => content.includes("«")) ?? [];
  const [before = "", symbol = ""] = text.split(/[«|»]/);
  return { symbol, newName, path, line: before.split("\n").length };
}

/** Renames the first marked name, expects exactly the marked changes, and then that undo restores everything. */
export async function checkRename(
  newName: string,
  marked: Record<string, string>,
  env: Record<string, string> = {},
): Promise<void> {
  const refactorer = project(unmark(marked), env);
  const { refusal, id = "", unverified } = await refactorer.rename(requestFor(marked, newName));
  expect(refusal, JSON.stringify(unverified)).toBeUndefined();
  expect(contents(refactorer.root)).toEqual(unmark(marked, newName));
  await refactorer.undo(id);
  expect(contents(refactorer.root)).toEqual(unmark(marked));
}

/** Expects the first marked name to be used on exactly the other marked lines, with no other line in doubt. */
export async function checkUses(marked: Record<string, string>, env: Record<string, string>, symbol?: string) {
  const { newName, ...query } = requestFor(marked, "");
  const impact = await project(unmark(marked), env).impact({ ...(symbol ? { symbol } : query), depth: 1 });
  const linesOf = (places: { path: string; line: number }[]) =>
    new Set(places.map(({ path, line }) => `${path}:${line}`));
  const marks = Object.entries(marked).flatMap(([path, text]) =>
    Array.from(text.matchAll(MARK), ({ index }) => ({ path, line: text.slice(0, index).split("\n").length })),
  );
  expect(impact.unverified.filter(({ path, line }) => path !== query.path || line !== query.line)).toEqual([]);
  expect(linesOf(impact.dependants)).toEqual(linesOf(marks.slice(symbol ? 0 : 1)));
}

/** Expects a refusal or an error with this code, and that nothing has changed. */
export async function checkRefusal(
  code: string,
  newName: string,
  marked: Record<string, string>,
  env: Record<string, string> = {},
): Promise<void> {
  const refactorer = project(unmark(marked), env);
  const refusal = await refactorer.rename(requestFor(marked, newName)).then(
    (result) => result.refusal,
    (error) => error,
  );
  expect(refusal?.code ?? "applied", refusal?.message).toBe(code);
  expect(contents(refactorer.root)).toEqual(unmark(marked));
}
