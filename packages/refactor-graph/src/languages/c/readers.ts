import type { Builder, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, UNKNOWN } from "../model/model.js";
import { builtin, parameter, readClass, readFunction, simpleType, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

export const SOURCE_FILE: RegExp = /\.(?:c|cc|cpp|cxx)$/;

interface Declarator {
  name?: Node;
  /** Set when the name itself is a function's. A pointer to a function is a variable. */
  signature?: Node;
  value?: Node;
}

/** Digs the name out of `*name[3]`, and reads the sizes and parameter lists that are not its own. */
export function readDeclarator(builder: Builder, outermost: Node | undefined): Declarator {
  const found: Declarator = {};
  let node = outermost;
  while (node?.type.endsWith("declarator")) {
    const inner: Node | undefined =
      node.get("declarator") ?? (node.type.startsWith("abstract") ? undefined : node.items.at(-1));
    if (node.type === "init_declarator") found.value = node.get("value");
    else if (node.type === "function_declarator" && !inner?.type.endsWith("declarator")) found.signature = node;
    else if (node.get("parameters")) readCallable(builder, node, builder.define(node, undefined, "function"), node);
    else builder.read(node.get("size"));
    node = inner;
  }
  return { ...found, name: node };
}

export function readCallable(
  builder: Builder,
  node: Node,
  declaration: Declaration,
  signature: Node | undefined,
  expected?: Expression,
): Expression {
  const parameters = (signature?.get("parameters")?.children ?? []).filter(
    ({ type, text }) => /parameter|^\.\.\.$/.test(type) && text !== "void",
  );
  const isOverloadable = !builder.path.endsWith(".c");
  const marks = (each: Node) => each.get("declarator")?.text.replace(/[^*&]/g, "") ?? "";
  if (isOverloadable) declaration.signature = parameters.map((each) => simpleType(each.get("type")) + marks(each));
  return readFunction(builder, node, declaration, () => {
    for (const each of parameters) {
      const own = traits({ optional: each.get("default_value"), variadic: /variadic|\.\.\./.test(each.type) });
      parameter(
        builder,
        readDeclarator(builder, each.get("declarator")).name,
        each,
        { type: typeOf(builder, each), traits: own },
        expected,
      );
      builder.read(each.get("default_value"));
    }
    declaration.type = builder.readType(signature?.child("trailing_return_type")?.items[0]) ?? declaration.type;
    builder.readAll([node.child("field_initializer_list"), ...(node.get("body")?.children ?? [])]);
  });
}

export function typeOf(builder: Builder, node: Node): Expression | undefined {
  const type = node.get("type");
  return type?.type === "placeholder_type_specifier" ? undefined : builder.readType(type);
}

/** Reads a declaration, a definition, a field or a typedef, each of which may declare several names. */
export const readDeclaration: Reader = (node, builder) => {
  const type = typeOf(builder, node);
  const { kind, owner } = builder.scope;
  const isStatic = node.items.some((item) => item.type === "storage_class_specifier" && item.text === "static");
  const reach = isStatic && kind !== "type" && SOURCE_FILE.test(builder.path) ? "file" : undefined;
  const declarators = node.all("declarator");
  // The members of a nameless struct or union belong to the type around it.
  if (declarators.length === 0 && kind === "type" && type && owner) owner.bases = [...(owner.bases ?? []), type];
  for (const declarator of declarators) {
    const { name: written, signature, value } = readDeclarator(builder, declarator);
    const { name, qualifier } = splitQualified(builder, written);
    const className = qualifier?.kind === "name" ? qualifier.text : owner?.name;
    const isSpecial = name?.type === "destructor_name" || (signature && !type && name?.text === className);
    if (isSpecial) builder.bare(name?.child("identifier") ?? name ?? node, { use: "type" });
    const word = isSpecial || !name?.type.match(/identifier$|^primitive_type$/) ? undefined : name;
    const more: Partial<Declaration> = { type, reach, memberOf: qualifier && { kind: "instance", of: qualifier } };
    if (node.type === "type_definition") {
      // `typedef struct cart cart` is the struct again.
      const isTag = node.get("type")?.get("name")?.text === word?.text;
      builder.define(node, word, "type", { type: isTag ? undefined : type });
      if (signature) readCallable(builder, declarator, builder.define(node, undefined, "function"), signature);
    } else if (signature) {
      const own = traits({ final: isStatic, override: signature.child("virtual_specifier") });
      readCallable(builder, node, builder.define(node, word, "function", { ...more, traits: own }), signature);
    } else {
      const visibleFrom = kind === "block" || kind === "function" ? word?.start : undefined;
      const given = builder.read(value ?? node.get("default_value") ?? node.get("value"), type);
      variable(builder, word, node, { ...more, visibleFrom, traits: ["final"] }, given);
    }
  }
  builder.readAll([node.child("bitfield_clause")]);
};

/** `shop::Cart::total` is the name `total` after a qualifier. */
export function splitQualified(builder: Builder, written: Node | undefined): { name?: Node; qualifier?: Expression } {
  let [name, qualifier]: [Node | undefined, Expression | undefined] = [written, undefined];
  for (; name?.type === "qualified_identifier"; name = name.get("name")) {
    const scope = name.get("scope");
    const word = scope?.type === "template_type" ? scope.get("name") : scope;
    builder.readTypes(scope?.get("arguments")?.items);
    qualifier = !word
      ? { kind: "namespace", name: "" }
      : qualifier
        ? builder.member(word, qualifier)
        : builder.bare(word);
  }
  return { name, qualifier };
}

export const readQualified: Reader = (node, builder) => {
  const { name, qualifier = UNKNOWN } = splitQualified(builder, node);
  const typeArguments = builder.readTypes(name?.get("arguments")?.items);
  const member = builder.member(name?.get("name") ?? name, qualifier);
  return name?.type === "template_type" ? { kind: "instance", of: member, arguments: typeArguments } : member;
};

export const readSpecifier: Reader = (node, builder) => {
  const [name, body] = [node.get("name"), node.get("body")];
  if (!body) return builder.read(name);
  if (name?.type !== "type_identifier") builder.readType(name);
  // Outside C++, a type that is declared inside a struct is as visible as that struct.
  const scope =
    builder.scope.kind === "type" && builder.path.endsWith(".c")
      ? closestScope(builder.scope, "function")
      : builder.scope;
  const declaration = builder.define(node, name?.type === "type_identifier" ? name : undefined, "type", { scope });
  const header = () => {
    const bases = node.child("base_class_clause")?.items.filter(({ type }) => type !== "access_specifier");
    declaration.bases = bases?.map((base) => builder.readBase(base));
  };
  // The constants of a plain enum are named without it.
  const isPlainEnum = node.type === "enum_specifier" && !node.child("class", "struct");
  if (isPlainEnum) {
    declaration.value = { kind: "scope", scope };
    builder.readRest(body);
    return builtin("int");
  }
  return { kind: "instance", of: readClass(builder, node, declaration, header, body) };
};

export const readNamespace: Reader = (node, builder) => {
  const [name, body = node] = [node.get("name"), node.get("body")];
  const namespace = [closestScope(builder.scope, "module").namespace, name?.text.replaceAll("::", ".")]
    .filter(Boolean)
    .join(".");
  if (!name) {
    // What a nameless namespace declares is private to its file.
    const first = builder.model.declarations.length;
    builder.readRest(body);
    for (const each of builder.model.declarations.slice(first))
      if (each.scope === builder.scope && SOURCE_FILE.test(builder.path)) each.reach = "file";
    return;
  }
  if (name.type === "namespace_identifier")
    builder.declare(name, "module", { value: { kind: "namespace", name: namespace } });
  builder.within("module", body, () => {
    builder.scope.namespace = namespace;
    builder.readRest(body);
  });
};

export const readMacro: Reader = (node, builder) => {
  const reach = SOURCE_FILE.test(builder.path) ? "file" : undefined;
  builder.define(node, node.get("name"), "variable", { scope: builder.model.root, reach, traits: ["macro"] });
  const parameters = node.get("parameters")?.items ?? [];
  for (const each of parameters) builder.name(each, "label");
  const body = node.get("value");
  if (body) builder.opaque(body.start, body.end, "in the body of a macro");
};

/** `expected` is the type that it fills, or whose elements it lists. Arrays and pointers have their elements' type. */
export const readInitializer: Reader = (node, builder, expected = UNKNOWN) => {
  for (const item of node.items) {
    const designated = item.all("designator").reduce<Expression>((of, designator) => {
      const field = designator.child("field_identifier");
      if (!field) builder.read(designator);
      return field ? builder.member(field, of) : of;
    }, expected);
    const isElement = node.parent?.get("declarator")?.type === "array_declarator" || item.type === "initializer_pair";
    builder.read(item.type === "initializer_pair" ? item.get("value") : item, isElement ? designated : UNKNOWN);
  }
  return expected;
};
