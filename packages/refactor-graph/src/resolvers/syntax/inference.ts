// Local type inference, the same for every language. `referents` says what a name refers to and `evaluate` what an
// expression may hold, and each calls the other: to resolve `cart.total` is to evaluate `cart`. Both work on demand, so
// a question costs only the files that it leads to. What the code does not show is `unknown`.

import type { Language } from "../../languages/language.js";
import {
  type Declaration,
  type Expression,
  has,
  isMember,
  type Name,
  type Scope,
} from "../../languages/model/model.js";
import { assignedElsewhere, reaching, storedUnder } from "./assignments.js";
import { passedFor } from "./callers.js";
import { constructed, elementsIn, instanceOf, parameterOf, receiverOf, resultOf, underlying } from "./calls.js";
import type { Context } from "./context.js";
import { instantiate, isContainer, mayBeGivenOurs, unwrap } from "./library.js";
import { declaredMember, memberOfAll, namedParameter, narrowByCall, replacements, withRole } from "./member-access.js";
import { Members } from "./members.js";
import type { Program } from "./program.js";
import { isType, lookUpBare, lookUpMember } from "./receivers.js";
import { Scopes } from "./scopes.js";
import {
  type Bindings,
  CIRCULAR,
  type Declared,
  declared,
  type Evaluate,
  external,
  isUnknown,
  named,
  type Referent,
  UNKNOWN_VALUE,
  UNSEEN,
  type Value,
} from "./values.js";

/** A value with more possible types than this is as good as unknown. */
const MAX_VALUES = 24;

/** There is one for each language, since a question follows the rules of the code that it starts in. */
export class Inference implements Context {
  readonly language: Language;
  readonly members: Members;
  readonly scopes: Scopes;
  readonly referents: (name: Name) => Referent[];
  readonly program: Program;
  readonly #home: Scope;
  readonly #unbound: (expression: Expression) => Value[];
  readonly #passedFor: (parameter: Declaration) => Value[];
  /** The declared types that are being evaluated with bindings, which cannot be remembered. */
  readonly #underWay = new Set<Expression>();

