// The build that a benchmark measures: this checkout, or the built one that `--product` names, such as a release.
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type * as RefactorGraph from "@neurospec/refactor-graph";
import { scratchFolder } from "../harness/scratch.js";

export const THIS_CHECKOUT: string = fileURLToPath(new URL("../../..", import.meta.url));

export function importPackage<Package>(checkout: string, name: string): Promise<Package> {
  return import(pathToFileURL(resolve(checkout, "packages", name, "dist/index.js")).href);
}

export function commandOf(checkout: string): string {
  return join(resolve(checkout), "apps/server/bin/neurospec.js");
}

/** The settings that turn every language server off. */
export async function withoutServers(checkout: string): Promise<Record<string, string>> {
  const { languageServers } = await importPackage<typeof RefactorGraph>(checkout, "refactor-graph");
  return Object.fromEntries((await languageServers({})).map(({ override }) => [override, "off"]));
}

export async function openRefactorer(
  checkout: string,
  root: string,
  hasServers: boolean,
): Promise<RefactorGraph.Refactorer> {
  const { Refactorer } = await importPackage<typeof RefactorGraph>(checkout, "refactor-graph");
  const env = { ...process.env, ...(hasServers ? {} : await withoutServers(checkout)) };
  return new Refactorer({ root, env, folders: { cache: scratchFolder(), data: scratchFolder() } });
}

/** Another checkout has an error class of its own, so `instanceof` cannot tell a refusal from a crash. */
export function failureOf(error: Error & { code?: string }): { code: string; message: string } {
  return error.code ? { code: error.code, message: error.message } : { code: "crash", message: `${error.stack}` };
}
