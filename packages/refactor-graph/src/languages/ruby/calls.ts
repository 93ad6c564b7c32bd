// Calls, and the symbols that they are given. Much of what Ruby declares is a call too, such as `attr_reader`. A symbol
// is a use where Ruby itself reads it as a method's name, and unverified anywhere else, since a library may do so.

import { anyOf } from "../language.js";
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, type Name, UNKNOWN } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";
import { constantScope, declareConstant, readAncestor, readBody, readMixins } from "./constants.js";
import { bind, declareMember, readBlock, spaceOfField, wordOf } from "./definitions.js";
import { type Frame, frameOf, holderOf, isLocalName, namelessHome } from "./frames.js";
import { isLibraryNamespace } from "./library.js";

export const KEY_OBSTACLE = "the key of a hash, which may name an attribute";

const ATTRIBUTE = /^attr(?:_reader|_writer|_accessor)?$/;
const SHARED_ATTRIBUTE = /^(?:(?:thread_)?[cm]attr_(?:reader|writer|accessor)|class_attribute)$/;
/** Their first argument names a member of their receiver. */
const REFLECTION =
  /^(?:(?:public_)?(?:send|method)|__send__|respond_to\?|try!?|instance_variable_(?:[gs]et|defined\?)|expects|stubs?)$/;
/** Their first argument names a method of whatever a test has mocked. */
const MOCKS = /^(?:receive|have_received)$/;
/** Their first argument is a title, which is prose. */
const TESTS = /^(?:test|it|describe|context|specify|should)$/;
/** Their arguments name methods of the class that is being defined. */
const ABOUT_METHODS = /^(?:private|protected|public|module_function|ruby2_keywords|(?:remove|undef|instance)_method)$/;
/** Calls of common libraries that make methods from the names that they are given. */
const MAKES_METHODS = anyOf(
  /(?:belongs_to|has_\w+|scope|enum|delegate|def_\w*delegators?|(?:alias_)?attribute|store_accessor|let!?|subject)$/,
  /(?:(?:add|rename)_(?:column|reference)|column|string|text|integer|bigint|boolean|float|decimal|date|datetime)$/,
  /(?:timestamp|time|binary|jsonb?|uuid|references|new|define|define_\w*method|fixtures)$/,
);

