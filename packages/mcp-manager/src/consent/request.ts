import { digestOf, type ServerEntry } from "../config/entry.js";
import type { Layer, Scope } from "../config/layers.js";
import { variablesOf } from "../config/variables.js";

/** What the human is asked to allow. */
export interface ApprovalRequest {
  /** `start` is for an entry that is already in a project's config. */
  action: "install" | "start" | "uninstall";
  name: string;
  scope: Scope;
  /** One sentence to ask. */
  question: string;
  /** What a yes means. */
  description: string;
  /** Lines of plain text to show whole: the command or URL, and the names of the variables that it receives. */
  details: string;
}

/** Resolves to true only if a human said yes. */
export type Approve = (request: ApprovalRequest, signal?: AbortSignal) => Promise<boolean> | boolean;

// These decide which code runs, so their values are part of the command. Any other value may be a secret.
const STEERS_CODE =
  /^(PATH|PATHEXT|HOME|SHELL|COMSPEC|ENV|BASH_ENV|NODE_(OPTIONS|PATH)|(LD|DYLD)_\w+|PYTHON(PATH|HOME|STARTUP)|PERL5(OPT|LIB)|RUBY(OPT|LIB)|CLASSPATH|\w*JAVA_\w*OPTIONS|NPM_CONFIG_(REGISTRY|\w*CONFIG|\w*SHELL|NODE_OPTIONS)|(PIP|UV)_\w*INDEX(_URL)?|GIT_SSH\w*|DOCKER_HOST)$/i;

export function approvalRequest(
  action: ApprovalRequest["action"],
  { name, entry, file, scope }: Layer & { name: string; entry?: ServerEntry },
): ApprovalRequest {
  const verb = { install: "Install and start", start: "Start", uninstall: "Remove" }[action];
  const where = scope === "global" ? "for all your projects" : "for this project";
  const question = `${verb} the MCP server ${quote(name)} ${where}?`;
  const details = [...(entry ? describe(entry) : []), `Config file: ${visible(file)}`].join("\n");
  return { action, name, scope, question, description: consequenceOf(action, entry), details };
}

function consequenceOf(action: ApprovalRequest["action"], entry: ServerEntry | undefined): string {
  if (action === "uninstall") return "Its entry will be deleted from the config file.";
  return entry?.url
    ? "This address will get whatever the agent sends to its tools, now and in later sessions."
    : "This program will run with your permissions, now and in later sessions.";
}

function describe(entry: ServerEntry): string[] {
  const { command, args = [], env = {}, cwd, url, headers = {} } = entry;
  const variable = ([name, value]: [string, string]) =>
    STEERS_CODE.test(name) ? `${name}=${quote(value.replace(/:\/\/[^\s/@$`;|&]+@/g, "://***@"))}` : quote(name);
  const lines = {
    Runs: command && [command, ...args].map(quote).join(" "),
    "In the folder": cwd && quote(cwd),
    "Connects to": url && visible(url),
    "Sets the variables": Object.entries(env).map(variable).join(", "),
    "Sends the headers": Object.keys(headers).map(quote).join(", "),
    "Receives from your environment": variablesOf(entry).join(", "),
    // Two entries that differ only in a hidden value must not make the same question.
    Fingerprint: digestOf(entry).slice(0, 12),
  };
  return Object.entries(lines).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
}

function quote(word: string): string {
  return visible(/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));
}

/** Spells out the characters with which a text could hide or reorder part of itself on a page or a terminal. */
export function visible(text: string): string {
  const hidden = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|[^\S ]| (?= {3})/gu;
  return text.replace(hidden, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
