// Methods, blocks and variables. A reader and its writer, `total` and `total=`, are one symbol, and an attribute ties
// `@total` to both.
import type { Builder, Reader, Word } from "../model/builder.js";
import { builtNames } from "../model/built-names.js";
import { type Declaration, type Expression, has, scopesFrom, UNKNOWN } from "../model/model.js";
import { parameter, readFunction, traits } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { declareConstant } from "./constants.js";
import { type Frame, frameOf, type Home, holderOf, isLocalName, namelessHome, setFrame } from "./frames.js";
import { isLibraryNamespace, LIBRARY_METHODS } from "./library.js";

/** The text around an interpolation in a string that could be a method's name: `"visit_#{type}"`. */
const BUILT_NAME = /"(\w*)#\{[^}"]*\}(\w*[?!]?)=?"/g;

/** The name in `@total`, `@@total`, `:total=` or `"total"`. */
export function wordOf({ start, text }: Word): Word {
  const [prefix = ""] = /^[:"']*@*/.exec(text) ?? [];
  return { start: start + prefix.length, text: text.slice(prefix.length).replace(/(?<=\w)=?["']?$|["']$/, "") };
}

export function declareMember(
  builder: Builder,
  word: Word,
  kind: "function" | "variable",
  { scope, side }: Home,
  more: Partial<Declaration> = {},
  given?: string,
): Declaration {
  const isPatch = isLibraryNamespace(scope.owner?.namespace ?? "") && LIBRARY_METHODS.has(word.text);
  const doubts = {
    "it may replace a library's method": isPatch,
    "an operator, whose uses are not looked for": !/^[\p{L}_]/u.test(word.text),
    "this file builds names that may be this one": builtNames(builder, BUILT_NAME)(word.text),
  };
  const obstacle = given ?? Object.entries(doubts).find(([, holds]) => holds)?.[0];
  return builder.declare(word, kind, { scope, side, ...more }, obstacle ? { isDoubtful: true, obstacle } : {});
}

/** Where `def object.name` and `class << object` declare. */
function singletonHome(builder: Builder, object: Node): Home {
  const { fields } = frameOf(builder);
  const isOwnClass = object.type === "self" ? fields.side === "class" : object.text === fields.scope.owner?.name;
  const value = builder.read(object);
  return isOwnClass
    ? { scope: fields.scope, side: "class" }
    : namelessHome(builder, object, [instanceIn(object, value)]);
}

function instanceIn(node: Node, value: Expression): Expression {
  return /^(?:constant|scope_resolution)$/.test(node.type) ? { kind: "instance", of: value } : value;
}

export const readSingletonClass: Reader = (node, builder) => {
  const object = node.get("value");
  const methods = object ? singletonHome(builder, object) : namelessHome(builder, node);
  builder.within("block", node, () => {
    setFrame(builder, { self: holderOf(methods), methods, fields: methods });
    builder.readRest(node, object);
  });
};

export const readMethod: Reader = (node, builder) => {
  const [name = node, object, body] = [node.get("name"), node.get("object"), node.get("body")];
  const home = object ? singletonHome(builder, object) : frameOf(builder).methods;
  const callsSuper = /\bsuper\b/.test(body?.text ?? "");
  const isUnseenOverride = callsSuper && has(home.scope.owner, "mixin") && home.side !== "class";
  const obstacle = isUnseenOverride ? "it calls super from a mixin, and may override a library's method" : undefined;
  const more = { space: "method", traits: traits({ constructor: name.text === "initialize" }) };
  const method = declareMember(builder, wordOf(name), "function", home, more, obstacle);
  readFunction(builder, node, method, () => {
    setFrame(builder, { self: holderOf(home), methods: home, fields: home });
    readParameters(builder, node.get("parameters"), callsSuper);
    builder.returns(builder.read(body));
  });
};

function methodAround({ scope }: Builder): Declaration | undefined {
  return [...scopesFrom(scope)].find(({ kind, owner }) => kind === "function" && owner)?.owner;
}

export const readSuper: Reader = (node, builder) => {
  const method = methodAround(builder);
  const of = method?.scope.owner;
  const more = { space: "method", side: method?.side === "class" ? method.side : undefined };
  if (of) builder.implyCall(node, method.name, { kind: "self", of, isSuper: true }, more);
};

export const readReturn: Reader = (node, builder) => {
  const values = builder.readAll(node.items[0]?.items ?? []);
  const value = values.length > 1 ? UNKNOWN : values[0];
  // In a block, it returns from the method around it.
  const method = methodAround(builder);
  if (method && value) method.assignments = [...(method.assignments ?? []), { value, at: 0, until: 0 }];
};

/** Reads a block or a lambda. `changes` says how its method runs it, where that is known. */
export function readBlock(builder: Builder, node: Node, changes: Partial<Frame> = {}): void {
  const outer = frameOf(builder);
  const definesMethods = node.get("body")?.child("method", "singleton_method");
  // A class's own block, such as a callback or a test, may be run by the class or by an instance.
  const isInClassBody = outer.fields.side === "class" && outer.methods.side === "instance";
  const inEither: Partial<Frame> = {
    self: { kind: "either", of: [outer.self, holderOf(outer.methods)] },
    fields: { scope: outer.fields.scope },
  };
  const isNamed = outer.methods.scope.owner?.name;
  const methods = changes.methods ?? (definesMethods && isNamed ? namelessHome(builder, node) : outer.methods);
  builder.within("function", node, () => {
    setFrame(builder, { ...outer, ...(isInClassBody ? inEither : {}), ...changes, methods, isBlock: true });
    readParameters(builder, node.get("parameters"));
    // The body of a lambda is a block of its own.
    builder.read(node.type === "lambda" ? node.get("body")?.get("body") : node.get("body"));
  });
}

function readParameters(builder: Builder, list: Node | undefined, mayForward = false): void {
  for (const item of list?.items ?? []) {
    const word = item.type === "identifier" ? item : item.get("name");
    if (item.type === "destructured_parameter") readParameters(builder, item);
    else if (word && item.type === "keyword_parameter") {
      // Without a space, it is both a local and a keyword of calls.
      parameter(builder, word, item);
      const name = builder.model.names.at(-1);
      if (name && mayForward) Object.assign(name, { isDoubtful: true, obstacle: "super may pass it on by this name" });
    } else if (word) parameter(builder, word, item, { space: "local" });
    builder.read(item.get("value"));
  }
}

export function spaceOfField({ text }: Word): string {
  return text.includes("@@") ? "class variable" : "field";
}

/** Gives a value to the target of an assignment, a loop, a `rescue` or a pattern. */
export function bind(builder: Builder, target: Node | undefined, value: Expression, statement: Node): void {
  if (!target) return;
  const { type } = target;
  if (type === "identifier") {
    const variable = isLocalName(builder, target.text)
      ? builder.bare(target, { space: "local" })
      : builder.declare(target, "variable", { space: "local", visibleFrom: target.start });
    // Only a plain assignment that is a statement of its own surely replaces the value.
    const isSure =
      statement.type === "assignment" && /^(?:program|then|else|do|\w*body\w*)$/.test(statement.parent?.type ?? "");
    builder.assign(variable, value, statement, isSure ? { until: statement.parent?.end } : {});
  } else if (type === "instance_variable" || type === "class_variable") {
    const { scope, side } = frameOf(builder).fields;
    const more = { scope, side: type === "class_variable" ? undefined : side, space: spaceOfField(target) };
    builder.assign(builder.declare(wordOf(target), "variable", { ...more, traits: ["implied"] }), value, statement);
  } else if (type === "constant" || type === "scope_resolution") {
    builder.assign(declareConstant(builder, target, "variable"), value, statement);
  } else if (/assignment|^exception_variable$/.test(type)) {
    for (const item of target.items) bind(builder, item, type === "exception_variable" ? value : UNKNOWN, statement);
  } else builder.read(target);
}

/** In a pattern of `case … in`, a word is a new local, and a key may be a method that `deconstruct_keys` reads. */
export function bindPattern(builder: Builder, pattern: Node | undefined): void {
  if (!pattern) return;
  const key = pattern.type === "keyword_pattern" && !pattern.get("value") ? pattern.get("key") : undefined;
  if (key) {
    const doubt = { isDoubtful: true, obstacle: "it is also the key of a pattern" };
    builder.declare(key, "variable", { space: "local", visibleFrom: key.start }, doubt);
    builder.name(key, "opaque", { space: "method", obstacle: "the key of a pattern, which may name an attribute" });
  } else if (pattern.type === "identifier") bind(builder, pattern, UNKNOWN, pattern);
  else if (/(?<!reference)_pattern$|splat_parameter$/.test(pattern.type)) {
    for (const item of pattern.items) bindPattern(builder, item);
  } else builder.read(pattern);
}
