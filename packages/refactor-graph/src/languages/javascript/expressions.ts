import type { Builder, Reader } from "../model/builder.js";
import { type Declaration, type Expression, has, NULL, scopesFrom, UNKNOWN } from "../model/model.js";
import { builtin, construct, either, elementOf, readClass, traits } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readComparison } from "./comparisons.js";
import { isArrow, keyOf, quoted, readFunctionNode, readPattern, storeUnder, type Target } from "./declarations.js";
import { loadedModule, readCommonJsExport } from "./modules.js";
import { assignPrototype, readInheritance } from "./prototypes.js";

/** The members of a component that hold an object with the keys of its props. */
const LISTS_PROPS = /^(?:defaultProps|propTypes)$/;
/** Functions whose second argument names a member of their first. */
const TAKES_KEY = /(?:^|\.)(?:spyOn|stub|spy|defineProperty|hasOwn)$|^Reflect\.\w+$|\bhasOwnProperty\.call$/;
const LISTS_KEYS = /^(?:Object\.(?:keys|entries|defineProperty)|Reflect\.(?:get|set|has|ownKeys))$/;

export function targetOf(builder: Builder, keyword: string | undefined, node: Node): Target {
  if (!keyword) return { statement: node };
  const scopes = [...scopesFrom(builder.scope)];
  const scope = keyword === "var" ? scopes.find(({ kind }) => kind !== "block") : scopes[0];
  return { statement: node, declares: { scope } };
}

export const readDeclarator: Reader = (node, builder) => {
  const type = builder.readType(node.get("type"));
  const source = node.get("value");
  const value = source ? builder.read(source, type) : NULL;
  const target = targetOf(builder, node.parent?.type === "variable_declaration" ? "var" : "let", node);
  readPattern(builder, node.get("name"), value, { ...target, type, isImport: value.kind === "module" });
};

export const readLoop: Reader = (node, builder) =>
  builder.within("block", node, () => {
    const visited = builder.read(node.get("right"));
    if (!node.child("of")) builder.model.lookups.push({ offset: node.start, receiver: visited });
    const value = node.child("of") ? elementOf(visited, "loop") : builtin("string");
    readPattern(builder, node.get("left"), value, targetOf(builder, node.get("kind")?.text, node));
    builder.read(node.get("body"));
  });

export const readAssignment: Reader = (node, builder) => {
  const [left, right] = [node.get("left"), node.get("right")];
  if (readCommonJsExport(node, builder)) return;
  const [object, property] = left?.type === "member_expression" ? [left.get("object"), left.get("property")] : [];
  const isPrototype = object?.get("property")?.text === "prototype";
  const isOnClass = object?.type === "identifier" && /^[A-Z]/.test(object.text) && /function/.test(right?.type ?? "");
  if (!object || !property || !(isPrototype || isOnClass || object.type === "this")) {
    const isPattern = left?.type === "identifier" || left?.type.endsWith("_pattern");
    const member = isPattern ? undefined : builder.read(left);
    const component = member?.kind === "name" && LISTS_PROPS.test(member.text) ? member.receiver : undefined;
    const value = builder.read(right, component ? { kind: "parameter", of: component, index: 0 } : member);
    if (member?.kind === "name") builder.assign(member, value, node);
    else if (member?.kind === "element" && member.key) member.key.keyFor = value;
    else if (member && property?.text === "prototype") assignPrototype(builder, member, value);
    if (isPattern) readPattern(builder, left, value, { statement: node });
    return value;
  }
  const owner = builder.read(isPrototype ? object.get("object") : object);
  if (owner.kind === "unknown") builder.member(property, owner);
  const memberOf: Expression = isPrototype ? { kind: "instance", of: owner } : owner;
  const more = { memberOf, traits: traits({ implied: !isPrototype }) };
  if (owner.kind !== "unknown" && right?.type === "function_expression") {
    return readFunctionNode(right, builder, builder.declare(property, "function", more));
  }
  const value = builder.read(right);
  if (owner.kind !== "unknown") builder.assign(builder.declare(property, "variable", more), value, node);
  return value;
};

