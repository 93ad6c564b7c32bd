// Some types have values only in a few places that can all be seen. No receiver of unknown type is then one of them.
import { canName } from "../languages/languages.js";
import { type Declaration, type Expression, has, isLocal, isMember, type Name } from "../languages/model/model.js";
import { importsThroughExports } from "../project/import-reach.js";
import { isOutside, keyOf } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { holderOf, namesOf } from "../resolvers/syntax/models.js";
import type { Family } from "./family.js";
import type { Subject } from "./occurrence.js";

/** A type or a component that more files name is not followed. */
const MAX_FILES = 60;
/** What a tag makes keeps its props, which these read and replace. */
const OF_ELEMENT = /^(?:props|cloneElement|setProps)$/;

const known = new WeakMap<Family, Promise<boolean>>();

/** Whether a member, or the key of a literal, cannot be the target because no value of the target's type gets there. */
export async function isOutOfReach(subject: Subject, { form, use, receiver, declaration }: Name): Promise<boolean> {
  const via = declaration ? declaration.scope.owner?.passedTo : receiver?.kind === "call" ? receiver.callee : receiver;
  const mayLeadThere =
    via?.kind === "name" && (via.text === subject.target.declaration.scope.owner?.name || OF_ELEMENT.test(via.text));
  const tag = receiver?.kind === "parameter" && receiver.of.kind === "name" ? receiver.of : undefined;
  if (tag?.attributes && tag.attributes !== "own") return false;
  return (!!declaration || form === "member") && use !== "type" && !mayLeadThere && isConfined(subject);
}

/** Whether each type that has the target is an enum that is only selected from, or is only the type of parameters. */
function isConfined(subject: Subject): Promise<boolean> {
  const { analysis, target, family } = subject;
  const decide = async () => {
    if (target.language.structuralTyping !== "where assigned" || !isMember(target.declaration)) return false;
    const members = await analysis.snapshot.map([...family.declarations.values()], (place) =>
      analysis.syntax.declarationAt(place),
    );
    const types = members.map((member) => member?.scope.owner);
    // A literal that is written as an argument is in the family only because it has one of the other types.
    const declared = types.filter((type) => !has(type, "literal") || !type?.passedTo);
    const verdicts = await analysis.snapshot.map(declared, (type) =>
      type && has(type, "enum")
        ? isOnlySelectedFrom(subject, type)
        : type && has(type, "interface") && isOnlyTaken(subject, type),
    );
    return verdicts.length > 0 && verdicts.every(Boolean);
  };
  known.set(family, known.get(family) ?? decide());
  return known.get(family) as Promise<boolean>;
}

async function isOnlySelectedFrom(subject: Subject, type: Declaration): Promise<boolean> {
  const mentions = await allMentions(subject, type);
  const values = mentions?.filter(({ use }) => use !== "type");
  return !!values && (await areReceivers(subject.analysis, values));
}

/** As with the props of most components: each call spells out the members, and each function only reads them. */
async function isOnlyTaken(subject: Subject, type: Declaration): Promise<boolean> {
  const { analysis } = subject;
  const mentions = type.name ? await allMentions(subject, type) : [undefined];
  if (!mentions?.length) return false;
  const verdicts = await analysis.snapshot.map(mentions, async (mention) => {
    const isIt = (each: Expression | undefined) =>
      each?.kind === "instance" &&
      (mention ? each.of === mention : each.of.kind === "declared" && each.of.declaration === type);
    const { declarations = [] } = (await analysis.syntax.model((mention ?? type).scope.path)) ?? {};
    const parameter = declarations.map((each) => parameterTyped(each, isIt)).find(Boolean);
    return !!parameter && (await isOnlyRead(subject, parameter, declarations)) && isSpelledOut(subject, parameter);
  });
  return verdicts.every(Boolean);
}

/** The parameter that has a type: by its own annotation, or by that of its function's variable, as in `FC<Props>`. */
function parameterTyped(declaration: Declaration, isIt: (type?: Expression) => boolean): Declaration | undefined {
  const { type, assignments = [] } = declaration;
  if (has(declaration, "parameter")) return isIt(type) ? declaration : undefined;
  const [{ value } = { value: undefined }, second] = assignments;
  const isComponent = type?.kind === "instance" && type.arguments?.length === 1 && isIt(type.arguments[0]);
  return isComponent && !second && value?.kind === "declared" ? value.declaration.parameters?.[0] : undefined;
}

