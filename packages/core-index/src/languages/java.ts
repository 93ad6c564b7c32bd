import { enter, type Language, named, type Reader } from "./language.js";

const readFields: Reader = (node, outline) => {
  for (const declarator of node.childrenForFieldName("declarator")) {
    outline.define({ node, kind: "field", name: declarator.childForFieldName("name") });
  }
};

export const java: Language = {
  id: "java",
  title: "Java",
  extensions: ["java"],
  grammar: "java",
  readers: {
    class_declaration: named("class"),
    record_declaration: named("class"),
    interface_declaration: named("interface"),
    annotation_type_declaration: named("interface"),
    annotation_type_element_declaration: named("method"),
    enum_declaration: named("enum"),
    enum_constant: named("variant"),
    enum_body_declarations: enter,
    method_declaration: named("method"),
    constructor_declaration: named("method"),
    field_declaration: readFields,
    constant_declaration: readFields,
    import_declaration(node, outline) {
      const specifier = node.text.replace(/^import\s+(?:static\s+)?|[\s;]/g, "");
      outline.addImport({ specifier, names: specifier.split(".").slice(-1), reexport: false });
    },
  },
};
