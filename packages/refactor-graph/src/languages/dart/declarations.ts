import type { Builder, Reader } from "../model/builder.js";
import { doubt, standIn, supply } from "../model/implicit.js";
import { closestScope, type Declaration, type Expression, UNKNOWN } from "../model/model.js";
import { builtin, parameter, readClass, readFunction, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import type { Trait } from "../model/trait.js";
import { readCall, readPath, readRun } from "./expressions.js";
import { readFirstType, readTypeRun } from "./types.js";

const VARIABLES = /^(?:initialized_identifier|static_final_declaration|identifier)_list$/;
const REDIRECTING_FACTORY = /\bfactory\b[^;=]*=\s*\w/;
const TYPE_PART = /^(?:type_identifier|type_arguments|\w+_type|Function|\.)$/;

/** A name with an underscore is private to its library, which is the file unless that has parts. */
function visibility(builder: Builder, name: string, more: Partial<Record<Trait, unknown>> = {}): Partial<Declaration> {
  const isPrivate = name.startsWith("_") && !builder.model.root.wildcards?.some(({ serves }) => serves === "both");
  return { reach: isPrivate ? "file" : undefined, traits: traits({ final: more.static, ...more }) };
}

/** Reads a file or the body of a class. Fields come first, since `this.total` in a constructor stands for one. */
export function readMembers(builder: Builder, nodes: Node[]): void {
  const siblings = nodes.filter(({ type }) => !type.endsWith("comment"));
  const isField = (node: Node) => node.type === "declaration" && node.items.some(({ type }) => VARIABLES.test(type));
  for (const field of siblings.filter(isField)) readMembers(builder, field.children);
  let written: Node[] = [];
  for (const [index, node] of siblings.entries()) {
    const body = siblings[index + 1]?.type === "function_body" ? siblings[index + 1] : undefined;
    if (TYPE_PART.test(node.type)) written.push(node);
    else if (VARIABLES.test(node.type)) {
      const [type] = readTypeRun(builder, written);
      const isStatic = node.parent?.child("static");
      for (const item of node.items)
        declareVariable(builder, item.type === "identifier" ? [item] : item.children, type, isStatic);
      written = [];
    } else if (node.type.endsWith("_signature") || (node.type === "declaration" && !isField(node)))
      readMethod(builder, node, body);
    else if (node.type !== "function_body" && !isField(node)) builder.read(node);
  }
}

/** `parts` are its name, and perhaps `=` and a value. */
export function declareVariable(
  builder: Builder,
  [word, ...rest]: Node[],
  type: Expression | undefined,
  isStatic?: Node,
): void {
  const value = readRun(builder, rest, type).at(-1);
  if (word)
    variable(
      builder,
      word,
      word.parent ?? word,
      { ...visibility(builder, word.text, { static: isStatic }), type },
      value,
    );
}

export const readClassNode: Reader = (node, builder) => {
  const holder = node.child("mixin_application_class") ?? node;
  const [word, body] = [holder.child("identifier"), node.child("class_body", "enum_body", "extension_body")];
  builder.readAll(node.items.filter(({ type }) => type === "annotation"));
  const isExtension = node.type === "extension_declaration";
  const named = builder.define(node, word, "type", visibility(builder, word?.text ?? ""));
  const declaration = isExtension ? builder.define(node, undefined, "extension") : named;
  const header = () => {
    builder.read(holder.child("type_parameters"));
    const types = supertypesIn(builder, holder);
    for (const type of isExtension ? [] : types)
      if (type.kind === "instance" && type.of.kind === "name") type.of.use = "implementation";
    if (isExtension) declaration.memberOf = types[0] ?? UNKNOWN;
    else declaration.bases = node.type === "enum_declaration" ? [...types, builtin("Enum")] : types;
  };
  readClass(builder, node, declaration, header, body, () => {
    const field = node.child("representation_declaration");
    if (field) builder.define(field, field.get("name"), "variable", { type: readFirstType(builder, field) });
    // Flutter gives each state the widget that it belongs to.
    const [base] = declaration.bases ?? [];
    const isState = base?.kind === "instance" && base.of.kind === "name" && /^(?:Consumer)?State$/.test(base.of.text);
    if (isState && base.arguments?.length === 1) supply(builder, node, "widget", { type: base.arguments[0] });
    readMembers(builder, body?.children ?? []);
  });
};

function supertypesIn(builder: Builder, node: Node): Expression[] {
  const clauses = node.items.filter(({ type }) => /^(?:superclass|mixins|interfaces|mixin_application)$/.test(type));
  return [...readTypeRun(builder, node.children), ...clauses.flatMap((clause) => supertypesIn(builder, clause))];
}

/** `node` is a signature, or holds one with what follows it. */
export function readMethod(builder: Builder, node: Node, body: Node | undefined): void {
  const signature = node.items.find(({ type }) => type.endsWith("_signature")) ?? node;
  const words = signature.items.filter(({ type }) => type === "identifier");
  // The grammar also takes a method without a return type for a constructor.
  const isConstructor = signature.type.includes("constructor") && words[0]?.text === builder.scope.owner?.name;
  const [word, type] = [words[isConstructor ? 1 : 0], builder.self()];
  if (isConstructor && words[0]) builder.bare(words[0], { use: "type" });
  const own = { static: isConstructor || node.child("static"), getter: /^[gs]etter/.test(signature.type) };
  const declaration =
    isConstructor && !word
      ? supply(builder, node, "<constructor>", { kind: "function", traits: ["constructor"] })
      : builder.define(node, word, "function", visibility(builder, word?.text ?? "", own));
  const isVirtual = builder.scope.kind === "type" && !own.static;
  readFunction(builder, node, declaration, () => {
    builder.scope.end = (body ?? node).end;
    builder.read(signature.child("type_parameters"));
    const target = signature.items.filter((item) => item.type === "type_identifier");
    const redirect = isConstructor && target.length > 0 ? readPath(builder, target) : undefined;
    declaration.type = isConstructor ? type : readFirstType(builder, signature);
    if (redirect) readTypeRun(builder, signature.child("type_arguments")?.children);
    const shared = isVirtual || redirect || (isConstructor && REDIRECTING_FACTORY.test(builder.text));
    readParameters(
      builder,
      signature.child("formal_parameter_list"),
      shared ? "an override or a factory may repeat it" : undefined,
    );
    // A setter is read as the value that it takes.
    if (signature.type === "setter_signature") declaration.type = declaration.parameters?.[0]?.type;
    builder.readAll([node.child("initializers"), node.child("redirection")]);
    readBody(builder, body, declaration.type);
  });
}

export function readBody(builder: Builder, body: Node | undefined, type?: Expression): void {
  const value = readRun(builder, body?.children, type).at(-1);
  if (value && body?.child("=>")) builder.returns(value);
}

/** `obstacle` says why the name of a named parameter may be needed elsewhere. */
export function readParameters(
  builder: Builder,
  list: Node | undefined,
  obstacle?: string,
  expected?: Expression,
): void {
  const isNamed = list?.child("{") !== undefined;
  for (const item of list?.items ?? []) {
    if (item.type === "optional_formal_parameters") readParameters(builder, item, obstacle, expected);
    if (item.type !== "formal_parameter") continue;
    builder.readAll(item.items.filter(({ type }) => type === "annotation"));
    const inner = item.child("constructor_param", "super_formal_parameter") ?? item;
    const [word, written] = [inner.child("identifier"), readFirstType(builder, inner)];
    const callable = inner.child("formal_parameter_list");
    if (callable)
      readFunction(builder, callable, builder.define(callable, undefined, "function"), () =>
        readParameters(builder, callable),
      );
    if (word && inner.type === "constructor_param") passToField(builder, word);
    else if (word && inner !== item && isNamed) passToSuper(builder, word);
    else {
      const declared = parameter(builder, word, item, { type: callable ? UNKNOWN : written }, expected);
      if (isNamed && obstacle) doubt(builder, declared, `a named parameter, and ${obstacle}`);
    }
  }
  // Default values are siblings of the parameters, and cannot name them.
  const { scope } = builder;
  builder.scope = scope.parent ?? scope;
  readRun(
    builder,
    list?.children.filter(({ type }) => !/^(?:optional_)?formal_parameters?$/.test(type)),
  );
  builder.scope = scope;
}

/** `this.total`: a named argument for it is a use of the field. */
function passToField(builder: Builder, word: Node): void {
  builder.member(word, builder.self());
  const field = closestScope(builder.scope, "type").declarations?.get(word.text)?.[0];
  if (field) builder.scope.owner?.parameters?.push(standIn(field, { traits: undefined }));
}

/** `super.total`: it stands for the parameter of that name above. */
function passToSuper(builder: Builder, word: Node): void {
  const call = word
    .closest("method_signature", "declaration")
    ?.child("initializers")
    ?.items.find((entry) => entry.child("super"));
  const value = builder.name(word, "argument", {
    receiver: constructorOf(builder, "super", call?.child("identifier")?.text),
  });
  builder.scope.owner?.parameters?.push(supply(builder, word, word.text, { kind: "alias", value }));
}

function constructorOf(builder: Builder, whose: "this" | "super", name?: string): Expression {
  const { owner } = closestScope(builder.scope, "type");
  const base = owner?.bases?.[0];
  const type: Expression =
    whose === "this" && owner
      ? { kind: "declared", declaration: owner }
      : base?.kind === "instance"
        ? base.of
        : UNKNOWN;
  return name ? { kind: "member", of: type, name } : { kind: "either", of: [type] };
}

/** `super.named(1)`, `this(1)`, or a constant of an enum. */
export const readConstructorCall: Reader = (node, builder) => {
  const isConstant = node.type === "enum_constant";
  const list = node.child("arguments") ?? node.child("argument_part")?.child("arguments");
  if (!list && !isConstant) return builder.readRest(node);
  const words = node.items.filter(({ type }) => type === "identifier");
  const own: Trait[] = ["static", "final"];
  if (isConstant) builder.define(node, words.shift(), "variable", { type: builder.self(), traits: own });
  builder.read(node.child("annotation"));
  const type = constructorOf(builder, node.child("super") ? "super" : "this");
  readCall(builder, words[0] ? builder.member(words[0], type) : type, list);
};

export const readTypeAlias: Reader = (node, builder) => {
  const names = node.items.filter(({ type }) => type === "type_identifier");
  const word = node.child("=") ? names[0] : names.at(-1);
  const declaration = builder.define(node, word, "type", visibility(builder, word?.text ?? ""));
  const read = () => {
    builder.readAll([node.child("type_parameters"), node.child("annotation")]);
    const [type = UNKNOWN] = readTypeRun(
      builder,
      node.children.filter((child) => child !== word),
    );
    declaration.type = node.child("=") ? type : UNKNOWN;
    readParameters(builder, node.child("formal_parameter_list"), "the functions of this type repeat it");
  };
  builder.within("block", node, read, declaration);
};
