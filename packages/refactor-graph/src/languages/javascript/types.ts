// TypeScript's types, and the strings in them that stand for keys.
import type { Builder, Reader } from "../model/builder.js";
import { type Declaration, type Expression, has, NULL, UNKNOWN } from "../model/model.js";
import {
  access,
  addTraits,
  block,
  builtin,
  each,
  either,
  generic,
  passThrough,
  readClass,
  typeParameter,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { keyOf, quoted, readFunctionNode } from "./declarations.js";

const TAKES_KEYS = /Omit|Pick|^(?:Except|Without)$/;
/** The namespaces that libraries declare for projects to add to. */
const LIBRARY_NAMESPACE = /^declare namespace (?:NodeJS|Express|JSX|Cypress|jest)\b/;
const KEY = { isQuoted: true, use: "type", obstacle: "a key that a type selects by name" } as const;

/** `Omit<Cart, "total">` compiles whether or not a cart has a total, so no compiler ties the string to the member. */
function readKeys(builder: Builder, keys: Node | undefined, subject: Expression): void {
  if (keys?.type === "literal_type") builder.member(quoted(keys.items[0]), subject, KEY);
  else if (keys && /^(?:union|parenthesized)_type$/.test(keys.type))
    for (const item of keys.items) readKeys(builder, item, subject);
}

const readGeneric: Reader = (node, builder) => {
  const [first, ...rest] = node.get("type_arguments")?.items ?? [];
  const isKeyof = first?.type === "index_type_query";
  const subject = isKeyof ? first.items[0] : first;
  const type = generic(builder, node.get("name"), subject && [subject, ...rest]);
  const owner = (type.kind === "instance" && type.arguments?.[0]) || UNKNOWN;
  if (isKeyof || TAKES_KEYS.test(node.get("name")?.text ?? "")) for (const keys of rest) readKeys(builder, keys, owner);
  if (isKeyof) return UNKNOWN;
  const name = node.get("name")?.text;
  if (name === "Awaited") return { kind: "unwrapped", of: owner };
  return name === "ReturnType" || name === "InstanceType" ? { kind: "call", callee: owner, arguments: [] } : type;
};

function readMembers(builder: Builder, node: Node, declaration: Declaration, body: Node | undefined): Expression {
  const header = () => {
    builder.read(node.get("type_parameters"));
    declaration.bases = node.child("extends_type_clause")?.items.map((base) => builder.readBase(base));
  };
  declaration.traits = ["interface"];
  return { kind: "instance", of: readClass(builder, node, declaration, header, body) };
}

const readAlias: Reader = (node, builder) => {
  const [declaration, value] = [builder.define(node, node.get("name"), "type"), node.get("value")];
  if (value?.type === "object_type") return void readMembers(builder, node, declaration, value);
  const read = () => {
    builder.read(node.get("type_parameters"));
    declaration.type = builder.readType(value);
  };
  builder.within("block", node, read, declaration);
  // `type Hidden = "total"`, with `Omit<Cart, Hidden>` in the same file.
  const asKeys = new RegExp(
    `(?:Omit\\w*<|<\\s*keyof )[^;=]{1,200},[^;=<>]{0,200}\\b${declaration.name.replaceAll("$", "\\$")}\\b`,
  );
  if (/^(?:literal|union)_type$/.test(value?.type ?? "") && asKeys.test(builder.text))
    readKeys(builder, value, UNKNOWN);
};

const readEnum: Reader = (node, builder) => {
  const declaration = builder.define(node, node.get("name"), "type", { traits: ["enum"] });
  const readVariants = () => {
    for (const item of node.get("body")?.items ?? []) {
      builder.define(item, keyOf(builder, item.get("name") ?? item), "variable", { traits: ["static", "final"] });
      builder.reading("values", () => builder.read(item.get("value")));
    }
  };
  readClass(builder, node, declaration, () => {}, node.get("body"), readVariants);
};

const readConditional: Reader = (node, builder) => {
  // `[K in keyof Cart as K extends "total" ? never : K]`
  const clause = node.closest("mapped_type_clause") ?? node.closest("index_signature")?.child("mapped_type_clause");
  if (clause && clause.get("name")?.text === node.get("left")?.text) readKeys(builder, node.get("right"), UNKNOWN);
  block(node, builder);
};

export const typeReaders: Record<string, Reader> = {
  interface_declaration: (node, builder) =>
    void readMembers(builder, node, builder.define(node, node.get("name"), "type"), node.get("body")),
  object_type: (node, builder) => readMembers(builder, node, builder.define(node, undefined, "type"), node),
  type_alias_declaration: readAlias,
  enum_declaration: readEnum,
  ...each("internal_module module", (node, builder) => {
    const name = node.get("name");
    const declaration = builder.define(node, name?.type === "identifier" ? name : undefined, "module");
    builder.within("module", node, () => builder.readAll(node.get("body")?.items ?? []), declaration);
  }),
  ambient_declaration: (node, builder) => {
    const first = builder.model.declarations.length;
    const { scope } = builder;
    builder.readAll(node.child("statement_block")?.items ?? node.items);
    const reopens =
      node.child("global") ||
      node.child("module")?.get("name")?.type === "string" ||
      LIBRARY_NAMESPACE.test(node.text.slice(0, 40));
    for (const each of builder.model.declarations.slice(first))
      addTraits(each, { ambient: each.scope === scope, augmentation: reopens && has(each, "interface") });
  },
  ...each("function_type constructor_type call_signature construct_signature", (node, builder) =>
    readFunctionNode(node, builder, builder.define(node, undefined, "function")),
  ),
  type_parameter: (node, builder) => {
    typeParameter(builder, node.get("name"), node.get("constraint")?.items);
    builder.readType(node.get("value"));
  },
  ...each("infer_type mapped_type_clause", (node, builder) => {
    const [name, ...rest] = node.items;
    builder.define(node, name, "type parameter");
    builder.readTypes(rest);
  }),
  index_signature: (node, builder) =>
    builder.within("block", node, () => {
      const name = node.get("name");
      builder.define(node, name, "variable");
      builder.reading("types", () => builder.readRest(node, name));
    }),
  conditional_type: readConditional,
  ...each("type_annotation parenthesized_type readonly_type optional_type", passThrough),
  ...each("union_type intersection_type", (node, builder) => ({ kind: "either", of: builder.readTypes(node.items) })),
  predefined_type: ({ text }) =>
    /^(?:any|unknown|object)$/.test(text)
      ? UNKNOWN
      : /^(?:void|never)$/.test(text)
        ? NULL
        : builtin(text.replace(/^unique\s+/, "")),
  literal_type: passThrough,
  this_type: (_node, builder) => builder.self(),
  generic_type: readGeneric,
  nested_type_identifier: access("module", "name"),
  nested_identifier: (node, builder) => builder.member(node.items[1], builder.read(node.items[0])),
  array_type: (node, builder) => builtin("array", builder.readType(node.items[0])),
  tuple_type: (node, builder) => builtin("tuple", ...builder.readTypes(node.items)),
  ...each("required_parameter optional_parameter", (node, builder) => {
    // Only the parts of a tuple are left to be read here.
    builder.name(node.get("name") ?? node, "label");
    return builder.readType(node.get("type"));
  }),
  type_query: (node, builder) => ({ kind: "either", of: builder.readAll(node.items) }),
  lookup_type: (node, builder) => {
    const [subject = UNKNOWN] = builder.readTypes(node.items);
    // It does nothing at run time, and stops compiling if it loses its member.
    const key = builder.member(quoted(node.items[1]?.items[0]), subject, { isQuoted: true, isTest: true, use: "type" });
    return key.kind === "name" ? { kind: "either", of: [key] } : UNKNOWN;
  },
  ...each("as_expression satisfies_expression", (node, builder, expected) => {
    const [operand, annotation] = node.items;
    const type = builder.readType(annotation);
    const value = builder.read(operand, type ?? expected);
    if (!type || node.type !== "as_expression") return value;
    // A cast to `any` silences the compiler, and leaves the value what it is.
    return type.kind === "unknown" ? either(value, type) : either(type);
  }),
};
