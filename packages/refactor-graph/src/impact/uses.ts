import type { IndexView } from "@neurospec/core-index";
import { dialectOf } from "../languages/dialects.js";
import { keyOf, type Place } from "../project/source-file.js";
import { type Account, accountFor, filesToSearch } from "../references/account.js";
import { type Family, isListable, traceFamily } from "../references/family.js";
import type { Resolver } from "../references/resolver.js";
import { type Target, targetAt } from "../references/target.js";
import type { Mention, UseKind } from "../syntax/mention.js";

export interface Use extends Place {
  kind: UseKind;
  bySyntax?: true;
}

/** The confirmed uses of a symbol, under its own name and under every alias. */
export async function usesOf(
  resolver: Resolver,
  target: Target,
  known?: Account,
  aliases: Set<string> = new Set(),
): Promise<Use[]> {
  const { snapshot } = resolver;
  const account = known ?? (resolver.server && isListable(target) ? undefined : await accountFor(resolver, target));
  const family = account?.family ?? (await familyOf(resolver, target));
  const confirmed = account?.occurrences.filter(({ verdict }) => verdict === "use") ?? [];
  const unseen = new Set(confirmed.filter(({ meaning }) => meaning?.unseen).map(keyOf));
  const places = new Map([...family.declarations, ...family.references]);
  for (const { path, offset } of confirmed) places.set(keyOf({ path, offset }), { path, offset });

  const uses = new Map<string, Use>();
  for (const [key, { path, offset }] of places) {
    const mention = await snapshot.mentionAt({ path, offset });
    const kind = family.declarations.has(key) ? kindOfRelative(target, mention) : (mention?.use ?? "reference");
    if (kind) uses.set(key, { path, offset, kind, bySyntax: unseen.has(key) || undefined });
    const aliasPlace = mention?.alias === undefined ? undefined : { path, offset: mention.alias };
    if (!aliasPlace || aliases.has(keyOf(aliasPlace))) continue;
    aliases.add(keyOf(aliasPlace));
    const alias = await targetAt(snapshot, aliasPlace);
    for (const use of alias ? await usesOf(resolver, alias, undefined, aliases) : []) uses.set(keyOf(use), use);
  }
  // An alias is part of the import that declares it.
  const isDeclaration = (use: Use) =>
    aliases.has(keyOf(use)) || (family.declarations.has(keyOf(use)) && use.kind !== "override");
  return [...uses.values()].filter((use) => !isDeclaration(use));
}

async function familyOf(resolver: Resolver, target: Target): Promise<Family> {
  const paths = await filesToSearch(resolver, target, target.name);
  const own = paths.filter((path) => dialectOf(path) === target.dialect);
  // Opening a file may load a whole project, so those are spared that cannot have imported the name.
  const importsName = (view: IndexView, path: string) =>
    view.outline(path)?.imports.some(({ names }) => names.some((name) => [target.name, "*", "default"].includes(name)));
  const needsImport = !target.isMember && target.dialect.reach === "file" && !target.dialect.importsAreExports;
  await resolver.load(
    needsImport ? await resolver.snapshot.ask((view) => own.filter((path) => importsName(view, path))) : own,
  );
  return traceFamily(resolver, target);
}

/** Another type's declaration of the member depends on it. An overload is only the symbol again. */
function kindOfRelative({ mention: own }: Target, mention: Mention | undefined): UseKind | undefined {
  const [ownType, type] = [own.declares?.owner, mention?.declares?.owner];
  return type && (type.name !== ownType?.name || type.offset !== ownType.offset) ? "override" : undefined;
}
