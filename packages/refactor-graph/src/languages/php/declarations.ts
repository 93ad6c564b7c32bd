// Classes, their members, and functions.
import type { Builder, Reader } from "../model/builder.js";
import { builtNames } from "../model/built-names.js";
import { closestScope, type Declaration, type Expression, has, UNKNOWN } from "../model/model.js";
import { builtin, readFunction, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { type Annotation, readAnnotation, readMentions, type Tag, tagsBefore } from "./docblocks.js";
import { readName } from "./names.js";
import { captured, readVariable, wordOf } from "./variables.js";

const DYNAMIC_CALL = /(?:->|::)(?:\{|\$\w+\()|\b(?:call_user_func|method_exists|is_callable)/;
/** The text around a variable in `'get' . $name`, `$name . 'Action'` or `"get{$name}"`. */
const BUILT_NAME = /(?:["'](\w+)(?:["']\s*\.\s*[\w(]*|\{?)|"\{)?\$[\w>-]+\)*(?:(?:\s*\.\s*["']|\})(\w+)["'])?/g;

function readSupertypes(builder: Builder, list: Node | undefined): Expression[] {
  const names = list?.items.filter(({ type }) => type.endsWith("name")) ?? [];
  return names.map((name) => ({ kind: "instance", of: readName(builder, name, "type", { use: "implementation" }) }));
}

function annotationsOf(builder: Builder, tags: Tag[], name: string): Annotation[] {
  return tags.filter((tag) => tag.name === name).map((tag) => readAnnotation(builder, tag));
}

/** A docblock counts where nothing is declared, or where it says more. */
function typeOf(
  builder: Builder,
  declared: Node | undefined,
  annotation: Annotation | undefined,
): Expression | undefined {
  const type = declared && builder.read(declared);
  return annotation && (!type || annotation.isGeneric) ? annotation.type : type;
}

/** What a member's modifiers and attributes say. */
function modifiersOf(builder: Builder, node: Node): Partial<Declaration> {
  builder.read(node.get("attributes"));
  const { owner } = closestScope(builder.scope, "type");
  // A trait shares the private members of the class that uses it, and a magic method hands them to anyone.
  const isShared = has(owner, "mixin") || /^[ \t]+use [\w\\, ]+[;{]|function __(?:get|set|call)/m.test(builder.text);
  const isPrivate = node.child("visibility_modifier")?.text === "private" && !isShared;
  return {
    decorator: node.get("attributes")?.text.replace(/^#\[/, "["),
    reach: isPrivate ? "file" : undefined,
    traits: traits({ private: isPrivate, final: isPrivate, constructor: node.get("name")?.text === "__construct" }),
  };
}

export const readClass: Reader = (node, builder) => {
  const body = node.get("body") ?? node;
  builder.readAll([node.get("attributes"), node.child("arguments")]);
  const lists = [node.child("base_clause"), node.child("class_interface_clause")];
  const type = builder.define(node, node.get("name"), "type", {
    scope: closestScope(builder.scope, "module"),
    space: "type",
    bases: lists.flatMap((list) => readSupertypes(builder, list)),
    traits: traits({ interface: node.type === "interface_declaration", mixin: node.type === "trait_declaration" }),
  });
  const readMembers = () => {
    readMagicMembers(builder, tagsBefore(node));
    if (body !== node) builder.readRest(body);
  };
  builder.within("type", body, readMembers, type);
  return { kind: "self", of: type };
};

/** `@property` and `@method` describe what `__get` and `__call` give. Such a property may stand for a method. */
function readMagicMembers(builder: Builder, tags: Tag[]): void {
  readMentions(builder, tags);
  for (const tag of tags.filter(({ name }) => /^(?:property|method)/.test(name))) {
    const isMethod = tag.name === "method";
    const [modifier = ""] = /^static +(?=\S+ +\w+\()/.exec(tag.rest.text) ?? [];
    const rest = { start: tag.rest.start + modifier.length, text: tag.rest.text.slice(modifier.length) };
    const { type, subject } = readAnnotation(builder, { ...tag, rest });
    const space = isMethod ? "method" : undefined;
    if (subject) builder.declare(subject, isMethod ? "function" : "variable", { type, space, traits: ["ambient"] });
  }
}

/** `use A, B { A::run insteadof B; run as start; }` in a class. */
export const readTraits: Reader = (node, builder) => {
  const { owner } = builder.scope;
  const used = readSupertypes(builder, node);
  if (owner) owner.bases = [...used, ...(owner.bases ?? [])];
  for (const clause of node.child("use_list")?.items ?? []) {
    const [method, ...rest] = clause.items.filter(({ type }) => type !== "visibility_modifier");
    const [trait, name] = method?.items.length ? method.items : [undefined, method];
    builder.member(name, trait ? readName(builder, trait, "type") : { kind: "either", of: used }, { space: "method" });
    for (const word of rest) {
      if (clause.type === "use_as_clause") builder.declare(word, "function", { space: "method" });
      else readName(builder, word, "type");
    }
  }
};

export const readProperties: Reader = (node, builder) => {
  const [annotation] = annotationsOf(builder, tagsBefore(node), "var");
  const more = { ...modifiersOf(builder, node), type: typeOf(builder, node.get("type"), annotation) };
  for (const element of node.items.filter(({ type }) => type === "property_element")) {
    builder.declare(wordOf(element), "variable", { ...more, space: "property" });
    builder.read(element.get("default_value"));
  }
  builder.within("function", node, () => builder.read(node.child("property_hook_list")));
};

export const readConstants: Reader = (node, builder) => {
  builder.readAll([node.get("attributes"), node.get("type")]);
  for (const element of node.items.filter(({ type }) => type === "const_element")) {
    const [name, value] = element.items;
    variable(builder, name, element, { space: "constant" }, builder.read(value));
  }
};

export const readCallable: Reader = (node, builder) => {
  const [name, body, tags] = [node.get("name"), node.get("body"), tagsBefore(node)];
  const isMethod = node.type === "method_declaration";
  const isBuilt = name && DYNAMIC_CALL.test(builder.text) && builtNames(builder, BUILT_NAME)(name.text);
  const doubt = isBuilt ? { isDoubtful: true, obstacle: "this file builds names that may be this one" } : {};
  const more = {
    ...modifiersOf(builder, node),
    scope: name && !isMethod ? closestScope(builder.scope, "module") : builder.scope,
    space: isMethod ? "method" : "function",
  };
  const callable = builder.declare(name ?? { start: node.start, text: "" }, "function", more, doubt);
  const taken = node.child("anonymous_function_use_clause")?.items.map(wordOf) ?? [];
  for (const word of taken) readVariable(builder, word);
  return readFunction(builder, node, callable, () => {
    captured.set(builder.scope, node.type === "arrow_function" ? "all" : new Set(taken.map(({ text }) => text)));
    readMentions(builder, tags);
    callable.type = typeOf(builder, node.get("return_type"), annotationsOf(builder, tags, "return")[0]);
    const annotations = annotationsOf(builder, tags, "param");
    for (const item of node.get("parameters")?.items ?? []) readParameter(builder, item, annotations);
    const result = builder.read(body);
    if (node.type === "arrow_function") builder.returns(result);
  });
};

function readParameter(builder: Builder, node: Node, annotations: Annotation[]): void {
  const name = node.get("name");
  if (!name) return;
  const word = wordOf(name);
  const annotation = annotations.find(({ subject }) => subject?.text === word.text);
  const declared = typeOf(builder, node.get("type"), annotation);
  const type = node.type === "variadic_parameter" ? builtin("array", declared) : declared;
  const modifiers = modifiersOf(builder, node);
  builder.read(node.get("default_value"));
  // Its type holds only until it is given another value.
  const own = variable(builder, word, node, { space: "variable", traits: ["parameter"] }, type ?? UNKNOWN);
  builder.scope.owner?.parameters?.push(own);
  if (annotation?.subject) builder.bare(annotation.subject, { space: "variable", use: "doc" });
  if (node.type !== "property_promotion_parameter") return;
  // Callers name the parameter, also where the property is private.
  const scope = closestScope(builder.scope, "type");
  builder.declare(word, "variable", { ...modifiers, reach: undefined, scope, space: "property", type });
  builder.read(node.child("property_hook_list"));
}
