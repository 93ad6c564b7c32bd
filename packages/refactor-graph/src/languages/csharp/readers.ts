import type { Builder, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, type Trait, UNKNOWN } from "../model/model.js";
import { parameter, readClass, readFunction, simpleType, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

function hasModifier(node: Node, ...wanted: string[]): boolean {
  return node.children.some(({ type, text }) => (type === "modifier" || type === text) && wanted.includes(text));
}

export function define(
  node: Node,
  builder: Builder,
  kind: Declaration["kind"],
  more: Partial<Record<Trait, unknown>> = {},
  holder: Node = node,
): Declaration {
  const [isPrivate, isStatic] = [hasModifier(holder, "private"), hasModifier(holder, "static", "const")];
  const attributes = holder.children.filter(({ type }) => type === "attribute_list");
  builder.readAll(attributes);
  const own = traits({
    private: isPrivate,
    static: isStatic,
    override: hasModifier(holder, "override"),
    ...more,
    final: isPrivate || isStatic || more.final,
  });
  return builder.define(node, node.get("name"), kind, { decorator: attributes[0]?.text, traits: own });
}

export function typeOf(builder: Builder, node: Node | undefined): Expression | undefined {
  if (node?.type !== "implicit_type") return builder.readType(node);
  builder.name(node, "label");
  return undefined;
}

/** Reads `members` inside each namespace of `A.B`, since code there sees the names of both. */
export function readNamespace(
  builder: Builder,
  node: Node,
  members: Node[],
  parts: string[] = node.get("name")?.text.split(".") ?? [],
): void {
  const [first, ...rest] = parts;
  if (first === undefined) {
    const name = node.get("name") ?? node;
    builder.model.spans.push({ start: name.start, end: name.end, kind: "keyword" });
    return void builder.readAll(members);
  }
  const namespace = [closestScope(builder.scope, "module").namespace, first].filter(Boolean).join(".");
  builder.within("module", node.type === "namespace_declaration" ? node : (node.parent ?? node), () => {
    builder.scope.namespace = namespace;
    readNamespace(builder, node, members, rest);
  });
}

export const readTypeNode: Reader = (node, builder) => {
  const declaration = define(node, builder, "type", { final: true, interface: node.type === "interface_declaration" });
  const bases = node.child("base_list")?.items.filter(({ type }) => type !== "argument_list") ?? [];
  const header = () => {
    builder.readAll([node.child("type_parameter_list"), node.child("type_parameter_constraints_clause")]);
    declaration.bases = bases.map((base) => builder.readBase(base.get("type") ?? base));
  };
  readClass(builder, node, declaration, header, node.get("body"), () => {
    // The parameters of a primary constructor are members.
    for (const each of node.child("parameter_list")?.items ?? []) {
      define(each, builder, "variable").type = typeOf(builder, each.get("type"));
    }
    builder.readAll([node.child("base_list"), ...bases].map((each) => each?.child("argument_list")));
    builder.readAll(node.get("body")?.children ?? []);
  });
};

export function readCallable(
  node: Node,
  builder: Builder,
  declaration: Declaration,
  expected?: Expression,
): Expression {
  const [list, result] = [node.get("parameters"), node.get("returns") ?? node.get("type")];
  // The parts of a `params` parameter stand in the list itself.
  const parameters =
    list?.type === "implicit_parameter"
      ? [list]
      : [...(list?.items.filter(({ type }) => type === "parameter") ?? []), ...(list?.get("name") ? [list] : [])];
  declaration.signature = parameters.map((each) => simpleType(each.get("type")));
  return readFunction(builder, node, declaration, () => {
    builder.read(node.child("type_parameter_list"));
    declaration.type = typeOf(builder, result);
    for (const each of parameters) {
      const own = traits({
        receiver: hasModifier(each, "this"),
        optional: each.child("="),
        variadic: each === list && each.get("name"),
      });
      parameter(
        builder,
        each.get("name") ?? each,
        each,
        { type: typeOf(builder, each.get("type")), traits: own },
        expected,
      );
      if (each !== list) builder.readRest(each, each.get("name"), each.get("type"));
    }
    const body = node.get("body");
    builder.readAll(
      node.children.filter(({ type }) =>
        /^(?:constructor_initializer|explicit_interface_specifier|accessor_list|\w+_constraints_clause)$/.test(type),
      ),
    );
    if (body?.type === "block") builder.readRest(body);
    else builder.returns(builder.read(body, declaration.type));
  });
}

export const readVariables: Reader = (node, builder) => {
  const type = typeOf(builder, node.get("type"));
  for (const declarator of node.items.filter((item) => item.type === "variable_declarator")) {
    const name = declarator.get("name");
    const value = declarator.items
      .filter((item) => item !== name)
      .map((item) => builder.read(item, type))
      .at(-1);
    if (builder.scope.kind === "type")
      define(declarator, builder, "variable", { final: true }, node.parent).type = type;
    else variable(builder, name, node, { type, visibleFrom: name?.start }, value);
  }
};

/** `name` or `name<T>`, as a member of `receiver` if there is one. */
export function readName(builder: Builder, node: Node | undefined, receiver?: Expression): Expression {
  const word = node?.type === "generic_name" ? node.child("identifier") : node;
  const name = receiver ? builder.member(word, receiver) : word ? builder.bare(word) : UNKNOWN;
  const typeArguments = node?.child("type_argument_list");
  const types = builder.readTypes(typeArguments?.items);
  if (typeArguments && name.kind === "name") typeArgumentsOf.set(name, types);
  return typeArguments && builder.inType ? { kind: "instance", of: name, arguments: types } : name;
}
const typeArgumentsOf = new WeakMap<Expression, Expression[]>();

export function readCall(builder: Builder, callee: Expression, list: Node | undefined): Expression {
  const values = (list?.items ?? []).map((argument, index) => {
    const name = argument.get("name");
    if (name) builder.name(name, "argument", { receiver: callee });
    return builder.reading("values", () =>
      builder.read(argument.items.at(-1), { kind: "parameter", of: callee, index }),
    );
  });
  return builder.call(callee, values, typeArgumentsOf.get(callee));
}

export const readCreation: Reader = (node, builder, expected) => {
  const created = builder.readType(node.get("type")) ?? expected ?? UNKNOWN;
  readCall(
    builder,
    node.get("type") && created.kind === "instance" ? created.of : UNKNOWN,
    node.child("argument_list"),
  );
  builder.read(node.child("initializer_expression"), created);
  return created;
};

/** `[Audited]` means `AuditedAttribute`, or else a class of just that name. */
export const readAttribute: Reader = (node, builder) => {
  const written = node.get("name");
  const type = builder.reading("types", () => builder.read(written));
  const long =
    type.kind === "name"
      ? builder.name({ start: type.offset, text: `${type.text}Attribute` }, type.form, {
          receiver: type.receiver,
          use: "type",
        })
      : type;
  for (const argument of node.child("attribute_argument_list")?.items ?? []) {
    const [first, second] = argument.child("assignment_expression")?.items ?? argument.items;
    if (second) builder.member(first, { kind: "instance", of: long });
    builder.read(second ?? first);
  }
};

export const readLocal: Reader = (node, builder) => {
  const name = node.get("name");
  variable(builder, name, node, { type: typeOf(builder, node.get("type")), visibleFrom: name?.start });
};
