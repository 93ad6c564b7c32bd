// Lombok writes the accessors and the builder of a field while the code is compiled. Each is declared here at the place of
// that field, so a call of `getTotal()` is a use of `total`, and is renamed with it.
import { java } from "../../languages/java/java.js";
import type { Spelling } from "../../languages/language.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, type Expression, has, isMember, type Scope } from "../../languages/model/model.js";
import { addTraits, wordsIn } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { type Annotations, annotationsIn } from "../beans/annotations.js";
import { isField, propertySpellings } from "../beans/beans.js";
import type { Framework } from "../framework.js";
import { capitalised, derive, derivedType } from "../reading.js";

/** The annotations that make each kind of accessor. The first one decides where several stand together. */
const MAKERS = { get: ["Getter", "Data", "Value"], set: ["Setter", "Data"], with: ["With"] };
const PREFIXES = ["get", "set", "with"] as const;
const NOT_FOLLOWED = /^@(?:Singular|FieldNameConstants|Accessors\b.*\bprefix|\w*Builder\b.*\bsetterPrefix)\b/s;

/** A `boolean open` and a `boolean isOpen` both have `isOpen()` and `setOpen()`. */
function accessorOf(prefix: string, { type }: Declaration): (name: string) => string {
  if (type?.kind !== "builtin" || type.name !== "boolean") return (name) => prefix + capitalised(name);
  return (name) => (prefix === "get" ? "is" : prefix) + capitalised(name.replace(/^is(?=\p{Lu})/u, ""));
}

/** Lombok leaves out a method that is written by hand. */
function addMethod(
  scope: Scope,
  source: Declaration,
  name: string,
  type: Expression | undefined,
  takes?: Declaration,
): void {
  const parameters = takes ? [{ ...takes, traits: ["parameter" as const] }] : [];
  const isWritten = scope.declarations?.get(name)?.some((each) => each.parameters?.length === parameters.length);
  const signature = parameters.map(() => "");
  if (!isWritten) derive(scope, source, { kind: "function", name, space: "method", type, parameters, signature });
}

function addAccessors(field: Declaration, owner: Declaration, levels: Annotations[]): void {
  const nearest = (names: string[]) => levels.flatMap((level) => names.flatMap((name) => level.get(name) ?? []))[0];
  const settings = nearest(["Accessors"])?.text ?? "";
  const isFluent = /\bfluent\s*=\s*true/.test(settings);
  const self: Expression = { kind: "self", of: owner };
  for (const prefix of PREFIXES) {
    const maker = nearest(MAKERS[prefix]);
    if (!maker || /\bNONE\b/.test(maker.text)) continue;
    const name = isFluent && prefix !== "with" ? field.name : accessorOf(prefix, field)(field.name);
    // A setter's result can be used only if it chains, wherever that is configured.
    if (prefix === "get") addMethod(field.scope, field, name, field.type);
    else addMethod(field.scope, field, name, self, field);
    markAccessed(field);
  }
}

function addBuilder(owner: Declaration, body: Scope, fields: Declaration[], annotation: Node): void {
  const setting = (key: string) => new RegExp(`\\b${key}\\s*=\\s*"(\\w+)"`).exec(annotation.text)?.[1];
  const builderOf = (of: Expression): Expression => ({
    kind: "call",
    callee: { kind: "member", of, name: "builder" },
    arguments: [],
  });
  const inherited = annotation.text.includes("SuperBuilder") ? owner.bases?.slice(0, 1).map(builderOf) : undefined;
  const made = derivedType(owner, inherited);
  for (const field of fields) {
    addMethod(made.body, field, field.name, made.body.owner && { kind: "self", of: made.body.owner }, field);
    markAccessed(field);
  }
  const built: Expression = { kind: "instance", of: { kind: "declared", declaration: owner } };
  addMethod(made.body, owner, setting("buildMethodName") ?? "build", built);
  for (const name of [setting("builderMethodName") ?? "builder", "toBuilder"]) addMethod(body, owner, name, made.value);
  derive(body, owner, { kind: "type", name: `${owner.name}Builder`, space: "value", type: made.value });
}

function markAccessed(field: Declaration): void {
  addTraits(field, { accessed: true });
}

function read(nodes: readonly Node[], builder: Builder): void {
  const annotated = annotationsIn(nodes, builder);
  const variables = builder.model.declarations.filter((each) => each.kind === "variable" && isMember(each));
  for (const [owner, ofType] of annotated) {
    if (owner?.kind !== "type" || !owner.body) continue;
    const fields = variables.filter(({ scope }) => scope === owner.body);
    for (const field of fields) {
      const own = annotated.get(field) ?? new Map();
      addAccessors(field, owner, isField(field) ? [own, ofType] : [own]);
    }
    const builds = ofType.get("Builder") ?? ofType.get("SuperBuilder");
    if (builds) addBuilder(owner, owner.body, fields.filter(isField), builds);
    const listing = ["ToString", "EqualsAndHashCode"].flatMap((name) => ofType.get(name) ?? []);
    for (const word of listing.flatMap((each) => wordsIn(each, /"(\w+)"/g)))
      builder.member(word, { kind: "self", of: owner }, { space: "value", isQuoted: true });
  }
  for (const name of builder.model.names) {
    const field = name.declaration && isField(name.declaration) ? name.declaration : undefined;
    const around = [field, field?.scope.owner].flatMap((each) => [...(annotated.get(each)?.values() ?? [])]);
    const unread = around.find(({ text }) => NOT_FOLLOWED.test(text));
    if (unread)
      Object.assign(name, { isDoubtful: true, obstacle: `${unread.text} makes names from it that are not followed` });
  }
}

function spellings(declaration: Declaration): Spelling["of"][] {
  // A written accessor may be implemented by a field of a subtype.
  if (!has(declaration, "accessed")) return propertySpellings(declaration);
  return PREFIXES.map((prefix) => accessorOf(prefix, declaration));
}

export const lombok: Framework = {
  name: "Lombok",
  language: java,
  signs: ["lombok"],
  appliesTo: (_path, text) => text.includes("lombok."),
  read,
  spellings,
};
