// Scopes and associations, with the methods that Rails derives from them. A relation has the scopes and class methods of
// its model, so it is read as that class.
import type { Spelling } from "../../languages/language.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, has, UNKNOWN } from "../../languages/model/model.js";
import { derive, doubtful, ifDeclared } from "../reading.js";
import { type Call, classNamed, link, RAILS, type Source, symbolsIn } from "./calls.js";

/** A member that only the classes of models have, so that inference can ask whether a value is one. */
export const OF_MODELS = "of a model";
/** The space in which a key of a query means an association, and not a method that stands in for a column. */
export const ASSOCIATION = "association";

/** For a name whose receiver is a record or a relation. */
export const OF_RECORD = { side: "instance" } as const;

const QUOTED = { isQuoted: true };
const TO_ONE = /^(?:belongs_to|has_one)$/;
const TO_MANY = /^(?:has_many|has_and_belongs_to_many)$/;
const PLURALS: [RegExp, string][] = [
  [/people$/, "person"],
  [/children$/, "child"],
  [/(?<=wo|_|^)men$/, "man"],
  [/(?<!ser|mov|cook)ies$/, "y"],
  [/(?<=ss|x|[^a]ch|sh|tatus|lias)es$/, ""],
  [/(?<!serie|new|s)s$/, ""],
];

function singular(word: string): string {
  const [pattern, ending] = PLURALS.find(([each]) => each.test(word)) ?? [];
  return pattern && ending !== undefined ? word.replace(pattern, ending) : word;
}

/** The further methods of an association. */
export function derivedNames({ role }: Pick<Declaration, "role">): Spelling["of"][] {
  const verb = role?.startsWith(RAILS) ? role.slice(RAILS.length + 1) : "";
  const around = (pattern: string) => (name: string) => pattern.replace("*", name);
  if (TO_MANY.test(verb)) return [(name) => `${singular(name)}_ids`, around("*_attributes")];
  const patterns = "build_* create_* create_*! reload_* reset_* *_attributes *_changed? *_previously_changed?";
  return TO_ONE.test(verb) ? patterns.split(" ").map(around) : [];
}

/** Rails looks for the class in the modules around its model, from the inside out. */
function relatedClass(builder: Builder, { namespace = "" }: Declaration, written: string): Expression {
  const around = written.startsWith("::") ? [] : namespace.split(".");
  return around.reduce<Expression>(
    (outer, _, index) => {
      const inner = classNamed(builder, [...around.slice(0, index + 1), written].join("::"));
      return ifDeclared(inner, inner, outer);
    },
    classNamed(builder, written),
  );
}

function readAssociation(source: Source, { callee, options }: Call, owner: Declaration, method: Declaration): void {
  const { builder } = source;
  const [verb, { name, scope }] = [callee.text, method];
  const isToOne = TO_ONE.test(verb);
  const stated = options.get("class_name") ?? options.get("source_type");
  const isKnown = stated ? stated.type === "string" : !options.has("polymorphic") && !options.has("source");
  const className = stated?.text.slice(1, -1) ?? (isToOne ? name : singular(name));
  const related = isKnown ? relatedClass(builder, owner, className) : UNKNOWN;
  method.type = isToOne ? { kind: "instance", of: related } : related;
  method.exposure = `Rails may also take ${name} from strings and from the keys of parameters, forms and translations.`;
  derive(scope, method, { kind: "function", name, space: ASSOCIATION, side: "instance" });
  for (const derived of derivedNames(method).map((of) => of(name) ?? "")) {
    const type = /^(?:build|create|reload)_/.test(derived) ? method.type : undefined;
    derive(scope, method, { kind: "function", name: derived, space: "method", side: "instance", type });
  }
  const [through] = symbolsIn(options.get("through"));
  const middle = through && link(source, through, { kind: "self", of: owner });
  const far = { inverse_of: related, source: middle && { kind: "call" as const, callee: middle, arguments: [] } };
  for (const [key, receiver] of Object.entries(far))
    for (const word of receiver ? symbolsIn(options.get(key)) : []) link(source, word, receiver ?? UNKNOWN, OF_RECORD);
}

/** The options that an association needs before its name means nothing else. */
function missingOptions({ callee, options }: Call): string[] {
  const keys = callee.text === "belongs_to" ? ["foreign_key"] : [];
  const needed = options.has("through")
    ? ["source"]
    : options.has("polymorphic")
      ? [...keys, "foreign_type"]
      : ["class_name", ...keys];
  return needed.filter((key) => !options.has(key));
}

export function readModels(source: Source): void {
  const { builder, calls, nameAt } = source;
  const isRecord = (base: Expression) =>
    base.kind === "instance" &&
    base.of.kind === "name" &&
    (base.of.text === "ApplicationRecord" || builder.text.endsWith("ActiveRecord::", base.of.offset));
  for (const model of builder.model.declarations.filter(({ bases }) => bases?.some(isRecord)))
    if (model.body) derive(model.body, model, { kind: "variable", name: OF_MODELS, side: "class" });
  for (const call of calls) {
    const { callee, given, owner } = call;
    const [verb, [word]] = [callee.text, symbolsIn(given[0])];
    if (!owner?.body || !word || !(verb === "scope" || TO_ONE.test(verb) || TO_MANY.test(verb))) continue;
    Object.assign(nameAt(word) ?? {}, { form: "label", mayDeclare: false });
    const method = { scope: owner.body, space: "method", role: `${RAILS} ${verb}` };
    if (verb === "scope") {
      // That of a concern goes to the classes that include it.
      const type: Expression = { kind: "declared", declaration: owner };
      builder.declare(word, "function", has(owner, "mixin") ? method : { ...method, side: "class", type }, QUOTED);
      continue;
    }
    const missing = missingOptions(call).map((key) => `${key}:`);
    const doubt =
      missing.length > 0 && doubtful(`Rails derives ${missing.join(" and ")} from this name; state that first`);
    const association = builder.declare(word, "function", { ...method, side: "instance" }, { ...QUOTED, ...doubt });
    readAssociation(source, call, owner, association);
  }
}
