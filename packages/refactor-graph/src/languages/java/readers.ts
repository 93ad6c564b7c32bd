import type { Builder, Reader } from "../model/builder.js";
import { type Declaration, type Expression, has, UNKNOWN } from "../model/model.js";
import {
  builtin,
  importName,
  parameter,
  readClass,
  readFunction,
  simpleType,
  traits,
  variable,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import type { Trait } from "../model/trait.js";

const PLAIN_ANNOTATION =
  /^@(?:Override|Deprecated|SuppressWarnings|SafeVarargs|FunctionalInterface|Nullable|Non[nN]ull|Test)\b/;

/** The value that each `switch` is about. */
export const subjects: WeakMap<Node, Expression> = new WeakMap();

/** What the modifiers of a member or a type say. */
export function modifiersOf(
  node: Node,
  builder: Builder,
  more: Partial<Record<Trait, unknown>> = {},
): Partial<Declaration> {
  const modifiers = node.child("modifiers");
  const annotations = modifiers?.items.map(({ text }) => text) ?? [];
  const [isPrivate, isStatic] = [modifiers?.child("private"), modifiers?.child("static")];
  const isOpen = modifiers?.child("public", "protected") || has(builder.scope.owner, "interface");
  return {
    reach: isPrivate ? "file" : isOpen ? undefined : "namespace",
    decorator: annotations.find((each) => !PLAIN_ANNOTATION.test(each)),
    traits: traits({
      private: isPrivate,
      static: isStatic,
      override: annotations.includes("@Override"),
      ...more,
      final: isPrivate || isStatic || more.final,
    }),
  };
}

export const readTypeNode: Reader = (node, builder) => {
  const [body, components] = [node.get("body"), node.get("parameters")];
  builder.read(node.child("modifiers"));
  const more = modifiersOf(node, builder, {
    final: true,
    interface: /interface|annotation/.test(node.type),
    annotation: node.type.startsWith("annotation"),
  });
  const declaration = builder.define(node, node.get("name"), "type", { ...more, space: "value" });
  const header = () => {
    builder.read(node.get("type_parameters"));
    const clauses = node.items.filter(({ type }) => /^(?:superclass|super_interfaces|extends_interfaces)$/.test(type));
    declaration.bases = clauses
      .flatMap((clause) => (clause.child("type_list") ?? clause).items)
      .map((base) => builder.readBase(base));
    if (node.type === "enum_declaration") declaration.bases.push(builtin("Enum"));
    builder.readTypes(node.child("permits")?.child("type_list")?.items);
  };
  readClass(builder, node, declaration, header, body, () => {
    // The component of a record is a field and its accessor at once.
    for (const component of components?.items ?? []) {
      const [name, type] = [nameOf(component), typeOf(component, builder)];
      builder.define(component, name, "variable", { type, space: "value", traits: ["final"] });
      builder.define(component, name, "function", { type, space: "method", parameters: [], signature: [] });
    }
    builder.readAll(body?.children ?? []);
  });
};

function nameOf(node: Node): Node | undefined {
  return (
    node.get("name") ??
    node.child("variable_declarator")?.get("name") ??
    (node.type === "identifier" ? node : undefined)
  );
}

function typeNodeOf(node: Node): Node | undefined {
  return node.get("type") ?? node.items.find(({ type }) => /_type$|type_identifier$/.test(type));
}

function typeOf(node: Node, builder: Builder): Expression | undefined {
  builder.read(node.child("modifiers"));
  const written = typeNodeOf(node);
  const type = written?.text === "var" ? void builder.name(written, "label") : builder.readType(written);
  return node.type === "spread_parameter" || node.get("dimensions") ? builtin("array", type) : type;
}

export function readCallable(
  node: Node,
  builder: Builder,
  declaration: Declaration,
  expected?: Expression,
): Expression {
  const list = node.get("parameters");
  const parameters = list?.type === "identifier" ? [list] : (list?.items ?? []);
  declaration.signature = parameters.map(
    (each) => simpleType(typeNodeOf(each)) + (each.type === "spread_parameter" ? "[]" : ""),
  );
  return readFunction(builder, node, declaration, () => {
    builder.read(node.get("type_parameters"));
    declaration.type = node.type === "lambda_expression" ? undefined : typeOf(node, builder);
    for (const each of parameters) {
      const more = {
        type: typeOf(each, builder),
        space: "value",
        traits: traits({ variadic: each.type === "spread_parameter" }),
      };
      parameter(builder, nameOf(each), each, more, expected);
    }
    builder.readTypes(node.child("throws")?.items);
    const body = node.get("body") ?? node.get("value");
    if (body && /block|_body/.test(body.type)) builder.readRest(body);
    else builder.returns(builder.read(body));
  });
}

export const readVariables: Reader = (node, builder) => {
  const type = typeOf(node, builder);
  const isField = builder.scope.kind === "type";
  for (const declarator of node.all("declarator")) {
    const more = isField ? modifiersOf(node, builder, { final: true }) : { visibleFrom: declarator.start };
    const own = declarator.get("dimensions") ? builtin("array", type) : type;
    variable(
      builder,
      declarator.get("name"),
      node,
      { ...more, type: own, space: "value" },
      builder.read(declarator.get("value"), own),
    );
  }
};

/** For the variables of loops, resources, catches and patterns. */
export function readLocal(node: Node, builder: Builder, name: Node | undefined, value?: Expression): void {
  variable(builder, name, node, { type: typeOf(node, builder), space: "value", visibleFrom: name?.start }, value);
}

export function readAnonymousClass(node: Node, builder: Builder, base: Expression): void {
  const body = node.child("class_body");
  if (body) readClass(builder, node, builder.define(node, undefined, "type", { bases: [base] }), () => {}, body);
}

export const readInvocation: Reader = (node, builder) => {
  const [object, name = node] = [node.get("object"), node.get("name")];
  const receiver = object && builder.read(object);
  const callee = receiver
    ? builder.member(name, receiver, { space: "method" })
    : builder.bare(name, { space: "method" });
  const nodes = node.get("arguments")?.items;
  const values = builder.readArguments(callee, nodes);
  const literal = nodes?.[0]?.child("string_fragment");
  if (literal && /^get(?:Declared)?(?:Method|Field)$/.test(name.text)) {
    builder.member(literal, receiver?.kind === "builtin" ? (receiver.arguments?.[0] ?? UNKNOWN) : UNKNOWN, {
      isQuoted: true,
    });
  }
  if (literal && receiver && name.text === "valueOf")
    builder.member(literal, receiver, { isQuoted: true, space: "value" });
  const typeArguments = node.get("type_arguments");
  return builder.call(callee, values, typeArguments && builder.readTypes(typeArguments.items));
};

export function partsOf(path: Node | undefined): Node[] {
  return path?.type === "scoped_identifier"
    ? [...partsOf(path.get("scope")), path.get("name") ?? path]
    : path
      ? [path]
      : [];
}

export const readImport: Reader = (node, builder) => {
  const parts = partsOf(node.items[0]);
  const last = node.child("asterisk") ? undefined : parts.pop();
  const from = parts.reduce<Expression>((of, part) => builder.member(part, of, { use: "import", space: "value" }), {
    kind: "namespace",
    name: "",
  });
  if (last) importName(builder, last, from, undefined, node.child("static") ? {} : { space: "value" });
  else builder.importAll(from, "scope");
};

export const readAnnotation: Reader = (node, builder) => {
  const type = builder.readType(node.get("name")) ?? UNKNOWN;
  for (const item of node.get("arguments")?.items ?? []) {
    builder.member(item.get("key"), type, { space: "method" });
    builder.reading("values", () => builder.read(item.get("key") ? item.get("value") : item));
  }
};

export const readLabelled: Reader = (node, builder) => {
  const name = node.child("identifier");
  if (name) builder.name(name, "label");
  builder.readRest(node, name);
};