export const readThis: Reader = (_node, builder) => {
  for (const { kind, owner } of scopesFrom(builder.scope)) {
    if (!owner || kind === "block" || isArrow(owner) || has(owner, "literal")) continue;
    if (kind === "type") return { kind: "self", of: owner };
    if (owner.memberOf) return owner.memberOf;
    const type = owner.scope.kind === "type" ? owner.scope.owner : /^[A-Z]/.test(owner.name) ? owner : undefined;
    return type && { kind: "self", of: type };
  }
  return UNKNOWN;
};

export const readCall: Reader = (node, builder) => {
  const loaded = loadedModule(node, builder);
  if (loaded) return loaded;
  // The grammar reads `await load<Cart>()` as a call of `await load`.
  const isAwaited = node.get("function")?.type === "await_expression";
  const callee = builder.read(isAwaited ? node.get("function")?.items[0] : node.get("function"));
  const list = node.get("arguments");
  const nodes = list?.type === "arguments" ? list.items : list ? [list] : [];
  const values = readComparison(builder, callee, nodes) ?? builder.readArguments(callee, nodes);
  const [key, called, receiver = UNKNOWN] = [quoted(nodes[1]), node.get("function")?.text.slice(-60) ?? "", values[0]];
  if (key && TAKES_KEY.test(called)) builder.member(key, receiver, { isQuoted: true });
  else if (LISTS_KEYS.test(called)) builder.model.lookups.push({ offset: node.start, receiver });
  readInheritance(builder, callee, values, nodes[0]);
  if (callee.kind === "name" && list?.child("spread_element")) callee.labels = ["*"];
  if (/^Symbol(?:\.for)?$/.test(called)) return builtin("symbol");
  const base = callee.kind === "self" && callee.isSuper ? callee.of.bases?.[0] : undefined;
  if (callee.kind === "self" && base?.kind === "instance")
    return either(builder.self(), { ...base, isConstructed: true });
  const typeArguments = node.get("type_arguments");
  const result = builder.call(callee, values, typeArguments && builder.readTypes(typeArguments.items));
  return isAwaited ? { kind: "unwrapped", of: result } : result;
};

export const readSubscript: Reader = (node, builder) => {
  const index = node.get("index");
  const [receiver, key] = [builder.read(node.get("object")), quoted(index)];
  const computed = builder.read(index);
  if (key) return builder.member(key, receiver, { isQuoted: true });
  const isTyped =
    /^(?:identifier|\w+_expression)$/.test(index?.type ?? "") && !/^(?:as|binary)_/.test(index?.type ?? "");
  const isNoName = index?.type === "number" || index?.get("object")?.text === "Symbol";
  if (!isNoName) builder.model.lookups.push({ offset: index?.start ?? node.start, receiver, isTyped, key: computed });
  return { kind: "element", of: receiver, by: "index", key: computed.kind === "name" ? computed : undefined };
};

export const readNew: Reader = (node, builder) => {
  const created = construct(builder, node.get("constructor"), node.get("arguments")?.items);
  const typeArguments = builder.readTypes(node.get("type_arguments")?.items);
  return created.kind === "instance" ? { ...created, arguments: typeArguments, isConstructed: true } : UNKNOWN;
};

export const readBinary: Reader = (node, builder, expected) => {
  const operator = node.get("operator")?.type ?? "";
  const hidden = node.child("private_property_identifier");
  const [left = UNKNOWN, right = UNKNOWN] = [node.get("left"), node.get("right")].map((side) =>
    side === hidden ? UNKNOWN : builder.read(side, expected),
  );
  const key = operator === "in" ? quoted(node.get("left")) : undefined;
  if (key) builder.member(key, right, { isQuoted: true, isTest: true });
  if (hidden) builder.member(hidden, builder.self());
  const branch = node.parent?.parent?.type === "if_statement" ? node.parent.parent.get("consequence") : undefined;
  if (operator === "instanceof" && branch && left.kind === "name" && left.form === "bare") {
    builder.assign(left, { kind: "instance", of: right }, node, { until: branch.end, isNarrowing: true });
  }
  return operator === "&&" ? right : operator === "||" || operator === "??" ? either(left, right) : builtin("number");
};

