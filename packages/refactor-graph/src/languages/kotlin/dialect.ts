// How Kotlin writes packages and imports, for the mover that it shares with Java.
import { posix } from "node:path";
import { type Dialect, importsMatching } from "../moving/namespaces/dialect.js";

const IMPORT = /\bimport[ \t]+(?<path>[\w`]+(?:\.[\w`]+)*)(?<wildcard>\.\*)?(?:[ \t]+as[ \t]+(?<alias>\w+))?;?/dg;

export const dialect: Dialect = {
  files: /\.kts?$/,
  separator: ".",
  declaration: /^[ \t]*package[ \t]+(?<name>[\w.`]+)/dgm,
  declare: (namespace) => `package ${namespace}`,
  importsIn: (code) => importsMatching(code, IMPORT),
  write: ({ path, isWildcard, alias }) =>
    `import ${path.join(".")}${isWildcard ? ".*" : ""}${alias ? ` as ${alias}` : ""}`,
  sees: "its own",
  docLinks: /(?<=\[)[\w.]+(?=\](?!\())|(?<=@(?:see|throws) )[\w.]+/g,
  extension: /\b(?:fun|va[lr])\s+(?:<.*>\s*)?[^(=:]*\.\w+\s*(?:[(:=]|$|\bget\b)/,
  // Java sees the functions of a file as the members of this class.
  impliedNames: (path) => [`${posix.parse(path).name.replace(/^./, (first) => first.toUpperCase())}Kt`],
};
