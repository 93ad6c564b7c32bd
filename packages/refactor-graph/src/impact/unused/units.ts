// Divides the project into units, each of which is used or unused as a whole: files, definitions, and the aliases that
// give something a second name. All text belongs to the innermost unit around it.
import type { FileRole } from "@neurospec/core-index/syntax";
import type { Framework } from "../../frameworks/framework.js";
import type { Language } from "../../languages/language.js";
import type { Entry } from "../../languages/liveness.js";
import { type Declaration, type FileModel, has } from "../../languages/model/model.js";
import { countBefore, keyOf, type Place, type SourceFile } from "../../project/source-file.js";
import { type PlacedSite, type Range, sitesOf } from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { placeOf } from "../../resolvers/resolver.js";

/** What is only a part of a type or a file. */
const PARTS = ["constructor", "parameter", "named by file"] as const;

export interface Source {
  path: string;
  text: string;
  role: FileRole;
  language?: Language;
  entry?: Entry;
  /** Set for a file whose definitions are judged. Any other only uses them. */
  model?: FileModel;
  /** The file as a whole is a definition, with a template. */
  isComponent?: boolean;
}

export interface Unit extends Range {
  /** A `block` adds to a type or holds tests, and is never listed. */
  kind: "file" | "definition" | "block" | "alias";
  source: Source;
  site?: PlacedSite;
  declaration?: Declaration;
  /** The unit whose text holds it. */
  parent?: Unit;
  /** The type that it is a member of, wherever that is written. */
  owner?: Unit;
  /** In the order of the text. */
  children: Unit[];
  members: Unit[];
  /** The words that can mean it. */
  names: string[];
  /** The names of its parts that are no units, such as the variants of an enum. */
  innerNames: string[];
}

