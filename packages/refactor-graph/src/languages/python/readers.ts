import type { Builder, Reader } from "../model/builder.js";
import { ADDED_LATER, closestScope, type Declaration, type Expression, type Scope, UNKNOWN } from "../model/model.js";
import {
  builtin,
  either,
  elementOf,
  giveDefault,
  importName,
  parameter,
  readClass,
  readFunction,
  traits,
  typeParameter,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readNameStrings } from "./annotations.js";
import { entered } from "./calls.js";

const GETTER = /^@(?:\w+\.)*(?:\w*property|setter|getter|deleter)$/;
/** Decorators that have no use for the name. */
const PLAIN_DECORATOR =
  /^@(?:\w+\.)*(?:\w*property|[gs]etter|deleter|(?:static|class|abstract)method|overload|override|final|wraps|\w*cache|\w*contextmanager|dataclass)\b/;

/** For each function, the names that `global` and `nonlocal` leave to the scopes around it. */
export const outerNames: WeakMap<Scope, Set<string>> = new WeakMap();

/** Gives a value to the target of an assignment. The first assignment to a name in a scope declares it. */
export function bind(
  builder: Builder,
  target: Node | undefined,
  value: Expression,
  statement: Node,
  type?: Expression,
): void {
  if (!target) return;
  const { scope } = builder;
  // The variable of a loop, a `with` or an `except` has its value from there on.
  const timing = statement.get("body") ? { at: target.end, until: statement.end } : undefined;
  if (target.type === "identifier") {
    const known = scope.declarations?.get(target.text)?.[0];
    const isNew = !known && !outerNames.get(scope)?.has(target.text);
    if (known?.kind === "variable") known.type ??= type;
    builder.assign(
      isNew ? builder.declare(target, "variable", { type }) : builder.bare(target),
      value,
      statement,
      timing,
    );
  } else if (/pattern|^(?:tuple|list|expression_list)$/.test(target.type)) {
    const { items } = target;
    const isSplit = items.length > 1 || target.type !== "as_pattern_target";
    const hasRest = items.some(({ type: kind }) => kind.includes("splat"));
    for (const [index, item] of items.entries())
      bind(builder, item, hasRest ? UNKNOWN : isSplit ? elementOf(value, index) : value, statement);
  } else {
    const [object, name] = [target.get("object"), target.get("attribute")];
    const memberOf = object?.type === "identifier" ? receiverNamed(scope, object.text) : undefined;
    if (!memberOf || !name) {
      const member = builder.read(target);
      if (member.kind === "name") builder.assign(member, value, statement);
      return;
    }
    builder.read(object);
    builder.assign(builder.declare(name, "variable", { memberOf, type, traits: ["implied"] }), value, statement);
  }
}

/** The type of `self` or `cls`, whatever a method calls it. */
function receiverNamed(scope: Scope, name: string): Expression | undefined {
  const [first] = closestScope(scope, "function").declarations?.get(name) ?? [];
  return first?.traits?.includes("receiver") ? first.type : undefined;
}

export const readAssignment: Reader = (node, builder) => {
  const [left, right] = [node.get("left") ?? node.get("name"), node.get("right") ?? node.get("value")];
  const type = builder.readType(node.get("type"));
  const value = builder.read(right);
  readNameStrings(builder, left, right);
  if (node.type === "augmented_assignment") builder.read(left);
  else bind(builder, left, value, node, type);
  return value;
};

function decoratorsOf(node: Node): string[] {
  return node.parent?.children.filter(({ type }) => type === "decorator").map(({ text }) => text.trim()) ?? [];
}

function defineDecorated(
  node: Node,
  builder: Builder,
  kind: Declaration["kind"],
  more: Partial<Declaration>,
): Declaration {
  const decorator = decoratorsOf(node).find((each) => !PLAIN_DECORATOR.test(each));
  return builder.define(node, node.get("name"), kind, { decorator, ...more });
}

/** Whether `**kwargs` goes to the supertype's constructor, and nothing else is done with it. */
function forwardsKeywords(node: Node): boolean {
  const rest = /^\*\*(\w+)/.exec(node.get("parameters")?.items.at(-1)?.text ?? "")?.[1];
  const body = rest ? (node.get("body")?.text ?? "") : "";
  const uses = body.match(new RegExp(`\\b${rest}\\b`, "g"));
  return uses?.length === 1 && new RegExp(`\\bsuper\\([^)]*\\)\\.__init__\\([^()]*\\*\\*${rest}\\b`).test(body);
}

function readTypeParameters(node: Node, builder: Builder): void {
  for (const item of node.get("type_parameters")?.items ?? []) {
    const [name, ...bounds] = item.items[0]?.type === "constrained_type" ? item.items[0].items : [item];
    typeParameter(builder, name, bounds);
  }
}

