// C#. A `using` names a namespace, which no one file is, so files are linked by the types that they mention.

import { DIRECTIVE_LINE, flattenConditionals } from "../c/preprocessor.js";
import type { Language, Reader } from "../language.js";
import { C_COMMENTS, child, enter, named } from "../readers.js";

const readFields: Reader = (node, outline) => {
  const declaration = node.namedChildren.find(({ type }) => type === "variable_declaration");
  for (const declarator of declaration?.namedChildren ?? []) {
    if (declarator.type !== "variable_declarator") continue;
    outline.define({ node, kind: "field", name: declarator.childForFieldName("name") });
  }
};

/** The parameters of a record are its properties. */
const readRecord: Reader = (node, outline) => {
  const name = node.childForFieldName("name");
  outline.define({
    node,
    name,
    kind: "class",
    body: node.childForFieldName("body"),
    header: child(node, "parameter_list"),
  });
};

export const csharp: Language = {
  title: "C#",
  extensions: ["cs"],
  grammar: { name: "c_sharp", package: "tree-sitter-c-sharp", licence: "MIT" },
  repair: flattenConditionals,
  readers: {
    namespace_declaration: named("module"),
    file_scoped_namespace_declaration: named("module"),
    class_declaration: named("class"),
    record_declaration: readRecord,
    struct_declaration: named("struct"),
    interface_declaration: named("interface"),
    enum_declaration: named("enum"),
    enum_member_declaration: named("variant"),
    delegate_declaration: named("type"),
    method_declaration: named("method"),
    constructor_declaration: named("method"),
    local_function_statement: named("function"),
    property_declaration: named("field"),
    event_declaration: named("field"),
    parameter: named("field"),
    field_declaration: readFields,
    event_field_declaration: readFields,
    global_statement: enter,
    preproc_if: enter,
    preproc_elif: enter,
    preproc_else: enter,
    using_directive(node, outline) {
      outline.addImport({ specifier: node.lastNamedChild?.text ?? "", names: ["*"], reexport: false });
    },
  },
  heritage: ["base_list"],
  comments: { ...C_COMMENTS, attribute: /^#if \w+$/ },
  signatureNoise: DIRECTIVE_LINE,
  imports: { sharesFolder: true, sharesTypes: true },
  layout: {
    roles: { test: /[a-z]Tests?\.cs$/, example: /\wBenchmarks?\.cs$/i, generated: /\.g\.cs$/i },
    entryFiles: /(?:^|\/)Program\.cs$/,
    mainFiles: /\.cs$/,
    ignored: { lockFiles: ["packages.lock.json"] },
  },
  names: { keywords: ["class", "struct", "interface", "enum", "record"], fileNamespace: true },
};
