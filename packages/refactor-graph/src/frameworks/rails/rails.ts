// Rails names methods by symbols and strings, and declares many that way. This file reads the symbols of callbacks and
// validations, `models` scopes and associations, `queries` relations, and `controllers` routes, views and helpers.
import type { Declaration, Expression } from "../../languages/model/model.js";
import { LIBRARY_METHODS } from "../../languages/ruby/library.js";
import { ruby } from "../../languages/ruby/ruby.js";
import type { Framework } from "../framework.js";
import { doubtful, placesOf, provide } from "../reading.js";
import { BY_TYPE, type Call, link, RAILS, type Source, sourceOf, symbolsIn } from "./calls.js";
import { HELPER, readOffered, readRoutes, readView } from "./controllers.js";
import { derivedNames, readModels } from "./models.js";
import { readQueries } from "./queries.js";

const CALLBACK =
  /^(?:(?:skip_|prepend_|append_)?(?:before|after|around)_(?:action|save|create|update|destroy|validation|\w*commit|rollback|initialize|find|touch|perform|enqueue|deliver)|validate|helper_method|layout)$/;
/** Their arguments are attributes, which may be associations. */
const ABOUT_ATTRIBUTES = /^(?:validates(?:_presence_of|_associated)?|accepts_nested_attributes_for)$/;

/** The options of a call in the body of a class whose symbols are methods of that class. */
function optionsNamingMethods(verb: string): string[] {
  if (verb.endsWith("_action")) return ["if", "unless", "only", "except"];
  if (CALLBACK.test(verb) || verb.startsWith("validates")) return ["if", "unless"];
  if (verb.startsWith("has_")) return ["before_add", "after_add", "before_remove", "after_remove"];
  if (verb === "accepts_nested_attributes_for") return ["reject_if"];
  return verb === "rescue_from" ? ["with"] : verb === "delegate" ? ["to"] : [];
}

function readCallback(source: Source, { callee: { text: verb }, given, options }: Call, owner: Declaration): void {
  const self: Expression = { kind: "self", of: owner };
  const written = [...(CALLBACK.test(verb) ? given : []), ...optionsNamingMethods(verb).map((key) => options.get(key))];
  for (const word of written.flatMap(symbolsIn)) {
    const name = link(source, word, self);
    if (verb === "helper_method") provide(source.builder, word, HELPER, self);
    if (verb === "delegate" && options.has("prefix"))
      Object.assign(name, doubtful("the delegated methods start with this name"));
    // Rails is told the name of such a method, so it is none of those that Rails knows by itself.
    const methods = LIBRARY_METHODS.has(word.text) ? [] : owner.body?.declarations?.get(word.text);
    for (const method of methods ?? []) method.role ??= "Rails callback";
  }
  // Most of these are columns.
  for (const word of ABOUT_ATTRIBUTES.test(verb) ? given.flatMap(symbolsIn) : []) link(source, word, self, BY_TYPE);
}

export const rails: Framework = {
  name: RAILS,
  language: ruby,
  signs: ["ActiveRecord", "ActionController", "ApplicationRecord", "ApplicationController"],
  appliesTo: () => true,
  read(nodes, builder) {
    const source = sourceOf(nodes, builder);
    if (/(?:^|\/)config\/routes\b/.test(builder.path)) return readRoutes(source);
    readModels(source);
    for (const call of source.calls) if (call.owner) readCallback(source, call, call.owner);
    readOffered(builder);
    readView(source);
    readQueries(source);
  },
  spellings: derivedNames,
  async hazards(declaration, { snapshot }) {
    const keys = derivedNames(declaration).flatMap(
      (of) => of(declaration.name)?.match(/^\w+_(?:ids|attributes)$/) ?? [],
    );
    const reason = "a key that Rails hands to a writer of the association";
    const places = await snapshot.map(keys, async (key) =>
      placesOf(
        snapshot,
        await snapshot.filesWith(key),
        new RegExp(`\\b${key}(?=:|["'\\]])|(?<=:)${key}\\b`, "g"),
        reason,
      ),
    );
    return places.flat();
  },
};
