// What a model offers under other names: a relation as a property, `scopeVisible` as `visible()`, and an accessor as
// `full_name`. Eloquent hands calls on between a model, its queries and its relations, so all are read as the model.
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, has, isMember, type Name, UNKNOWN } from "../../languages/model/model.js";
import { builtin } from "../../languages/model/readers.js";
import { decapitalised, derive, doubtful, handTo, underscored } from "../reading.js";
import { type Call, entriesOf, LARAVEL, type Source } from "./calls.js";

/** A member that only models have, so that inference can ask whether a value is one. No word can spell it. */
export const OF_MODELS = "of a model";
export const RELATION = "Eloquent relation";
export const SCOPE = "Eloquent scope";
export const ACCESSOR = "Eloquent accessor";
/** The space of the name that `morphTo()` takes from its method. */
const MORPH = "morph name";

const TO_ONE = /^(?:hasOne(?:Through)?|belongsTo|morphOne|morphTo)$/;
const TO_MANY = /^(?:hasMany(?:Through)?|belongsToMany|morph(?:To|edBy)?Many)$/;
/** The properties of a model that list its relations and accessors. */
const LISTS = /^\$(?:with|withCount|touches|appends|hidden|visible)\b/;
const QUERY_TYPE = /^(?:\w*Builder|Relation|(?:Has|BelongsTo|Morph)(?:To)?(?:One|Many)?(?:Through)?)$/;
const LIST_TYPE = /^(?:(?:Eloquent)?Collection|\w*Paginator)$/;

function typeName(type: Expression | undefined): string {
  return type?.kind === "instance" && type.of.kind === "name" ? type.of.text : "";
}

/** The other name of a scope or an accessor. One that returns an `Attribute` has no prefix. */
export function offeredAs({ role, name }: Pick<Declaration, "role" | "name">): string | undefined {
  if (role === SCOPE) return decapitalised(/^scope(\p{Lu}\w*)$/u.exec(name)?.[1] ?? name);
  return role === ACCESSOR ? underscored(/^[gs]et(\p{Lu}\w*)Attribute$/u.exec(name)?.[1] ?? name) : undefined;
}

/** `@property` and `@method` only repeat what the model offers, so they become uses of that. */
function adoptTags({ model }: Builder, { scope }: Declaration, text: string, receiver: Expression): void {
  const tags = scope.declarations?.get(text)?.filter((each) => has(each, "ambient")) ?? [];
  scope.declarations?.set(text, scope.declarations.get(text)?.filter((each) => !tags.includes(each)) ?? []);
  for (const name of model.names.filter(({ declaration }) => declaration && tags.includes(declaration))) {
    const space = name.space ?? "property";
    Object.assign(name, { form: "member", declaration: undefined, use: "doc", space, receiver, framework: LARAVEL });
  }
}