/** What is left of a pattern, as in `{ id, ...rest }`, has the member only if the pattern does not take it. */
async function isOnlyRead({ analysis, target }: Subject, parameter: Declaration, all: Declaration[]): Promise<boolean> {
  const { start, end, path } = parameter.scope;
  const model = await analysis.syntax.model(path);
  const mentions = namesOf(model, parameter.name).filter(
    ({ form, offset }) => form === "bare" && start <= offset && offset < end,
  );
  const sources = [parameter.type ?? parameter.assignments?.[0]?.value, ...mentions];
  const copies = all.filter((each) => each !== parameter).flatMap(({ assignments = [] }) => assignments);
  const isTaken = (source: Expression) => namesOf(model, target.name).some(({ receiver }) => receiver === source);
  const leaks = copies.some(({ value }) => sources.includes(value) && !isTaken(value));
  return !leaks && areReceivers(analysis, mentions);
}

/** Whether every mention of a parameter's function is a tag or a call that writes out the members of the argument. */
async function isSpelledOut(subject: Subject, parameter: Declaration): Promise<boolean> {
  const { owner } = parameter.scope;
  const callable = owner?.name ? owner : owner && holderOf(owner);
  const mentions = callable && !isMember(callable) ? await allMentions(subject, callable) : undefined;
  const position = owner?.parameters?.indexOf(parameter) ?? 0;
  // A literal has its expected type as its first base, and what it spreads as further ones.
  const isWrittenOut = (given: Expression | undefined) =>
    given?.kind === "declared" && has(given.declaration, "literal") && given.declaration.bases?.length === 1;
  const spellsOut = ({ attributes, labels, arguments: given }: Name) =>
    attributes ? attributes !== "spread" : !labels && isWrittenOut(given?.[position]);
  return !!mentions?.length && mentions.every(spellsOut);
}

async function areReceivers({ snapshot, syntax }: Analysis, names: Name[]): Promise<boolean> {
  const verdicts = await snapshot.map(names, async (name) =>
    (await syntax.model(name.scope.path))?.names.some(({ receiver, form }) => receiver === name && form === "member"),
  );
  return verdicts.every(Boolean);
}

/** The names in code that mean a declaration, without its imports. `undefined` if some may be missing or in doubt. */
async function allMentions(subject: Subject, declaration: Declaration): Promise<Name[] | undefined> {
  const { snapshot, syntax } = subject.analysis;
  const { name, scope, reach } = declaration;
  const isHidden = isLocal(declaration) || (reach === "file" && !has(declaration, "default export"));
  const paths = isHidden ? [scope.path] : await snapshot.filesWith(name);
  if (paths.length > MAX_FILES || (!isHidden && (await isImportedNameless(subject, declaration)))) return undefined;
  const found: Name[] = [];
  for (const model of await snapshot.map(paths, (path) => syntax.model(path))) {
    for (const mention of namesOf(model, name).filter((each) => !each.declaration)) {
      const { declarations, isOpen } = await syntax.resolve(mention);
      const isUnsettled = isOpen || declarations.every(isOutside);
      if (isUnsettled && (mention.form === "bare" || mention.use === "import")) return undefined;
      if (!declarations.some((each) => keyOf(each) === keyOf(placeOf(declaration)))) continue;
      const alias = model?.declarations.find(({ value }) => value === mention);
      if (alias && alias.name !== name && !(alias.name === "default" && alias.scope === scope)) return undefined;
      if (mention.use !== "import" && mention.use !== "re-export") found.push(mention);
    }
  }
  return found;
}

/** Whether a file takes the whole module of a declaration, or its default export under another name. */
async function isImportedNameless({ analysis, target }: Subject, declaration: Declaration): Promise<boolean> {
  const { snapshot, syntax } = analysis;
  const code = snapshot.files.map(({ path }) => path).filter((path) => canName(path, target.language));
  const imports = await importsThroughExports(snapshot, [declaration.scope.path], code);
  const verdicts = await snapshot.map(imports, async ({ names, isWhole, path }) => {
    if (isWhole) return true;
    const takesDefault = names.includes("default") && has(declaration, "default export");
    return takesDefault && !(await syntax.model(path))?.root.declarations?.has(declaration.name);
  });
  return verdicts.includes(true);
}
