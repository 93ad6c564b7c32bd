import { isRecord, validate } from "@neurospec/base/arguments";
import { z } from "zod";
import type { Client } from "./clients.js";
import type { Installation } from "./installation.js";

export type Entry = Record<string, unknown>;

export interface Wishes {
  installation: Installation;
  /** The project to fix with `--root`. */
  root?: string;
  /** The names of the variables to pass on. */
  variables: string[];
  /** The value of `NEUROSPEC_HOME`, which the server must share with the command line. */
  stateFolder?: string;
  /** The user has asked that the client call our tools without asking. */
  autoApprove?: boolean;
  /** The top of the config file, as it will be saved. */
  settings?: Entry;
}

const TIMEOUT_SECONDS = 600;
/** By how much a hold ends before the client's timeout. */
const MARGIN_SECONDS = 60;
/** What fits the 60 seconds of a client that has no setting. */
const SHORT_HOLD_SECONDS = 45;
const AWAIT_EAGER = "--await-eager";
/** Tells our flags from a launcher's where the word `server` was left out. */
const SERVER_FLAG = /^--(root|tools|hold|port|trust-mcp|max-mcp-tools|await-eager)(=|$)/;

const words = z.array(z.string());
const existingEntry = z.looseObject({
  command: z.union([z.string(), words], "must be text or a list").optional(),
  args: words.optional(),
  env: z.looseObject({}).optional(),
  environment: z.looseObject({}).optional(),
  env_vars: z.array(z.unknown()).optional(),
});

/** Our entry for a client. Of an existing one only the way to start us changes; the rest is added where it lacks. */
export function entryFor(client: Client, wishes: Wishes, existing: unknown = {}): Entry {
  const old = validate(existingEntry, existing);
  const [command, ...args] = commandLine(client, wishes, [old.command ?? [], old.args ?? []].flat(), old);
  const { timeout, defaults, commandIsList, envKey = "env", reference, variableListKey, stripped = [] } = client;
  const entry: Entry = { ...defaults, ...old, ...(wishes.autoApprove && client.approval?.grant) };
  const hold = Math.ceil(Number(flagValue(args, "--hold"))) || 0;
  if (timeout) entry[timeout.key] ??= Math.max(TIMEOUT_SECONDS, hold + MARGIN_SECONDS) * timeout.perSecond;

  const env: Entry = {
    ...(reference && Object.fromEntries(wishes.variables.map((name) => [name, reference(name)]))),
    ...(wishes.stateFolder && { NEUROSPEC_HOME: wishes.stateFolder }),
    ...(old[envKey] as Entry | undefined),
  };
  for (const name of ownReferences(env, client.needlessReference)) delete env[name];
  if (envKey in old || Object.keys(env).length > 0) entry[envKey] = env;
  if (variableListKey) {
    entry[variableListKey] = [...new Set([old[variableListKey] ?? [], wishes.variables, stripped].flat())];
  }
  const launch = commandIsList ? { command: [command, ...args] } : { command, args };
  // The command comes first for the reader, and last to win.
  return { ...launch, ...entry, ...launch };
}

/** The variables that an entry's `env` only passes on under their own names. */
export function ownReferences(env: unknown, reference: Client["reference"]): string[] {
  return reference && isRecord(env) ? Object.keys(env).filter((name) => env[name] === reference(name)) : [];
}

function commandLine(client: Client, { installation, root, settings }: Wishes, old: string[], entry: Entry): string[] {
  const first = old.findIndex((word, index) => old[index - 1] === "server" || SERVER_FLAG.test(word));
  let flags = first < 0 ? [] : old.slice(first);
  const hold = flagValue(flags, "--hold");
  // A hold other than the one that we write is the user's choice.
  if (hold === undefined || hold === String(holdFor(client, {}))) {
    flags = withFlag(flags, "--hold", String(holdFor(client, entry)));
  }
  if (client.waitsForUs && settings) {
    const others = flags.filter((flag) => flag !== AWAIT_EAGER);
    if (!client.waitsForUs(entry, settings)) flags = others;
    else if (!flags.includes(AWAIT_EAGER)) flags = [...others, AWAIT_EAGER];
  }
  if (root !== undefined) flags = withFlag(flags, "--root", root);
  return [installation.node, ...nodeOptionsOf(old), installation.script, "server", ...flags];
}

function holdFor({ timeout, longestHold }: Client, entry: Entry): number {
  if (!timeout) return longestHold ?? SHORT_HOLD_SECONDS;
  const seconds = Number(entry[timeout.key]) / timeout.perSecond || TIMEOUT_SECONDS;
  const margin = Math.min(MARGIN_SECONDS, seconds / 4);
  return Math.max(1, Math.min(longestHold ?? TIMEOUT_SECONDS - MARGIN_SECONDS, Math.floor(seconds - margin)));
}

function nodeOptionsOf([program = "", ...args]: string[]): string[] {
  const script = args.findIndex((word) => /(^|[\\/])neurospec\.js$/.test(word));
  return /(^|[\\/])node(\.exe)?$/i.test(program) && script > 0 ? args.slice(0, script) : [];
}

function flagValue(flags: string[], name: string): string | undefined {
  const index = flags.indexOf(name);
  return index < 0 ? flags.find((word) => word.startsWith(`${name}=`))?.slice(name.length + 1) : flags[index + 1];
}

function withFlag(flags: string[], name: string, value: string): string[] {
  if (flagValue(flags, name) === undefined) return [...flags, name, value];
  return flags.map((word, index) =>
    word.startsWith(`${name}=`) ? `${name}=${value}` : flags[index - 1] === name ? value : word,
  );
}