/** Templates, configuration and other languages write one name in many cases. */
export function looseKey(word: string): string {
  return word.replace(/[-_$#@?!=]/g, "").toLowerCase();
}

export class Units {
  readonly files: Map<string, Unit> = new Map();
  /** Every unit that is not a file. */
  readonly parts: Unit[] = [];
  readonly #byKey = new Map<string, Unit[]>();
  readonly #aliases = new Map<string, Unit>();

  addFile(source: Source): Unit {
    const unit = unitOf("file", source, { start: 0, end: source.text.length });
    this.files.set(source.path, unit);
    return unit;
  }

  async divide({ snapshot }: Analysis, file: Unit, frameworks: Framework[]): Promise<void> {
    const { source } = file;
    const { model, language, path } = source;
    if (!model || !language) return;
    const outline = await snapshot.outline(path);
    const sites = sitesOf(snapshot.file(path) as SourceFile, outline, model);
    /** For each definition, the unit that its own definitions may be units of. */
    const holders: (Unit | undefined)[] = [];
    for (const [index, definition] of outline.entries()) {
      const [site, parent] = [sites[index], definition.parent === undefined ? file : holders[definition.parent]];
      const isNamespace = definition.kind === "module" && site?.declaration.kind !== "type";
      const isTests = isNamespace && language.testModules?.test(definition.name);
      // Definitions that share a statement are not told apart.
      const overlaps = (other?: PlacedSite) => other?.owner === site?.owner && other?.end === site?.end;
      const isUnit =
        site &&
        parent &&
        !overlaps(sites[index - 1]) &&
        !overlaps(sites[index + 1]) &&
        site.start >= (parent.children.at(-1)?.end ?? 0);
      if (!isUnit || !(isTests || (!isNamespace && standsAlone(site, language)))) {
        holders.push(isNamespace ? parent : undefined);
        if (!definition.local && site) this.at({ path, offset: site.offset })?.innerNames.push(site.declaration.name);
        continue;
      }
      const unit = unitOf(isTests || definition.kind === "impl" ? "block" : "definition", source, site);
      Object.assign(unit, { site, declaration: site.declaration, parent });
      if (unit.kind === "definition") unit.names = namesOf(site, language, frameworks);
      parent.children.push(unit);
      this.parts.push(unit);
      const hasMembers = /^(?:class|struct|enum|impl|module)$/.test(definition.kind) || has(site.declaration, "mixin");
      holders.push(hasMembers && !isTests && !has(site.declaration, "interface") ? unit : undefined);
    }
    for (const declaration of model.declarations) {
      if (has(declaration, "named by file")) {
        file.innerNames.push(declaration.name);
        source.isComponent = true;
      } else if (renames(declaration)) {
        const alias = { ...unitOf("alias", source, { start: 0, end: 0 }), declaration, parent: file };
        alias.names.push(declaration.name);
        this.#aliases.set(keyOf(placeOf(declaration)), alias);
        this.parts.push(alias);
      }
    }
  }

  /** Ties each member to its type, and each unit to its words. All files must have been divided. */
  async link({ snapshot, syntax }: Analysis): Promise<void> {
    await snapshot.map(this.parts, async (unit) => {
      const { memberOf, scope } = unit.declaration as Declaration;
      const [type] = memberOf ? await syntax.evaluate(memberOf, scope) : [];
      const declared = type && ("type" in type ? type.type : type.kind === "function" ? type.declaration : undefined);
      const owner = declared ? this.at(placeOf(declared)) : memberOf ? undefined : unit.parent;
      if (owner?.site && owner !== unit) unit.owner = owner;
      unit.owner?.members.push(unit);
    });
    for (const unit of [...this.files.values(), ...this.parts]) {
      for (const key of new Set([...unit.names, ...unit.innerNames].map(looseKey))) {
        const namesakes = this.#byKey.get(key) ?? [];
        this.#byKey.set(key, namesakes);
        namesakes.push(unit);
      }
    }
  }

  /** The units that a word may mean, in any case. */
  called(word: string): Unit[] {
    return this.#byKey.get(looseKey(word)) ?? [];
  }

  /** The innermost unit at a place. */
  at(place: Place): Unit | undefined {
    let unit = this.#aliases.get(keyOf(place)) ?? this.files.get(place.path);
    while (unit) {
      const child: Unit | undefined =
        unit.children[countBefore(unit.children, ({ start }) => start <= place.offset) - 1];
      if (!child || child.end <= place.offset) break;
      unit = child;
    }
    return unit;
  }
}

/** The text of a unit that is not that of its children. */
export function ownRanges({ start, end, children }: Unit): Range[] {
  return [...children, { start: end }].map((next, index) => ({
    start: children[index - 1]?.end ?? start,
    end: next.start,
  }));
}

/** The type that a member belongs to, past the block that adds it. */
export function typeOf({ owner }: Unit): Unit | undefined {
  return owner?.kind === "block" ? owner.owner : owner;
}

export function visibilityOf({ site, source, declaration }: Unit): "private" | "internal" | "public" {
  return (site && source.language?.liveness?.visibility(site)) ?? (declaration?.reach ? "private" : "public");
}

function unitOf(kind: Unit["kind"], source: Source, { start, end }: Range): Unit {
  return { kind, source, start, end, children: [], members: [], names: [], innerNames: [] };
}

/** Fields and variants are data, whose layout or order may matter. Only a private constant is known not to be. */
function standsAlone(site: PlacedSite, { liveness }: Language): boolean {
  const { definition, declaration } = site;
  if (definition.kind !== "impl" && looseKey(definition.name.replace(/.*[:.]/, "")) !== looseKey(declaration.name))
    return false;
  if (definition.local || definition.kind === "variant") return false;
  // The members of a literal or of a nameless class go wherever that does.
  if (
    definition.kind !== "function" &&
    declaration.scope.kind === "type" &&
    !declaration.scope.owner?.name &&
    !site.owner
  )
    return false;
  if (declaration.kind === "alias" || PARTS.some((trait) => has(declaration, trait))) return false;
  return definition.kind !== "field" || (has(declaration, "static") && liveness?.visibility(site) === "private");
}

/** An import under the same name is resolved through, and needs no unit. */
function renames({ kind, name, value }: Declaration): boolean {
  return kind === "alias" && !(value?.kind === "name" && value.text === name);
}

function namesOf({ definition, declaration }: PlacedSite, language: Language, frameworks: Framework[]): string[] {
  const ways = [
    ...(language.spellings ?? []).flatMap(({ of, foreign, files }) =>
      files || foreign?.isFor(declaration) === false ? [] : of,
    ),
    ...frameworks.flatMap((each) => (each.language === language && each.spellings?.(declaration)) || []),
  ];
  const others = [
    ...ways.flatMap((of) => of(declaration.name) ?? []),
    ...(language.liveness?.wordsFor?.(definition) ?? []),
  ];
  return [...new Set([declaration.name, ...others])];
}
