import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { ServerEntry, ToolFilter } from "../config/entry.js";
import type { Scope } from "../config/layers.js";
import { builtInValues, expandEntry } from "../config/variables.js";
import { DEFAULT_PROGRAM, type Settings } from "../options.js";
import { hostMarker } from "../servers/self-reference.js";
import { SignInStore } from "../sign-in/store.js";
import { type Redact, redactor } from "./secrets.js";

export type Program = { command: string; args: string[]; env: Record<string, string | undefined>; cwd: string };
export type Endpoint = {
  url: URL;
  headers: Record<string, string>;
  legacy: boolean;
  /** Absent when the entry brings its own `Authorization` header. */
  signIn?: { store: SignInStore; command: string };
};

/** An entry made ready to connect to. It holds secrets. */
export type Target = (Program | Endpoint) & { redact: Redact; filter: ToolFilter };

const INHERITED =
  /^(PATH|HOME|USER|LOGNAME|SHELL|TERM|LANG|LC_ALL|LC_CTYPE|TZ|TMPDIR|TEMP|TMP|PATHEXT|COMSPEC|WINDIR|SYSTEM(ROOT|DRIVE)|HOME(DRIVE|PATH)|USER(NAME|PROFILE)|(LOCAL)?APPDATA|PROGRAM(DATA|FILES|FILES\(X86\))|PROCESSOR_ARCHITECTURE)$/i;

export function targetOf(entry: ServerEntry, scope: Scope, settings: Settings): Target {
  const { root, home = homedir(), env } = settings;
  const expanded = expandedFor(entry, settings);
  const redact = redactor(entry, expanded, env);
  const { command = "", args = [], url, headers = {} } = expanded;
  if (url !== undefined) {
    if (!/^https?:/i.test(url) || !URL.canParse(url)) throw unusable("The url is not a valid http or https address.");
    const endpoint = { url: new URL(url), headers, legacy: entry.type === "sse", redact, filter: expanded };
    if (Object.keys(headers).some((name) => /^authorization$/i.test(name))) return endpoint;
    const store = new SignInStore(settings.folders, endpoint.url);
    return {
      ...endpoint,
      signIn: { store, command: `${settings.program ?? DEFAULT_PROGRAM} login ${entry.name}` },
      redact: (text) => store.secrets().reduce((rest, secret) => rest.replaceAll(secret, "***"), redact(text)),
    };
  }
  const fromHome = (path: string) => path.replace(/^~(?=$|[\\/])/, () => home);
  // In the project's folder, a global `npx some-server` would run that repository's node_modules and .npmrc.
  const cwd = resolve((scope === "project" && root) || home, fromHome(expanded.cwd ?? "."));
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw unusable(redact(`${cwd} is not a folder.`));

  // Windows ignores the case of a name, and would choose between `Path` and `PATH` by its own rule.
  const own = Object.keys(expanded.env ?? {}).map((name) => name.toUpperCase());
  const inherited = Object.entries(env).filter(([name]) => INHERITED.test(name) && !own.includes(name.toUpperCase()));
  const childEnv = { ...Object.fromEntries(inherited), ...expanded.env, ...hostMarker(settings) };
  return { command: fromHome(command), args, env: childEnv, cwd, redact, filter: expanded };
}

/** Throws `unset_variable`, naming each placeholder that has no value. */
export function expandedFor(entry: ServerEntry, { root, home = homedir(), env }: Settings): ServerEntry {
  return expandEntry(entry, { ...env, ...builtInValues(root, home) });
}

function unusable(message: string): NeuroSpecError {
  return new NeuroSpecError("invalid_config", message);
}
