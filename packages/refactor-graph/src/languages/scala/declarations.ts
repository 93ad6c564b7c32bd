import type { Builder, Reader, Word } from "../model/builder.js";
import { doubt, supply, supplyCopy, unticked } from "../model/implicit.js";
import { type Declaration, type Expression, has, UNKNOWN } from "../model/model.js";
import { parameter, readClass, readFunction, traits, typeParameter, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import type { Trait } from "../model/trait.js";
import { bindPattern, readCall } from "./expressions.js";

const PLAIN_ANNOTATION = /^@(?:deprecated|inline|tailrec|volatile|transient|throws|Test)\b/;

function nameOf(node: Node): Word | undefined {
  const name = node.get("name");
  return name && unticked(name);
}

/** A class and its object can each have a member of one name. An object with supertypes may override theirs, too. */
function sideOf({ scope: { kind, owner } }: Builder): Declaration["side"] {
  if (kind !== "type" || !has(owner, "static")) return kind === "type" ? "instance" : undefined;
  return owner?.bases?.length ? undefined : "class";
}

function modifiersOf(node: Node, builder: Builder, more: Partial<Record<Trait, unknown>> = {}): Partial<Declaration> {
  const annotations = node.items.filter(({ type }) => type === "annotation");
  const modifiers = node.child("modifiers");
  builder.readAll([...annotations, modifiers]);
  const isPrivate = /\bprivate\b(?!\s*\[(?!this))/.test(modifiers?.text ?? "") || more.private;
  return {
    reach: isPrivate ? "file" : undefined,
    side: sideOf(builder),
    decorator: annotations.find(({ text }) => !PLAIN_ANNOTATION.test(text))?.text,
    traits: traits({
      static: has(builder.scope.owner, "static"),
      override: modifiers?.child("override"),
      ...more,
      private: isPrivate,
      final: isPrivate || more.final,
    }),
  };
}

/** `A with B` names two types. */
function typesIn(node: Node | undefined): Node[] {
  const isList = node?.type === "compound_type" || node?.type === "extends_clause" || node?.type === "infix_type";
  if (!isList) return node ? [node] : [];
  return node.items.filter(({ type }) => type !== "arguments" && type !== "operator_identifier").flatMap(typesIn);
}

export const readTypeParameters: Reader = (node, builder) => {
  for (const item of node.items) {
    const name =
      item.field === "name" ? item : /variant_type_parameter$/.test(item.type) ? item.get("name") : undefined;
    if (name) typeParameter(builder, name);
    if (name !== item) builder.readTypes(name ? item.items.filter((each) => each !== name) : [item]);
  }
};

export const readClassNode: Reader = (node, builder) => {
  const isObject = node.type === "object_definition";
  const isEnumCase = node.type === "full_enum_case";
  const more = modifiersOf(node, builder, {
    final: true,
    static: isObject,
    interface: node.type === "trait_definition",
  });
  const declaration = builder.define(node, nameOf(node), "type", more);
  const [clause, body, outer] = [node.get("extend"), node.get("body"), builder.self()];
  const self = body?.child("self_type");
  const header = () => {
    builder.read(node.child("type_parameters"));
    builder.readTypes(node.child("derives_clause")?.items);
    // The members of a self type can be called and overridden, as those of a supertype can.
    const bases = [...typesIn(clause), ...typesIn(self?.items[1])].map((base) => builder.readBase(base));
    declaration.bases = isEnumCase && !clause ? [outer] : bases;
  };
  readClass(builder, node, declaration, header, body, () => {
    const parameters = readClassParameters(node, builder, isEnumCase || node.child("case") !== undefined);
    if (!isObject) supply(builder, node, "<constructor>", { kind: "function", parameters, traits: ["constructor"] });
    if (!isObject && node.child("case")) supplyCopy(builder, node, parameters);
    if (self?.items[0])
      variable(builder, self.items[0], self, { type: builder.self(), traits: ["private", "final"], reach: "file" });
    readBaseArguments(builder, clause, declaration.bases?.[0]);
    builder.readAll(body?.children.filter((child) => child !== self) ?? []);
  });
};

/** Each is a member. Gives those of the first list. */
function readClassParameters(node: Node, builder: Builder, isCase: boolean): Declaration[] {
  const lists = node.items.filter(({ type }) => type === "class_parameters");
  const declared = lists.map((list) =>
    list.items.map((item) => {
      const own = { ...parameterTraits(item, list), private: !isCase && !item.child("val", "var") };
      const type = builder.readType(item.get("type"));
      builder.read(item.get("default_value"), type);
      return builder.define(item, nameOf(item), "variable", {
        ...modifiersOf(item, builder, own),
        type,
        signature: [],
      });
    }),
  );
  return declared[0] ?? [];
}

function parameterTraits(node: Node, list: Node): Partial<Record<Trait, unknown>> {
  const variadic = node.get("type")?.type === "repeated_parameter_type";
  return { variadic, optional: node.get("default_value") ?? list.child("implicit", "using") };
}

function readBaseArguments(builder: Builder, holder: Node | undefined, base: Expression | undefined): void {
  for (const [index, list] of (holder?.items.filter(({ type }) => type === "arguments") ?? []).entries())
    readCall(builder, index === 0 && base?.kind === "instance" ? { kind: "either", of: [base.of] } : UNKNOWN, list);
}

/** `new Cart(1)`, perhaps with a body. */
export const readInstance: Reader = (node, builder) => {
  const body = node.child("template_body", "with_template_body");
  const written = node.items.filter((item) => item !== body && item.type !== "arguments");
  const bases = written.flatMap(typesIn).map((each) => builder.readType(each) ?? UNKNOWN);
  readBaseArguments(builder, node, bases[0]);
  if (!body && bases.length === 1) return bases[0];
  const declaration = builder.define(node, undefined, "type", { bases });
  readClass(builder, node, declaration, () => {}, body);
  return { kind: "self", of: declaration };
};

/** `receiver` is the type of the Scala 3 extension around it. */
export function readMethod(node: Node, builder: Builder, receiver?: Expression, extended = ""): void {
  const lists = node.items.filter(({ type }) => type === "parameters");
  const [first] = lists.filter((list) => !list.child("implicit", "using"));
  const word = nameOf(node);
  const isConstructor = word?.text === "this";
  const more = { ...modifiersOf(node, builder, { getter: !first, constructor: isConstructor }), receiver };
  const declaration = isConstructor
    ? supply(builder, node, "<constructor>", { ...more, kind: "function" })
    : builder.define(node, word, "function", more);
  if (builder.text.includes(`${declaration.name}_=`))
    doubt(builder, declaration, "it has a setter, whose name must match");
  if (/^(?:structural_type|refinement)$/.test(node.parent?.type ?? ""))
    doubt(builder, declaration, "any type with a method of this name fits");
  const written = (first?.items ?? []).map((each) => each.get("type")?.text.replace(/\[.*\]|\w+\.|\s/gs, "") ?? "");
  declaration.signature = extended ? [`${extended}.`, ...written] : written;
  readFunction(builder, node, declaration, () => {
    builder.read(node.child("type_parameters"));
    const parameters = lists.map((list) => readParameters(builder, list, has(declaration, "override")));
    // A call is matched against the first list only.
    declaration.parameters = first ? parameters[lists.indexOf(first)] : [];
    declaration.type = builder.readType(node.get("return_type"));
    builder.returns(builder.read(node.get("body"), declaration.type));
  });
}

/** An override takes its default values from above. */
function readParameters(builder: Builder, list: Node, mayDefault: boolean): Declaration[] {
  return list.items.map((item) => {
    if (item.type !== "parameter")
      return parameter(builder, undefined, item, { type: builder.readType(item), traits: ["optional"] });
    const own = parameterTraits(item, list);
    const type = builder.readType(item.get("type"));
    builder.readRest(item, item.get("name"), item.get("type"));
    return parameter(builder, nameOf(item), item, {
      type,
      traits: traits({ ...own, optional: own.optional || mayDefault }),
    });
  });
}

export const readExtension: Reader = (node, builder) => {
  const { scope } = builder;
  const definitions = node.all("body").flatMap((each) => (each.type.startsWith("function_") ? each : each.items));
  builder.within("block", node, () => {
    builder.read(node.child("type_parameters"));
    const lists = node.items.filter(({ type }) => type === "parameters");
    const [subject] = lists.flatMap((list) => readParameters(builder, list, false));
    const inner = builder.scope;
    for (const definition of definitions) {
      // It is declared around the extension, while its body sees the extension's parameters.
      const start = builder.model.declarations.length;
      builder.scope = scope;
      readMethod(definition, builder, subject?.type ?? UNKNOWN, lists[0]?.items[0]?.get("type")?.text);
      const method = builder.model.declarations.slice(start).find((each) => each.scope === scope);
      if (method?.body) method.body.parent = inner;
    }
  });
};

export const readValue: Reader = (node, builder) => {
  // It may implement a method without parameters.
  const more = { ...modifiersOf(node, builder), signature: [] };
  const type = builder.readType(node.get("type"));
  const value = node.get("value") && builder.read(node.get("value"), type);
  for (const target of [...node.all("pattern"), ...node.all("name")]) {
    const names = target.type === "identifiers" ? target.items : target.type.endsWith("identifier") ? [target] : [];
    for (const name of names) {
      const declared = variable(builder, unticked(name), node, { ...more, type }, value);
      if (/BeanProperty/.test(more.decorator ?? "")) doubt(builder, declared, "accessors are made from its name");
    }
    if (names.length === 0) bindPattern(builder, target, value ?? UNKNOWN);
  }
};

export const readGiven: Reader = (node, builder) => {
  const declaration = builder.define(node, nameOf(node), "variable", modifiersOf(node, builder));
  builder.within("block", node, () => {
    builder.read(node.child("type_parameters"));
    for (const list of node.items.filter(({ type }) => type === "parameters")) readParameters(builder, list, true);
    const [type, body] = [builder.readType(node.get("return_type")) ?? UNKNOWN, node.get("body")];
    declaration.type = type;
    if (!body?.type.endsWith("template_body")) builder.read(body, type);
    else readClass(builder, node, builder.define(node, undefined, "type", { bases: [type] }), () => {}, body);
  });
};

export const readTypeDefinition: Reader = (node, builder) => {
  const declaration = builder.define(node, nameOf(node), "type", modifiersOf(node, builder));
  const read = () => {
    builder.read(node.child("type_parameters"));
    declaration.type = builder.readType(node.get("type")) ?? UNKNOWN;
    builder.readTypes(node.all("bound"));
  };
  builder.within("block", node, read, declaration);
};

export const readEnumCase: Reader = (node, builder) => {
  const own: Trait[] = ["static", "final"];
  builder.define(node, nameOf(node), "variable", { type: builder.self(), traits: own });
  const [base] = builder.readTypes(typesIn(node.get("extend")));
  readBaseArguments(builder, node.get("extend"), base);
};
