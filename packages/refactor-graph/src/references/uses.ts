// The confirmed uses of a symbol, under its own name and under every other that stands for it.
import { canName } from "../languages/languages.js";
import { type Declaration, has, isMember, type UseKind } from "../languages/model/model.js";
import { importersOf } from "../project/import-reach.js";
import { keyOf, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { namesBetween } from "../resolvers/syntax/models.js";
import { frameworkBehind } from "./links.js";
import type { Occurrence } from "./occurrence.js";
import { findReferences, type References } from "./references.js";
import { type Target, targetFor } from "./target.js";

/** How far after a name the alias that it is given may stand. */
const ALIAS_DISTANCE = 200;

export interface Use extends Place {
  kind: UseKind;
  /** For an `override`: it is the declaration that the symbol overrides, and not the other way round. */
  isOverridden?: true;
  bySyntax?: true;
  byName?: true;
  framework?: string;
}

export interface Uses {
  uses: Use[];
  /** Of the symbol itself, and then of its aliases. */
  references: [References, ...References[]];
}

export async function findUses(analysis: Analysis, target: Target, usesOnly: boolean): Promise<Uses> {
  const own = await withoutSiblings(analysis, await findReferences(analysis, target, { usesOnly }));
  const all: Uses["references"] = [own];
  const uses = new Map<string, Use>();
  const aliases = new Set<Declaration>([target.declaration]);
  // An array also visits what is added while it is walked.
  for (const references of all) {
    const confirmed = references.occurrences.filter(({ verdict }) => verdict === "use");
    for (const use of await analysis.snapshot.map(confirmed, (each) => useAt(analysis, references, each))) {
      if (use && !uses.has(keyOf(use))) uses.set(keyOf(use), use);
    }
    const found = (await analysis.snapshot.map(confirmed, (each) => aliasesAt(analysis, target, each))).flat();
    if (references === own) found.push(...aliasesBeside(target.declaration));
    const exported = [references.target.declaration, ...found].filter(
      ({ name, isExportOnly }) => name === "default" && isExportOnly,
    );
    for (const alias of new Set(exported)) {
      const { imports, loads } = await defaultImports(analysis, target, alias);
      found.push(...imports);
      for (const place of [...imports.map(placeOf), ...loads]) uses.set(keyOf(place), { ...place, kind: "import" });
    }
    for (const alias of new Set(found.filter((each) => each.name !== "default" && !aliases.has(each)))) {
      aliases.add(alias);
      all.push(await findReferences(analysis, await targetFor(analysis, alias), { usesOnly }));
    }
  }
  return { uses: [...uses.values()], references: all };
}

async function useAt(
  { syntax }: Analysis,
  { target, family }: References,
  occurrence: Occurrence,
): Promise<Use | undefined> {
  const { path, offset, meant, span, resolution, spelling } = occurrence;
  const use = meant.find(({ declaration }) => !declaration);
  const declaration = meant.find((name) => name.declaration)?.declaration;
  const bySyntax = resolution?.bySyntax || undefined;
  if (use || !declaration)
    return {
      path,
      offset,
      bySyntax,
      framework: (use && frameworkBehind(use, target)) ?? spelling?.framework,
      byName: resolution?.isByName || undefined,
      kind: use?.use ?? (span?.kind === "comment" ? "doc" : "reference"),
    };
  if (keyOf(occurrence) === keyOf(target)) return undefined;
  if (declaration.kind === "alias") return { path, offset, bySyntax, kind: meant[0]?.use ?? "import" };
  if (!isMember(declaration) || !family.declarations.has(keyOf(occurrence))) return undefined;
  const isAssignment =
    declaration.kind === "variable" && (has(declaration, "implied") || has(declaration.scope.owner, "literal"));
  if (isAssignment) return { path, offset, kind: "reference" };
  // Another type's declaration of the member depends on it. An overload is only the symbol again.
  const [ours, theirs] = [await syntax.lineage(target.declaration), await syntax.lineage(declaration)];
  if (!theirs.owner || ours.owner === theirs.owner) return undefined;
  const isAbove =
    ours.supertypes.includes(theirs.owner) || (has(theirs.owner, "interface") && !has(ours.owner, "interface"));
  return { path, offset, kind: "override", isOverridden: isAbove || undefined };
}

/** The declarations that a use gives the symbol to: `Card as Tile`, and for a function also `return { load }`. */
async function aliasesAt(
  { syntax }: Analysis,
  { symbol, declaration: own }: Target,
  { path, offset, meant, names }: Occurrence,
): Promise<Declaration[]> {
  const model = await syntax.model(path);
  const isCallable = /^(?:function|method|class)$/.test(symbol.kind) && !has(own, "getter");
  const other = meant[0]?.shorthand ? names.filter((each) => !meant.includes(each) && (isCallable || each.isTied)) : [];
  const stands = ({ kind, value }: Declaration) =>
    kind === "alias" &&
    meant.some((each) => each === value || (value?.kind === "declared" && value.declaration === each.declaration));
  const near = meant.some(({ use, declaration }) => declaration || use !== "call")
    ? namesBetween(model, offset - ALIAS_DISTANCE, offset + ALIAS_DISTANCE)
    : [];
  const renamed = near.filter(
    ({ declaration }) => declaration && declaration.name !== meant[0]?.text && stands(declaration),
  );
  return [...other, ...renamed].flatMap(({ declaration }) => declaration ?? []);
}

/** The names that a framework exports a declaration under, such as the tag of a component. */
function aliasesBeside(declaration: Declaration): Declaration[] {
  return [...(declaration.scope.declarations?.values() ?? [])]
    .flat()
    .filter(
      ({ isExportOnly, value }) => isExportOnly && value?.kind === "declared" && value.declaration === declaration,
    );
}

/** Where a default export is taken, under whatever name, and where its module is loaded whole. */
async function defaultImports(
  { snapshot, syntax }: Analysis,
  { language, name, declaration }: Target,
  exported: Declaration,
): Promise<{ imports: Declaration[]; loads: Place[] }> {
  const home = exported.scope.path;
  const code = snapshot.files.map(({ path }) => path).filter((path) => canName(path, language));
  const passers = new Set(
    await importersOf(snapshot, [home], code, ({ reexport, names }) => reexport && names.includes("default")),
  );
  const takers = await snapshot.withImports((importsOf) =>
    code.filter((path) =>
      importsOf(path).some(
        ({ files, names }) =>
          files.some((file) => passers.has(file)) && names.some((each) => each === "default" || each === "*"),
      ),
    ),
  );
  const [imports, loads]: [Declaration[], Place[]] = [[], []];
  const origins = [exported, ...(await syntax.origins(exported))];
  const leadsHere = async (alias: Declaration) => (await syntax.origins(alias)).some((each) => origins.includes(each));
  for (const model of await snapshot.map(takers, (path) => syntax.model(path))) {
    for (const alias of model?.declarations ?? []) {
      const { kind, value } = alias;
      const takesDefault =
        value?.kind === "module" || value?.kind === "member" || (value?.kind === "name" && value.text === "default");
      // One that keeps the name is found as an occurrence of that.
      const keepsName = alias.name === name && !has(declaration, "named by file");
      if (kind === "alias" && takesDefault && !keepsName && (await leadsHere(alias))) imports.push(alias);
    }
    for (const { offset, module } of model?.loads ?? []) {
      const files = module.kind === "module" ? await snapshot.resolveImport(module.from, module.specifier) : [];
      if (model && files.some((file) => passers.has(file))) loads.push({ path: model.root.path, offset });
    }
  }
  return { imports, loads };
}

/** Two types that implement one interface must share its names, but a change to one is nothing to the other's users. */
async function withoutSiblings(analysis: Analysis, references: References): Promise<References> {
  const { snapshot, syntax } = analysis;
  const { target, family } = references;
  const own = isMember(target.declaration) ? await syntax.lineage(target.declaration) : undefined;
  if (!own?.owner || has(own.owner, "interface") || has(own.owner, "literal")) return references;
  const siblings = new Set<string>();
  for (const place of family.declarations.values()) {
    const declaration = await syntax.declarationAt(place);
    const { owner, supertypes = [] } = declaration ? await syntax.lineage(declaration) : {};
    const isInLine = !owner || owner === own.owner || own.supertypes.includes(owner) || supertypes.includes(own.owner);
    if (
      !isInLine &&
      !has(owner, "interface") &&
      !has(owner, "literal") &&
      !(await syntax.haveCommonSubtype(own.owner, owner))
    )
      siblings.add(keyOf(place));
  }
  if (siblings.size === 0) return references;
  const occurrences = await snapshot.map(references.occurrences, async (each): Promise<Occurrence> => {
    const [name] = each.meant;
    if (each.verdict !== "use" || !name) return each;
    const { declarations } = name.declaration
      ? { declarations: [each] }
      : (each.resolution ?? (await analysis.resolve(name)));
    const isSiblings = declarations.length > 0 && declarations.every((place) => siblings.has(keyOf(place)));
    return isSiblings ? { ...each, verdict: "other", doubt: undefined, isSibling: true } : each;
  });
  return { ...references, occurrences };
}
