// Which language servers are installed.
import { LANGUAGES } from "../../languages/languages.js";
import type { LanguageServer } from "../../languages/server.js";
import { type Environment, withoutProject } from "../../project/programs.js";

export interface LanguageServerStatus {
  name: string;
  language: string;
  /** The program that would be started. It is absent when none works. */
  program?: string;
  /** How to get it. */
  install: string;
  /** The variable that names another program, or turns this server `off`. */
  override: string;
}

/**
 * Says which language servers can be used, and how to install the others. It starts none.
 *
 * @example
 * const missing = (await languageServers(process.env)).filter(({ program }) => !program);
 */
export function languageServers(env: Environment): Promise<LanguageServerStatus[]> {
  const statusOf = async (language: string, server: LanguageServer) => {
    const { name, install, override } = server;
    return { name, language, program: await findProgram(server, withoutProject(env, undefined)), install, override };
  };
  const main = LANGUAGES.flatMap(({ title, server }) => (server ? statusOf(title, server) : []));
  const companions = LANGUAGES.flatMap(({ server }) => server?.companions ?? []);
  return Promise.all([...main, ...companions.map((each) => statusOf(each.title, each))]);
}

export async function findProgram(server: LanguageServer, env: Environment): Promise<string | undefined> {
  const chosen = env[server.override];
  if (chosen === "off") return undefined;
  for (const program of chosen ? [chosen] : server.candidates(env)) {
    if (await server.probe(program, env)) return program;
  }
  return undefined;
}
