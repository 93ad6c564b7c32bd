// The uses that come through a type's place among others: overrides, a library's supertypes, objects that are handed to
// a library, and look-ups by a computed name. They are costly to find, and are asked about only for what is left over.
import type { Language } from "../../languages/language.js";
import { type Declaration, type Expression, has, type Scope } from "../../languages/model/model.js";
import type { Place } from "../../project/source-file.js";
import type { Layouts } from "../../references/unnamed/layout.js";
import type { Range } from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { placeOf } from "../../resolvers/resolver.js";
import { namesBetween } from "../../resolvers/syntax/models.js";
import type { Value } from "../../resolvers/syntax/values.js";
import { isNameable } from "./name-uses.js";
import { looseKey, typeOf, type Unit, type Units, visibilityOf } from "./units.js";
import { DOUBTS, type Sink } from "./use.js";

/** Functions that show, keep or test a value, and call none of its own methods. */
const ONLY_HOLDS =
  /^(?:log|\w*print\w*|debug|info|warn\w*|error\w*|push|append|add|set|stringify|dumps?|len|str|repr|isinstance|\w*attr|type|id|super|expect|assert\w*)$/i;
/** The fixed start or end of a name that is put together. */
const FRAGMENT =
  /(?<=["'`@:])([A-Za-z_]\w+)(?:["']\s*[+.]\s|["']\.\$|[$#]?\{|%s|\$\w)|(?:\}|%s|[+.]\s*["'])(\w{3,})[?!=]?["'`]/g;

interface Ancestry {
  own: Declaration[];
  library: string[];
}

export class Hierarchy {
  /** The places that look up a member of something unknown by a computed name. */
  readonly blindLookups: Place[] = [];
  readonly #analysis: Analysis;
  readonly #units: Units;
  readonly #layouts: Layouts;
  /** The types of which any member may be looked up, each with the place that does it. */
  readonly #reflected = new Map<Unit, Place>();
  readonly #handed = new Map<string, Promise<Set<Declaration>>>();
  readonly #ancestries = new Map<Declaration, Promise<Ancestry>>();
  readonly #ties = new Map<Unit, Promise<Unit[]>>();

  constructor(analysis: Analysis, units: Units, layouts: Layouts) {
    this.#analysis = analysis;
    this.#units = units;
    this.#layouts = layouts;
  }

  /** The units that stay or go with this one: its prototypes and other parts, what it overrides, and what overrides it. */
  tiesOf(unit: Unit): Promise<Unit[]> {
    const find = async () => {
      const { syntax } = this.#analysis;
      const declaration = unit.declaration as Declaration;
      const twins = (await syntax.twins(declaration)).filter(({ kind }) => kind !== "alias").map(placeOf);
      const places = [...twins, ...(await syntax.relatives(placeOf(declaration)))];
      return places.flatMap((place) => this.#units.at(place) ?? []).filter((each) => each !== unit);
    };
    const ties = this.#ties.get(unit) ?? find();
    this.#ties.set(unit, ties);
    return ties;
  }

  /** The project's types that a value may have, with all above them. */
  async typesOf(values: Expression[], scope: Scope): Promise<Unit[]> {
    const types = (await Promise.all(values.map((each) => this.#analysis.syntax.evaluate(each, scope))))
      .flat()
      .flatMap(typesIn);
    const above = await Promise.all(types.map((type) => this.#ancestryOf(type)));
    return [...types, ...above.flatMap(({ own }) => own)]
      .flatMap((type) => this.#units.at(placeOf(type)) ?? [])
      .filter(({ site }) => site);
  }

  async doubtAboutType({ declaration, source: { language } }: Unit): Promise<string | undefined> {
    const { liveness, library } = language as Language;
    if (declaration?.kind !== "type" || !declaration.bases?.length || !liveness?.isScanned) return undefined;
    const { own, library: bases } = await this.#ancestryOf(declaration);
    const isFound =
      own.length > 0 && liveness.findsSubtypes && this.#layouts.of(language as Language).holds(liveness.findsSubtypes);
    return isFound || bases.some((base) => !library.supertypes?.[base] && !library.anything?.includes(base))
      ? DOUBTS.library
      : undefined;
  }

  /** For a member of a type that is used. */
  async doubtAboutMember(unit: Unit, isUsed: (unit: Unit) => boolean): Promise<string | undefined> {
    const { declaration, site, source } = unit;
    const [language, type] = [source.language as Language, typeOf(unit)];
    if (!declaration || !site) return undefined;
    const { own = [], library = [] } = type?.declaration ? await this.#ancestryOf(type.declaration) : {};
    const types = [type, ...own.map((each) => this.#units.at(placeOf(each)))];
    if (types.some((each) => each && this.#reflected.has(each))) return DOUBTS.computed;
    if (visibilityOf(unit) === "private" || declaration.kind === "type") return undefined;

    if (has(declaration, "override") || /\boverride\b/i.test(site.header))
      return (await this.tiesOf(unit)).length === 0 || library.length > 0 ? DOUBTS.library : undefined;
    if (language.liveness?.requiresOverride) return undefined;
    const bases = [...library, ...(await this.#analysis.syntax.lineage(declaration)).libraryTypes];
    const { supertypes, members, anything } = language.library;
    if (bases.some((base) => !anything?.includes(base) && (supertypes?.[base]?.includes(declaration.name) ?? true)))
      return DOUBTS.library;
    if (!language.liveness?.isDuckTyped || visibilityOf(unit) !== "public") return undefined;

    const namesakes = this.#units
      .called(declaration.name)
      .filter((each) => each.owner && each.names[0] === declaration.name);
    // Whatever takes a mixin in may override its members, or be overridden by them.
    const isMixedIn = (each: Unit) => language.gainsMembers && has(typeOf(each)?.declaration, "mixin");
    if (namesakes.some((each) => isUsed(each) && (isMixedIn(each) || isMixedIn(unit)))) return DOUBTS.interface;
    if (members?.has(declaration.name) || !type) return DOUBTS.library;
    // If the project calls none of an object's methods, and has no other of this name, it is made for someone else.
    const siblings = type.members.flatMap((each) => (each.kind === "block" ? each.members : each));
    const isCalled = [...siblings.filter((each) => visibilityOf(each) === "public"), ...namesakes].some(isUsed);
    return (!isCalled && !has(declaration, "static")) || (await this.#isHandedToLibrary(type))
      ? DOUBTS.library
      : undefined;
  }

  /** Notes the look-ups by a computed name in a range of a unit. */
  async lookupsIn(unit: Unit, { start, end }: Range, sink: Sink): Promise<void> {
    const { path, text, language, model } = unit.source;
    const pattern = language?.liveness?.reflection;
    for (const match of pattern && model ? text.slice(start, end).matchAll(pattern) : []) {
      const place = { path, offset: start + match.index };
      // The name may have been put together a few lines earlier.
      const around = text.slice(Math.max(start, place.offset - 400), Math.min(end, place.offset + 160));
      const fragments = Array.from(around.matchAll(FRAGMENT), ([, first = "", last = ""]) => [
        looseKey(first),
        looseKey(last),
      ]);
      for (const each of fragments.length > 0 ? this.#units.parts.filter(sink.wants) : []) {
        const key = looseKey(each.names[0] ?? "");
        const isBuilt = fragments.some(([first = "", last = ""]) => key.startsWith(first) && key.endsWith(last));
        if (
          isBuilt &&
          each.source.language === language &&
          (isNameable(each, "template") || each.source === unit.source)
        )
          sink.add({
            unit: each,
            doubt: DOUBTS.computed,
            place,
            isConditional: each.owner !== undefined,
            opens: !each.owner,
          });
      }
      const isBuiltHere = new RegExp(FRAGMENT).test(
        text.slice(place.offset, place.offset + match[0].length + 60).split("\n")[0] ?? "",
      );
      if (!isBuiltHere) await this.#reflect(unit, place, match, sink);
    }
  }

  async #reflect(unit: Unit, place: Place, match: RegExpExecArray, sink: Sink): Promise<void> {
    const { model, language } = unit.source;
    const receiver = match.slice(1).find(Boolean);
    const name = namesBetween(model, place.offset, place.offset + match[0].length).find(
      ({ text }) => text === receiver,
    );
    if (language?.liveness?.ownModule?.test(match[0])) {
      for (const each of this.#units.files.get(place.path)?.children ?? [])
        sink.add({ unit: each, doubt: DOUBTS.computed, place });
      return;
    }
    // Without a receiver, or with one that is a keyword, it is the type around the place.
    const own =
      (name && !/^(?:this|self)$/.test(name.text)) || match[0].startsWith(".")
        ? undefined
        : (typeOf(unit) ?? unit).declaration;
    const value: Expression | undefined = own ? { kind: "declared", declaration: own } : name;
    const scope = (own ?? name)?.scope;
    const types = value && scope ? await this.typesOf([value], scope) : [];
    for (const type of types) this.#reflected.set(type, place);
    const values = name && types.length === 0 ? await this.#analysis.syntax.evaluate(name, name.scope) : [];
    if (types.length === 0 && values.every(({ kind }) => kind === "unknown")) this.blindLookups.push(place);
  }

  async #isHandedToLibrary({ declaration }: Unit): Promise<boolean> {
    const paths = (await this.#analysis.snapshot.filesWith(declaration?.name ?? "")).filter(
      (path) => this.#units.files.get(path)?.source.model,
    );
    for (const path of paths) {
      this.#handed.set(path, this.#handed.get(path) ?? this.#typesHandedIn(path));
      if ((await this.#handed.get(path))?.has(declaration as Declaration)) return true;
    }
    return false;
  }

  async #typesHandedIn(path: string): Promise<Set<Declaration>> {
    const { syntax } = this.#analysis;
    const types = new Set<Declaration>();
    const visit = async (expression: Expression, scope: Scope) => {
      for (const type of (await syntax.evaluate(expression, scope)).flatMap(typesIn)) {
        if (types.has(type)) continue;
        types.add(type);
        for (const above of (await this.#ancestryOf(type)).own) types.add(above);
        // An object of options hands on what it holds.
        const keys = has(type, "literal") ? [...(type.body?.declarations?.values() ?? [])].flat() : [];
        for (const { value } of keys.flatMap(({ assignments = [] }) => assignments)) await visit(value, scope);
      }
    };
    for (const name of this.#units.files.get(path)?.source.model?.names ?? []) {
      if (!name.arguments?.length || ONLY_HOLDS.test(name.text)) continue;
      const callees = await syntax.evaluate(name, name.scope);
      if (callees.some(({ kind }) => kind === "function" || kind === "type")) continue;
      for (const argument of name.arguments) await visit(argument, name.scope);
    }
    return types;
  }

  #ancestryOf(type: Declaration): Promise<Ancestry> {
    const climb = async () => {
      const [own, library] = [new Set([type]), [] as string[]];
      // A set also visits what is added while it is walked.
      for (const each of own) {
        const parts = each.name === "" ? [each] : await this.#analysis.syntax.twins(each);
        for (const base of parts.flatMap(({ bases = [], classBases = [] }) => [...bases, ...classBases])) {
          for (const value of await this.#analysis.syntax.evaluate(base, each.scope)) {
            if ("type" in value) own.add(value.type);
            else library.push(value.kind === "external" ? value.name : "");
          }
        }
      }
      return { own: [...own].slice(1), library };
    };
    const ancestry = this.#ancestries.get(type) ?? climb();
    this.#ancestries.set(type, ancestry);
    return ancestry;
  }
}

/** The project's types in a value, also inside a library's container. */
function typesIn(value: Value): Declaration[] {
  return "type" in value ? [value.type] : value.kind === "external" ? value.arguments.flat().flatMap(typesIn) : [];
}