/** Whether a node is `:name` or `"name"`. */
function isLiteralName(node: Node | undefined): node is Node {
  return (
    /^(?:simple_symbol|delimited_symbol|string)$/.test(node?.type ?? "") &&
    /^:?["']?@*[\p{L}_][\p{L}\w]*[?!=]?["']?$/u.test(node?.text ?? "")
  );
}

function spaceOf(node: Node): string {
  if (node.text.includes("@")) return spaceOfField(node);
  return /^\p{Lu}/u.test(wordOf(node).text) ? "constant" : "method";
}

export function readSymbol(builder: Builder, node: Node, more: Partial<Name> = {}): void {
  if (node.child("interpolation")) builder.readRest(node);
  else builder.name(wordOf(node), "opaque", { space: spaceOf(node), obstacle: "a symbol that may name it", ...more });
}

export function readQuotedMember(builder: Builder, node: Node, receiver: Expression): Expression {
  return builder.member(wordOf(node), receiver, { space: spaceOf(node), isQuoted: true });
}

/** `key: value`. `callee` is the method whose argument it is, if it is one. */
export function readPair(builder: Builder, node: Node, callee: Expression = UNKNOWN): void {
  const [key, value] = [node.get("key"), node.get("value")];
  if (!key?.type.endsWith("symbol") || key.child("interpolation")) {
    builder.readRest(node);
    return;
  }
  // `total:` is short for `total: total`.
  const doubt = value ? {} : { isDoubtful: true, obstacle: "it is both a key and its value" };
  // A key that is no keyword parameter of the project's may be read as any symbol is.
  const spaces = { space: "keyword", fallbackSpace: spaceOf(key) };
  builder.name(wordOf(key), "argument", { receiver: callee, obstacle: KEY_OBSTACLE, ...spaces, ...doubt });
  if (value) builder.read(value);
  else if (isLocalName(builder, key.text)) builder.bare(key, { space: "local", ...doubt });
  else builder.member(key, frameOf(builder).self, { space: "method", ...doubt });
}

/** A word by itself: a local, or a call on `self`. */
export const readIdentifier: Reader = (node, builder) => {
  if (isLocalName(builder, node.text)) return builder.bare(node, { space: "local" });
  const { self } = frameOf(builder);
  const result = builder.call(builder.member(node, self, { space: "method" }), []);
  return node.text === "new" ? construct(builder, node, self) : result;
};

function construct(builder: Builder, word: Node, type: Expression): Expression {
  const instance = { kind: "instance", of: type } as const;
  builder.implyCall(word, "initialize", instance, { space: "method" });
  return instance;
}

export const readCall: Reader = (node, builder) => {
  const [object, method, block] = [node.get("receiver"), node.get("method"), node.get("block")];
  const verb = method?.text ?? "call";
  const frame = frameOf(builder);
  const receiver = object ? builder.read(object) : frame.self;
  // What is called on a library's value, as in `Rails.application.assets`, is a name that the library has too.
  const mayDeclare = isLibraryNamespace(/^(?:::)?([A-Z]\w*)[\w:]*\.[\w.]+$/.exec(object?.text ?? "")?.[1] ?? "");
  const callee =
    method?.type === "super" ? builder.read(method) : builder.member(method, receiver, { space: "method", mayDeclare });
  const given = node.get("arguments")?.items ?? [];
  const [title] = TESTS.test(verb) && block ? given : [];
  if (title?.type === "string" && /^[^#]* [^#]*$/.test(title.text))
    builder.model.spans.push({ start: title.start + 1, end: title.end, kind: "comment" });
  const rest = !object || object.type === "self" ? readMacro(builder, verb, given) : given;
  const values = rest.map((argument, index) => {
    if (argument.type === "pair") readPair(builder, argument, verb === "new" ? receiver : callee);
    else if (!isLiteralName(argument)) return readArgument(builder, argument, verb);
    else if (index === 0 && REFLECTION.test(verb)) readQuotedMember(builder, argument, receiver);
    else if (index === 0 && !object && MOCKS.test(verb)) readQuotedMember(builder, argument, UNKNOWN);
    else if (argument.type !== "string" || (index < 2 && /column/.test(verb))) {
      const fallbackSpace = verb === "assigns" ? "field" : undefined;
      const isMade = MAKES_METHODS.test(verb) && (verb !== "new" || object?.text === "Struct");
      readSymbol(builder, argument, { mayDeclare: isMade, fallbackSpace });
    }
    return UNKNOWN;
  });
  if (block) readBlock(builder, block, blockFrame(builder, node, receiver, values));
  const result = builder.call(callee, values);
  if (verb === "new") return construct(builder, method ?? node, receiver);
  if (/^(?:freeze|dup|clone|tap|itself)$/.test(verb)) return receiver;
  const isOwnClass = verb === "class" && receiver.kind === "self" && receiver.of.namespace !== undefined;
  return isOwnClass && !receiver.of.traits ? { kind: "declared", declaration: receiver.of } : result;
};

function readArgument(builder: Builder, node: Node, verb: string): Expression {
  if (node.type === "string" && verb.endsWith("eval")) builder.opaque(node.start + 1, node.end, "in evaluated text");
  return builder.read(node);
}

/** What changes inside the block of a call that evaluates it for another object or class. */
function blockFrame(builder: Builder, call: Node, receiver: Expression, [first]: Expression[]): Partial<Frame> {
  const verb = call.get("method")?.text ?? "";
  const makesClass = /^(?:Class|Module|Struct|Data)$/.test(call.get("receiver")?.text ?? "");
  if (!makesClass && !/^(?:class|module|instance)_(?:eval|exec)$/.test(verb)) return {};
  const base = makesClass ? first : receiver;
  const isForInstance = verb.startsWith("instance");
  const home = namelessHome(builder, call, base && [isForInstance ? base : { kind: "instance", of: base }]);
  return { self: makesClass ? UNKNOWN : receiver, methods: home, fields: home };
}

/** Reads the arguments by which a call on `self` declares or names members, and gives the others. */
function readMacro(builder: Builder, verb: string, given: Node[]): Node[] {
  const { methods, fields } = frameOf(builder);
  const names = given.filter(isLiteralName);
  const others = given.filter((each) => !names.includes(each));
  const [first, second] = given;
  const classSide = { scope: methods.scope, side: "class" } as const;
  if (ATTRIBUTE.test(verb) || SHARED_ATTRIBUTE.test(verb)) {
    const home = ATTRIBUTE.test(verb) ? methods : { scope: methods.scope };
    for (const name of names) declareMember(builder, wordOf(name), "variable", home);
    return others;
  }
  if (/^(?:alias_method|define_(?:singleton_)?method)$/.test(verb) && isLiteralName(first)) {
    declareMember(builder, wordOf(first), "function", verb.includes("singleton") ? classSide : methods, {
      space: "method",
    });
    if (verb !== "alias_method" || !isLiteralName(second)) return given.slice(1);
    readQuotedMember(builder, second, holderOf(methods));
    return [];
  }
  if (verb === "module_function") methods.scope.owner?.classBases?.push(holderOf(methods));
  if (ABOUT_METHODS.test(verb) || /^(?:private|public)_class_method$/.test(verb)) {
    for (const name of names) readQuotedMember(builder, name, holderOf(verb.includes("class") ? classSide : methods));
    return others;
  }
  if (/^(?:autoload|(?:private|deprecate)_constant)$/.test(verb) && isLiteralName(first)) {
    // Without a path, the file's name is derived from the constant's.
    const doubt = verb === "autoload" && !second ? { isDoubtful: true, obstacle: "it also names a file" } : {};
    for (const name of verb === "autoload" ? [first] : names)
      builder.bare(wordOf(name), { space: "constant", scope: constantScope(builder), isQuoted: true, ...doubt });
    return others;
  }
  const isInMethod = methods === fields && builder.scope.owner?.kind === "function";
  const mixins = given.filter(({ type }) => /^(?:constant|scope_resolution|self)$/.test(type));
  if (!/^(?:include|prepend|extend)$/.test(verb) || isInMethod) return given;
  readMixins(builder, verb, mixins);
  return given.filter((each) => !mixins.includes(each));
}

export const readAssignment: Reader = (node, builder) => {
  const [left, right] = [node.get("left"), node.get("right")];
  const isConstant = left?.type === "constant" || left?.type === "scope_resolution";
  if (isConstant && right?.type === "call" && /^(?:(?:Class|Struct)\.new|Data\.define)\b/.test(right.text))
    return readMadeClass(builder, left, right);
  const value = builder.read(right);
  const operator = node.get("operator")?.text;
  bind(builder, left, !operator || operator === "||=" ? value : UNKNOWN, node);
  // What `||=` gives may be what the variable held.
  const name = builder.model.names.at(-1);
  if (!operator) return value;
  const isMemo = operator === "||=" && left?.type === "instance_variable" && name?.declaration;
  return isMemo ? { ...name, form: "member", declaration: undefined, receiver: frameOf(builder).self } : UNKNOWN;
};

/** `Point = Struct.new(:x, :y) do … end` and `Failure = Class.new(StandardError)`. */
function readMadeClass(builder: Builder, name: Node, call: Node): void {
  const given = call.get("arguments")?.items ?? [];
  const fields = given.filter(({ type }) => type === "simple_symbol");
  const others = given.filter((each) => !fields.includes(each));
  builder.read(call.get("receiver"));
  builder.member(call.get("method"), UNKNOWN, { space: "method" });
  const extendsFirst = call.text.startsWith("Class");
  const bases = extendsFirst ? others.map((each) => readAncestor(builder, each)) : [];
  if (!extendsFirst) builder.readAll(others);
  const type = declareConstant(builder, name, "type", { bases });
  const block = call.get("block");
  readBody(builder, block ?? call, type, () => {
    for (const field of fields)
      declareMember(builder, wordOf(field), "variable", frameOf(builder).methods, { space: "method" });
    builder.read(block?.get("body"));
  });
}
