// Which of the declarations that are in sight a name can mean. They come in levels, the nearest first, and a level
// counts only if something in it suits the use: a call passes over a variable that cannot be called, and over a function
// that takes other arguments.
import { type Declaration, declaredIn, has, type Name, type Scope } from "../../languages/model/model.js";
import { acceptsLabels } from "./arguments.js";
import { functionsOf } from "./calls.js";
import type { Context } from "./context.js";
import { isContainer } from "./library.js";
import { declaredMember } from "./member-access.js";
import { fitsOf } from "./overloads.js";
import { type Declared, declared, type Referent, UNKNOWN_VALUE, type Value } from "./values.js";

export type Answer = "yes" | "maybe" | "no";

export function isDeclared(referent: Referent): referent is Declared {
  return referent.kind === "declared";
}

/** What a scope that is not a type's offers: its imports by name, its own declarations, and its wildcard imports. */
export function levelsIn(context: Context, scope: Scope, name: Name): Referent[][] {
  const here = declaredIn(scope, name);
  const imports = here.filter(({ kind }) => kind === "alias");
  const shared = scope.namespace === undefined ? [] : context.scopes.inNamespace(scope.namespace, name);
  const own = new Set([...here, ...shared.filter(isDeclared).map(({ declaration }) => declaration)]);
  const opened = (scope.wildcards ?? [])
    .flatMap(({ of, serves }) => (serves === "importers" ? [] : context.evaluate(of)))
    .flatMap((each) =>
      each.kind === "module" ? context.scopes.inModule(each, name) : declaredMember(context, each, name),
    );
  return [
    imports.flatMap((alias) => imported(context, alias)),
    declared([...own].filter(({ kind }) => kind !== "alias")),
    opened.filter(isDeclared),
  ];
}

/** An import under another name is a symbol of its own, which is called as what it stands for is. */
function imported(context: Context, alias: Declaration): Referent[] {
  const keepsName = alias.value?.kind === "name" && alias.value.text === alias.name;
  return keepsName ? context.aliased(alias) : declared([alias]);
}

/** The type that a function or property extends. */
export function extendedBy(context: Context, referent: Referent): Value[] | undefined {
  if (!isDeclared(referent)) return undefined;
  const { declaration } = referent;
  if (declaration.receiver) return context.evaluate(declaration.receiver);
  const origins = declaration.kind === "alias" ? context.aliased(declaration).filter(isDeclared) : [];
  const types = origins.flatMap(({ declaration: { receiver } }) => (receiver ? context.evaluate(receiver) : []));
  return types.length > 0 ? types : undefined;
}

/** Whether a value is of the type that an extension is for. An unknown type there is a type parameter, and takes any. */
export function isOfType(context: Context, given: Value, wanted: Value): Answer {
  const { members, language } = context;
  if (given.kind === "unknown") return "maybe";
  if (wanted.kind === "unknown") return "yes";
  if (given.kind === "instance" || given.kind === "type") {
    if (wanted.kind === "instance") {
      const types = [given.type, given.kind === "type" ? given.type.companion : undefined];
      return types.some((type) => type && members.isSubtype(type, wanted.type)) ? "yes" : "no";
    }
    const bases = members.supertypes({ ...given, kind: "instance" }).external;
    if (wanted.kind === "external" && bases.some(({ name }) => name === wanted.name)) return "yes";
    return bases.length > 0 ? "maybe" : "no";
  }
  if (given.kind !== "external" || wanted.kind !== "external") return wanted.kind === "instance" ? "no" : "maybe";
  const [[held], [asked]] = [given.arguments[0] ?? [], wanted.arguments[0] ?? []];
  if (held?.kind !== "instance" || asked?.kind !== "instance") return given.name === wanted.name ? "yes" : "maybe";
  if (!members.isSubtype(held.type, asked.type)) return "no";
  const areContainers = isContainer(given, language.library) && isContainer(wanted, language.library);
  return areContainers || given.name === wanted.name ? "yes" : "maybe";
}

