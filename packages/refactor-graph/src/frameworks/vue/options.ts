// The options API, where `this` has the members of `props`, `data`, `setup`, `computed` and `methods` together.
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, UNKNOWN } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { optionIn, stringIn, stringsIn } from "../markup/calls.js";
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
  type Surface,
} from "../markup/component.js";
import { VUE } from "./registry.js";
import { readEvents, readProps } from "./surface.js";

export interface Options extends Surface {
  instance: Expression;
  /** The entries of `components`. */
  components: Declaration[];
}

function readWatchers(
  builder: Builder,
  literal: Declaration | undefined,
  node: Node | undefined,
  instance: Expression,
) {
  for (const entry of entriesOf(literal)) makeUse(builder, entry, instance);
  for (const entry of literal && node ? node.items : []) {
    const [key, value] = [stringIn(entry.get("key") ?? entry.get("name")), entry.get("value")];
    if (key?.text.includes(".")) readPath(builder, key, instance);
    const handlers = [stringIn(value), stringIn(optionIn(value, "handler")), ...stringsIn(value)];
    for (const handler of handlers) readPath(builder, handler, instance);
  }
}

export function readOptions(builder: Builder, options: Declaration, nodes: readonly Node[]): Options {
  const node = nodes.find(({ type, start }) => type === "object" && start === options.offset);
  const option = (key: string) => heldBy(entryOf(options, key));
  const [computed, methods, watch] = ["computed", "methods", "watch"].map((key) => literalOf(option(key)));
  const props = readProps(builder, optionIn(node, "props"), option("props"));
  const events = readEvents(builder, optionIn(node, "emits"), option("emits"));
  const states = [option("setup"), option("data")].flatMap((each) => (each ? adoptResult(each) : []));
  const groups = [option("computed"), option("methods")].flatMap((each) => {
    const literal = literalOf(each);
    return literal ? adopt(literal) : (each ?? []);
  });
  const object = assemble(builder, [...states, props, ...groups]);
  const instance = declared(object);

  const watchers = entriesOf(watch).map((entry) => literalOf(heldBy(entry)));
  const accessors = entriesOf(computed).map((entry) => literalOf(heldBy(entry)));
  bindThis(builder, [options, computed, methods, watch, ...watchers, ...accessors], object, VUE);
  makeGetters(computed);
  readWatchers(builder, watch, optionIn(node, "watch"), instance);
  for (const exposed of stringsIn(optionIn(node, "expose"))) readPath(builder, exposed, instance);
  const inline = optionIn(node, "template");
  if (inline) builder.opaque(inline.start + 1, inline.end, "in the template of a component's options");
  const [given] = functionOf(option("setup"))?.parameters ?? [];
  if (given) given.type ??= props;
  return { props, events, instance, components: entriesOf(literalOf(option("components"))) };
}

/** Makes each entry of `components` a name in the current scope. `{ Card }` only lets the template see the import. */
export function registerComponents(builder: Builder, entries: Declaration[]): void {
  const { model } = builder;
  for (const entry of entries) {
    const here = model.names.filter(({ offset }) => offset === entry.offset);
    const key = here.find(({ declaration }) => declaration === entry);
    model.names = model.names.filter((name) => name !== key);
    if (key?.shorthand) for (const name of here) name.shorthand = undefined;
    else builder.declare({ start: entry.offset, text: entry.name }, "alias", { value: heldBy(entry) ?? UNKNOWN });
  }
}
