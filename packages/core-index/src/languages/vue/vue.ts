// A Vue component is parsed as the TypeScript of its script blocks, in place. The component itself is a definition too,
// which has the name of the file and stands for its markup.
import { posix } from "node:path";
import type { Language } from "../language.js";
import { blank } from "../readers.js";
import { tsx, typescript } from "../typescript/typescript.js";

const SCRIPT_OR_COMMENT =
  /<!--[\s\S]*?(?:-->|$)|(<script\b(?:"[^"]{0,500}"|'[^']{0,500}'|[^<>"']){0,200}>)([\s\S]*?)(?:<\/script\s*>|$)/gi;

function onlyScripts(text: string): string {
  let kept = "";
  for (const { index, 1: tag, 2: script = "" } of text.matchAll(SCRIPT_OR_COMMENT)) {
    if (tag) kept += blank(text.slice(kept.length, index + tag.length)) + script;
  }
  return kept + blank(text.slice(kept.length));
}

const SCRIPT_OR_STYLE = new RegExp(`${SCRIPT_OR_COMMENT.source}|(<style\\b)[\\s\\S]*?(?:</style\\s*>|$)`, "gi");

/** `UserCard` for `user-card.vue`, `UserCard.client.vue` and `user-card/index.vue`. A route such as `[id].vue` has none. */
function componentName(path: string): string | undefined {
  const [stem = ""] = posix.basename(path).split(".");
  const written = /^index$/i.test(stem) ? posix.basename(posix.dirname(path)) : stem;
  const name = written.replace(/(?:^|[-_])(\p{L}|\d)/gu, (_, first: string) => first.toUpperCase());
  return /^\p{L}[\p{L}\d]*$/u.test(name) ? name : undefined;
}

/** The longest stretch without a script or a style. */
function markupRange(text: string): [number, number] {
  const blocks = [...text.matchAll(SCRIPT_OR_STYLE)].filter(([block]) => !block.startsWith("<!--"));
  let longest: [number, number] = [0, 0];
  let from = 0;
  for (const { index, 0: block } of [...blocks, { index: text.length, 0: "" }]) {
    const stretch = text.slice(from, index);
    const [start, end] = [index - stretch.trimStart().length, from + stretch.trimEnd().length];
    if (end - start > longest[1] - longest[0]) longest = [start, end];
    from = index + block.length;
  }
  return longest;
}

export const vue: Language = {
  ...typescript,
  title: "Vue",
  extensions: ["vue"],
  grammarFor: (text) => (/<script\b[^<>]{0,200}\blang=["']?[jt]sx/.test(text) ? tsx.grammar : undefined),
  prepare: onlyScripts,
  condense: undefined,
  unit: { name: componentName, range: markupRange },
  layout: { ignored: { caches: [".nuxt"] } },
};
