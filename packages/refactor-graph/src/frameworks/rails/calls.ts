// The calls of a Ruby file, in the form in which the other readers want them.
import type { Builder, Word } from "../../languages/model/builder.js";
import { type Declaration, type Expression, type Name, scopesFrom } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { wordOf } from "../../languages/ruby/definitions.js";
import { camelised, capitalised, unwritten } from "../reading.js";

export const RAILS = "Rails";

/** For a name that is found on its receiver or not at all, and never taken for the project's only method of that name. */
export const BY_TYPE = { form: "key" } as const;

export interface Call {
  node: Node;
  callee: Name;
  given: Node[];
  options: Map<string, Node | undefined>;
  /** The class or module in whose body it stands without a receiver, as `has_many` does. */
  owner?: Declaration;
}

export interface Source {
  builder: Builder;
  nodes: readonly Node[];
  calls: Call[];
  nameAt(word: Word | undefined): Name | undefined;
}

export function sourceOf(nodes: readonly Node[], builder: Builder): Source {
  // Of the two names in `where(project:)`, the key comes first.
  const byOffset = new Map(builder.model.names.toReversed().map((name) => [name.offset, name]));
  const nameAt = (word: Word | undefined) => word && byOffset.get(word.start);
  const calls = nodes.flatMap((node): Call[] => {
    const callee = node.type === "call" ? nameAt(node.get("method")) : undefined;
    if (!callee) return [];
    const given = node.get("arguments")?.items ?? [];
    const pairs = given.filter(({ type }) => type === "pair");
    const options = new Map(pairs.map((pair) => [wordOf(pair.get("key") ?? pair).text, pair.get("value")]));
    const isInBody = !node.get("receiver") && !node.closest("method", "singleton_method", "singleton_class", "lambda");
    const owners = isInBody ? Array.from(scopesFrom(callee.scope), (scope) => scope.owner) : [];
    return [{ node, callee, given, options, owner: owners.find((each) => each?.kind === "type") }];
  });
  return { builder, nodes, calls, nameAt };
}

/** The names in `:a`, `[:a, :b]` and `%i[a b]`. */
export function symbolsIn(node: Node | undefined): Word[] {
  if (node?.type === "array" || node?.type === "symbol_array") return node.items.flatMap(symbolsIn);
  return node?.type === "simple_symbol" || node?.type === "bare_symbol" ? [wordOf(node)] : [];
}

/** Makes a symbol or a string the name of a method. */
export function link({ builder, nameAt }: Source, word: Word, receiver: Expression, more: Partial<Name> = {}): Name {
  const name = nameAt(word) ?? builder.name(word, "member", { space: "method" });
  return Object.assign(name, { form: "member", receiver, framework: RAILS, isQuoted: true, obstacle: undefined }, more);
}

/** The class with a full name such as `admin/issues_controller` or `Admin::Issue`, which no word of the file spells. */
export function classNamed(builder: Builder, path: string): Name {
  const constant = (receiver: Expression, part: string) =>
    unwritten(builder, capitalised(camelised(part)), { space: "constant", receiver });
  const parts = path.split(/\/|::/).filter(Boolean);
  const outer = parts.slice(0, -1).reduce<Expression>(constant, { kind: "namespace", name: "" });
  return constant(outer, parts.at(-1) ?? "");
}