function readRelation({ builder }: Source, method: Declaration, name: Name, { callee, given, values }: Call): void {
  const isOfAny = callee.text === "morphTo";
  const related: Expression = isOfAny ? UNKNOWN : { kind: "instance", of: values[0] ?? UNKNOWN };
  const type = TO_ONE.test(callee.text) ? related : builtin("Collection", related);
  const exposure = `Where it is loaded, ${underscored(method.name)} is also a key of the model's JSON.`;
  Object.assign(method, { role: RELATION, type: related, exposure });
  const { scope } = method;
  const property = { scope, space: "property", role: RELATION, type };
  builder.declare({ start: method.offset, text: method.name }, "variable", property);
  const hasKey = isOfAny ? /^["']/.test(given[0]?.text ?? "") || given.length > 2 : given.length > 1;
  if (hasKey || !/^(?:belongsTo|morphTo)$/.test(callee.text)) return;
  if (isOfAny) derive(scope, method, { kind: "variable", name: method.name, space: MORPH });
  const column = `${underscored(method.name)}_id`;
  Object.assign(
    name,
    doubtful(`Eloquent derives the column ${column} from this name; pass it to ${callee.text} first`),
  );
}

function readOffered(method: Declaration, name: Name, self: Expression): void {
  const { scope, role, parameters = [] } = method;
  const offered = offeredAs(method) ?? "";
  if (role === SCOPE) {
    handTo(parameters[0], () => self);
    method.type = self;
    if (offered !== method.name)
      derive(scope, method, { kind: "function", name: offered, space: "method", type: self });
    return;
  }
  const isCast = typeName(method.type) === "Attribute";
  derive(scope, method, { kind: "variable", name: offered, space: "property", type: isCast ? undefined : method.type });
  method.exposure = `${offered} may also be a column, and a key of the model's JSON.`;
  const other = method.name.replace(/^[gs]/, (first) => (first === "g" ? "s" : "g"));
  if (!isCast && (parameters.length > 0 || scope.declarations?.has(other)))
    Object.assign(name, doubtful(`it stands in for the column ${offered}, which would need a new name too`));
}

function roleOf({ name, type, decorator }: Declaration): string | undefined {
  if (/^scope\p{Lu}/u.test(name) || /^\[(?:[\w\\]*\\)?Scope\]/.test(decorator ?? "")) return SCOPE;
  return /^[gs]et\p{Lu}\w*Attribute$/u.test(name) || typeName(type) === "Attribute" ? ACCESSOR : undefined;
}

/** The `$this->hasMany(…)` that the first statement of a method returns, perhaps with more calls after it. */
function relationsIn({ calls, nameAt }: Source): Map<Declaration | undefined, Call> {
  const isRelation = ({ callee: { text }, node }: Call) =>
    (TO_ONE.test(text) || TO_MANY.test(text)) && node.get("object")?.text === "$this";
  return new Map(
    calls.filter(isRelation).flatMap((call) => {
      const method = call.node.closest("return_statement")?.closest("method_declaration");
      const isOutermost = call.node.closest("return_statement")?.items[0]?.start === call.node.start;
      return isOutermost ? [[nameAt(method?.get("name"))?.declaration, call]] : [];
    }),
  );
}

export function readModels(source: Source): void {
  const { builder } = source;
  const relations = relationsIn(source);
  const isEloquent = /Illuminate\\(?:Database\\Eloquent|Foundation\\Auth)\\/.test(builder.text);
  const models = new Set(
    builder.model.declarations.filter(({ bases }) =>
      bases?.some((base) => isEloquent && /(?:Model|Authenticatable|Pivot|^Eloquent)$/.test(typeName(base))),
    ),
  );
  for (const name of [...builder.model.names]) {
    const method = name.declaration?.kind === "function" ? name.declaration : undefined;
    if (!method) continue;
    const owner = isMember(method) && !has(method, "ambient") ? method.scope.owner : undefined;
    const relation = relations.get(method);
    const self: Expression = owner ? { kind: "self", of: owner } : UNKNOWN;
    const role = owner?.bases?.length || has(owner, "mixin") ? roleOf(method) : undefined;
    if (relation) readRelation(source, method, name, relation);
    else if (role) readOffered(Object.assign(method, { role, decorator: undefined }), name, self);
    else inferQuery(builder, method);
    if (!owner || !(relation || role)) continue;
    if (role !== ACCESSOR) models.add(owner);
    adoptTags(builder, method, offeredAs(method) ?? method.name, self);
  }
  readInheritedTags(builder);
  for (const model of models) if (model.body) derive(model.body, model, { kind: "variable", name: OF_MODELS });
  readNamingStrings(source);
}

/** The name in `morphMany(Tag::class, "taggable")`, and those in lists such as `$with`. */
function readNamingStrings({ builder, calls, nodes, nameAt }: Source): void {
  for (const { callee, given, values } of calls.filter(({ callee }) => /^morph(?:One|Many)$/.test(callee.text))) {
    const of: Expression = { kind: "instance", of: values[0] ?? UNKNOWN };
    builder.member(entriesOf(given[1])[0]?.word, of, { space: MORPH, isQuoted: true, scope: callee.scope });
  }
  for (const property of nodes.filter((each) => each.type === "property_element" && LISTS.test(each.text))) {
    const of = nameAt(property.get("name")?.items[0])?.scope.owner;
    for (const { word } of of ? entriesOf(property.get("default_value")) : [])
      if (of && /^\w+$/.test(word.text))
        builder.member(word, { kind: "self", of }, { space: "property", isQuoted: true });
  }
}

/** A bare `Builder` of Eloquent's says less than what the function returns, and `Builder<Page>` is read as a page. */
function inferQuery({ text }: Builder, callable: Declaration): void {
  const { type, assignments } = callable;
  const written = typeName(type);
  if (!QUERY_TYPE.test(written) && !LIST_TYPE.test(written)) return;
  if (!new RegExp(`Illuminate\\\\[\\w\\\\]+?(?:\\\\| as )${written}\\b`).test(text)) return;
  const [model] = (type?.kind === "instance" && type.arguments) || [];
  if (model && QUERY_TYPE.test(written)) callable.type = model;
  else if (!model && assignments) callable.type = undefined;
}

/** A tag in the docblock of a model may describe what one of its traits or supertypes offers. */
function readInheritedTags(builder: Builder): void {
  for (const tag of builder.model.declarations.filter((each) => has(each, "ambient"))) {
    const { name: text, offset: start, scope, space = "property" } = tag;
    if (!scope.owner?.bases?.length || !scope.declarations?.get(text)?.includes(tag)) continue;
    tag.traits = ["ambient", "implied"];
    const above: Expression = { kind: "self", of: scope.owner, isSuper: true };
    builder.name({ start, text }, "key", { receiver: above, space, use: "doc", onlyFor: OF_MODELS });
  }
}
