// The uses that the words of a unit make. A name is resolved only while it may still mean something unused, and one
// that cannot be resolved counts for all that it might mean. So does a word in a string, a template or a config file.
import type { Language } from "../../languages/language.js";
import { canName } from "../../languages/languages.js";
import { type Declaration, type FileModel, has, isMember, type Name } from "../../languages/model/model.js";
import { isOutside, type Place } from "../../project/source-file.js";
import { isGuessedForeign, OF_SEVERAL_WORDS } from "../../references/unnamed/guesses.js";
import { type Range, textReaches } from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { placeOf } from "../../resolvers/resolver.js";
import { namesAt, namesBetween, spanAt } from "../../resolvers/syntax/models.js";
import { canReach } from "../../resolvers/syntax/scopes.js";
import { looseKey, type Source, type Unit, type Units } from "./units.js";
import { DOUBTS, type Sink } from "./use.js";

const WORD = /[\p{ID_Continue}$]+(?:-[\p{ID_Continue}$]+)*/gu;
/** `order-line`, `author__name` and `$store` hold further names. */
const JOINT = /-|(?<=[^_])__(?=[^_])|\$/;

const IMPORTED = /\b(?:from|import|require) ?\(?$/;
const PROSE =
  /^["'`]\p{Lu}\p{Ll}+ |(?:^|\s)(?:the|an?|is|are|was|to|of|in|for|not|no|by|use|see|with|and|or|should|when|failed)\s/u;

export class NameUses {
  readonly #analysis: Analysis;
  readonly #units: Units;

  constructor(analysis: Analysis, units: Units) {
    this.#analysis = analysis;
    this.#units = units;
  }

  /** The words of a range that may mean a unit which is still wanted, or which has such a member. */
  *words({ text }: Source, { start, end }: Range, sink: Sink): Generator<{ word: string; offset: number }> {
    for (const { 0: whole, index } of text.slice(start, end).matchAll(WORD)) {
      for (const word of JOINT.test(whole) ? [whole, ...whole.split(JOINT)] : [whole]) {
        if (this.#units.called(word).some((unit) => sink.wants(unit) || unit.members.some(sink.wants)))
          yield { word, offset: start + index + whole.indexOf(word) };
      }
    }
  }

  async inRange(source: Source, model: FileModel | undefined, range: Range, sink: Sink): Promise<void> {
    for (const name of namesBetween(model, range.start, range.end)) {
      if (name.declaration?.kind === "alias" && !source.model) await this.behindAlias(name.declaration, sink);
      else if (this.#units.called(name.text).some(sink.wants)) await this.#ofName(source, name, sink);
    }
    for (const { word, offset } of this.words(source, range, sink)) {
      // After a syntax error, only the names of the definitions themselves and of imports are what they seem.
      const isSure = (name: Name) =>
        !model?.hasErrors ||
        name.use === "import" ||
        this.#units.at({ path: source.path, offset })?.site?.offset === offset;
      const isRead = (name: Name) => name.text === word && name.form !== "opaque" && isSure(name);
      if (namesAt(model, offset).some(isRead)) continue;
      const kind = model ? kindOfText(source, model, offset, word) : "template";
      const isPart = source.text[offset - 1] === "-" || source.text[offset + word.length] === "-";
      // Only in code can a hyphen be a minus.
      if (kind && !(isPart && (kind === "string" || source.role === "config")))
        this.#ofWord({ path: source.path, offset }, word, kind, sink);
    }
  }

  /** A use of an alias is one of what it stands for. */
  async behindAlias(alias: Declaration, sink: Sink): Promise<void> {
    const { syntax } = this.#analysis;
    const origins = await syntax.origins(alias);
    for (const origin of origins) this.#add(placeOf(origin), sink);
    const { value, scope } = alias;
    const source = this.#units.files.get(scope.path)?.source;
    if (value?.kind === "name" && source) await this.#resolve(source, value, sink);
    // A module without a default export may be given whole in its place.
    const modules = value?.kind === "member" && origins.length === 0 ? await syntax.evaluate(value.of, scope) : [];
    for (const path of modules.flatMap((each) => (each.kind === "module" ? each.paths : []))) {
      const unit = this.#units.files.get(path);
      if (unit) sink.add({ unit, opens: true });
    }
  }

  async #ofName(source: Source, name: Name, sink: Sink): Promise<void> {
    const { declaration, form, use, offset } = name;
    if (!declaration || has(declaration, "implied")) {
      // A component takes the place of what its script exports, and a list of quoted exports says what is meant to stay.
      const isImport =
        source.model && (use === "import" || (use === "re-export" && !source.isComponent && !name.isQuoted));
      if (form !== "label" && !isImport) await this.#resolve(source, name, sink);
      return;
    }
    // Where types are structural, an interface asks every type for its members, whether or not anything calls them.
    const { owner } = declaration.scope;
    const isAsked = isMember(declaration) && (has(owner, "interface") || (!owner?.name && !has(owner, "literal")));
    if (!isAsked || !source.language?.structuralTyping) return;
    for (const unit of this.#units.called(name.text)) {
      if (unit.owner && unit.names.includes(name.text) && unit.source.language === source.language)
        sink.add({ unit, doubt: DOUBTS.interface, place: { path: source.path, offset }, isConditional: true });
    }
  }

  async #resolve(source: Source, name: Name, sink: Sink): Promise<void> {
    const { syntax } = this.#analysis;
    const resolution = await syntax.resolve(name);
    const { declarations, isOpen } = resolution;
    for (const place of declarations) this.#add(place, sink);
    const isSettled = declarations.length > 0 && !isOpen && !name.declaration && !name.isDoubtful;
    if (isSettled && !(await isGuessedForeign(syntax, name, resolution))) return;
    const place = { path: source.path, offset: name.offset };
    for (const unit of this.#units.called(name.text).filter(sink.wants)) {
      if (!(await this.#mayMean(name, unit))) continue;
      const { declaration } = unit;
      const extendsOther =
        declaration?.receiver || (has(declaration, "static") && has(declaration?.parameters?.[0], "receiver"));
      const isConditional = unit.owner !== undefined && name.form !== "bare" && !extendsOther;
      sink.add({ unit, doubt: DOUBTS.unresolved, place, isConditional });
    }
  }

  async #mayMean(name: Name, unit: Unit): Promise<boolean> {
    const { declaration, source } = unit;
    const { text, form, scope, offset } = name;
    const { language } = source;
    if (!unit.names.includes(text))
      return (
        form === "bare" &&
        unit.innerNames.includes(text) &&
        (unit.kind === "file" || !language?.liveness?.hasModuleValues)
      );
    if (!declaration || !language) return true;
    if (!canReach(declaration, scope) && !(has(declaration, "default export") && form === "member")) return false;
    if (form === "argument" && !language.gainsMembers) return false;
    // Only a foreign function interface leads to another language, and a common word says little there.
    if (!canName(scope.path, language) && !name.framework) return OF_SEVERAL_WORDS.test(text);
    if (form !== "member" || isMember(declaration) || unit.kind === "alias") return true;
    const sighting = { path: scope.path, offset, name };
    const assessment = await language.assess?.(declaration, sighting, this.#analysis.snapshot);
    return assessment === undefined || assessment === "high";
  }

  #ofWord(place: Place, word: string, kind: "string" | "template", sink: Sink): void {
    // Whoever is given the full name of a type makes an instance of it, and may call any of its methods.
    const isQualified = /\w(?:[.:]|::|\\+)$/.test(
      this.#analysis.snapshot.text(place.path).slice(Math.max(0, place.offset - 4), place.offset),
    );
    for (const unit of this.#units.called(word)) {
      const spells = (name: string) =>
        name.replace(/[?!]$|^#/, "") === word || (OF_SEVERAL_WORDS.test(name) && looseKey(name) === looseKey(word));
      const isNamed =
        unit.names.some(spells) || (kind === "template" && unit.kind === "file" && unit.innerNames.some(spells));
      const isHere = kind === "template" && unit.source.path === place.path;
      const isCode = kind === "template" && unit.source.language && canName(place.path, unit.source.language);

      const isInReach = isHere || (isCode && unit.declaration?.reach !== "file") || isNameable(unit, kind);
      if (isNamed && isInReach)
        sink.add({
          unit,
          doubt: DOUBTS.text,
          place,
          isConditional: unit.owner !== undefined,
          opens: isQualified && !isCode && unit.members.length > 0,
        });
    }
  }

  #add(place: Place, sink: Sink): void {
    const unit = isOutside(place) ? undefined : this.#units.at(place);
    if (unit?.source.model) sink.add({ unit });
  }
}

/** Whether a string in code, or else a template or a config file, can lead to a unit by its name. */
export function isNameable({ kind, declaration, source, site }: Unit, from: "string" | "template"): boolean {
  if (site) return textReaches(site, source.language as Language, source.entry, from);
  return (
    from === "template" && (kind === "file" || (declaration?.isExportOnly === true && declaration.name !== "default"))
  );
}

/** What a word that is no name may be. It is `undefined` in a comment, and in a sentence in a string. */
function kindOfText(source: Source, model: FileModel, offset: number, word: string): "string" | "template" | undefined {
  const { text, path, language } = source;
  const span = spanAt(model, offset);
  if (!span || span.kind === "opaque") return "template";
  if (span.kind === "keyword") return undefined;
  // The text around the code of a template may hold scripts of its own.
  if (!language || language.embedded?.some(({ files }) => files.test(path))) return "string";
  const content = text.slice(Math.max(span.start, offset - 300), Math.min(span.end, offset + 300));
  if (span.kind === "comment") return language.liveness?.directives?.test(content) ? "template" : undefined;
  if (IMPORTED.test(text.slice(Math.max(0, span.start - 10), span.start))) return undefined;
  if (source.isComponent || content.includes("{{")) return "template";
  const isCode = /[<{]/.test(content) || text[offset - 1] === "." || text[offset + word.length] === "(";
  return isCode || !PROSE.test(content) ? "string" : undefined;
}
