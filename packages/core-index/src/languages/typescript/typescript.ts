// TypeScript shares JavaScript's readers and resolver. repair.ts covers the syntax that its grammar lacks.
import { javascript } from "../javascript/javascript.js";
import type { Grammar, Language } from "../language.js";
import { repairTypeScript } from "./repair.js";

const grammar: Grammar = { name: "typescript", package: "tree-sitter-typescript", licence: "MIT" };

export const typescript: Language = {
  ...javascript,
  title: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  grammar,
  repair: repairTypeScript,
  layout: { ...javascript.layout, roles: { generated: /\.d\.[cm]?ts$/i } },
};

export const tsx: Language = { ...typescript, extensions: ["tsx"], grammar: { ...grammar, name: "tsx" } };
