// All that is particular to a language is in its folder here, as one `Language` (language.ts) that is made from shared
// parts (readers.ts, resolvers.ts) and listed in registry.ts. The rest of the package finds it through this file.
import { extensionOf, fileNameOf } from "../files/names.js";
import type { Language } from "./language.js";
import * as registry from "./registry.js";

export type LanguageId = keyof typeof registry;

export type RegisteredLanguage = Language & { id: LanguageId };

export const LANGUAGES: RegisteredLanguage[] = Object.entries(registry).map(([id, language]) => ({
  ...language,
  id: id as LanguageId,
}));

const indexBy = (keysOf: (language: Language) => string[] | undefined) =>
  new Map(LANGUAGES.flatMap((language) => keysOf(language)?.map((key) => [key, language] as const) ?? []));
const byExtension = indexBy(({ extensions }) => extensions);
const byFileName = indexBy(({ fileNames }) => fileNames);

/** A file's language. Its text, if given, decides where the name cannot: in a header, or a script with no extension. */
export function languageFor(path: string, text?: string): RegisteredLanguage | undefined {
  const extension = extensionOf(path);
  const claimant =
    text === undefined
      ? undefined
      : LANGUAGES.find(({ claims }) => claims?.extension === extension && claims.text.test(text));
  return claimant ?? byExtension.get(extension) ?? byFileName.get(fileNameOf(path));
}

/** What all languages list under one heading. */
export function fromAllLanguages<Item>(listOf: (language: Language) => Item[] | Item | undefined): Item[] {
  return [...new Set(LANGUAGES.flatMap((language) => listOf(language) ?? []))];
}
