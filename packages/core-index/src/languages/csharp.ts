import { enter, type Language, named, type Reader } from "./language.js";
import { flattenConditionals } from "./preprocessor.js";

const readFields: Reader = (node, outline) => {
  const declaration = node.namedChildren.find(({ type }) => type === "variable_declaration");
  for (const declarator of declaration?.namedChildren ?? []) {
    if (declarator.type !== "variable_declarator") continue;
    outline.define({ node, kind: "field", name: declarator.childForFieldName("name") });
  }
};

export const csharp: Language = {
  id: "csharp",
  title: "C#",
  extensions: ["cs"],
  grammar: "c_sharp",
  repair: flattenConditionals,
  readers: {
    namespace_declaration: named("module"),
    file_scoped_namespace_declaration: named("module"),
    class_declaration: named("class"),
    record_declaration: named("class"),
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
};
