// Why a definition may be needed though nothing names it.
import type { Language } from "../../languages/language.js";
import { type Layout, WANTED } from "../../languages/liveness.js";
import { has, isLocal, isMember, type Name } from "../../languages/model/model.js";
import { importersOf } from "../../project/import-reach.js";
import { isOutside, type Place } from "../../project/source-file.js";
import { activeDecorators, conventionalUseOf, type PlacedSite } from "../../references/unnamed/sites.js";
import { modulesHandedOn } from "../../references/unnamed/whole-modules.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { namesBetween } from "../../resolvers/syntax/models.js";
import { isInside, parse } from "./parts.js";

/** What a decorator may call and still keep no hold on its function. */
const HARMLESS =
  /^(?:wraps|update_wrapper|apply|call|bind|print|log|debug|info|warn(?:ing)?|error|time|now|perf_counter|str|String)$/;

export async function doubtsAbout(
  analysis: Analysis,
  site: PlacedSite,
  language: Language,
  layout: Layout,
): Promise<string[]> {
  const { definition, declaration, path, owner } = site;
  const reasons: string[] = [];
  for (const decorator of activeDecorators(site, language)) {
    if (!(await onlyWraps(analysis, site, decorator))) reasons.push(`${decorator} may hand it to a framework`);
  }
  const isPublic = language.liveness?.visibility(site) !== "private";
  const [handsOn] = owner && isPublic ? activeDecorators(owner, language, "members") : [];
  if (owner && handsOn && !(await onlyWraps(analysis, owner, handsOn)))
    reasons.push(`${handsOn} may hand its type to a framework`);
  const convention = conventionalUseOf(site, language, layout);
  if (convention && convention !== WANTED) reasons.push(`it ${convention}`);
  const entry = language.liveness?.entryOf(path, layout);
  const isRead = entry === "loaded" || entry === "tool" || (entry === "taken" && has(declaration, "default export"));
  if (isRead && !isMember(declaration) && (isPublic || has(declaration, "default export")))
    reasons.push("a framework or a tool reads the names of this file");
  if (definition.kind === "variant") reasons.push("a value that is stored or counted may mean it");
  const signs = [language.serialisation, language.serialisable];
  if (definition.kind === "field" && !has(declaration, "static") && signs.some((sign) => sign?.test(layout.text(path))))
    reasons.push("it may be read by a serialiser");
  return reasons;
}

/** The places that may reach it without its name: a look-up in its own type, or a module in `offering` that is handed on whole. */
export async function blindLookups(
  { snapshot, syntax }: Analysis,
  site: PlacedSite,
  { liveness }: Language,
  offering: string[],
): Promise<Place[]> {
  const { owner, path } = site;
  if (owner) {
    const matches = liveness?.reflection ? [...owner.text.matchAll(liveness.reflection)] : [];
    // One with a fixed start is among the language's own hazards.
    const isOpen = ({ index, 0: whole }: RegExpExecArray) =>
      !/^\s*f?["'`:]/.test(owner.text.slice(index + whole.length));
    const own = matches.filter((match) => /^(?:this|self)$/.test(match.slice(1).find(Boolean) ?? "") && isOpen(match));
    return own.map(({ index }) => ({ path, offset: owner.start + index })).filter((place) => !isInside([site], place));
  }
  if (!liveness?.hasModuleValues || liveness.visibility(site) === "private") return [];
  const paths = snapshot.files.map((file) => file.path);
  const passers = new Set(await importersOf(snapshot, offering, paths, ({ reexport }) => reexport));
  const takers = await snapshot.withImports((importsOf) =>
    paths.filter((each) => importsOf(each).some(({ files }) => files.some((file) => passers.has(file)))),
  );
  const found = await snapshot.map(takers, async (taker) => {
    const { names = [], declarations = [] } = (await syntax.model(taker)) ?? {};
    const aliases = new Set(declarations.filter(({ kind }) => kind === "alias").map(({ name }) => name));
    const places: Place[] = [];
    for (const name of names.filter(({ text, use }) => use !== "call" && aliases.has(text))) {
      const modules = await modulesHandedOn(syntax, name, snapshot.text(taker));
      if (modules.some((each) => passers.has(each))) places.push({ path: taker, offset: name.offset });
    }
    return places;
  });
  return found.flat();
}

/** Whether a decorator is a function of the project that stores nothing, and calls little but what it is given. */
async function onlyWraps(analysis: Analysis, { path, start, offset }: PlacedSite, decorator: string): Promise<boolean> {
  const { syntax } = analysis;
  const word = /[\w$]+(?=\]*$)/.exec(decorator)?.[0];
  const name = namesBetween(await syntax.model(path), start, offset).find(({ text }) => text === word);
  const [place, other] = name ? (await syntax.resolve(name)).declarations : [];
  const parsed = place && !other && !isOutside(place) ? await parse(analysis, place.path) : undefined;
  const site = parsed?.sites.find(({ declaration }) => declaration.offset === place?.offset);
  if (!parsed || site?.definition.kind !== "function") return false;
  const isOwn = async (called: Name) => {
    const [found] = called.form === "bare" ? (await syntax.resolve(called)).declarations : [];
    const declaration = found && !isOutside(found) ? await syntax.declarationAt(found) : undefined;
    return HARMLESS.test(called.text) || (declaration !== undefined && isLocal(declaration));
  };
  const names = namesBetween(parsed.model, site.offset, site.end);
  const calls = await Promise.all(names.filter(({ use }) => use === "call").map(isOwn));
  const stores = /\w\[[^\]]*\]\s*=[^=>]/.test(parsed.code.slice(site.start, site.end));
  return !stores && calls.every(Boolean) && !names.some(({ assigned, text }) => assigned && text !== "value");
}