  /** `home` is any scope of the language. */
  constructor(program: Program, home: Scope) {
    this.program = program;
    this.language = program.language(home);
    this.#home = home;
    this.scopes = new Scopes(program, this.evaluate, (receiver, name) => declaredMember(this, receiver, name));
    this.members = new Members(program, this.evaluate, (declaration) => this.scopes.twinsOf(declaration));
    this.referents = program.memory.memoize<Name, Referent[]>(CIRCULAR, (name) =>
      narrowByCall(this, this.#resolve(name), name),
    );
    this.#passedFor = program.memory.memoize<Declaration, Value[]>(CIRCULAR, (each) => distinct(passedFor(this, each)));
    this.#unbound = program.memory.memoize<Expression, Value[]>(CIRCULAR, (each) => distinct(this.#evaluate(each)));
  }

  readonly evaluate: Evaluate = (expression, bindings) => {
    if (!bindings) return this.#unbound(expression);
    if (this.#underWay.has(expression)) return UNKNOWN_VALUE;
    this.#underWay.add(expression);
    try {
      return this.#evaluate(expression, bindings);
    } finally {
      this.#underWay.delete(expression);
    }
  };

  /** What an alias stands for, one step on. */
  aliased({ value, scope }: Declaration): Referent[] {
    if (value?.kind === "name") return this.referents(value);
    if (value?.kind === "declared") return declared([value.declaration]);
    if (value?.kind === "member") return memberOfAll(this, this.evaluate(value.of), { text: value.name, scope });
    return (value ? this.evaluate(value) : UNKNOWN_VALUE).flatMap((each) => {
      const whole = this.scopes.exportedValue(each);
      return whole?.kind === "name"
        ? this.referents(whole)
        : whole?.kind === "declared"
          ? declared([whole.declaration])
          : each;
    });
  }

  #resolve(name: Name): Referent[] {
    const { form, declaration, receiver } = name;
    if (declaration) return declared([declaration]);
    if (name.sameAs) return name.sameAs.kind === "name" ? this.referents(name.sameAs) : [name.sameAs];
    if (form === "bare" && name.onlyFor) return withRole(this, name);
    const hasReceivers = !/import|re-export/.test(name.use) && this.program.language(name.scope).implicitReceivers;
    if (form === "bare") return hasReceivers && !isType(name) ? lookUpBare(this, name) : this.scopes.lookUp(name);
    if (form === "label") return [named(name.text)];
    const receivers = receiver && form !== "opaque" ? this.evaluate(receiver) : UNKNOWN_VALUE;
    if (form === "argument") return receivers.flatMap((callee) => namedParameter(this, callee, name));
    if (hasReceivers) return memberOfAll(this, receivers, name, (each) => lookUpMember(this, each, name));
    const isMap = (value: Value) =>
      underlying(this, value).some((each) => each.kind === "external" && isContainer(each, this.language.library));
    return form === "key" && receivers.some(isMap) ? this.scopes.lookUp(name) : memberOfAll(this, receivers, name);
  }

  #evaluate(expression: Expression, bindings?: Bindings): Value[] {
    const of = (inner: Expression) => this.evaluate(inner, bindings);
    switch (expression.kind) {
      case "unknown":
        return expression.isAddedLater ? [UNSEEN] : UNKNOWN_VALUE;
      case "name": {
        const found = this.referents(expression);
        return this.#valuesOf([...found, ...replacements(this, found, expression)], expression);
      }
      case "either":
        return expression.of.flatMap(of);
      case "builtin":
        return [external(expression.name, ...(expression.arguments ?? []).map(of))];
      case "declared":
        return this.#valuesOf([{ ...expression, bindings }]);
      case "instance": {
        const made = this.#instancesOf(expression.of, (expression.arguments ?? []).map(of), bindings);
        return expression.isConstructed ? made.flatMap((each) => constructed(this, each)) : made;
      }
      case "self":
        return this.#self(expression.of, expression.isSuper, bindings);
      case "module":
        return this.scopes.module(expression.from, expression.specifier);
      case "scope":
        return [{ kind: "module", paths: [], scope: expression.scope }];
      case "namespace":
        return [named(expression.name)];
      case "member":
        return this.#valuesOf(memberOfAll(this, of(expression.of), { text: expression.name, scope: this.#home }));
      case "element":
        return storedUnder(this, expression.key) ?? elementsIn(this, of(expression.of), expression.by);
      case "unwrapped":
        return of(expression.of).flatMap((each) => unwrap(each, this.language.library, expression.isCell));
      case "call":
        return of(expression.callee).flatMap((callee) => resultOf(this, callee, expression));
      case "parameter":
        return of(expression.of).flatMap((callee) => parameterOf(this, callee, expression));
      case "first":
        return expression.of.map(of).find(({ length }) => length > 0) ?? UNKNOWN_VALUE;
      case "receiver":
        return of(expression.of).flatMap((type) => receiverOf(this, type));
      case "standard":
        return of(
          this.referents(expression.name).some(({ kind }) => kind === "declared") ? expression.own : expression.usual,
        );
    }
  }

