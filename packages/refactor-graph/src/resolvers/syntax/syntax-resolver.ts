// Resolves names without a compiler. `models` parses files in worker threads, `program` loads them on demand, and
// `inference` works out types with the help of `scopes` and `members`. This file turns that into places.
import type { Language } from "../../languages/language.js";
import {
  type Declaration,
  type Expression,
  type FileModel,
  has,
  isMember,
  type Lookup,
  type Name,
  type Scope,
  sharesSide,
} from "../../languages/model/model.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { Place } from "../../project/source-file.js";
import type { Sketch } from "../../routes/terms.js";
import { LIBRARY, placeOf, type Resolution, type Resolver } from "../resolver.js";
import { resolveByName } from "./by-name.js";
import { Inference } from "./inference.js";
import { type Models, namesAt } from "./models.js";
import { Program } from "./program.js";
import { mayStandFor } from "./stands-for.js";
import { declared, type Referent, type Value } from "./values.js";

/** How the type of a member stands among others. */
export interface Lineage {
  owner?: Declaration;
  /** The project's types above it. */
  supertypes: Declaration[];
  /** The libraries' types above it or above its subtypes, which may declare the member too. */
  libraryTypes: string[];
  /** The names in the headers of all these types. */
  bases: Name[];
}

export class SyntaxResolver implements Resolver {
  readonly snapshot: Snapshot;
  readonly #models: Models;
  readonly #program: Program;
  readonly #inferences = new Map<Language, Inference>();
  readonly #sketches = new Map<string, Promise<Sketch | undefined>>();
  readonly #others = new WeakMap<Snapshot, SyntaxResolver>();

  constructor(snapshot: Snapshot, models: Models) {
    this.snapshot = snapshot;
    this.#models = models;
    this.#program = new Program(snapshot, models);
  }

  in(snapshot: Snapshot): SyntaxResolver {
    const other = this.#others.get(snapshot) ?? new SyntaxResolver(snapshot, this.#models);
    this.#others.set(snapshot, other);
    return other;
  }

  async open(): Promise<void> {}

  async references(): Promise<Place[]> {
    return [];
  }

  async diagnostics(): Promise<undefined> {}

  model(path: string): Promise<FileModel | undefined> {
    return this.#program.load(path);
  }

  sketch(path: string): Promise<Sketch | undefined> {
    const file = this.snapshot.file(path);
    const sketch = this.#sketches.get(path) ?? Promise.resolve(file && this.#models.sketchOf(file));
    this.#sketches.set(path, sketch);
    return sketch;
  }

  async namesAt({ path, offset }: Place): Promise<Name[]> {
    return namesAt(await this.model(path), offset);
  }

  /** Of a word that declares a member and a variable at once, the member. */
  async declarationAt(place: Place): Promise<Declaration | undefined> {
    const all = (await this.namesAt(place)).flatMap(({ declaration }) => declaration ?? []);
    return all.find(isMember) ?? all[0];
  }

  resolve(name: Name): Promise<Resolution> {
    return this.#infer(name.scope, (inference) => {
      const own = name.declaration;
      const first = own ? declared(this.#twinsOf(own, inference)) : inference.referents(name);
      const inferred = first.flatMap((each) => this.#throughAliases(each, name.text, inference, new Set()));
      const byName = inferred.every(({ kind }) => kind === "unknown") ? resolveByName(inference, name) : [];
      const found = byName.length > 0 ? byName : inferred;
      return {
        declarations: found.flatMap((each) =>
          each.kind === "declared" ? placeOf(each.declaration) : each.kind === "unknown" ? [] : LIBRARY,
        ),
        isOpen: found.some(({ kind }) => kind === "unknown"),
        isAmbiguous: found.some((each) => each.kind === "declared" && each.isAmbiguous),
        isByName: byName.length > 0,
      };
    });
  }

  /** What an expression in a scope may be. */
  evaluate(expression: Expression, scope: Scope): Promise<Value[]> {
    return this.#infer(scope, ({ evaluate }) => evaluate(expression));
  }

