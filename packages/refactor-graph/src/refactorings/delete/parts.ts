// The texts that make up one symbol: its definition, its overloads and prototypes, and the blocks that add to a type.
import type { Language } from "../../languages/language.js";
import { languageOf } from "../../languages/languages.js";
import { type FileModel, has } from "../../languages/model/model.js";
import type { Place, SourceFile } from "../../project/source-file.js";
import type { Target } from "../../references/target.js";
import { codeIn, type PlacedSite, sitesOf } from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";

export interface Parsed {
  file: SourceFile;
  model: FileModel;
  language: Language;
  sites: PlacedSite[];
  /** The text, with its comments and strings blank. */
  code: string;
}

const parsed = new WeakMap<SourceFile, Parsed>();

export async function parse({ snapshot, syntax }: Analysis, path: string): Promise<Parsed | undefined> {
  const [file, model, language] = [snapshot.file(path), await syntax.model(path), languageOf(path)];
  if (!file || !model || !language) return undefined;
  if (!parsed.has(file)) {
    const sites = sitesOf(file, await snapshot.outline(path), model).filter((each) => !!each);
    parsed.set(file, { file, model, language, sites, code: codeIn(file, model, { start: 0, end: file.text.length }) });
  }
  return parsed.get(file);
}

/** Empty for what no outline has, such as a parameter. */
export async function partsOf(analysis: Analysis, { declaration, name }: Target): Promise<PlacedSite[]> {
  const { snapshot, syntax } = analysis;
  const twins = (await syntax.twins(declaration)).filter((each) => each.kind !== "alias" && !has(each, "implied"));
  const isExtensible = declaration.kind === "type" && languageOf(declaration.scope.path)?.hasOpenTypes;
  const paths = new Set([
    ...twins.map(({ scope }) => scope.path),
    ...(isExtensible ? await snapshot.filesWith(name) : []),
  ]);
  const parts: PlacedSite[] = [];
  for (const path of paths) {
    for (const site of (await parse(analysis, path))?.sites ?? []) {
      const { memberOf, scope } = site.declaration;
      const extended = isExtensible && memberOf ? await syntax.evaluate(memberOf, scope) : [];
      const isTwin = twins.some((each) => each.scope.path === path && each.offset === site.declaration.offset);
      if (isTwin || extended.some((each) => "type" in each && twins.includes(each.type))) parts.push(site);
    }
  }
  const isOwn = (site: PlacedSite) =>
    site.path === declaration.scope.path && site.declaration.offset === declaration.offset;
  return parts.some(isOwn) ? [...parts.filter(isOwn), ...parts.filter((each) => !isOwn(each))] : [];
}

export function isInside(parts: Pick<PlacedSite, "path" | "start" | "end">[], { path, offset }: Place): boolean {
  return parts.some((part) => part.path === path && part.start <= offset && offset < part.end);
}