export function readObject(node: Node, builder: Builder, expected?: Expression): Expression {
  let holder = node.parent;
  while (holder && /^(?:pair|object|array|as_expression|parenthesized_expression)$/.test(holder.type))
    holder = holder.parent;
  const merged = holder?.type === "arguments" && holder.parent?.get("function")?.text === "Object.assign";
  const passed = !/^(?:variable_declarator|return_statement|arrow_function|export_statement)$/.test(holder?.type ?? "");
  const bases = expected ? [expected] : [];
  const declaration = builder.define(node, undefined, "type", {
    bases,
    traits: traits({ literal: true, merged, passed }),
  });
  const readEntry = (entry: Node) => {
    if (entry.type === "spread_element") return void bases.push(...builder.readAll(entry.items));
    const isShorthand = entry.type === "shorthand_property_identifier";
    if (!isShorthand && entry.type !== "pair") return void builder.read(entry);
    const key = isShorthand ? entry : keyOf(builder, entry.get("key"));
    const value = isShorthand
      ? builder.bare(entry, { shorthand: { side: "value", start: entry.start } })
      : builder.read(entry.get("value"), expected && key && { kind: "member", of: expected, name: key.text });
    storeUnder(builder, entry.get("key"), value);
    const shorthand = isShorthand ? ({ side: "key", start: entry.start } as const) : undefined;
    if (key) builder.assign(builder.declare(key, "variable", {}, { shorthand }), value, entry);
  };
  builder.within("type", node, () => node.items.forEach(readEntry), declaration);
  return { kind: "declared", declaration };
}

/** The result of `Mixin(Base)` is a class that is not known, but it extends the class that it is given. */
function classesMixedIn(base: Expression): Expression[] {
  if (base.kind === "call") return base.arguments.flatMap(classesMixedIn);
  return base.kind === "name" && /^[A-Z][a-z]/.test(base.text) ? [{ kind: "instance", of: base }] : [];
}

export const readClassNode: Reader = (node, builder) => {
  const [name, body, heritage] = [node.get("name"), node.get("body"), node.child("class_heritage")];
  const isExpression = node.type === "class" && node.parent?.type !== "export_statement";
  const read = () => {
    const decorator = (node.child("decorator") ?? node.parent?.child("decorator"))?.text;
    const declaration: Declaration = builder.define(node, name, "type", { decorator, bases: [] });
    const header = () => {
      builder.readRest(node, name, body, heritage);
      for (const clause of heritage?.items ?? []) {
        const types = clause.type.endsWith("_clause") ? clause.items : [clause];
        const typeArguments = builder.readTypes(clause.get("type_arguments")?.items);
        for (const base of types
          .filter(({ type }) => type !== "type_arguments")
          .map((type) => builder.readBase(type))) {
          if (base.kind !== "instance") declaration.bases?.push(...classesMixedIn(base), UNKNOWN);
          else declaration.bases?.push(typeArguments.length > 0 ? { ...base, arguments: typeArguments } : base);
        }
      }
    };
    return readClass(builder, node, declaration, header, body);
  };
  return isExpression ? builder.within("block", node, read) : read();
};

export const readIdentifier: Reader = (node, builder) => {
  const { start, text } = node;
  // In Svelte, `$count` subscribes to the store `count`.
  if (builder.path.endsWith(".svelte") && /^\$\w/.test(text)) builder.bare({ start: start + 1, text: text.slice(1) });
  return builder.bare(node);
};
