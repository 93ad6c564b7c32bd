// The registry. A new language is a folder beside this file and one entry here.
import { languageOf as parsedLanguageOf } from "@neurospec/core-index/syntax";
import { c } from "./c/c.js";
import { csharp } from "./csharp/csharp.js";
import { dart } from "./dart/dart.js";
import { go } from "./go/go.js";
import { java } from "./java/java.js";
import { javascript } from "./javascript/javascript.js";
import { kotlin } from "./kotlin/kotlin.js";
import type { Language } from "./language.js";
import { lua } from "./lua/lua.js";
import { php } from "./php/php.js";
import { prisma } from "./prisma/prisma.js";
import { python } from "./python/python.js";
import { ruby } from "./ruby/ruby.js";
import { rust } from "./rust/rust.js";
import { scala } from "./scala/scala.js";
import { swift } from "./swift/swift.js";

export const LANGUAGES: Language[] = [
  javascript,
  rust,
  python,
  go,
  java,
  c,
  csharp,
  ruby,
  kotlin,
  scala,
  swift,
  dart,
  php,
  lua,
  prisma,
];

const byParsedId = new Map(LANGUAGES.flatMap((language) => language.parsedAs.map((id) => [id, language])));

export function languageOf(path: string): Language | undefined {
  const parsed = byParsedId.get(parsedLanguageOf(path) ?? "");
  return parsed ?? LANGUAGES.find(({ embedded }) => embedded?.some(({ files }) => files.test(path)));
}

export function languageWithId(id: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

/** Whether a file is code that can name the symbols of a language. */
export function canName(path: string, language: Language): boolean {
  const own = languageOf(path);
  return own === language || (own?.sees?.includes(language.id) ?? false);
}