  /** `use` is the name through which they are read. */
  #valuesOf(referents: Referent[], use?: Name): Value[] {
    // A declared type speaks for all the places that assign to a member, and a typed overload for the body after it.
    const typed = referents.flatMap((each) =>
      each.kind === "declared" && each.declaration.type ? each.declaration : [],
    );
    const isSpokenFor = ({ declaration: own }: Declared) =>
      !own.type &&
      (own.kind === "variable"
        ? typed.length > 0 && isMember(own)
        : own.kind === "function" && this.language.infersParameters && typed.some(({ scope }) => scope === own.scope));
    return referents.flatMap((each): Value[] => {
      if (each.kind === "declared") return isSpokenFor(each) ? [] : this.#valueOf(each, use);
      if (each.kind === "external" && use && !use.arguments && mayBeGivenOurs(this, each, use)) return UNKNOWN_VALUE;
      // A library's field may hold anything that the library was given.
      const isField = each.kind === "external" && each.receiver && !use?.arguments;
      return isField ? resultOf(this, each, { arguments: [] }) : [each];
    });
  }

  #valueOf({ declaration, bindings, receiver, isRespelled }: Declared, use?: Name): Value[] {
    const { kind, type, value, body } = declaration;
    if (isRespelled && use?.arguments) return [{ kind: "function", declaration, bindings, receiver }];
    if (kind === "function") {
      const own: Value = { kind: "function", declaration, bindings, receiver };
      return has(declaration, "getter") || isRespelled ? resultOf(this, own, { arguments: [] }) : [own];
    }
    if (kind === "type") return [{ kind: has(declaration, "literal") ? "instance" : "type", type: declaration }];
    if (value) {
      return this.evaluate(value).flatMap((each) => {
        const whole = this.scopes.exportedValue(each);
        return whole ? this.evaluate(whole) : each;
      });
    }
    if (kind === "module") return body ? [{ kind: "module", paths: [], scope: body }] : UNKNOWN_VALUE;
    const assignments = reaching(declaration, use);
    // `any` says nothing, so such a variable is read as one without a type that may hold more.
    const isAny = type?.kind === "unknown" && this.language.infersParameters && !isMember(declaration);
    if (type && !isAny && !assignments[0]?.isNarrowing) {
      // Where nothing enforces an annotation, `cart = Cart(cart)` gives a variable another type.
      const annotated = this.evaluate(type, bindings);
      const mayChange = this.language.ignoresAnnotations && annotated.every(({ kind }) => kind === "external");
      const assigned = mayChange ? assignments.flatMap((each) => this.evaluate(each.value)) : [];
      const own = assigned.filter(({ kind }) => kind === "instance");
      return own.length > 0 && own.length === assigned.length ? own : [...annotated, ...own];
    }
    const macro = has(declaration, "parameter") ? declaration.scope.owner : undefined;
    if (macro && has(macro, "macro"))
      return this.program.argumentsFor(declaration, macro).flatMap((each) => this.evaluate(each));
    const provider = has(declaration, "parameter") ? this.program.provider(declaration) : undefined;
    if (assignments.length === 0) return UNKNOWN_VALUE;
    const further = assignedElsewhere(this, declaration, use, this.referents).flatMap((each) => this.evaluate(each));
    const values = assignments.flatMap((each) => {
      const isArgument = has(declaration, "parameter") && each === declaration.assignments?.[0];
      if (!isArgument || !provider) {
        const given = this.evaluate(each.value);
        return isArgument && this.language.infersParameters && isUnknown(given) ? this.#passedFor(declaration) : given;
      }
      const provided = resultOf(this, { kind: "function", declaration: provider }, { arguments: [] });
      return has(provider, "generator") ? elementsIn(this, provided, "loop") : provided;
    });
    return [...values, ...further, ...(isAny ? [UNSEEN] : [])];
  }

  #instancesOf(type: Expression, typeArguments: Value[][], bindings: Bindings | undefined): Value[] {
    const [first] = type.kind === "name" ? this.referents(type) : [];
    if (first?.kind === "declared" && first.declaration.kind === "type parameter") {
      const bounds = first.declaration.bases ?? [];
      return (
        bindings?.get(first.declaration) ??
        (bounds.length > 0 ? bounds.flatMap((each) => this.evaluate(each)) : UNKNOWN_VALUE)
      );
    }
    const all = this.evaluate(type);
    // A type and a value may share a name.
    const types = all.some(({ kind }) => kind === "type") ? all.filter(({ kind }) => kind === "type") : all;
    return types.flatMap((each): Value[] => {
      if (each.kind === "external")
        return each.path ? instantiate(each, typeArguments, this.language.library) : UNKNOWN_VALUE;
      if (each.kind === "function") return [{ kind: "instance", type: each.declaration }];
      return each.kind === "type" ? instanceOf(this, each.type, typeArguments) : UNKNOWN_VALUE;
    });
  }

  #self(type: Declaration, isSuper: boolean | undefined, bindings: Bindings | undefined): Value[] {
    if (type.kind === "extension" && type.memberOf) return this.evaluate(type.memberOf, bindings);
    if (!isSuper) return [{ kind: "instance", type, bindings }];
    // A type with the same supertypes and no members of its own.
    return [
      { kind: "instance", type: { kind: "type", name: "", offset: type.offset, scope: type.scope, bases: type.bases } },
    ];
  }
}

function distinct(values: Value[]): Value[] {
  const identity = (value: Value) =>
    value.kind === "instance" && !value.bindings
      ? value.type
      : value.kind === "external" && value.arguments.length === 0 && !value.receiver
        ? `${value.name} ${value.path}`
        : value;
  // A type that many files reopen is one value.
  const keyOf = (value: Value) =>
    "type" in value && value.type.namespace ? `${value.kind} in ${value.type.namespace}` : identity(value);
  const all = [...new Map(values.map((value) => [keyOf(value), value])).values()];
  return all.length > MAX_VALUES ? UNKNOWN_VALUE : all;
}
