// Java, with the resolver that the other languages of the JVM share, so that each finds the others' files.

import { folderOf } from "../../files/names.js";
import type { Language, ProjectFiles, Reader, Resolve } from "../language.js";
import { ANNOTATED_C_COMMENTS, enter, importName, named } from "../readers.js";
import { namespaceResolver } from "../resolvers.js";

const readFields: Reader = (node, outline) => {
  for (const declarator of node.childrenForFieldName("declarator")) {
    outline.define({ node, kind: "field", name: declarator.childForFieldName("name") });
  }
};

/** A Java class lies at the path of its name. Kotlin and Scala files may lie anywhere, and declare their package. */
export function jvmResolver(files: ProjectFiles): Resolve {
  const byNamespace = namespaceResolver(files, ".");
  return (from, found) => {
    const path = found.specifier.replaceAll(".", "/");
    // A static import ends with a member, so the class may be the last part but one.
    const [inJava] = [path, folderOf(path)].flatMap((candidate) => files.endingWith(`${candidate}.java`));
    return inJava ? [inJava] : byNamespace(from, found);
  };
}

export const java: Language = {
  title: "Java",
  extensions: ["java"],
  grammar: { name: "java", package: "tree-sitter-java", licence: "MIT" },
  readers: {
    class_declaration: named("class"),
    record_declaration(node, outline) {
      const [name, header, body] = ["name", "parameters", "body"].map((field) => node.childForFieldName(field));
      outline.define({ node, kind: "class", name, header, body });
    },
    formal_parameter: named("field"),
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
      importName(outline, node.text.replace(/^import\s+(?:static\s+)?|[\s;]/g, ""));
    },
  },
  heritage: ["superclass", "super_interfaces", "extends_interfaces", "type_list"],
  comments: ANNOTATED_C_COMMENTS,
  imports: { resolver: jvmResolver, sharesFolder: true },
  layout: {
    roles: { test: /[a-z]Tests?\.java$/, example: /\wBenchmarks?\.java$/i },
    mainFiles: /\.java$/,
    ignored: { caches: [".gradle"] },
  },
  names: { keywords: ["class", "interface", "enum", "record"] },
};
