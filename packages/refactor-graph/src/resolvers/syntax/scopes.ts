// What a bare name means: the scopes around it from the inside out, then wildcard imports, then the language's own names.
import { posix } from "node:path";
import { languageOf } from "../../languages/languages.js";
import {
  closestScope,
  type Declaration,
  declaredIn,
  type Expression,
  has,
  isMember,
  type Name,
  type Scope,
  scopesFrom,
  sharesSpace,
} from "../../languages/model/model.js";
import { linkedWith } from "./linkage.js";
import type { Program } from "./program.js";
import {
  type Declared,
  declared,
  type Evaluate,
  type Module,
  named,
  type Referent,
  UNKNOWN_VALUE,
  type Value,
  type Wanted,
} from "./values.js";

/** How scopes ask for a member that a bare name or a wildcard may mean. It gives nothing for one that is not declared. */
type FindMember = (receiver: Value, name: Wanted) => Referent[];

export class Scopes {
  readonly #program: Program;
  readonly #evaluate: Evaluate;
  readonly #findMember: FindMember;

  constructor(program: Program, evaluate: Evaluate, findMember: FindMember) {
    this.#program = program;
    this.#evaluate = evaluate;
    this.#findMember = findMember;
  }

  lookUp(name: Name): Referent[] {
    if (name.language) return this.#orUnknown(declared(this.#inNamespace("", name, name.language)));
    // Where types are static, a variable that is named like a type does not hide it.
    const wantsType = name.use === "type" && this.#program.language(name.scope).isStaticallyTyped;
    const isFitting = (each: Referent) =>
      !wantsType || each.kind !== "declared" || each.declaration.kind !== "variable";
    for (const scope of scopesFrom(name.scope)) {
      const found = this.#inScope(scope, name).filter(isFitting);
      if (found.length > 0) return found;
      if (scope.isSealed) break;
    }
    const registered = name.registry ? this.#program.registered(name) : [];
    if (registered.length > 0) return declared(registered);
    const preludes = isImport(name) ? [] : this.#program.preludes(closestScope(name.scope, "file"));
    const imported = preludes.flatMap((scope) => [
      ...declared(declaredIn(scope, name).filter(({ kind }) => kind === "alias")),
      ...this.#throughWildcards(scope, name, "scope", new Set([scope])),
    ]);
    if (imported.length > 0) return imported;
    const { path } = name.scope;
    const specifier = this.#program.language(name.scope).submodule?.(undefined, name.text);
    if (specifier && this.#program.imported(path, specifier).length > 0) return this.module(path, specifier);
    const isBuiltIn = this.#program.language(name.scope).library.prelude?.includes(name.text);
    if (isBuiltIn || name.space === "macro") return this.#macroOrLibrary(name, isBuiltIn);
    if (this.#mayBeInherited(name)) return UNKNOWN_VALUE;
    // It may still be the project's, by a way that is not followed: a global of a script, or a macro's doing.
    const { gainsMembers } = this.#program.language(name.scope);
    const hasNamespaces = !gainsMembers && closestScope(name.scope, "file").namespace !== undefined;
    const isOurs = this.#program
      .definitions(name.text, name.scope)
      .some(({ local, kind }) => !local && !isMemberKind(kind) && !(hasNamespaces && kind === "module"));
    return isOurs ? UNKNOWN_VALUE : [named(name.text)];
  }

  /** A declaration with those that declare the same thing again: prototypes, parts, variants for other systems. */
  twinsOf(declaration: Declaration): Declaration[] {
    const { scope, name: text, space, visibleFrom, reach } = declaration;
    // In `void shop::pay() {}`, what looks like a type may be a namespace.
    const [qualifier] = declaration.memberOf?.kind === "instance" ? this.#evaluate(declaration.memberOf.of) : [];
    const isInNamespace = qualifier?.kind === "external" && qualifier.path !== undefined;
    const prototypes = isInNamespace ? this.inNamespace(qualifier.path ?? "", { text, space, scope }) : [];
    if (visibleFrom !== undefined || text === "" || declaration.memberOf)
      return [declaration, ...prototypes.map((each) => each.declaration)];
    const here = (scope.declarations?.get(text) ?? []).filter(
      (each) => each.visibleFrom === undefined && sharesSpace(each, declaration),
    );
    const isShared = scope.namespace !== undefined && reach !== "file" && declaration.kind !== "alias";
    const elsewhere = isShared ? this.#inNamespace(scope.namespace ?? "", { text, space, scope }) : [];
    const alike = elsewhere.filter((each) => has(each, "macro") === has(declaration, "macro"));
    return [...new Set([declaration, ...here, ...alike])].filter(
      (each) => each === declaration || !each.isExportOnly === !declaration.isExportOnly,
    );
  }

  module(from: string, specifier: string): Value[] {
    return [{ kind: "module", paths: this.#program.imported(from, specifier), from, specifier }];
  }

  /** What a module gives in place of its exports, if anything. */
  exportedValue(value: Value): Expression | undefined {
    const [path, second] = value.kind === "module" ? value.paths : [];
    return path && !second ? this.#program.model(path)?.root.exported : undefined;
  }

  /** `module.name`. */
  inModule(module: Module, name: Wanted): Referent[] {
    const { paths, from, specifier } = module;
    const found = this.#exportedBy(module, name, new Set());
    // In `from . import cart`, the package's own import of its submodule must not hide that submodule.
    if (found.some((each) => each.kind !== "declared" || each.declaration.scope !== name.scope)) return found;
    const language = this.#program.language(name.scope);
    const inner = from && specifier !== undefined ? language.submodule?.(specifier, name.text) : undefined;
    if (from && inner && this.#program.imported(from, inner).length > 0) return this.module(from, inner);
    if (found.length > 0 || paths.length > 0 || !from || specifier === undefined) return this.#orUnknown(found);
    if (this.#isLibrary(from, specifier, name)) return [named(`${specifier}.${name.text}`)];
    return inner ? [{ kind: "module", paths, from, specifier: inner }] : UNKNOWN_VALUE;
  }

  /** `a.b.name`, where `a.b` may be a namespace of the project, or one inside a namespace around the name. */
  inNamespace(namespace: string, name: Wanted): Declared[] {
    const around = Array.from(
      scopesFrom(name.scope),
      (scope) => (scope.kind === "module" && scope.namespace) || [],
    ).flat();
    const candidates = [namespace, ...around.map((outer) => `${outer}.${namespace}`)];
    return declared(candidates.map((each) => this.#inNamespace(each, name)).find(({ length }) => length > 0) ?? []);
  }

  /** A member that a library's supertype or an annotation supplies may well have one of the project's types. */
  #mayBeInherited({ text, scope, use }: Name): boolean {
    // In a type, a small letter starts the name of a package.
    if (use === "type" && this.#program.language(scope).isStaticallyTyped) return false;
    if (this.#program.language(scope).bareMembers !== "in methods" || /^\p{Lu}/u.test(text)) return false;
    const around = [...scopesFrom(scope)].filter(({ kind }) => kind === "type");
    return around.some(({ owner }) => owner?.bases?.length || owner?.decorator);
  }

  /** A macro can be used where no import leads to it. */
  #macroOrLibrary({ text, scope }: Name, isBuiltIn: boolean | undefined): Referent[] {
    const macros = this.#program.definitions(text, scope).filter(({ kind }) => kind === "macro");
    const paths = new Set(macros.map(({ path }) => path));
    const found = this.#program.declarations(text, paths).filter(({ space }) => space === "macro");
    if (found.length === 0) return [named(text)];
    return isBuiltIn || paths.size > 1 ? UNKNOWN_VALUE : declared(found);
  }

  #inScope(scope: Scope, name: Name): Referent[] {
    const own = declaredIn(scope, name);
    if (scope.kind === "type") {
      const { bareMembers } = this.#program.language(scope);
      if (!scope.owner || !bareMembers) return [];
      if (bareMembers === "in the type's body") {
        return declared(name.scope === scope ? own.filter(({ offset }) => offset < name.offset) : []);
      }
      return this.#evaluate({ kind: "self", of: scope.owner }).flatMap((self) => this.#findMember(self, name));
    }
    const [first] = own;
    if (first) return declared(first.kind === "variable" && !scope.namespace ? own : this.twinsOf(first));
    // A method that is written outside its type still sees the members.
    const outside = this.#program.language(scope).bareMembers === "in methods" && scope.owner?.memberOf;
    const members = outside ? this.#evaluate(outside).flatMap((self) => this.#findMember(self, name)) : [];
    if (members.length > 0) return members;
    const shared = () => declared(scope.namespace === undefined ? [] : this.#inNamespace(scope.namespace, name));
    // The path of an import never relies on a wildcard, whose own path would then have to be resolved first.
    const imported = () => (isImport(name) ? [] : this.#throughWildcards(scope, name, "importers", new Set([scope])));
    // What is included into a scope is nearer than the rest of its namespace, and what is only opened is not.
    const [near, far] = scope.wildcards?.some(({ serves }) => serves === "both")
      ? [imported, shared]
      : [shared, imported];
    const found = near();
    return found.length > 0 ? found : far();
  }

  #exportedBy({ paths, scope: inline }: Module, name: Wanted, seen: Set<Scope>): Referent[] {
    // A single file may pass on a name that it never spells. The files of a package do not.
    const holding = paths.filter((path) => paths.length === 1 || this.#program.snapshot.text(path).includes(name.text));
    const scopes = inline ? [inline] : this.#program.models(holding).map(({ root }) => root);
    const fresh = scopes.filter((scope) => !seen.has(scope) && seen.add(scope));
    // An index of modules may lead back to the file that imports from it, which does not export that very import.
    const isOwnImport = ({ value, reach }: Declaration) => value === name && reach === "file";
    const own = fresh.flatMap((scope) =>
      (scope.declarations?.get(name.text) ?? []).filter(
        (each) => sharesSpace(each, name) && canReach(each, name.scope) && !isOwnImport(each),
      ),
    );
    if (own.length > 0) return declared(own);
    return fresh.flatMap((scope) => {
      const values = scope.exported ? this.#evaluate(scope.exported) : [];
      const members = values.flatMap((value) =>
        value.kind === "module" ? this.#exportedBy(value, name, seen) : this.#findMember(value, name),
      );
      return [...members, ...this.#throughWildcards(scope, name, "scope", seen)];
    });
  }

  #throughWildcards(scope: Scope, name: Wanted, skipped: "scope" | "importers", seen: Set<Scope>): Referent[] {
    const values = this.#program.flatMap(scope.wildcards ?? [], ({ of, serves }) =>
      serves === skipped ? [] : this.#evaluate(of),
    );
    const { passesWildcard = () => true, passesNamesOn } = this.#program.language(scope);
    // An index of hundreds of modules would otherwise have each of them parsed.
    const mayOffer = (path: string) => {
      const text = this.#program.snapshot.text(path);
      return text.includes(name.text) || passesNamesOn?.test(text);
    };
    return values
      .filter((value) => !passesNamesOn || value.kind !== "module" || value.scope || value.paths.some(mayOffer))
      .flatMap((value) =>
        value.kind === "module" ? this.#exportedBy(value, name, seen) : this.#findMember(value, name),
      )
      .filter(
        (each) => each.kind !== "declared" || passesWildcard(each.declaration, scope.path, this.#program.snapshot),
      );
  }

  #inNamespace(namespace: string, name: Wanted, language?: string): Declaration[] {
    const paths = this.#program
      .definitions(name.text, name.scope)
      .filter(({ path, local }) => !local && (!language || languageOf(path)?.id === language))
      .map(({ path }) => path);
    const found = this.#program
      .declarations(name.text, paths)
      .filter(
        (each) =>
          (each.scope.namespace === namespace || each.scope.facades?.includes(namespace)) &&
          each.kind !== "alias" &&
          !isMember(each),
      )
      .filter((each) => sharesSpace(each, name) && canReach(each, name.scope));
    // A macro that no import leads to is the last resort.
    const others = found.filter((each) => !has(each, "macro"));
    return others.length > 0 ? linkedWith(name.scope.path, others, this.#program) : found;
  }

  /** An import that leads nowhere is a library's, unless the project has the name in a folder that the import names. */
  #isLibrary(from: string, specifier: string, { text, scope }: Wanted): boolean {
    if (this.#program.imported(from, specifier).length > 0) return false;
    if (this.#program.language(scope).isLibraryImport?.(specifier, this.#program.snapshot) === false) return false;
    const parts = specifier.split(/[/.:@]+/).filter(Boolean);
    // Where an import names a package, a file `time.go` is no sign of a module `time`.
    const namesFolders = closestScope(scope, "file").namespace !== undefined;
    const partsOf = (path: string) => (namesFolders ? posix.dirname(path) : path).split(/[/.]/);
    return !this.#program
      .definitions(text, scope)
      .some(
        ({ path, kind }) => !isMemberKind(kind) && path !== from && parts.every((part) => partsOf(path).includes(part)),
      );
  }

  #orUnknown(found: Referent[]): Referent[] {
    return found.length > 0 ? found : UNKNOWN_VALUE;
  }
}

/** Whether code in a scope is allowed to name a declaration. */
export function canReach(declaration: Declaration, from: Scope): boolean {
  const { reach, scope } = declaration;
  if (!reach || scope.path === from.path || closestScope(from, "file").language) return true;
  const namespaceOf = (inner: Scope) => closestScope(inner, "module").namespace;
  return reach === "namespace" && namespaceOf(scope) === namespaceOf(from);
}

function isImport({ use }: Name): boolean {
  return use === "import" || use === "re-export";
}

function isMemberKind(kind: string): boolean {
  return kind === "field" || kind === "method" || kind === "variant";
}
