// The members of types: where they are declared, what is inherited, and which of them override each other.
import { type Declaration, has, isMember, type Name, sharesSide, sharesSpace } from "../../languages/model/model.js";
import { derivedTypesOf } from "./models.js";
import type { Program } from "./program.js";
import { type Declared, type Evaluate, type External, external, type Instance, type Value } from "./values.js";

export interface Supertypes {
  /** The project's own, at any distance, the nearest first. */
  own: Instance[];
  /** Those of libraries. One that could not be resolved at all has an empty name. */
  external: External[];
}

export class Members {
  /** The named types below one, found by the headers that name it. */
  readonly subtypes: (type: Declaration) => Declaration[];
  readonly #program: Program;
  readonly #evaluate: Evaluate;
  /** A type with all that adds to it: its other parts, and the blocks that extend it. */
  readonly partsOf: (type: Declaration) => Declaration[];
  readonly #supertypesOf: (type: Declaration) => Supertypes;

  constructor(program: Program, evaluate: Evaluate, twinsOf: (declaration: Declaration) => Declaration[]) {
    this.#program = program;
    this.#evaluate = evaluate;
    this.partsOf = program.memory.memoize([], (type) => {
      if (type.kind === "extension" || type.name === "") return [type];
      const all = program.models(this.#homesOf(type)).flatMap(({ declarations }) => declarations);
      const blocks = all.filter((each) => each.kind === "extension" && this.#mayExtend(each, type));
      return [...twinsOf(type).filter(({ kind }) => kind === type.kind), ...blocks];
    });
    this.subtypes = program.memory.memoize([], (type) => this.#findSubtypes(type));
    this.#supertypesOf = program.memory.memoize({ own: [], external: [] }, (type) =>
      this.#climb({ kind: "instance", type }),
    );
  }

  /** The type that has a member. It is the extending block itself when that extends a library's type. */
  ownerOf(member: Declaration): Declaration | undefined {
    const container = member.memberOf ? member : isMember(member) ? member.scope.owner : undefined;
    if (!container?.memberOf || (container !== member && container.kind !== "extension")) return container;
    const [owner] = this.#evaluate(container.memberOf);
    if (owner?.kind === "function") return owner.declaration;
    if (owner?.kind === "instance" || owner?.kind === "type") return owner.type;
    return container === member ? undefined : container;
  }

  /** The members of this name that a type itself declares. */
  declaredBy(type: Declaration, name: Pick<Name, "text" | "space">): Declaration[] {
    const parts = this.partsOf(type);
    const inBodies = parts.flatMap(({ body }) => (body?.kind === "type" && body.declarations?.get(name.text)) || []);
    const attached = this.#program
      .declarations(name.text, this.#homesOf(type))
      .filter((each) => each.memberOf && parts.includes(this.ownerOf(each) as Declaration));
    return [...inBodies, ...attached].filter((each) => isMember(each) && sharesSpace(each, name));
  }

  /** What `receiver.name` finds, the nearest type first. With overloads, further types may add to it. */
  find(receiver: Instance, name: Pick<Name, "text" | "space">, side?: Declaration["side"]): Declared[] {
    const { hasOverloads } = this.#program.language(receiver.type.scope);
    const found: Declared[] = [];
    for (const { type, bindings } of [receiver, ...this.supertypes(receiver).own]) {
      const own = this.declaredBy(type, name)
        .filter((each) => sharesSide(each, { side }))
        .filter((each) => !hasOverloads || !found.some(({ declaration }) => this.fitsSignature(declaration, each)));
      found.push(...own.map((declaration): Declared => ({ kind: "declared", declaration, bindings, receiver })));
      // `self.name = 1` only assigns, if a supertype declares the member.
      const isSettled = own.some((each) => !has(each, "implied") && !(hasOverloads && each.kind === "function"));
      if (isSettled) break;
    }
    return found;
  }

  /** The extension methods of a value's type. `undefined` means that one may apply, by a library's type that is not seen. */
  extensions(receiver: Instance | External, name: Pick<Name, "text" | "space" | "scope">): Declaration[] | undefined {
    const { isExtension, hasOpenTypes } = this.#program.language(name.scope);
    if (!isExtension) return [];
    const definitions = this.#program.definitions(name.text, name.scope).filter(isExtension);
    // The index knows nothing of a name that is only planned.
    if (definitions.length === 0 && this.#program.snapshot.overlay.size === 0) return [];
    const { own, external } = receiver.kind === "instance" ? this.supertypes(receiver) : { own: [], external: [] };
    const fits = (extended: Value) =>
      [receiver, ...own, ...external].some((each) =>
        each.kind === "instance"
          ? extended.kind === "instance" && extended.type === each.type
          : extended.kind === "external" && extended.name === each.name,
      );
    const paths = definitions.map(({ path }) => path);
    const extendedBy = ({ parameters: [first] = [], memberOf, scope }: Declaration) => {
      const type = has(first, "receiver") ? first?.type : (memberOf ?? scope.owner?.memberOf);
      return type ? this.#evaluate(type) : [];
    };
    const candidates = this.#program.declarations(name.text, paths).filter((each) => sharesSpace(each, name));
    const found = candidates.filter(
      (each) => extendedBy(each).some(fits) || (receiver.kind === "instance" && isBlanket(each)),
    );
    // A library's type may have been made to conform to an interface of the project, and so gain its extensions.
    const mayBeLibrarys = (type: Value, { scope }: Declaration) =>
      type.kind === "external" ||
      (type.kind === "instance" && has(type.type, "interface") && scope.owner?.kind === "extension" && hasOpenTypes);
    const mayApply = (each: Declaration) =>
      extendedBy(each).some(
        (type) => type.kind === "unknown" || (receiver.kind === "external" && mayBeLibrarys(type, each)),
      );
    return found.length === 0 && candidates.some(mayApply) ? undefined : found;
  }

  supertypes(instance: Instance): Supertypes {
    return instance.bindings ? this.#climb(instance) : this.#supertypesOf(instance.type);
  }

  /** The mixins whose members a class itself has, by its own doing or a supertype's. */
  classMixins(type: Declaration): Instance[] {
    return [type, ...this.#supertypesOf(type).own.map((each) => each.type)]
      .flatMap((each) => this.partsOf(each))
      .flatMap(({ classBases = [] }) => classBases.flatMap((base) => this.#evaluate(base)))
      .filter((value) => value.kind === "instance");
  }

  isSubtype(type: Declaration, of: Declaration): boolean {
    const parts = this.partsOf(of);
    return parts.includes(type) || this.#supertypesOf(type).own.some((each) => parts.includes(each.type));
  }

  #findSubtypes(type: Declaration): Declaration[] {
    const found = new Set([type]);
    // A set also visits what is added while it is walked.
    for (const parent of found) {
      if (parent.name === "") continue;
      const paths = this.#program.filesAbout(
        parent,
        has(parent, "mixin") ? "includers" : "subtypes",
        ({ kind, name, signature }) =>
          has(parent, "mixin") ||
          (/class|enum|interface|struct|trait/.test(kind) && name !== parent.name && signature.includes(parent.name)),
      );
      const below = this.#program.flatMap(this.#program.models(paths).flatMap(derivedTypesOf), (each) =>
        this.isSubtype(each, parent) ? [each] : [],
      );
      for (const each of below) found.add(each);
    }
    return [...found].slice(1);
  }

  haveCommonSubtype(a: Declaration, b: Declaration): boolean {
    const isClass = (type: Declaration) => type.kind === "type" && type.name !== "";
    return isClass(a) && isClass(b) && this.subtypes(a).some((each) => this.isSubtype(each, b));
  }

  /** Whether a type has every member that an interface asks for, going by names and numbers of parameters. */
  fits(type: Declaration, wanted: Declaration): boolean {
    const { isStaticallyTyped } = this.#program.language(type.scope);
    const mayInherit = this.#supertypesOf(type).external.length > 0;
    const needed = [wanted, ...this.#supertypesOf(wanted).own.map((each) => each.type)]
      .flatMap(({ body }) => [...(body?.declarations?.values() ?? [])].flat())
      .filter((each) => isMember(each) && !has(each, "optional"));
    return needed.every((member) => {
      const offered = this.find({ kind: "instance", type }, { text: member.name });
      if (offered.length === 0) return mayInherit;
      return !isStaticallyTyped || offered.some(({ declaration }) => this.fitsSignature(declaration, member));
    });
  }

  /** Whether one function could override or repeat another. A type parameter stands for any type. */
  fitsSignature(a: Declaration, b: Declaration): boolean {
    if (!a.signature || !b.signature) return a.kind === b.kind || !this.#program.language(a.scope).hasOverloads;
    const isGeneric = ({ scope, typeParameters = [] }: Declaration, type: string | undefined) =>
      type === "" ||
      [...typeParameters, ...(scope.owner?.typeParameters ?? [])].some(
        ({ name }) => name === type?.replace(/\W+$/, ""),
      );
    // Two languages have other names for the same types.
    const isForeign = this.#program.language(a.scope) !== this.#program.language(b.scope);
    const matches = (type: string, index: number) =>
      isForeign ||
      type === b.signature?.[index] ||
      (a.scope !== b.scope && (isGeneric(a, type) || isGeneric(b, b.signature?.[index])));
    return a.signature.length === b.signature.length && a.signature.every(matches);
  }

  #climb(start: Instance): Supertypes {
    const found: Supertypes = { own: [], external: [] };
    const depths = new Map<Instance, number>();
    const visit = ({ type, bindings }: Instance, depth = 0) => {
      for (const part of this.partsOf(type)) {
        for (const base of part.bases ?? []) {
          for (const value of this.#evaluate(base, bindings)) {
            if (value.kind === "external") found.external.push(value);
            else if (value.kind !== "instance") found.external.push(external(""));
            else if (![start, ...found.own].some((each) => each.type === value.type)) {
              found.own.push(value);
              depths.set(value, depth);
              visit(value, depth + 1);
            }
          }
        }
      }
    };
    visit(start);
    if (this.#program.language(start.type.scope).promotesNearest)
      found.own.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
    return found;
  }

  #mayExtend(block: Declaration, type: Declaration): boolean {
    const { memberOf } = block;
    // To resolve `Cart.Line` would take the parts of `Cart`, which are what is being looked for.
    const name = memberOf?.kind === "instance" && memberOf.of.kind === "name" ? memberOf.of : undefined;
    if (name?.receiver?.kind === "name" && name.receiver.text === type.name && name.text !== type.name) return false;
    return !!memberOf && this.#evaluate(memberOf).some((each) => "type" in each && each.type === type);
  }

  /** The files that may declare members of a type. */
  #homesOf(type: Declaration): string[] {
    const isOpen = type.name !== "" && this.#program.language(type.scope).hasOpenTypes;
    const others = isOpen
      ? this.#program.filesAbout(
          type,
          "members",
          ({ container, kind, name }) => container?.endsWith(type.name) || (kind === "impl" && name === type.name),
        )
      : [];
    return [...new Set([type.scope.path, ...others])];
  }
}

/** Whether a member extends a type parameter without bounds, and so every type. */
function isBlanket({ scope: { owner }, parameters: [first] = [], typeParameters }: Declaration): boolean {
  const [type, generics] = has(first, "receiver")
    ? [first?.type, typeParameters]
    : [owner?.memberOf, owner?.typeParameters];
  const extended = type?.kind === "instance" && type.of.kind === "name" ? type.of.text : undefined;
  return generics?.some(({ name, bases }) => name === extended && !bases?.length) ?? false;
}
