// TypeScript shares JavaScript's readers and resolver. repair.ts covers the syntax that its grammar lacks.
import { condenseJavaScript } from "../javascript/condense.js";
import { typedHint } from "../javascript/hints.js";
import { javascript } from "../javascript/javascript.js";
import { readAssignment } from "../javascript/values.js";
import type { Grammar, Language } from "../language.js";
import { repairTypeScript } from "./repair.js";

const grammar: Grammar = { name: "typescript", package: "tree-sitter-typescript", licence: "MIT" };

export const typescript: Language = {
  ...javascript,
  title: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  grammar,
  // A field has a declaration here, so an assignment to `this` defines nothing.
  readers: { ...javascript.readers, assignment_expression: readAssignment },
  nestedHint: typedHint,
  condense: (text) => condenseJavaScript(text, typedHint),
  repair: repairTypeScript,
  layout: { ...javascript.layout, roles: { generated: /\.d\.[cm]?ts$/i } },
};

export const tsx: Language = { ...typescript, extensions: ["tsx"], grammar: { ...grammar, name: "tsx" } };
