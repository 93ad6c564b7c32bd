import type { Builder, Reader, Word } from "../model/builder.js";
import { doubt, standIn, supply, unticked } from "../model/implicit.js";
import { type Declaration, has, UNKNOWN } from "../model/model.js";
import { builtin, parameter, readClass, readFunction, traits, typeParameter, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import type { Trait } from "../model/trait.js";
import { bindPattern } from "./patterns.js";

/** The attributes through which a runtime sees a name. */
const TELLING_ATTRIBUTE = /^@(?:objc|IB\w+|NSManaged|Model)/;

function wordOf(node: Node | undefined): Word | undefined {
  return node && unticked(node);
}

/** The first named child after a sign, without modifiers. */
function after(node: Node, sign: string): Node | undefined {
  const start = node.child(sign)?.start ?? Infinity;
  return node.items.find((item) => item.start > start && !item.type.endsWith("modifiers"));
}

function modifiersOf(node: Node, builder: Builder, more: Partial<Record<Trait, unknown>> = {}): Partial<Declaration> {
  const modifiers = node.child("modifiers")?.items.map(({ text }) => text) ?? [];
  builder.read(node.child("modifiers"));
  const isPrivate = modifiers.includes("private") || modifiers.includes("fileprivate");
  const isStatic = modifiers.includes("static") || modifiers.includes("class");
  return {
    reach: isPrivate ? "file" : undefined,
    side: /function|property/.test(node.type) ? (isStatic ? "class" : "instance") : undefined,
    decorator: modifiers.find((text) => TELLING_ATTRIBUTE.test(text)),
    // Any other member may be what a protocol asks for.
    traits: traits({
      private: isPrivate,
      final: isPrivate,
      static: isStatic,
      override: modifiers.includes("override"),
      ...more,
    }),
  };
}

export const readTypeNode: Reader = (node, builder) => {
  const [kind, name, body] = [node.get("declaration_kind")?.type, node.get("name"), node.get("body")];
  // `AnyObject` only keeps a protocol to classes. As a type it stands for any value, which may have any member.
  const specifiers = node.items.filter(({ type, text }) => type === "inheritance_specifier" && text !== "AnyObject");
  const readBases = () => specifiers.map((each) => builder.readBase(each.get("inherits_from") ?? each));
  const more = modifiersOf(node, builder, { interface: kind === "protocol" });
  const memberOf = kind === "extension" ? builder.readType(name) : undefined;
  // A conformance is the type's own, whichever block has the members that it asks for.
  if (memberOf && specifiers.length > 0) builder.define(node, undefined, "extension", { memberOf, bases: readBases() });
  const declaration = memberOf
    ? builder.define(node, undefined, "extension", { memberOf })
    : builder.define(node, wordOf(name), "type", { ...more, space: "value" });
  const header = () => {
    builder.readAll([node.child("type_parameters"), node.child("attribute")]);
    if (!memberOf) declaration.bases = readBases();
  };
  readClass(builder, node, declaration, header, body, () => {
    builder.readAll([node.child("type_constraints"), ...(body?.children ?? [])]);
    if (kind === "struct" && !body?.child("init_declaration")) supplyMemberwise(builder, node);
  });
};

/** The initialiser whose labels are the stored properties. Any may have a default value. */
function supplyMemberwise(builder: Builder, node: Node): void {
  const members = [...(builder.scope.declarations?.values() ?? [])].flat();
  const parameters = members
    .filter((each) => each.kind === "variable" && !has(each, "static") && !has(each, "getter"))
    .map((each) => standIn(each, { label: each.name, traits: ["optional"] }));
  supply(builder, node, "<constructor>", {
    kind: "function",
    type: builder.self(),
    parameters,
    signature: ["*"],
    traits: ["constructor"],
  });
}

/** What a call writes before the argument. */
function labelOf(node: Node): string {
  const isSubscript = node.parent?.type === "subscript_declaration";
  const written = node.get("external_name") ?? (isSubscript ? undefined : node.get("name"));
  return written && written.text !== "_" ? unticked(written).text : "";
}

/** The labels and the types. Where a protocol names an associated type, any type will do. */
function signatureOf(node: Node, parameters: Node[]): string[] {
  const protocol = node.closest("protocol_declaration")?.get("body");
  const open = [
    "Self",
    ...(protocol?.items.flatMap(
      (each) => (each.type === "associatedtype_declaration" && each.get("name")?.text) || [],
    ) ?? []),
  ];
  return parameters.flatMap((each) => {
    const type = after(each, ":")?.text.replace(/@\w+|\b(?:any|some) |\w+\.|(?:_ )?\w+:|[\s?!]/g, "") ?? "";
    const isOpen = protocol && type.split(/\W+/).some((word) => open.includes(word));
    return [`${labelOf(each)}:`, isOpen ? "" : type];
  });
}

export const readFunctionNode: Reader = (node, builder) => {
  const isConstructor = node.type === "init_declaration";
  const name = node.type.endsWith("function_declaration") ? node.get("name") : undefined;
  const more = { ...modifiersOf(node, builder, { constructor: isConstructor }), space: "method" };
  const declaration = isConstructor
    ? supply(builder, node, "<constructor>", { ...more, kind: "function", type: builder.self() })
    : builder.define(node, name?.type === "simple_identifier" ? unticked(name) : undefined, "function", more);
  const { owner, kind } = builder.scope;
  const isShared =
    kind === "type" &&
    !has(declaration, "private") &&
    (owner?.bases?.length !== 0 || !/^(?:struct|enum)$/.test(node.parent?.parent?.get("declaration_kind")?.type ?? ""));
  const parameters = node.items.filter(({ type }) => type === "parameter");
  declaration.signature = signatureOf(node, parameters);
  readFunction(builder, node, declaration, () => {
    builder.readAll([node.child("type_parameters"), node.child("type_constraints")]);
    for (const each of parameters) readParameter(builder, each, isShared);
    declaration.type ??= builder.readType(after(node, "->"));
    builder.readAll(node.items.filter(({ type }) => type === "attribute"));
    const body = node.get("body") ?? node.child("computed_property");
    // A single expression is returned.
    for (const item of body?.type === "function_body" ? body.items : [body]) builder.read(item, declaration.type);
  });
};

/** With `isShared`, an override or a protocol may have to repeat its label. */
function readParameter(builder: Builder, node: Node, isShared: boolean): void {
  const siblings = node.parent?.children ?? [];
  const next = siblings.indexOf(node) + 1;
  const fallback = siblings[next]?.type === "=" ? siblings[next + 1] : undefined;
  const [external, variadic] = [node.get("external_name"), node.child("...")];
  const written = builder.readType(after(node, ":"));
  const type = variadic ? builtin("Array", written) : written;
  builder.read(fallback, type);
  if (external) builder.name(unticked(external), "label");
  const more = { type, label: labelOf(node), space: "value", traits: traits({ variadic, optional: fallback }) };
  const declared = parameter(builder, wordOf(node.get("name")), node, more);
  if (isShared && !external) doubt(builder, declared, "it is also a label, which an override or a protocol may repeat");
}

/** `let a: Int = 1, b = 2`. The parts of each binding follow its pattern. */
export const readProperty: Reader = (node, builder) => {
  const more = modifiersOf(node, builder, { getter: node.child("computed_property") });
  const isLocal = builder.scope.kind === "function" || builder.scope.kind === "block";
  const patterns = node.all("name");
  for (const [index, pattern] of patterns.entries()) {
    const parts = node.items.filter(
      ({ start }) => start >= pattern.end && start < (patterns[index + 1]?.start ?? Infinity),
    );
    const annotation = parts.find(({ type }) => type === "type_annotation");
    const type = builder.readType(annotation?.items.at(-1));
    const written = parts.find(({ field }) => field === "value");
    const value = written && builder.read(written, type);
    const word = pattern.get("bound_identifier");
    const visibleFrom = isLocal ? (written ?? pattern).end : undefined;
    if (word)
      checkCodingKey(
        builder,
        node,
        variable(builder, unticked(word), node, { ...more, type, visibleFrom, space: "value" }, value),
      );
    else bindPattern(builder, pattern, value ?? UNKNOWN, { isBinding: true, visibleFrom });
    for (const part of parts.filter((each) => each !== annotation && each !== written))
      builder.read(part, type ?? value);
  }
};

/** The compiler matches the cases of `CodingKeys` with the properties by their names. */
export function checkCodingKey(builder: Builder, node: Node, member: Declaration): void {
  const { owner, kind } = builder.scope;
  if (kind !== "type" || !builder.text.includes("CodingKeys")) return;
  const hasKeys = node.parent?.items.some((each) => each.get("name")?.text === "CodingKeys");
  if (hasKeys || owner?.name === "CodingKeys")
    doubt(builder, member, "a property and its coding key must have one name");
}

/** `get`, `set(value)`, `didSet`. `expected` is the type of the property. */
export const readAccessor: Reader = (node, builder, expected) =>
  builder.within(
    "function",
    node,
    () => {
      const word = node.child("simple_identifier");
      const more = { type: expected ?? UNKNOWN, space: "value" };
      if (word) variable(builder, word, node, more);
      else if (/setter|set_clause/.test(node.type))
        supply(builder, node, node.type === "didset_clause" ? "oldValue" : "newValue", more);
      for (const item of node.items.filter((each) => each !== word)) builder.read(item, expected);
    },
    {
      kind: "function",
      name: "",
      offset: node.start,
      scope: builder.scope,
      type: expected,
      traits: traits({ static: node.parent?.child("modifiers")?.text.match(/\b(?:static|class)\b/) }),
    },
  );

/** An associated type is also what each conforming type declares under its name. */
export const readTypeAlias: Reader = (node, builder) => {
  const name = node.get("name");
  const declaration = builder.define(node, wordOf(name), "type", { ...modifiersOf(node, builder), space: "value" });
  const read = () => {
    builder.read(node.child("type_parameters"));
    const types = node.items.filter((item) => item !== name && !/^(?:modifiers|type_parameters)$/.test(item.type));
    declaration.type = builder.readTypes(types)[0] ?? UNKNOWN;
  };
  builder.within("block", node, read, declaration);
};

export const readTypeParameter: Reader = (node, builder) => {
  const [name, ...bounds] = node.items;
  typeParameter(builder, name, bounds);
};
