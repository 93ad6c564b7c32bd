// PHP. Properties and variables are named without their `$`, as `$this->total` names them.
import type { Node } from "web-tree-sitter";
import type { Language, OutlineBuilder, ProjectFiles, Reader, Resolve } from "../language.js";
import { C_COMMENTS, child, children, each, importAll, importName, named, partOf, valueKind } from "../readers.js";
import { includeResolver, namespaceResolver } from "../resolvers.js";

const nameOf = (variable: Node | null | undefined) => partOf(variable, /(?<=\$)[^$\s]+$/);

function readMethod(node: Node, outline: OutlineBuilder): void {
  const [name, header, body] = ["name", "parameters", "body"].map((field) => node.childForFieldName(field));
  outline.define({ node, kind: "method", name, header, body });
}

function readAssignment(node: Node, outline: OutlineBuilder): void {
  const target = node.childForFieldName("left");
  if (target?.type === "variable_name" && !outline.inFunction) {
    outline.defineOnce({ node, kind: "variable", name: nameOf(target) });
  } else if (target?.type === "member_access_expression" && /^\$this->\w+$/.test(target.text)) {
    outline.defineAttribute({ node, name: target.childForFieldName("name") });
  }
  outline.search(node);
}

function readUse(node: Node, outline: OutlineBuilder): void {
  const group = node.childForFieldName("body");
  const prefix = group ? `${child(node, "namespace_name")?.text}\\` : "";
  for (const clause of children(group ?? node, "namespace_use_clause")) {
    importName(outline, `${prefix}${child(clause, "qualified_name", "name")?.text}`.replace(/^\\/, ""));
  }
}

/** Of `__DIR__ . "/a.php"` and the like, the text at the end is the path. */
const readInclude: Reader = (node, outline) =>
  importAll(outline, /["']\/?([^"'$]+\.\w+)["'][\s)]*$/.exec(node.text)?.[1]);

function readCall(node: Node, outline: OutlineBuilder): void {
  const isDefine = node.firstChild?.text === "define";
  const name = isDefine ? node.childForFieldName("arguments")?.firstNamedChild : undefined;
  if (name && /^(["'])\w+\1$/.test(name.text)) outline.define({ node, name, kind: "constant" });
  else outline.search(node);
}

function phpResolver(files: ProjectFiles): Resolve {
  const [byPath, byNamespace] = [includeResolver(files), namespaceResolver(files, "\\")];
  return (from, found) => (found.specifier.includes(".") ? byPath : byNamespace)(from, found);
}

export const php: Language = {
  title: "PHP",
  extensions: ["php", "phtml"],
  claims: { extension: "", text: /^#!.*\bphp\b/ },
  grammar: { name: "php", package: "tree-sitter-php", licence: "MIT" },
  readers: {
    namespace_definition: named("module"),
    class_declaration: named("class"),
    interface_declaration: named("interface"),
    trait_declaration: named("trait"),
    enum_declaration: named("enum"),
    enum_case: named("variant"),
    function_definition: named("function"),
    method_declaration: readMethod,
    property_promotion_parameter: (node, outline) =>
      outline.defineAttribute({ node, name: nameOf(node.childForFieldName("name")) }),
    assignment_expression: readAssignment,
    function_call_expression: readCall,
    namespace_use_declaration: readUse,
    ...each("require_expression require_once_expression include_expression include_once_expression", readInclude),
    use_declaration(node, outline) {
      for (const trait of outline.inFunction ? [] : children(node, "name", "qualified_name")) outline.inherit(trait);
    },
    property_declaration(node, outline) {
      for (const element of children(node, "property_element")) {
        outline.define({ node, kind: "field", name: nameOf(element.childForFieldName("name")) });
      }
    },
    const_declaration(node, outline) {
      for (const element of children(node, "const_element")) {
        outline.define({ node, kind: valueKind(outline, true), name: element.firstNamedChild });
      }
    },
  },
  nestedHint: /\b(?:function|class|interface|trait|const|define|require\w*|include\w*)\b|\$(?:this->)?\w+\s*=(?![=>])/g,
  closures: ["anonymous_function", "arrow_function", "anonymous_class"],
  heritage: ["base_clause", "class_interface_clause"],
  comments: { ...C_COMMENTS, line: /^(?:\/\/+|#(?!\[))/, attribute: /^#\[/ },
  imports: { resolver: phpResolver, sharesFolder: true },
  layout: {
    roles: {
      test: /[a-z]Tests?\.php$/,
      generated: /(?:^|\/)(?:bootstrap\/cache\/|var\/cache\/|storage\/framework\/|_ide_helper)/,
    },
    entryFiles: /^(?:public\/|web\/)?index\.php$/,
  },
  names: {
    keywords: ["class", "interface", "trait", "enum", "function", "const", "namespace"],
    respell: (symbol) => [symbol.replace(/^(?:\$this->|self::|static::)/, "").replace(/\$(?=\w+$)/, "")],
    fileNamespace: true,
  },
};
