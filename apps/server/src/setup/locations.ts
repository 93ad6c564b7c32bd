import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { realPath, relativeToRoot } from "@neurospec/base/paths";
import type { Client } from "./clients.js";
import type { ConfigFile } from "./config-file.js";

export function userConfig({ userFiles, section, settings }: Client, env: NodeJS.ProcessEnv): ConfigFile {
  const path = resolve(existingOrLast(userFiles({ home: homedir(), env, platform: process.platform })));
  // Such a file tends to gather tokens.
  return { path, section, settings, mode: 0o600 };
}

export function projectConfig({ title, projectFiles, section, settings }: Client, root: string): ConfigFile {
  if (!projectFiles) throw invalidArgument(`${title} has no config file for a project.`, "Leave out --project.");
  const path = existingOrLast(projectFiles.map((name) => join(root, name)));
  if (relativeToRoot(root, realPath(path)) !== undefined) return { path, section, settings };
  throw new NeuroSpecError("outside_root", `${path} is a link that leads out of the project.`, {
    hint: "Remove the link, or leave out --project.",
  });
}

function existingOrLast(paths: string[]): string {
  return paths.find((path) => existsSync(path)) ?? paths.at(-1) ?? "";
}
