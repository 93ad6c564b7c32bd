// C++ shares C's readers, which know classes, namespaces and templates too.
import { c } from "../c/c.js";
import { blankClassMacros, blankDecorations } from "../c/preprocessor.js";
import type { Language } from "../language.js";

export const cpp: Language = {
  ...c,
  title: "C++",
  // A `.h` file may be either language, and this grammar reads both.
  extensions: ["cc", "cpp", "cxx", "h", "hh", "hpp", "hxx"],
  grammar: { name: "cpp", package: "tree-sitter-cpp", licence: "MIT" },
  prepare: blankClassMacros,
  condense: (text) => blankDecorations(blankClassMacros(text)),
  wrappers: ["template_declaration"],
  heritage: ["base_class_clause"],
  names: { keywords: ["class", "struct", "enum", "namespace"], openTypes: true },
};
