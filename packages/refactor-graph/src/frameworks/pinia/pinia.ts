// Pinia. A store has the members of its state, getters and actions together, or those that its setup function returns.
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Framework } from "../framework.js";
import { type Call, callsIn, libraryName, optionIn, replace, stringIn, stringsIn } from "../markup/calls.js";
import {
  adopt,
  adoptResult,
  assemble,
  bindThis,
  declared,
  entriesOf,
  entryOf,
  functionOf,
  heldBy,
  literalOf,
  makeGetters,
  makeUse,
  readPath,
  resultOf,
} from "../markup/component.js";
import { readToRefs, unrefEntries } from "../vue/reactivity.js";

const MODULES = /^(?:pinia|#imports)$/;
const MAPPERS = /^map(?:State|WritableState|Getters|Actions)$/;
const PERSISTED = { isDoubtful: true, obstacle: "the store is saved under this name" };

function giveFirstParameter(callable: Expression | undefined, type: Expression): void {
  const [first] = functionOf(callable)?.parameters ?? [];
  if (first) first.type ??= type;
}

function readOptionsStore(builder: Builder, options: Declaration): Expression {
  const [state, getters, actions] = ["state", "getters", "actions"].map((key) => heldBy(entryOf(options, key)));
  const groups = [literalOf(getters), literalOf(actions)];
  const object = assemble(builder, [
    ...(state ? [adoptResult(state)] : []),
    ...groups.flatMap((each) => (each ? adopt(each) : [])),
  ]);
  bindThis(builder, groups, object, "Pinia");
  for (const getter of entriesOf(groups[0])) giveFirstParameter(heldBy(getter), declared(object));
  makeGetters(groups[0]);
  return declared(object);
}

function readSetupStore(setup: Declaration): Expression {
  for (const { value } of setup.assignments ?? []) unrefEntries(literalOf(value));
  return adoptResult(declared(setup));
}

function readStore({ expression, node, nodes: given }: Call, nodes: readonly Node[], builder: Builder): void {
  const [first, second = first] = expression.arguments;
  const [options, setup] = [literalOf(second), functionOf(second)];
  const store = options ? readOptionsStore(builder, options) : setup && readSetupStore(setup);
  if (!store) return;
  const assignments = [{ value: store, at: 0, until: 0 }];
  replace(expression, declared(builder.define(node, undefined, "function", { assignments })));
  const persist = optionIn(given.at(-1), "persist");
  const lists = nodes.filter(({ start, end }) => persist && persist.start <= start && end <= persist.end);
  for (const path of lists.flatMap(stringsIn)) readPath(builder, path, store, PERSISTED);
}

/** `mapState(useCart, ["total"])` gives a component the store's own member. With `{ sum: "total" }` it gets another name. */
function readMapper({ expression, nodes: [, keys] }: Call, builder: Builder): void {
  const [useStore = UNKNOWN, mapping] = expression.arguments;
  const store = resultOf(useStore);
  const renamed = literalOf(mapping);
  for (const entry of renamed && keys ? keys.items : [])
    builder.member(stringIn(entry.get("value")), store, { isQuoted: true });
  for (const entry of entriesOf(renamed)) {
    giveFirstParameter(heldBy(entry), store);
    if (entry.kind === "variable") entry.assignments = [];
  }
  const mapped = assemble(builder, renamed ? [adopt(renamed)] : [], () => {
    for (const word of stringsIn(keys))
      builder.declare(word, "alias", { value: builder.member(word, store, { isQuoted: true }) });
  });
  replace(expression, declared(mapped));
}

/** `store.$patch({ total: 0 })` and `store.$patch((state) => …)`. */
function readPatch({ callee: { receiver = UNKNOWN }, expression }: Call, builder: Builder): void {
  const [change] = expression.arguments;
  giveFirstParameter(change, receiver);
  for (const key of entriesOf(literalOf(change))) makeUse(builder, key, receiver);
}

export const pinia: Framework = {
  name: "Pinia",
  language: javascript,
  appliesTo: (_path, text) => /\b(?:defineStore|storeToRefs)\b|["']pinia["']|\.\$patch\(/.test(text),
  read(nodes, builder) {
    for (const call of callsIn(nodes, builder)) {
      const name = libraryName(call, MODULES) ?? "";
      if (name === "defineStore") readStore(call, nodes, builder);
      else if (name === "storeToRefs") readToRefs(call, builder);
      else if (MAPPERS.test(name) && call.nodes.length === 2) readMapper(call, builder);
      else if (call.callee.text === "$patch") readPatch(call, builder);
    }
  },
};
