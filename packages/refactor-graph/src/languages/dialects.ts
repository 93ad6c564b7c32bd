import { posix } from "node:path";
import { languageOf } from "@neurospec/core-index/syntax";
import { c } from "./c.js";
import { csharp } from "./csharp.js";
import type { Dialect } from "./dialect.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

const DIALECTS = [javascript, rust, python, go, java, c, csharp];

export function dialectOf(path: string): Dialect | undefined {
  const language = languageOf(path);
  return language && DIALECTS.find(({ languages }) => languages.includes(language));
}

/** Whether a file can hold a use of a symbol of this dialect. */
export function canUse(path: string, dialect: Dialect): boolean {
  return dialectOf(path) === dialect || dialect.hosts.includes(posix.extname(path).slice(1));
}
