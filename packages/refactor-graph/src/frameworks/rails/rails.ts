// Rails names methods by symbols and strings: in callbacks and routes. Associations and scopes declare them that way.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, type Expression, type Name, scopesFrom } from "../../languages/model/model.js";
import { wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { wordOf } from "../../languages/ruby/definitions.js";
import { LIBRARY_METHODS } from "../../languages/ruby/library.js";
import { ruby } from "../../languages/ruby/ruby.js";
import type { Framework } from "../framework.js";
import { capitalised, contentOf, nameFinder } from "../reading.js";

const NAME = "Rails";
const CALLBACK =
  /^(?:(?:skip_|prepend_|append_)?(?:before|after|around)_(?:action|save|create|update|destroy|validation|\w*commit|rollback|initialize|find|touch|perform|enqueue)|validate|helper_method)$/;
const TAKES_CONDITIONS = /^(?:validates\w*|rescue_from)$/;
const ASSOCIATION = /^(?:belongs_to|has_one|has_many|has_and_belongs_to_many)$/;

type NameAt = (word: Word | undefined) => Name | undefined;

const camelised = (word: string): string => word.split("_").map(capitalised).join("");
const argumentsOf = (call: Node): Node[] => call.get("arguments")?.items ?? [];

function optionsOf(call: Node): Map<string, Node | undefined> {
  const pairs = argumentsOf(call).filter(({ type }) => type === "pair");
  return new Map(pairs.map((pair) => [wordOf(pair.get("key") ?? pair).text, pair.get("value")]));
}

function symbolsIn(node: Node | undefined): Node[] {
  if (node?.type === "array") return node.items.flatMap(symbolsIn);
  return node?.type === "simple_symbol" ? [node] : [];
}

/** An instance of the class with this full name, which no word of the file spells. */
function instanceNamed({ model }: Builder, path: string[]): Expression {
  const scope = model.root;
  const constant = (receiver: Expression, text: string): Expression => ({
    kind: "name",
    offset: 0,
    text,
    scope,
    form: "member",
    use: "reference",
    space: "constant",
    receiver,
  });
  return { kind: "instance", of: path.reduce(constant, { kind: "namespace", name: "" }) };
}

function readCallback(call: Node, verb: string, owner: Declaration, nameAt: NameAt): void {
  const options = optionsOf(call);
  const keys = [
    "if",
    "unless",
    ...(verb === "rescue_from" ? ["with"] : []),
    ...(verb.endsWith("_action") ? ["only", "except"] : []),
  ];
  const written = [...(CALLBACK.test(verb) ? argumentsOf(call) : []), ...keys.map((key) => options.get(key))];
  const link = { form: "member", receiver: { kind: "self", of: owner }, framework: NAME, isQuoted: true } as const;
  for (const word of written.flatMap(symbolsIn).map(wordOf)) {
    Object.assign(nameAt(word) ?? {}, link);
    // Rails is told the name of such a method, so it is none of those that Rails knows by itself.
    const methods = LIBRARY_METHODS.has(word.text) ? [] : owner.body?.declarations?.get(word.text);
    for (const method of methods ?? []) method.role ??= "Rails callback";
  }
}

/** `scope :open` and `belongs_to :project`. */
function readDeclaration(
  builder: Builder,
  call: Node,
  verb: string,
  { body: scope }: Declaration,
  nameAt: NameAt,
): void {
  const [symbol] = symbolsIn(argumentsOf(call)[0]);
  const old = symbol && nameAt(wordOf(symbol));
  if (!symbol || !old || !scope) return;
  Object.assign(old, { form: "label", mayDeclare: false });
  const word = wordOf(symbol);
  const method = { scope, space: "method", role: `${NAME} ${verb}` };
  if (verb === "scope") {
    builder.declare(word, "function", { ...method, side: "class" }, { isQuoted: true });
    return;
  }
  const options = optionsOf(call);
  const isOfOneClass = /^(?:belongs_to|has_one)$/.test(verb) && !options.has("polymorphic") && !options.has("through");
  const className = options.has("class_name") ? contentOf(options.get("class_name"))?.text : camelised(word.text);
  // In a module, the class may be that module's.
  const isAtTop = !scope.owner?.namespace?.includes(".");
  const type =
    isOfOneClass && isAtTop && className ? instanceNamed(builder, className.split("::").filter(Boolean)) : undefined;
  const doubt = { isDoubtful: true, obstacle: "Rails derives a class, a column and further methods from this name" };
  builder.declare(word, "function", { ...method, side: "instance", type }, { isQuoted: true, ...doubt });
}

/** `"issues#show"`, inside any namespaces. */
function readRoute(builder: Builder, string: Node): void {
  const controller = /^["'](\/?[\w/]+)#\w+["']$/.exec(string.text)?.[1];
  const [action] = controller ? wordsIn(string, /#(\w+)/g) : [];
  if (!controller || !action) return;
  const path = controller.split("/");
  for (let call = string.closest("call"); call && path[0] !== ""; call = call.closest("call")) {
    const isNamespace = call.get("method")?.text === "namespace";
    const module = optionsOf(call).get("module") ?? (isNamespace ? argumentsOf(call)[0] : undefined);
    if (module) path.unshift(...wordOf(module).text.split("/"));
  }
  const names = `${path.filter(Boolean).map(camelised).join(" ")}Controller`.split(" ");
  builder.member(action, instanceNamed(builder, names), { space: "method", isQuoted: true });
}

/** The public methods of a controller. */
function markActions({ model, text }: Builder): void {
  const hidden = text.search(/^\s*(?:private|protected)\s*$/m);
  for (const name of model.names) {
    const { declaration: method, offset } = name;
    const controller = method?.kind === "function" && method.side === "instance" ? method.scope.owner?.name : undefined;
    const isPublic = hidden < 0 || offset < hidden;
    if (!method || !isPublic || !/(?<!Application|Base)Controller$/.test(controller ?? "")) continue;
    Object.assign(name, { isDoubtful: true, obstacle: "an action, which routes and views find by its name" });
  }
}

function read(nodes: readonly Node[], builder: Builder): void {
  if (/(?:^|\/)config\/routes\b/.test(builder.path)) {
    for (const string of nodes.filter(({ type }) => type === "string")) readRoute(builder, string);
    return;
  }
  const nameAt = nameFinder(builder);
  for (const call of nodes.filter((each) => each.type === "call" && !each.get("receiver"))) {
    const verb = nameAt(call.get("method"));
    if (!verb || call.closest("method", "singleton_method", "singleton_class")) continue;
    const owner = Array.from(scopesFrom(verb.scope), (scope) => scope.owner).find((each) => each?.kind === "type");
    if (!owner) continue;
    if (CALLBACK.test(verb.text) || TAKES_CONDITIONS.test(verb.text)) readCallback(call, verb.text, owner, nameAt);
    else if (verb.text === "scope" || ASSOCIATION.test(verb.text))
      readDeclaration(builder, call, verb.text, owner, nameAt);
  }
  markActions(builder);
}

export const rails: Framework = {
  name: NAME,
  language: ruby,
  signs: ["ActiveRecord", "ActionController", "ApplicationRecord", "ApplicationController"],
  appliesTo: (path) => path.endsWith(".rb"),
  read,
};
