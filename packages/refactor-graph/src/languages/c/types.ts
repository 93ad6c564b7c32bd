// Structs, classes, unions and enums, and the parameters of templates.
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, type Scope, scopesFrom } from "../model/model.js";
import { builtin, readClass, traits, typeParameter } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readDeclarator, typeOf } from "./declarators.js";
import { homeScope, privateReach, readPart, splitQualified, templateParameters } from "./scopes.js";

/** A header without these is read as C. */
const CPP_ONLY = /\w::\w|^\s*(?:class|namespace|template|public:)/m;

/** In C, a type or a constant that is declared inside a struct is as visible as that struct. */
function scopeForTag(builder: Builder): Scope {
  const home = homeScope(builder);
  if (home.kind !== "type") return home;
  const isC = builder.path.endsWith(".c") || (builder.path.endsWith(".h") && !CPP_ONLY.test(builder.text));
  const isOutside = ({ kind, owner }: Scope) => kind !== "type" && owner?.kind !== "type";
  return (isC && [...scopesFrom(home)].find(isOutside)) || home;
}

export const readSpecifier: Reader = (node, builder) => {
  const body = node.get("body");
  const { name, qualifier } = splitQualified(builder, node.get("name"));
  // A specialisation mentions its template.
  const mentioned = name && (!body || name.type !== "type_identifier");
  const mention = mentioned ? builder.reading("types", () => readPart(builder, name, qualifier, "type")) : undefined;
  if (!body) return mention;
  const scope = scopeForTag(builder);
  const declaration = builder.define(node, mentioned ? undefined : name, "type", {
    scope,
    memberOf: qualifier && { kind: "instance", of: qualifier },
    typeParameters: templateParameters(builder),
    traits: traits({ definition: scope.namespace !== undefined, final: true }),
  });
  builder.readType(node.get("base"));
  // The constants of a plain enum are named without it.
  if (node.type === "enum_specifier" && !node.child("class", "struct")) {
    builder.reading("values", () => builder.readRest(body));
    return builtin("int");
  }
  const header = () => {
    const written = node.child("base_class_clause")?.items.filter(({ type }) => type !== "access_specifier") ?? [];
    const template: Expression[] = mention ? [{ kind: "instance", of: mention }] : [];
    declaration.bases = [...written.map((base) => builder.readBase(base)), ...template];
  };
  return { kind: "instance", of: readClass(builder, node, declaration, header, body) };
};

export const readEnumerator: Reader = (node, builder) => {
  const scope = node.closest("enum_specifier")?.child("class", "struct") ? builder.scope : scopeForTag(builder);
  const reach = scope.kind === "file" ? privateReach(builder) : undefined;
  const own = traits({ final: true, definition: scope.namespace !== undefined });
  builder.define(node, node.get("name"), "variable", { scope, reach, space: "value", traits: own });
  builder.read(node.get("value"));
};

export const readAlias: Reader = (node, builder) => {
  const type = builder.readType(node.get("type"));
  builder.define(node, node.get("name"), "type", {
    scope: homeScope(builder),
    type,
    typeParameters: templateParameters(builder),
  });
};

export const readTemplateParameters: Reader = (node, builder) => {
  for (const each of node.items) readTemplateParameter(builder, each);
};

function readTemplateParameter(builder: Builder, node: Node): void {
  if (node.type === "template_template_parameter_declaration") {
    readTemplateParameter(builder, node.items.at(-1) ?? node);
  } else if (node.type.endsWith("type_parameter_declaration")) {
    typeParameter(builder, node.get("name") ?? node.child("type_identifier"));
    builder.readType(node.get("default_type"));
  } else {
    typeParameter(builder, readDeclarator(builder, node.get("declarator"), typeOf(builder, node)).name);
    builder.read(node.get("default_value"));
  }
}
