// What several kinds of declaration share: patterns, members and functions.
import type { Builder, Word } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, UNKNOWN } from "../model/model.js";
import {
  addTraits,
  either,
  elementOf,
  expectedResult,
  giveDefault,
  importName,
  parameter,
  readFunction,
  traits,
  variable,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

const TAKES_THIS = /^(?:forEach|map|flatMap|filter|some|every|find\w*)$/;

const rests = new WeakMap<Declaration, string[]>();
const arrows = new WeakSet<Declaration>();

/** Where the names of a pattern go. Without `declares`, they are variables that exist. */
export interface Target {
  statement: Node;
  declares?: Partial<Declaration>;
  type?: Expression;
  /** The value is a module, so its names are imports. */
  isImport?: boolean;
}

/** An arrow function has no `this` of its own, and nor has one that is bound to the `this` around it. */
export function isArrow(declaration: Declaration): boolean {
  return arrows.has(declaration);
}

/** The keys that a variable lacks, because it holds the rest of a pattern that takes them. */
export function takenBefore(variable: Declaration | undefined): string[] {
  return (variable && rests.get(variable)) ?? [];
}

/** `function () {}.bind(this)`, and `items.forEach(function () {}, this)`. */
function isGivenThis(callable: Node): boolean {
  const call = callable.parent?.parent;
  if (call?.type !== "call_expression") return false;
  const method = call.get("function")?.get("property")?.text ?? "";
  const [first, second] = call.get("arguments")?.items ?? [];
  if (first !== callable) return method === "bind" && callable.field === "object" && first?.type === "this";
  return second?.type === "this" && TAKES_THIS.test(method);
}

/** The text of a plain string, if it could be a name. */
export function quoted(node: Node | undefined): Word | undefined {
  const isString = node?.type === "string" || node?.type === "template_string";
  const text = isString && node.end - node.start < 200 ? node.text.slice(1, -1) : "";
  return node && /^#?[\p{ID_Continue}$]+$/u.test(text) ? { start: node.start + 1, text } : undefined;
}

/** The name of a key. A computed one is only read. */
export function keyOf(builder: Builder, key: Node | undefined): Word | undefined {
  if (key?.type.endsWith("identifier")) return key;
  builder.read(key);
  return quoted(key);
}

/** Notes what a member with a computed name, such as `[key]: Cart`, holds. */
export function storeUnder({ model }: Builder, key: Node | undefined, value: Expression | undefined): void {
  const name =
    key?.type === "computed_property_name"
      ? model.names.findLast(({ offset }) => offset === key.items[0]?.start)
      : undefined;
  if (name) name.keyFor = value;
}

export function readPattern(builder: Builder, pattern: Node | undefined, given: Expression, target: Target): void {
  if (!pattern) return;
  const { statement, declares, type, isImport } = target;
  const value = type ?? given;
  const inner = { statement, declares };
  if (pattern.type === "identifier") {
    if (declares && isImport) builder.declare(pattern, "alias", { ...declares, value }, { use: "import" });
    else if (declares) variable(builder, pattern, statement, { ...declares, type }, given);
    else builder.assign(builder.bare(pattern), value, statement);
  } else if (pattern.type === "object_pattern") {
    for (const entry of pattern.items) readEntry(builder, entry, value, { ...inner, isImport });
    const rest = declares && pattern.child("rest_pattern") && builder.model.declarations.at(-1);
    if (rest)
      rests.set(
        rest,
        pattern.items.map((entry) => (entry.get("key") ?? entry.get("left") ?? entry).text),
      );
  } else if (pattern.type === "array_pattern") {
    for (const item of pattern.items) {
      const position = pattern.children.filter((each) => each.type === "," && each.start < item.start).length;
      readPattern(builder, item, item.type === "rest_pattern" ? value : elementOf(value, position), inner);
    }
  } else if (pattern.type === "assignment_pattern") {
    readPattern(builder, pattern.get("left"), either(value, builder.read(pattern.get("right"))), inner);
  } else if (pattern.type === "rest_pattern") readPattern(builder, pattern.items[0], value, inner);
  else builder.read(pattern);
}

function readEntry(builder: Builder, entry: Node, object: Expression, target: Target): void {
  const { statement, declares, isImport } = target;
  const word = entry.type === "object_assignment_pattern" ? entry.get("left") : entry;
  if (entry.type === "pair_pattern") {
    const [key, pattern] = [keyOf(builder, entry.get("key")), entry.get("value")];
    if (key && declares && isImport && pattern?.type === "identifier")
      importName(builder, key, object, pattern, declares);
    else readPattern(builder, pattern, builder.member(key, object), { statement, declares });
  } else if (word?.type !== "shorthand_property_identifier_pattern")
    readPattern(builder, entry, object, { statement, declares });
  else if (declares && isImport && word === entry) importName(builder, word, object, undefined, declares);
  else {
    const member = builder.member(word, object, { shorthand: { side: "key", start: word.start } });
    const value = word === entry ? member : either(member, builder.read(entry.get("right")));
    const shorthand = { side: "value", start: word.start } as const;
    const bound = declares
      ? builder.declare(word, "variable", declares, { shorthand })
      : builder.bare(word, { shorthand });
    builder.assign(bound, value, statement, declares && { at: word.start, until: bound.scope.end });
  }
}

export function declareMember(node: Node, builder: Builder, kind: "function" | "variable"): Declaration {
  const key = keyOf(builder, node.get("name") ?? node.get("property"));
  const siblings = node.parent?.children ?? [];
  // In TypeScript a method's decorator stands beside it.
  const previous = node.parent?.type === "class_body" ? siblings[siblings.indexOf(node) - 1] : undefined;
  const isHidden = key?.text.startsWith("#");
  return builder.define(node, key, kind, {
    reach: isHidden ? "file" : undefined,
    decorator: (node.child("decorator") ?? (previous?.type === "decorator" ? previous : undefined))?.text,
    traits: traits({
      final: isHidden,
      private: isHidden || isRestricted(node),
      static: node.child("static"),
      optional: node.child("?"),
      getter: node.child("get", "set"),
      override: node.child("override_modifier"),
      constructor: key?.text === "constructor",
    }),
  });
}

function isRestricted(node: Node): boolean {
  return /^pr/.test(node.child("accessibility_modifier")?.text ?? "");
}

/** `expected` is the type of function that its place calls for. */
export function readFunctionNode(
  node: Node,
  builder: Builder,
  declaration: Declaration,
  expected?: Expression,
): Expression {
  if (node.type === "arrow_function" || isGivenThis(node)) arrows.add(declaration);
  addTraits(declaration, { async: node.child("async"), generator: node.child("*") });
  return readFunction(builder, node, declaration, () => {
    const name = /^(?:function_expression|generator_function)$/.test(node.type) ? node.get("name") : undefined;
    if (name) builder.declare(name, "variable", { type: { kind: "declared", declaration } });
    builder.readAll([...node.all("decorator"), node.get("type_parameters")]);
    for (const each of node.get("parameters")?.items ?? node.all("parameter")) readParameter(each, builder, expected);
    declaration.type = builder.readType(node.get("return_type") ?? node.get("type"));
    const body = node.get("body");
    if (body?.type === "statement_block") builder.readRest(body);
    else if (body) builder.returns(builder.read(body, expectedResult(declaration)));
  });
}

function readParameter(node: Node, builder: Builder, expected: Expression | undefined): void {
  const isTyped = node.type.endsWith("_parameter");
  const hasDefault = node.type === "assignment_pattern" && node.get("left")?.type === "identifier";
  const pattern = isTyped ? (node.get("pattern") ?? node.get("name")) : hasDefault ? node.get("left") : node;
  const type = isTyped ? builder.readType(node.get("type")) : undefined;
  if (isTyped) builder.readAll(node.all("decorator"));
  const fallback = hasDefault ? node.get("right") : isTyped ? node.get("value") : undefined;
  const usual = fallback && builder.read(fallback, type);
  if (pattern?.type === "this") return;
  const word = pattern?.type === "identifier" ? pattern : undefined;
  const declared = parameter(builder, word, node, { type }, expected);
  const given = declared.assignments?.[0]?.value ?? UNKNOWN;
  if (word && usual) giveDefault(builder, declared, usual, node);
  if (!word) readPattern(builder, pattern, given, { statement: node, declares: {}, type });
  else if (node.child("accessibility_modifier", "readonly")) {
    // `constructor(private total: number)` declares a member as well.
    const more = { type, traits: traits({ private: isRestricted(node), optional: node.child("?") }) };
    builder.declare(word, "variable", { ...more, scope: closestScope(builder.scope, "type") });
  }
}
