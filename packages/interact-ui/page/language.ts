import type { Language } from "../src/protocol.js";

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));

export const language: Language = /^zh/i.test(preferred ?? "") ? "zh" : "en";

/** The wording for the browser's language. The Chinese must have every entry that the English has. */
export function translated<Words>(words: { en: Words; zh: NoInfer<Words> }): Words {
  return words[language];
}
