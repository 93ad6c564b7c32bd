// Models: their fields, the types of their relations and managers, and the strings of `Meta` and admin classes.
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, UNKNOWN } from "../../languages/model/model.js";
import { builtin, either, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { contentOf, derive } from "../reading.js";
import { type Call, type Source, stringsIn } from "./calls.js";
import { readLookup } from "./lookups.js";

export const MODEL = "Django model";
export const FIELD = "field of a Django model";
/** The ones that have a column `name_id`. */
export const KEY = "foreign key of a Django model";

/** The member of a form that gives its model. No word can spell it. */
export const MODEL_OF_FORM = "model of a form";

const FIELD_CLASS = /(?:Field|^ForeignKey)$/;
/** The methods that `Model` has or looks for. */
const OF_MODEL =
  /^(?:_.*|a?(?:save|delete|refresh_from_db)|save_base|(?:full_)?clean\w*|validate_\w+|from_db|check|natural_key|serializable_value|\w+_error_message|prepare_database_save|get_(?:absolute_url|constraints|deferred_fields|\w+_(?:display|order)|(?:next|previous)_\w+))$/;
/** Any name in capitals, but for the three by which a model of users tells Django its fields. */
const CONSTANT = /^(?!(?:USERNAME|EMAIL|REQUIRED)_FIELDS?$)[A-Z][A-Z\d_]+$/;
const MODEL_OPTIONS = /^(?:ordering|unique_together|index_together|get_latest_by|order_with_respect_to)$/;
const FORM_OPTIONS =
  /^(?:fields|exclude|(?:read_only|localized)_fields|widgets|labels|help_texts|error_messages|field_classes|extra_kwargs)$/;
const ADMIN_OPTIONS =
  /^(?:list_(?:display(?:_links)?|filter|editable|select_related)|\w*fields|fieldsets|exclude|ordering|date_hierarchy|filter_(?:horizontal|vertical))$/;

const instanceOf = (of: Expression): Expression => ({ kind: "instance", of });

/** `Tag`, `"Tag"`, `"shop.Tag"` or `"self"`. */
function relatedModel({ builder, valueAt }: Source, written: Node | undefined, model: Declaration): Expression {
  const word = contentOf(written);
  if (!word) return instanceOf(valueAt(written));
  if (word.text === "self") return { kind: "self", of: model };
  const skipped = word.text.lastIndexOf(".") + 1;
  const name = { start: word.start + skipped, text: word.text.slice(skipped) };
  return instanceOf(builder.bare(name, { onlyFor: MODEL, use: "type", isQuoted: true }));
}

function readField(source: Source, field: Declaration, model: Declaration, call: Call): void {
  const { name, scope } = field;
  const isKey = /^(?:ForeignKey|OneToOneField)$/.test(call.name);
  field.role = isKey ? KEY : FIELD;
  field.exposure = `${name} is also a column, and a key of the model's forms and serializers. Run makemigrations and confirm the rename; no migration was edited.`;
  if (isKey || call.name === "ManyToManyField") {
    const related = relatedModel(source, call.positional[0] ?? call.keywords.get("to"), model);
    field.type = isKey ? related : builtin("QuerySet", related);
  }
  if (isKey) derive(scope, field, { kind: "variable", name: `${name}_id`, type: builtin("int") });
  model.role = MODEL;
  model.exposure = `${model.name} also names a table, permissions and reverse relations. Run makemigrations and confirm the rename; no migration was edited.`;
}

/** The assignments in the bodies of classes. */
function attributesOf({ nodes, nameAt }: Source): { attribute: Declaration; owner: Declaration; value?: Node }[] {
  return nodes.flatMap((node) => {
    const attribute = node.type === "assignment" ? nameAt(node.get("left"))?.declaration : undefined;
    const owner = attribute?.scope.kind === "type" ? attribute.scope.owner : undefined;
    return attribute && owner ? { attribute, owner, value: node.get("right") } : [];
  });
}

/** `objects = BookQuerySet.as_manager()` or `BookManager()`. A class of this file that one model uses is about that model. */
function readManager({ builder }: Source, attribute: Declaration, model: Declaration, value: Node | undefined): void {
  const [word] = value ? wordsIn(value, /\b\w*(?:QuerySet|Manager)(?=\(\)$|\.as_manager\(\)$|\)\(\)$)/g) : [];
  if (!word) return;
  const query = builtin("QuerySet", { kind: "self", of: model });
  const own = builder.model.root.declarations?.get(word.text)?.find(({ kind }) => kind === "type");
  const isOfOne = builder.text.split(new RegExp(`\\b${word.text}\\b`)).length === 3;
  if (own && isOfOne) own.bases = [query, ...(own.bases ?? [])];
  attribute.type = own && isOfOne ? instanceOf({ kind: "declared", declaration: own }) : either(query, UNKNOWN);
}

