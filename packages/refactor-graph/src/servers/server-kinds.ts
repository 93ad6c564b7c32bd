import { gopls } from "./gopls.js";
import { withoutProject } from "./programs.js";
import { pyright } from "./pyright.js";
import { rustAnalyzer } from "./rust-analyzer.js";
import type { Environment, ServerKind } from "./server-kind.js";
import { typescript } from "./typescript.js";

export const SERVER_KINDS: ServerKind[] = [typescript, rustAnalyzer, pyright, gopls];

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
  return Promise.all(
    SERVER_KINDS.map(async (kind) => {
      const { name, dialect, install, override } = kind;
      const program = await findProgram(kind, withoutProject(env, undefined));
      return { name, language: dialect.title, program, install, override };
    }),
  );
}

export async function findProgram(kind: ServerKind, env: Environment): Promise<string | undefined> {
  const chosen = env[kind.override];
  if (chosen === "off") return undefined;
  for (const program of chosen ? [chosen] : kind.candidates(env)) {
    if (await kind.probe(program, env)) return program;
  }
  return undefined;
}
