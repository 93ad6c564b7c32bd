import { posix } from "node:path";
import { folderOf } from "../files/names.js";
import type { LanguageId } from "../languages/language.js";
import { languageFor } from "../languages/languages.js";
import { goResolver } from "./go.js";
import { javascriptResolver } from "./javascript.js";
import { listOf, type ProjectFiles, type Resolve } from "./project-files.js";
import { pythonResolver } from "./python.js";
import { rustResolver } from "./rust.js";

type ResolverFactory = (files: ProjectFiles) => Resolve;

/** A static import ends with a member, so the class may be the last part but one. */
const javaResolver: ResolverFactory =
  (files) =>
  (_from, { specifier }) => {
    const path = specifier.replaceAll(".", "/");
    return [path, folderOf(path)].flatMap((candidate) => files.endingWith(`${candidate}.java`)).slice(0, 1);
  };

/** Include paths are the build's secret, so a header elsewhere counts only when no other could be meant. */
const includeResolver: ResolverFactory =
  (files) =>
  (from, { specifier }) => {
    const elsewhere = files.endingWith(specifier);
    return listOf(files.firstOf([posix.join(folderOf(from), specifier), ...(elsewhere.length === 1 ? elsewhere : [])]));
  };

// A C# `using` names a namespace, which no one file is.
const FACTORIES: Partial<Record<LanguageId, ResolverFactory>> = {
  typescript: javascriptResolver,
  tsx: javascriptResolver,
  javascript: javascriptResolver,
  vue: javascriptResolver,
  svelte: javascriptResolver,
  rust: rustResolver,
  python: pythonResolver,
  go: goResolver,
  java: javaResolver,
  c: includeResolver,
  cpp: includeResolver,
};

export function importResolver(files: ProjectFiles): Resolve {
  const resolvers = new Map<ResolverFactory, Resolve>();
  return (from, found) => {
    const language = languageFor(from);
    const factory = language && FACTORIES[language.id];
    if (!factory) return [];
    const resolve = resolvers.get(factory) ?? factory(files);
    resolvers.set(factory, resolve);
    return resolve(from, found);
  };
}
