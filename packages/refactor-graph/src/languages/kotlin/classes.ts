import type { Builder, Reader } from "../model/builder.js";
import { supply, supplyCopy } from "../model/implicit.js";
import { type Declaration, UNKNOWN } from "../model/model.js";
import { builtin, parameter, readClass, readFunction, traits } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readCall } from "./calls.js";
import { constructors, hasModifier, initialising, modifiersOf, nameOf, parameterType } from "./declarations.js";

export const readClassNode: Reader = (node, builder) => {
  const body = node.child("class_body", "enum_class_body");
  const isObject = /object/.test(node.type);
  const more = {
    ...modifiersOf(node, builder, { final: true, static: isObject, interface: node.child("interface") }),
    space: "value",
  };
  const isUnnamed = node.type === "companion_object" && !nameOf(node);
  const declaration = isUnnamed
    ? supply(builder, node, "Companion", { ...more, kind: "type" })
    : builder.define(node, nameOf(node), "type", more);
  if (node.type === "companion_object" && builder.scope.owner) builder.scope.owner.companion = declaration;
  const specifiers = (node.child("delegation_specifiers")?.items ?? []).flatMap(({ items }) => items.at(-1) ?? []);
  const isWrapped = ({ type }: Node) => type === "constructor_invocation" || type === "explicit_delegation";
  const header = () => {
    builder.readAll([node.child("type_parameters"), node.child("type_constraints")]);
    declaration.bases = specifiers.map((each) => builder.readBase((isWrapped(each) && each.items[0]) || each));
    if (body?.type === "enum_class_body") declaration.bases.push(builtin("Enum"));
  };
  readClass(builder, node, declaration, header, body, () => {
    const primary = readPrimaryConstructor(node, builder, declaration);
    initialising(builder, () => {
      for (const [index, specifier] of specifiers.entries()) {
        const [base, rest] = [declaration.bases?.[index], isWrapped(specifier) ? specifier.items[1] : undefined];
        if (rest?.type === "value_arguments")
          readCall(builder, base?.kind === "instance" ? { kind: "either", of: [base.of] } : UNKNOWN, [rest]);
        else builder.read(rest, base);
      }
    });
    if (isObject) supply(builder, node, "INSTANCE", { type: builder.self(), space: "value" });
    if (hasModifier(node, "data")) supplyCopy(builder, node, primary);
    builder.readAll(body?.children ?? []);
  });
  return node.type === "object_literal" ? { kind: "self", of: declaration } : undefined;
};

/** A parameter with `val` or `var` is a property too, so that a named argument is a use of the property. */
function readPrimaryConstructor(node: Node, builder: Builder, type: Declaration): Declaration[] {
  const [body, written] = [builder.scope, node.child("primary_constructor")];
  const more = { kind: "function", traits: ["constructor", "final"] } satisfies Partial<Declaration>;
  const primary = written ? supply(builder, written, "<constructor>", more) : { ...type, ...more, name: "" };
  builder.read(written?.child("modifiers"));
  readFunction(builder, node, primary, () => {
    constructors.set(body, builder.scope);
    for (const each of written?.child("class_parameters")?.items ?? []) {
      const own = { optional: each.child("="), variadic: hasModifier(each, "vararg") };
      const declared = { type: parameterType(builder, each, own.variadic), space: "value" };
      if (each.child("val", "var")) {
        const modifiers = modifiersOf(each, builder, own);
        primary.parameters?.push(
          builder.define(each, nameOf(each), "variable", { ...modifiers, ...declared, scope: body }),
        );
      } else {
        builder.read(each.child("modifiers"));
        parameter(builder, nameOf(each), each, { ...declared, traits: traits(own) });
      }
      if (own.optional) builder.read(each.items.at(-1), declared.type);
    }
  });
  return primary.parameters ?? [];
}

export const readEnumEntry: Reader = (node, builder) => {
  const { owner } = builder.scope;
  builder.read(node.child("modifiers"));
  builder.define(node, nameOf(node), "variable", { type: builder.self(), space: "value", traits: ["static", "final"] });
  readCall(builder, owner ? { kind: "declared", declaration: owner } : UNKNOWN, node.items);
  const body = node.child("class_body");
  if (body)
    readClass(builder, node, builder.define(node, undefined, "type", { bases: [builder.self()] }), () => {}, body);
};

export const readTypeAlias: Reader = (node, builder) => {
  const declaration = builder.define(node, nameOf(node), "type", { ...modifiersOf(node, builder), space: "value" });
  const read = () => {
    builder.read(node.child("type_parameters"));
    declaration.type = builder.readType(node.items.at(-1));
  };
  builder.within("block", node, read, declaration);
};