export function readModels(source: Source): void {
  const { builder, calls, valueAt } = source;
  const attributes = attributesOf(source);
  const imported: string[] =
    builder.text
      .match(/\bfrom django\.db\.models import (?:\([^)]*|.*)/g)
      ?.join()
      .match(/\w+/g) ?? [];
  const fields = attributes.flatMap(({ attribute, owner, value }) => {
    const call = value && calls.get(value);
    return call && FIELD_CLASS.test(call.name) ? { attribute, owner, call } : [];
  });
  // Forms and serializers have fields too, so a model is known by having one of Django's own.
  const isDjangos = ({ callee }: Call) => callee.startsWith("models.") || imported.includes(callee);
  const models = new Set(fields.filter(({ call }) => isDjangos(call)).map(({ owner }) => owner));
  for (const { attribute, owner, call } of fields) if (models.has(owner)) readField(source, attribute, owner, call);
  for (const member of builder.model.declarations.filter(
    ({ kind, name, role, scope }) => (kind === "function" || CONSTANT.test(name)) && scope.kind === "type" && !role,
  )) {
    const { role, bases = [] } = member.scope.owner ?? {};
    const extendsModelOnly = bases.every(
      (base) => base.kind === "instance" && base.of.kind === "name" && base.of.text === "Model",
    );
    if (role === MODEL && extendsModelOnly && !OF_MODEL.test(member.name)) member.role = "member of a Django model";
  }
  for (const model of builder.model.declarations) {
    if (model.role !== MODEL || !model.body || model.body.declarations?.has("objects")) continue;
    derive(model.body, model, {
      kind: "variable",
      name: "objects",
      type: builtin("QuerySet", { kind: "self", of: model }),
    });
  }

  for (const { attribute, owner, value } of attributes.filter(({ owner }) => owner.role === MODEL))
    readManager(source, attribute, owner, value);
  const served = new Map(
    attributes
      .filter(({ attribute }) => attribute.name === "model")
      .map(({ owner, value }) => [owner, instanceOf(valueAt(value))]),
  );
  for (const { attribute, owner, value } of attributes) {
    const outer = owner.name === "Meta" && owner.scope.kind === "type" ? owner.scope.owner : undefined;
    const model = served.get(owner) ?? (outer ? undefined : administered(source, owner));
    if (outer?.body && attribute.name === "model")
      derive(outer.body, attribute, { kind: "variable", name: MODEL_OF_FORM, type: model });
    if (outer?.role === MODEL) readModelOption(builder, attribute.name, value, outer);
    else if (model && (outer ? FORM_OPTIONS : ADMIN_OPTIONS).test(attribute.name)) {
      for (const word of listsIn(value, attribute.name === "fieldsets").flatMap(stringsIn)) {
        const own = outer ?? owner;
        const isRedeclared = ["", "clean_", "validate_", "get_"].some((prefix) =>
          own.body?.declarations?.has(prefix + word.text),
        );
        const doubt = { isDoubtful: true, obstacle: `${own.name} has a member that is tied to this name` };
        const isOwnColumn = !outer && own.body?.declarations?.has(word.text);
        readLookup(builder, word, isOwnColumn ? { kind: "self", of: own } : model, outer && isRedeclared ? doubt : {});
      }
    }
  }
}

/** What names fields in an option: the keys of a dictionary, the `fields` of each fieldset, or else the whole. */
function listsIn(value: Node | undefined, isFieldsets: boolean): (Node | undefined)[] {
  if (!isFieldsets) return value?.type === "dictionary" ? value.items.map((pair) => pair.get("key")) : [value];
  if (value?.type === "pair") return contentOf(value.get("key"))?.text === "fields" ? [value.get("value")] : [];
  return value?.items.flatMap((item) => listsIn(item, true)) ?? [];
}

function readModelOption(builder: Builder, option: string, value: Node | undefined, model: Declaration): void {
  const lists = /^(?:indexes|constraints)$/.test(option)
    ? (value?.items ?? []).flatMap(
        (each) =>
          each
            .get("arguments")
            ?.items.filter((item) => item.get("name")?.text === "fields")
            .map((item) => item.get("value")) ?? [],
      )
    : MODEL_OPTIONS.test(option)
      ? [value]
      : [];
  for (const word of lists.flatMap(stringsIn)) readLookup(builder, word, { kind: "self", of: model });
}

/** The model of `@admin.register(Tag)`, or of `site.register(Tag, TagAdmin)` in the same file. */
function administered({ calls, nameAt, valueAt }: Source, admin: Declaration): Expression | undefined {
  if (!admin.bases?.length || !/Admin/.test(admin.name)) return undefined;
  for (const [node, { name, positional }] of calls) {
    const decorated = node.parent?.type === "decorator" ? node.parent.parent?.get("definition") : undefined;
    const isForIt = decorated
      ? nameAt(decorated.get("name"))?.declaration === admin
      : positional[1]?.text === admin.name;
    if (name === "register" && isForIt) return instanceOf(valueAt(positional[0]));
  }
  return UNKNOWN;
}
