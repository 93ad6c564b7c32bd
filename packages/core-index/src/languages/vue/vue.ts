// A Vue component is parsed as the TypeScript of its script blocks, in place.
import type { Language } from "../language.js";
import { blank } from "../readers.js";
import { typescript } from "../typescript/typescript.js";

const SCRIPT_OR_COMMENT =
  /<!--[\s\S]*?(?:-->|$)|(<script\b(?:"[^"]{0,500}"|'[^']{0,500}'|[^<>"']){0,200}>)([\s\S]*?)(?:<\/script\s*>|$)/gi;

function onlyScripts(text: string): string {
  let kept = "";
  for (const { index, 1: tag, 2: script = "" } of text.matchAll(SCRIPT_OR_COMMENT)) {
    if (tag) kept += blank(text.slice(kept.length, index + tag.length)) + script;
  }
  return kept + blank(text.slice(kept.length));
}

export const vue: Language = {
  ...typescript,
  title: "Vue",
  extensions: ["vue"],
  prepare: onlyScripts,
  condense: undefined,
  layout: { ignored: { caches: [".nuxt"] } },
};
