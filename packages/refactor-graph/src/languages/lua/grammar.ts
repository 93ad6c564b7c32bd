// Which reader takes each node of Lua. Variables and functions stand here, and tables beside this file.
import type { Builder, Grammar, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, type Scope, scopesFrom, UNKNOWN } from "../model/model.js";
import {
  block,
  each,
  either,
  elementOf,
  literal,
  nothing,
  parameter,
  passThrough,
  readFunction,
  variable,
  words,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { declarationOf, declareField, keyOf, newTable, readTable, withMetatable } from "./tables.js";

/** What `self` is in each function that is declared with a colon. */
const receivers = new WeakMap<Scope, Expression>();

const readIdentifier: Reader = (node, builder) => {
  if (node.text === "_G") return { kind: "namespace", name: "" };
  if (node.text !== "self") return builder.bare(node);
  const scope = [...scopesFrom(builder.scope)].find((one) => receivers.has(one) || one.declarations?.has("self"));
  return (scope && receivers.get(scope)) ?? builder.bare(node);
};

/** Declares or finds what an assignment or a `function` statement sets. It also gives the table that this is a field of. */
function readTarget(
  builder: Builder,
  target: Node,
  kind: "function" | "variable",
): { set?: Declaration | Expression; owner?: Expression } {
  const table = target.get("table");
  const key = table ? keyOf(target) : target;
  if (!key) return { set: builder.read(target) };
  if (table && table.text !== "_G") {
    const owner = builder.read(table);
    return { set: declareField(builder, key, owner, kind), owner };
  }
  const { root } = builder.model;
  const asName = {
    kind: "name",
    form: "bare",
    use: "reference",
    text: key.text,
    offset: key.start,
    scope: builder.scope,
  } as const;
  if (!table && declarationOf(asName)) return { set: builder.bare(key) };
  // The index lists only the globals that the top level sets, so other files would not find this one.
  const isHidden = table || closestScope(builder.scope, "function") !== root;
  const doubt = isHidden ? { isDoubtful: true, obstacle: "a global that is set while the program runs" } : {};
  return { set: builder.declare(key, kind, { scope: root }, doubt) };
}

/** `owner` is the table that holds it, which `self` stands for. */
function readBody(builder: Builder, node: Node, declaration: Declaration, owner?: Expression): Expression {
  return readFunction(builder, node, declaration, () => {
    if (owner && node.get("name")?.type === "method_index_expression") receivers.set(builder.scope, owner);
    for (const word of node.get("parameters")?.all("name") ?? []) {
      if (word.text === "self" && owner) variable(builder, word, word, { traits: ["parameter"] }, owner);
      else parameter(builder, word, word);
    }
    builder.read(node.get("body"));
  });
}

const readFunctionStatement: Reader = (node, builder) => {
  const name = node.get("name") ?? node;
  if (node.child("local"))
    return readBody(builder, node, builder.declare(name, "function", { visibleFrom: name.start }));
  const { set, owner } = readTarget(builder, name, "function");
  const value = readBody(
    builder,
    node,
    set?.kind === "function" ? set : builder.define(node, undefined, "function"),
    owner,
  );
  if (set?.kind === "name") builder.assign(set, value, node);
};

/** What a class library returns is a new table, though each call of it runs the same constructor. */
function asOwnTable(builder: Builder, target: Node, value: Expression): Expression {
  const getsMethods = value.kind === "call" && builder.text.includes(`function ${target.text}:`);
  return getsMethods ? { kind: "declared", declaration: newTable(builder, target, [value]) } : value;
}

const readAssignment: Reader = (node, builder) => {
  const isLocal = node.parent?.type === "variable_declaration";
  const targets = (node.type === "variable_list" ? node : node.child("variable_list"))?.all("name") ?? [];
  const sources = node.child("expression_list")?.items ?? [];
  const places = targets.map((target) => (isLocal ? {} : readTarget(builder, target, "variable")));
  const values = sources.map((source, index) => builder.read(source, places[index]?.owner));
  for (const [index, target] of targets.entries()) {
    const value = asOwnTable(builder, target, values[index] ?? UNKNOWN);
    const { set } = places[index] ?? {};
    if (isLocal) variable(builder, target, node, { visibleFrom: node.end }, sources.length > 0 ? value : undefined);
    else if (set?.kind === "name" || set?.kind === "variable")
      builder.assign(set, value, node, { until: node.parent?.end });
  }
};

const readCall: Reader = (node, builder) => {
  const [target, given] = [node.get("name"), node.get("arguments")?.items ?? []];
  const callee = builder.read(target);
  const values = builder.readAll(given);
  const [first = UNKNOWN, second = UNKNOWN] = values;
  const specifier = target?.text === "require" && given[0]?.type === "string" ? given[0].get("content") : undefined;
  if (specifier) {
    const declaration = builder.define(node, undefined, "variable", { value: builder.module(specifier.text) });
    return { kind: "declared", declaration };
  }
  if (target?.text === "setmetatable") return withMetatable(first, second);
  const result = builder.call(callee, values);
  return target?.text === "assert" ? first : result;
};

const readFor: Reader = (node, builder) => {
  const clause = node.get("clause") ?? node;
  const names = clause.child("variable_list") ?? clause.get("name");
  const [source] = builder.readAll(
    clause.items
      .filter((item) => item !== names)
      .flatMap((item) => (item.type === "expression_list" ? item.items : item)),
  );
  const list = source?.kind === "call" && /\bin\s+i?pairs\b/.test(clause.text) ? source.arguments[0] : undefined;
  builder.within("block", node, () => {
    for (const [index, word] of (names?.items.length ? names.items : [names]).entries())
      variable(
        builder,
        word,
        node,
        { visibleFrom: clause.end },
        list && index === 1 ? elementOf(list, "loop") : UNKNOWN,
      );
    builder.read(node.get("body"));
  });
};

export const grammar: Grammar = {
  strings: /^string$/,
  loops: words("for_statement while_statement repeat_statement"),
  blocks: words("chunk block"),
  readers: {
    chunk: (node, builder) => {
      builder.scope.namespace = "";
      block(node, builder);
    },
    block,
    // The condition of `repeat … until` sees the locals of the body.
    repeat_statement: (node, builder) =>
      void builder.within("block", node, () =>
        builder.readAll([...(node.get("body")?.items ?? []), node.get("condition")]),
      ),
    for_statement: readFor,
    identifier: readIdentifier,
    ...each("assignment_statement variable_list", readAssignment),
    function_declaration: readFunctionStatement,
    function_definition: (node, builder, owner) =>
      readBody(builder, node, builder.define(node, undefined, "function"), owner),
    function_call: readCall,
    table_constructor: readTable,
    ...each("dot_index_expression method_index_expression bracket_index_expression", (node, builder) => {
      const [table, key] = [builder.read(node.get("table")), keyOf(node)];
      // Only a call with a colon is surely of a method, and so may be resolved by its name.
      if (key) return builder.member(key, table, { space: node.child(":") ? "method" : undefined });
      builder.read(node.get("field"));
      return elementOf(table, "index");
    }),
    return_statement: (node, builder) => {
      const [value] = builder.readAll(node.items[0]?.items ?? []);
      if (node.parent?.type === "chunk") builder.model.root.exported = value;
      else if (value) builder.returns(value);
    },
    binary_expression: (node, builder) => {
      const [left = UNKNOWN, right = UNKNOWN] = builder.readAll(node.items);
      if (node.child("and")) return right;
      return node.child("or") ? either(left, right) : UNKNOWN;
    },
    parenthesized_expression: passThrough,
    ...each(
      "goto_statement label_statement attribute",
      (node, builder) => void builder.name(node.items[0] ?? node, "label"),
    ),
    ...each("string number", literal("scalar")),
    ...each("nil false", nothing),
  },
};
