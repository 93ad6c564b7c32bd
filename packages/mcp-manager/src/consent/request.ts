import { NeuroSpecError } from "@neurospec/base/errors";
import { digestOf, type ServerEntry } from "../config/entry.js";
import type { Layer, Scope } from "../config/layers.js";
import { variablesOf } from "../config/variables.js";
import { shownValues } from "./shown-values.js";
import { type Action, CHINESE, ENGLISH, type Words } from "./wording.js";

/** What the human is asked to allow. */
export interface ApprovalRequest {
  /** `start` is for an entry that is already in a project's config. */
  action: Action;
  name: string;
  scope: Scope;
  /** The config file that has the entry, or will get it. */
  file: string;
  /** One sentence to ask. */
  question: string;
  /** What a yes means. */
  description: string;
  /** Lines of plain text to show whole: the command or URL, and the names of the variables that it receives. */
  details: string;
  /** The same three texts in Chinese. */
  zh: Pick<ApprovalRequest, "question" | "description" | "details">;
}

/** Resolves to true only if a human said yes. */
export type Approve = (request: ApprovalRequest, signal?: AbortSignal) => Promise<boolean> | boolean;

export function approvalRequest(
  action: Action,
  { name, entry, file, scope }: Layer & { name: string; entry?: ServerEntry },
  { folder, replaced }: { folder?: string; replaced?: ServerEntry } = {},
): ApprovalRequest {
  const consequence = action === "uninstall" ? action : entry?.url ? "url" : "command";
  const facts = {
    ...(entry && factsOf({ ...entry, cwd: folder ?? entry.cwd })),
    // Two entries that differ only in a hidden value must not make the same question.
    digest: entry && digestOf(entry).slice(0, 12),
    // Only its program or host, since the rest may hold a secret.
    replaced:
      replaced && quote(replaced.command ?? replaced.url?.replace(/^\w+:\/\/(?:[^/]*@)?([^/?#]*).*/s, "$1") ?? name),
    file: visible(file),
  };
  const inWords = ({ question, consequences, labels }: Words) => ({
    question: question(action, quote(name), scope),
    description: consequences[consequence],
    details: (Object.keys(labels) as Fact[]).flatMap((key) => (facts[key] ? labels[key] + facts[key] : [])).join("\n"),
  });
  return { action, name, scope, file, ...inWords(ENGLISH), zh: inWords(CHINESE) };
}

export function notApproved({ action, name }: ApprovalRequest, cause = "The human did not approve"): NeuroSpecError {
  return new NeuroSpecError("not_approved", `${cause} this ${action} of ${name}.`, {
    hint: "Nothing was started or changed. Do not try again unless the human asks for it.",
  });
}

type Fact = keyof Words["labels"];

function factsOf(entry: ServerEntry): Partial<Record<Fact, string>> {
  const { command, args = [], env = {}, cwd, url, headers = {} } = entry;
  const { shown, withheld } = shownValues(entry);
  const variable = (name: string) => (shown.has(name) ? `${quote(name)}=${quote(shown.get(name) ?? "")}` : quote(name));
  return {
    command: command && [command, ...args].map(quote).join(" "),
    cwd: cwd && quote(cwd),
    url: url && visible(url),
    env: Object.keys(env).map(variable).join(", "),
    withheld: withheld.join(", "),
    headers: Object.keys(headers).map(quote).join(", "),
    variables: variablesOf(entry).join(", "),
  };
}

function quote(word: string): string {
  return visible(/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));
}

/** Spells out the characters with which a text could hide or reorder part of itself on a page or a terminal. */
export function visible(text: string): string {
  const hidden = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|[^\S ]| (?= {3})/gu;
  return text.replace(hidden, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
