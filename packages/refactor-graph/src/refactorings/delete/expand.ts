// All that a deletion touches or that stands in its way: every occurrence of the symbol is a part of it, an import that
// can go with it, a use, a doubt, or a mere mention.
import { roleOf } from "@neurospec/core-index/syntax";
import { languageOf } from "../../languages/languages.js";
import type { Entry } from "../../languages/liveness.js";
import { has, isLocal, isMember } from "../../languages/model/model.js";
import { isOutside, type Place } from "../../project/source-file.js";
import { locate } from "../../references/locations.js";
import type { Occurrence } from "../../references/occurrence.js";
import { type Target, targetFor } from "../../references/target.js";
import { isGuessedForeign } from "../../references/unnamed/guesses.js";
import { Layouts } from "../../references/unnamed/layout.js";
import { type PlacedSite, textReaches } from "../../references/unnamed/sites.js";
import { listUnverified, type Unverified } from "../../references/unverified.js";
import { findUses, type Use } from "../../references/uses.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { blindLookups, doubtsAbout } from "./doubts.js";
import { statementsIn } from "./lists.js";
import { isInside, parse, partsOf } from "./parts.js";

export interface Extent {
  target: Target;
  /** The target's own comes first. There are none for a whole file, and for what cannot be deleted. */
  parts: PlacedSite[];
  /** Its imports and re-exports. */
  imports: Place[];
  uses: Use[];
  unverified: Unverified[];
  /** Whether one of those may be a use for all that a compiler could tell. */
  isInDoubt: boolean;
  mentions: Place[];
  isPublished: boolean;
}

export async function expand(analysis: Analysis, target: Target): Promise<Extent> {
  const { snapshot, syntax } = analysis;
  const { language, declaration } = target;
  const isFile = has(declaration, "named by file");
  const parts = isFile ? [] : await partsOf(analysis, target);
  const gone = isFile ? [{ path: target.path, start: 0, end: Infinity }] : parts;
  const layout = new Layouts(snapshot).of(language);
  const entryOf = (path: string) =>
    languageOf(path) === language ? language.liveness?.entryOf(path, layout) : undefined;
  const { server } = await analysis.resolverFor(language);
  const extent: Extent = {
    target,
    parts,
    imports: [],
    uses: [],
    unverified: [],
    isInDoubt: false,
    mentions: [],
    isPublished: false,
  };
  const doubt = (place: Place, reason: string) => {
    extent.unverified.push({ ...locate(snapshot, place), reason, likely: true });
    extent.isInDoubt = true;
  };

  for (const symbol of [target, ...(await freestandingParts(analysis, parts))]) {
    const { uses, references } = await findUses(analysis, symbol, false);
    for (const use of uses.filter((each) => !isInside(gone, each))) {
      if (await canBeCut(analysis, use)) extent.imports.push(use);
      else if (use.kind !== "doc") extent.uses.push(use);
      else if ((await syntax.namesAt(use)).length > 0) doubt(use, "in a doc comment, whose examples may be run");
      else extent.mentions.push(use);
    }
    for (const each of references) {
      // A doubt about the declaration itself, as that it overrides a library's member, stands inside it.
      const isAround = (one: Occurrence) =>
        !isInside(gone, one) || parts.some(({ path, offset }) => path === one.path && offset === one.offset);
      const occurrences = each.occurrences.filter(isAround);
      const listed = await listUnverified(analysis, { ...each, occurrences });
      extent.unverified.push(...listed);
      extent.isInDoubt ||=
        server && !server.guesses
          ? listed.some(({ likely }) => likely)
          : occurrences.some((one) => one.doubt && one.doubt.risk !== "low");
      for (const one of occurrences.filter(({ verdict }) => verdict === "text" || verdict === "other")) {
        const reason = parts[0] && (await doubtAboutOther(analysis, one, parts[0], target, entryOf(target.path)));
        if (reason) doubt(one, reason);
        else if (one.verdict === "text") extent.mentions.push(one);
      }
    }
  }
  for (const part of parts)
    for (const reason of await doubtsAbout(analysis, part, language, layout)) doubt(part, reason);
  const offering = [target.path, ...extent.imports.map(({ path }) => path)];
  for (const place of parts[0] ? await blindLookups(analysis, parts[0], language, offering) : [])
    doubt(place, "may look it up by a computed name");
  const isPublic = parts[0] && !parts[0].owner && language.liveness?.visibility(parts[0]) === "public";
  extent.isPublished = !!isPublic && offering.some((path) => entryOf(path) === "published");
  return extent;
}

/** What a type declares that can be used without its name: the constants of an enum in C, and extension methods. */
async function freestandingParts(analysis: Analysis, parts: PlacedSite[]): Promise<Target[]> {
  const found: Target[] = [];
  for (const part of parts.filter(({ declaration }) => declaration.kind === "type")) {
    for (const each of (await analysis.syntax.model(part.path))?.declarations ?? []) {
      const isExtension = each.receiver || (has(each, "static") && has(each.parameters?.[0], "receiver"));
      const isFree =
        isExtension || (!isMember(each) && !isLocal(each) && each.kind !== "alias" && each.kind !== "type parameter");
      if (
        isFree &&
        each.name !== "" &&
        each.offset !== part.declaration.offset &&
        isInside([part], { path: part.path, offset: each.offset })
      )
        found.push(await targetFor(analysis, each));
    }
  }
  return found;
}

/** Whether a use is only an item of an import or an export. One that goes on to a member, as `Kind::*` does, is more. */
async function canBeCut(analysis: Analysis, { kind, path, offset }: Use): Promise<boolean> {
  const parsed = await parse(analysis, path);
  if (!parsed) return false;
  const { code, model, language } = parsed;
  const isPassedOn =
    kind === "import" ||
    kind === "re-export" ||
    model.declarations.some(
      ({ isExportOnly, value }) => isExportOnly && value?.kind === "name" && value.offset === offset,
    );
  if (!isPassedOn || /^[\w$]+(?:\.|::|\\)/.test(code.slice(offset, offset + 200))) return false;
  return statementsIn(code, language.liveness?.removal).some(({ list }) => list.start <= offset && offset < list.end);
}

/** A rename may leave a string alone, and shows it. After a deletion nothing would show that it has lost its meaning. */
async function doubtAboutOther(
  { snapshot, syntax }: Analysis,
  { path, span, names, resolution, verdict, region }: Occurrence,
  site: PlacedSite,
  { language }: Target,
  entry: Entry | undefined,
): Promise<string | undefined> {
  const [name] = names;
  if (verdict === "other") {
    if (region === "code" && (await syntax.model(path))?.hasErrors && !resolution?.declarations.some(isOutside))
      return "in a file that could not be parsed in full";
    const isGuess =
      name &&
      resolution &&
      isMember(site.declaration) &&
      region === "code" &&
      (await isGuessedForeign(syntax, name, resolution));
    return isGuess && resolution.declarations.every((each) => each.path === "/") ? "the type is unknown" : undefined;
  }
  if (!languageOf(path))
    return !/^(?:docs|changelog)$/.test(roleOf(path)) && textReaches(site, language, entry, "template")
      ? "named in a template or a config file"
      : undefined;
  const isName = span?.kind === "string" && !/[\s/]/.test(snapshot.text(path).slice(span.start, span.end));
  return isName && textReaches(site, language, entry, "string") ? "a string that may lead to it" : undefined;
}