  /** The declarations that an alias stands for in the end, whatever their names. */
  origins(alias: Declaration): Promise<Declaration[]> {
    return this.#infer(alias.scope, (inference) => {
      const found = new Set([alias]);
      // A set also visits what is added while it is walked.
      for (const each of found) {
        const next = each.kind === "alias" ? inference.aliased(each) : [];
        for (const referent of next) if (referent.kind === "declared") found.add(referent.declaration);
      }
      return [...found].slice(1);
    });
  }

  /** The declarations of the same thing in the same scope or type, imports included. */
  twins(declaration: Declaration): Promise<Declaration[]> {
    return this.#infer(declaration.scope, (inference) => this.#twinsOf(declaration, inference));
  }

  async relatives(place: Place): Promise<Place[]> {
    const member = await this.declarationAt(place);
    if (!member || !isMember(member)) return [];
    const found = await this.#infer(member.scope, (inference) => this.#relativesOf(member, inference));
    return found.map(placeOf);
  }

  lineage(member: Declaration): Promise<Lineage> {
    return this.#infer(member.scope, ({ members }) => {
      const owner = members.ownerOf(member);
      const start = blockOf(member) ?? owner;
      if (!start) return { supertypes: [], libraryTypes: [], bases: [] };
      const { own } = members.supertypes({ kind: "instance", type: start });
      const supertypes = own.map(({ type }) => type);
      if (has(member, "final")) return { owner, supertypes, libraryTypes: [], bases: [] };
      const types = [start, ...(has(start, "interface") ? [] : members.subtypes(start))];
      const above = types.map((type) => members.supertypes({ kind: "instance", type }));
      // One object that is given a method of its own may be of any type, which says nothing of this one's members.
      const namesAbove = above.flatMap(({ external }, index) =>
        external.map(({ name }) => name).filter((name) => name !== "" || index === 0 || types[index]?.name !== ""),
      );
      const libraryTypes = [...new Set(namesAbove)];
      const bases = [...types, ...above.flatMap((each) => each.own.map(({ type }) => type))]
        .flatMap((type) => type.bases ?? [])
        .flatMap((base) => (base.kind === "instance" && base.of.kind === "name" ? base.of : []));
      return { owner, supertypes, libraryTypes, bases: [...new Set(bases)] };
    });
  }

  /** Those of these names that the type of a member has too. */
  membersBeside(member: Declaration, names: string[]): Promise<string[]> {
    return this.#infer(member.scope, ({ members }) => {
      const type = members.ownerOf(member);
      return names.filter((text) => type && members.find({ kind: "instance", type }, { text }).length > 0);
    });
  }

  /** Whether a value of one member's type could be passed for the other's, going by their members alone. */
  mayStandIn(a: Declaration, b: Declaration): Promise<boolean> {
    return this.#infer(a.scope, ({ members }) => {
      const [ours, theirs] = [members.ownerOf(a), members.ownerOf(b)];
      const fits = (type: Declaration, wanted: Declaration) => has(wanted, "interface") && members.fits(type, wanted);
      return !!ours && !!theirs && (fits(ours, theirs) || fits(theirs, ours));
    });
  }

  /** The classes below an interface that have one of its members from no class of the project, and extend a library's. */
  subtypesLacking({ name: text, scope }: Declaration): Promise<Declaration[]> {
    return this.#infer(scope, ({ members }) =>
      (scope.owner ? members.subtypes(scope.owner) : []).filter((type) => {
        const value = { kind: "instance", type } as const;
        const isOwn = members.find(value, { text }).some(({ declaration }) => declaration.scope !== scope);
        return !isOwn && !has(type, "interface") && members.supertypes(value).external.length > 0;
      }),
    );
  }

  haveCommonSubtype(a: Declaration, b: Declaration): Promise<boolean> {
    return this.#infer(a.scope, ({ members }) => members.haveCommonSubtype(a, b));
  }

  /** Whether a member is in a mixin that no type is seen to take in, so that any type may have it. */
  isInStrayMixin(member: Declaration): Promise<boolean> {
    return this.#infer(member.scope, ({ members }) => {
      const owner = members.ownerOf(member);
      // A framework that gives it a role has said who takes it in.
      const isFree = member.side !== "class" && !member.role;
      return !!owner && has(owner, "mixin") && isFree && members.subtypes(owner).length === 0;
    });
  }

  /** Whether a name is an argument of a library's function. */
  isPassedToLibrary({ scope, passedTo }: Name): Promise<boolean> {
    return this.#infer(
      scope,
      ({ evaluate }) => !!passedTo && evaluate(passedTo).some(({ kind }) => kind === "external"),
    );
  }

  /** Those computed look-ups of a file whose receiver may be a module, a type, or a value of that type. */
  lookupsOn(owner: Declaration | Scope, { root, lookups }: FileModel): Promise<Lookup[]> {
    return this.#infer(root, (inference) => lookups.filter((each) => mayStandFor(inference, each, owner)));
  }

  #infer<Result>(scope: Scope, question: (inference: Inference) => Result): Promise<Result> {
    const language = this.#program.language(scope);
    const inference = this.#inferences.get(language) ?? new Inference(this.#program, scope);
    this.#inferences.set(language, inference);
    return this.#program.settle(() => question(inference));
  }

  #twinsOf(declaration: Declaration, { members, scopes }: Inference): Declaration[] {
    const owner = has(declaration, "final") || !blockOf(declaration) ? members.ownerOf(declaration) : undefined;
    const name = { text: declaration.name, space: declaration.space };
    const peers = owner
      ? members.declaredBy(owner, name).filter((each) => !blockOf(each) && sharesSide(each, declaration))
      : scopes.twinsOf(declaration);
    const { hasOverloads } = this.#program.language(declaration.scope);
    const isTwin = (other: Declaration) =>
      !hasOverloads ||
      other.kind !== "function" ||
      declaration.kind !== "function" ||
      members.fitsSignature(other, declaration);
    return [...new Set([declaration, ...peers.filter(isTwin)])];
  }

  /** An import under the same name is the symbol itself. One under another name is a symbol of its own. */
  #throughAliases(referent: Referent, text: string, inference: Inference, seen: Set<Declaration>): Referent[] {
    if (referent.kind !== "declared" || referent.declaration.kind !== "alias") return [referent];
    const alias = referent.declaration;
    if (seen.has(alias)) return [];
    seen.add(alias);
    const ends = inference.aliased(alias).flatMap((each) => this.#throughAliases(each, text, inference, seen));
    // An import of a whole file chooses its own name, even if that is the file's.
    const same = ends.filter(
      (each) => each.kind === "declared" && each.declaration.name === text && !has(each.declaration, "named by file"),
    );
    if (same.length > 0) return same;
    const keepsName = alias.value?.kind === "name" && alias.value.text === alias.name;
    if (keepsName && alias.name === text) return ends.length > 0 ? ends : [{ kind: "unknown" }];
    return [referent];
  }

  #relativesOf(member: Declaration, { members }: Inference): Declaration[] {
    const language = this.#program.language(member.scope);
    const typeOf = (each: Declaration) => blockOf(each) ?? members.ownerOf(each);
    const own = typeOf(member);
    if (!own) return [];
    const isComparable = (other: Declaration) =>
      other !== member &&
      isMember(other) &&
      (other.space === member.space || !other.space || !member.space) &&
      (!language.hasOverloads || members.fitsSignature(member, other));
    const namesakes = this.#program.declarations(member.name, this.#program.filesWith(member.name, language));
    return namesakes.filter(isComparable).filter((other) => {
      const theirs = typeOf(other);
      if (!theirs || theirs === own) return false;
      if (!sharesSide(member, other)) {
        const [type, mixin] = member.side === "class" ? [own, theirs] : [theirs, own];
        return members.classMixins(type).some((each) => members.isSubtype(each.type, mixin));
      }
      if (language.structuralTyping === "always") {
        const fits = (type: Declaration, wanted: Declaration) =>
          has(wanted, "interface") && [type, ...members.subtypes(type)].some((each) => members.fits(each, wanted));
        if (member.kind === other.kind && (fits(own, theirs) || fits(theirs, own))) return true;
      }
      if (has(member, "final") || has(other, "final")) return false;
      if (members.isSubtype(own, theirs) || members.isSubtype(theirs, own)) return true;
      // A subtype may inherit the member from one type and so implement that of another.
      return members.haveCommonSubtype(own, theirs);
    });
  }
}

/** The block in which a member implements an interface for a type. Such a member overrides only what the block names. */
function blockOf({ scope: { owner } }: Declaration): Declaration | undefined {
  return owner?.kind === "extension" && owner.bases?.length ? owner : undefined;
}
