// How well each language of a project is understood, and what would raise that.
import type { StateFolders } from "@neurospec/base/state-folders";
import { CodeIndex, type UpdateOptions } from "@neurospec/core-index";
import { languageTitleOf } from "@neurospec/core-index/syntax";
import { languageOf } from "../../languages/languages.js";
import type { LanguageServer } from "../../languages/server.js";
import type { Environment } from "../../project/programs.js";
import { Snapshot } from "../../project/snapshot.js";
import { findProgram } from "./installed.js";
import { ServerPool } from "./pool.js";

export interface LanguageTier {
  language: string;
  files: number;
  /** `parsed` gives search and outlines, `resolved` adds impact and renames, and `exact` has a server behind those. */
  tier: "parsed" | "resolved" | "exact";
  /** The server that makes it exact, or that would. */
  server?: string;
  /** The command that installs that server, if it is missing and not turned off. */
  install?: string;
  /** Why that server cannot load the project, if it is installed. */
  obstacle?: string;
}

type Standing = Omit<LanguageTier, "language" | "files">;

/**
 * The languages of a project, with the most files first. It updates the project's index.
 *
 * @example
 * const tiers = await languageTiers({ root: ".", folders: stateFolders(process.env), env: process.env });
 */
export async function languageTiers(
  { root, folders, env }: { root: string; folders: StateFolders; env: Environment },
  options: UpdateOptions = {},
): Promise<LanguageTier[]> {
  const index = new CodeIndex({ root, folders });
  const pool = new ServerPool(index.root, env);
  try {
    const snapshot = await Snapshot.take(index, options);
    const languages = new Map<string, { files: number; path: string }>();
    for (const { path, skipped } of snapshot.files) {
      const title = skipped ? undefined : languageTitleOf(path);
      if (title) languages.set(title, { files: (languages.get(title)?.files ?? 0) + 1, path });
    }
    const standings = new Map<LanguageServer, Promise<Standing>>();
    const standingAt = (path: string): Standing | Promise<Standing> => {
      const language = languageOf(path);
      const server = language?.server?.companions?.find(({ files }) => files.test(path)) ?? language?.server;
      if (!server) return { tier: language ? "resolved" : "parsed" };
      const standing = standings.get(server) ?? standingWith(server, pool, snapshot);
      standings.set(server, standing);
      return standing;
    };
    const tiers = Array.from(languages, async ([language, { files, path }]) => ({
      language,
      files,
      ...(await standingAt(path)),
    }));
    return (await Promise.all(tiers)).sort((a, b) => b.files - a.files);
  } finally {
    await Promise.all([pool.stop(), index.close()]);
  }
}

async function standingWith(server: LanguageServer, pool: ServerPool, snapshot: Snapshot): Promise<Standing> {
  const { name, install, override } = server;
  const program = await findProgram(server, pool.env);
  if (!program) return { tier: "resolved", server: name, install: pool.env[override] ? undefined : install };
  const obstacle = await pool.obstacleTo(server, program, snapshot);
  return { tier: obstacle ? "resolved" : "exact", server: name, obstacle };
}
