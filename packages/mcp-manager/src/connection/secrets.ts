import type { ServerEntry } from "../config/entry.js";
import { variablesOf } from "../config/variables.js";

export type Redact = (text: string) => string;

export const SECRET_NAME: RegExp = /key|token|secret|pass|pwd|auth|cookie|credential|private|mnemonic|phrase/i;
/** Under any other name, a shorter value is a switch or a port, and hiding it would garble the message. */
const MIN_LENGTH = 6;
const MIN_SECRET_LENGTH = 3;

/** Returns the function that hides an entry's secrets, which servers repeat in their errors and on stderr. */
export function redactor(entry: ServerEntry, expanded: ServerEntry, env: Record<string, string | undefined>): Redact {
  const url = expanded.url && URL.canParse(expanded.url) ? new URL(expanded.url) : undefined;
  const named: [string, string][] = [
    ...Object.entries(expanded.env ?? {}),
    ...Object.entries(expanded.headers ?? {}),
    ...variablesOf(entry).map((name): [string, string] => [name, name === "HOME" ? "" : (env[name] ?? "")]),
    ...secretArguments(expanded.args ?? []),
    ...(url?.searchParams ?? []),
    ["password", url?.password ?? ""],
  ];
  const secrets = named.flatMap(([name, value]) =>
    formsOf(value).filter(({ length }) => length >= (SECRET_NAME.test(name) ? MIN_SECRET_LENGTH : MIN_LENGTH)),
  );
  const longestFirst = [...new Set(secrets)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((redacted, secret) => redacted.replaceAll(secret, "***"), text);
}

/** The values of `--token X` and `--token=X`. */
function secretArguments(args: string[]): [string, string][] {
  return args.flatMap((word, index): [string, string][] => {
    const [, flag = "", value = args[index + 1] ?? ""] = /^(-[\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    return SECRET_NAME.test(flag) ? [[flag, value]] : [];
  });
}

function formsOf(value: string): string[] {
  const parts = [value, value.replace(/^(bearer|basic|token) +/i, ""), ...value.split(/\r?\n/)];
  const urlEncoded = (part: string) => new URLSearchParams({ v: part }).toString().slice(2);
  return parts.flatMap((part) => [part.trim(), JSON.stringify(part).slice(1, -1), urlEncoded(part)]);
}