export const readDefinition: Reader = (node, builder) => {
  const decorators = decoratorsOf(node);
  const name = node.get("name")?.text ?? "";
  const declaration = defineDecorated(node, builder, "function", {
    traits: traits({
      async: node.child("async"),
      getter: decorators.some((each) => GETTER.test(each)),
      constructor: name === "__init__",
      forwarding: name === "__init__" && forwardsKeywords(node),
      final: /^__.*[^_]$/.test(name),
    }),
  });
  const owner =
    builder.scope.kind === "type" && name && !decorators.includes("@staticmethod") ? builder.scope.owner : undefined;
  const isOnClass = decorators.includes("@classmethod") || name === "__new__";
  const self: Expression | undefined = owner && (isOnClass ? { kind: "declared", declaration: owner } : builder.self());
  const parameters = (node.get("parameters")?.items ?? []).filter(({ type }) => !type.endsWith("_separator"));
  // Default values belong to the scope around the function, and so do annotations unless there are type parameters.
  const defaults = builder.readAll(parameters.map((each) => each.get("value")));
  const readSignature = () => {
    declaration.type = builder.readType(node.get("return_type"));
    return parameters.map((each) => builder.readType(each.get("type")));
  };
  const outerTypes = node.get("type_parameters") ? undefined : readSignature();
  return readFunction(builder, node, declaration, () => {
    readTypeParameters(node, builder);
    const types = outerTypes ?? readSignature();
    for (const [index, each] of parameters.entries()) {
      let word = each.get("name") ?? each;
      while (word.items[0]) word = word.items[0];
      const isReceiver = index === 0 && self !== undefined;
      const type = each.text.startsWith("**")
        ? builtin("map", builtin("str"), types[index])
        : each.text.startsWith("*")
          ? builtin("array", types[index])
          : isReceiver
            ? self
            : types[index];
      const kinds = traits({ receiver: isReceiver, variadic: each.text.startsWith("*") });
      const declared = parameter(builder, word, each, { type, traits: kinds });
      if (each.get("value")) giveDefault(builder, declared, defaults[index] ?? UNKNOWN, each);
    }
    const body = builder.read(node.get("body"));
    if (node.type === "lambda") builder.returns(body);
  });
};

export const readClassNode: Reader = (node, builder) => {
  const list = node.get("superclasses")?.items ?? [];
  const isProtocol = list.some(({ text }) => /^(?:\w+\.)?Protocol\b/.test(text));
  const declaration = defineDecorated(node, builder, "type", {
    traits: traits({
      decorated: decoratorsOf(node).length > 0,
      interface: isProtocol,
      enum: list.some(({ text }) => /(?:Enum|Flag|Choices)$/.test(text)),
    }),
  });
  const header = () => {
    readTypeParameters(node, builder);
    const keywords = list.filter(({ type }) => type === "keyword_argument");
    builder.readAll(keywords);
    declaration.bases = list.filter((base) => !keywords.includes(base)).map((base) => builder.readBase(base));
  };
  readClass(builder, node, declaration, header, node.get("body"));
};

export const readComprehension: Reader = (node, builder) =>
  builder.within("block", node, () => {
    const clauses = node.items.filter(({ type }) => type === "for_in_clause");
    for (const clause of clauses) {
      // Its variables may be written further down, so they hold throughout.
      const first = builder.model.declarations.length;
      bind(builder, clause.get("left"), elementOf(builder.readAll(clause.all("right"))[0] ?? UNKNOWN, "loop"), clause);
      for (const each of builder.model.declarations.slice(first))
        if (each.scope === builder.scope) each.visibleFrom = node.start;
    }
    const body = node.get("body");
    builder.readRest(node, body, ...clauses);
    if (body?.type === "pair") return builtin("map", ...builder.readAll(body.items));
    return builtin("array", builder.read(body));
  });

export const readImport: Reader = (node, builder) => {
  const source = node.get("module_name");
  const labelParts = (path: Node | undefined) => {
    for (const part of (path?.child("dotted_name") ?? path)?.items ?? [])
      builder.name(part, "label", { use: "import" });
  };
  const from = builder.module(source?.text ?? "__future__");
  labelParts(source);
  if (node.child("wildcard_import")) builder.importAll(from, "both");
  for (const item of node.all("name")) {
    const [path = item, alias] = [item.get("name"), item.get("alias")];
    const first = path.items[0] ?? path;
    if (node.type !== "import_statement") importName(builder, first, from, alias);
    else {
      labelParts(path);
      builder.declare(
        alias ?? first,
        "alias",
        { value: builder.module(alias ? path.text : first.text), traits: traits({ "module name": !alias }) },
        { use: "import" },
      );
    }
  }
};

export const readAs: Reader = (node, builder) => {
  const [source, alias] = [node.items[0], node.get("alias") ?? node.items[1]];
  const value = builder.read(source);
  const statement = node.closest("with_statement", "except_clause", "case_clause") ?? node;
  const caught: Expression = statement.type === "except_clause" ? { kind: "instance", of: value } : UNKNOWN;
  bind(
    builder,
    alias,
    statement.type === "with_statement" ? entered(value) : caught,
    statement.type === "with_statement" ? statement : node,
  );
};

export const readSequence: Reader = (node, builder) => {
  const values = builder.inType ? builder.readTypes(node.items) : builder.readAll(node.items);
  if (values.length === 0) return builtin("array", ADDED_LATER);
  const isPlain = values.length <= 20 && !node.child("list_splat");
  return isPlain && node.type !== "list" && node.type !== "set"
    ? builtin("tuple", ...values)
    : builtin("array", isPlain ? either(...values) : UNKNOWN);
};

export const readDictionary: Reader = (node, builder) => {
  const values = node.items.map(
    (item) => (item.type === "pair" ? builder.readAll(item.items)[1] : void builder.read(item)) ?? UNKNOWN,
  );
  // A value may be stored later, so those that are written here are not all.
  return builtin("map", UNKNOWN, values.length <= 20 ? either(...values, ADDED_LATER) : UNKNOWN);
};
