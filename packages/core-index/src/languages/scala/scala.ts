// Scala 2 and 3. An object is outlined as a class, since it has members as one does.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import { jvmResolver } from "../java/java.js";
import type { Language, OutlineBuilder, Reader } from "../language.js";
import {
  ANNOTATED_C_COMMENTS,
  child,
  children,
  each,
  enter,
  importName,
  named,
  namedFunction,
  valueKind,
} from "../readers.js";

function readClass(kind: DefinitionKind): Reader {
  return (node, outline) => {
    const body = node.childForFieldName("body");
    // A constructor's parameters are visible in the whole class, and those of a case class outside it too.
    const parameters = children(node, "class_parameters").flatMap((list) => children(list, "class_parameter"));
    const read = () => {
      for (const parameter of parameters) named("field")(parameter, outline);
      if (body) outline.enter(body);
    };
    outline.define({ node, kind, name: node.childForFieldName("name"), body, read });
  };
}

function readValue(node: Node, outline: OutlineBuilder): void {
  const pattern = node.childForFieldName("pattern");
  const isLocal = outline.inFunction && node.parent?.type !== "template_body";
  const names = isLocal ? [] : (pattern?.descendantsOfType("identifier") ?? node.childrenForFieldName("name"));
  const kind = valueKind(outline, node.type.startsWith("val"));
  for (const name of names) if (name.isNamed) outline.define({ node, kind, name });
  outline.search(node);
}

/** `a.{B, C => D}, e._` gives `a.B`, `a.C` and `e.*`. */
function readImport(node: Node, outline: OutlineBuilder): void {
  const text = node.text.replace(/^import|\/\/.*|(?:\s*=>\s*|\s+as\s+)\w+|[\s`]/g, "");
  for (const [, path = "", selectors] of text.matchAll(/([^,{}]+)(?:\{([^{}]*)\})?/g)) {
    for (const selector of selectors?.split(",").filter(Boolean) ?? [""]) {
      importName(outline, `${path}${selector}`.replace(/\.(?:_|given)$/, ".*").replace(/^_root_\./, ""));
    }
  }
}

/** Scala 3's `end Cart`. */
function endMarker({ nextSibling: next }: Node): Node | undefined {
  return next?.type === "end" ? (next.nextSibling ?? next) : undefined;
}

export const scala: Language = {
  title: "Scala",
  extensions: ["scala", "sc", "sbt"],
  grammar: { name: "scala", package: "tree-sitter-scala", licence: "MIT" },
  readers: {
    ...each("package_clause package_object", named("module")),
    ...each("class_definition object_definition", readClass("class")),
    trait_definition: readClass("trait"),
    enum_definition: readClass("enum"),
    ...each("simple_enum_case full_enum_case", readClass("variant")),
    ...each("function_definition function_declaration", namedFunction),
    ...each("val_definition var_definition val_declaration var_declaration", readValue),
    ...each("enum_case_definitions extension_definition instance_expression template_body", enter),
    type_definition: named("type"),
    import_declaration: readImport,
    given_definition(node, outline) {
      const [name, body] = [node.childForFieldName("name"), child(node, "with_template_body")];
      if (name) outline.define({ node, name, body, kind: body ? "class" : valueKind(outline, true) });
      else outline.search(node);
    },
  },
  nestedHint: /\b(?:def|class|object|trait|import|new)\s/g,
  closures: ["block", "indented_block", "lambda_expression", "case_block", "instance_expression"],
  heritage: ["extends_clause"],
  continuation: endMarker,
  comments: ANNOTATED_C_COMMENTS,
  imports: { resolver: jvmResolver, sharesFolder: true },
  layout: {
    roles: { test: /[a-z](?:Tests?|Spec|Suite)\.scala$|(?:^|\/)src\/it\//, generated: /(?:^|\/)src_managed\// },
    manifests: ["build.sbt", "plugins.sbt", "build.sc"],
    mainFiles: /\.scala$/,
    ignored: { caches: [".bloop", ".metals", ".bsp", ".scala-build"] },
  },
  names: { keywords: ["class", "object", "trait", "enum", "def", "val", "var", "type"], fileNamespace: true },
};