/** Whether a name, as it is used, can mean a declaration. Only "yes" keeps those further out from being meant. */
export function suits(context: Context, referent: Referent, name: Name): Answer {
  const { arguments: values, labels } = name;
  if (!values || !labels || !context.program.language(name.scope).hasOverloads) return "yes";
  if (!isDeclared(referent)) return "maybe";
  const { declaration } = referent;
  if (declaration.kind === "type") return has(declaration, "interface") ? "maybe" : "yes";
  if (declaration.kind === "alias" || has(declaration, "getter")) return "maybe";
  if (declaration.kind !== "function") return isCallable(context, declaration);
  if (!acceptsLabels(declaration, labels)) return "no";
  const fits = fitsOf(referent, name, context);
  return fits.includes("no") ? "no" : fits.includes("maybe") ? "maybe" : "yes";
}

function isCallable(context: Context, { type, assignments = [] }: Declaration): Answer {
  const values = (type ? [type] : assignments.map(({ value }) => value)).flatMap((each) => context.evaluate(each));
  if (values.some((value) => functionsOf(context, value).length > 0)) return "yes";
  const { library } = context.language;
  const isPlain = (value: Value) =>
    value.kind === "instance"
      ? context.members.supertypes(value).external.length === 0
      : value.kind === "external" && !!library.primitives?.some((group) => group.includes(value.name));
  // Where a function and a variable can share a name, a call prefers the function. Elsewhere the variable hides it.
  return values.length > 0 && values.every(isPlain) ? "no" : "maybe";
}

/** Takes what each level offers that suits the name, until one settles it. */
export class Choice {
  readonly #context: Context;
  readonly #name: Name;
  #found: Referent[] = [];
  #isAmbiguous = false;
  /** Something of the name was in sight, but did not suit. */
  hasPassedOver = false;

  constructor(context: Context, name: Name) {
    this.#context = context;
    this.#name = name;
  }

  get found(): Referent[] {
    if (!this.#isAmbiguous) return this.#found;
    // Overloads can be told apart later, or be renamed together. Anything else is simply not known.
    const areFunctions = this.#found.every((each) => !isDeclared(each) || each.declaration.kind === "function");
    return areFunctions ? this.#found.map((each) => ({ ...each, isAmbiguous: true })) : UNKNOWN_VALUE;
  }

  /** Gives whether the search is over. */
  offer(level: Referent[]): boolean {
    const answers = level.map((each) => suits(this.#context, each, this.#name));
    const suitable = level.filter((_, index) => answers[index] !== "no");
    this.hasPassedOver ||= suitable.length < level.length;
    const functions = suitable.filter((each) => isDeclared(each) && each.declaration.kind === "function");
    const isRival = (each: Referent) => isDeclared(each) && each.declaration.kind !== "function";
    const isSure = (each: Referent) => answers[level.indexOf(each)] === "yes";
    const isCalled = this.#name.arguments !== undefined;
    // Of a variable and a function of one name, a call prefers the function, and any other use the variable.
    const preferred = suitable.filter((each) => (isCalled ? !isRival(each) || isSure(each) : isRival(each)));
    const mustChoose = functions.length > 0 && preferred.length > 0 && this.#context.language.hasOverloads;
    const best = mustChoose ? preferred : suitable;
    if (this.#found.length === 0) this.#found = best;
    else {
      const further = functions.filter((each) => !this.#found.some((nearer) => this.#hides(nearer, each)));
      this.#isAmbiguous ||= further.length > 0;
      this.#found = [...this.#found, ...further];
    }
    return answers.includes("yes");
  }

  #hides(nearer: Referent, further: Referent): boolean {
    if (!isDeclared(nearer) || !isDeclared(further) || nearer.declaration.kind !== "function") return false;
    return this.#context.members.fitsSignature(nearer.declaration, further.declaration);
  }
}
