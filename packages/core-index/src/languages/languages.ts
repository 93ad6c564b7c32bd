import { extensionOf } from "../files/names.js";
import { c, cpp } from "./c.js";
import { svelte, vue } from "./components.js";
import { csharp } from "./csharp.js";
import { go } from "./go.js";
import { java } from "./java.js";
import type { Language } from "./language.js";
import { python } from "./python.js";
import { rust } from "./rust.js";
import { javascript, tsx, typescript } from "./typescript.js";

const LANGUAGES: Language[] = [typescript, tsx, javascript, vue, svelte, rust, python, go, java, c, cpp, csharp];

const byExtension = new Map(LANGUAGES.flatMap((language) => language.extensions.map((ending) => [ending, language])));

export function languageFor(path: string): Language | undefined {
  return byExtension.get(extensionOf(path));
}
