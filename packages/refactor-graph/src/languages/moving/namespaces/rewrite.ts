// Mends one file: its namespace, then its imports, then each name that would no longer be found. A bare one gets an
// import where that is enough, and any other is written in full.
import type { MovePlan } from "../../mover.js";
import { type Dialect, type Import, type Imported, isSame } from "./dialect.js";
import { writeHeader } from "./header.js";
import type { Found, Symbols, Use } from "./symbols.js";

/** The symbols before and after, both by the old paths, and the namespaces that pass whole to another name or vanish. */
export interface Sides {
  old: Symbols;
  fresh: Symbols;
  vanished: Map<string, string[] | undefined>;
}

export async function mendFile(plan: MovePlan, sides: Sides, dialect: Dialect, path: string): Promise<void> {
  const { old, fresh } = sides;
  const imports = await old.importsOf(path);
  const mended = new Map<Import, Imported | undefined>();
  for (const each of imports) mended.set(each, await mendImport(sides, dialect, path, each, imports));
  const kept = [...mended.values()].filter((each) => each !== undefined);
  const added: Imported[] = [];
  const view = () =>
    fresh.viewOf(
      path,
      [...kept, ...added].map((each) => following(sides, each)),
    );
  const oldView = old.viewOf(path, imports);

  const uses: [Use, Found][] = [];
  for (const use of await old.usesIn(path)) {
    const found = await old.resolve(oldView, use);
    if (found) uses.push([use, found]);
  }
  const namespaceOf = ({ files }: Found) => fresh.namespaceOf(files.includes(path) ? path : (files[0] ?? ""));
  const isFound = async (use: Use, found: Found) => {
    const now = await fresh.resolve(view(), use);
    // A library's wildcard may have the name too, which only a nearer one would beat.
    const isWeaker = now?.by === "wildcard" && found.by !== "wildcard" && (dialect.crowded?.test(found.name) ?? true);
    return !isWeaker && found.files.some((file) => now?.files.includes(file));
  };
  for (const [use, found] of uses) {
    if (new Set(found.files.map((file) => fresh.namespaceOf(file).join())).size > 1)
      plan.doubt({ path, offset: use.offset }, `${found.name} is also declared in a file that stays behind`);
    if (use.isDoc || found.count > 1 || (await isFound(use, found))) continue;
    const namespace = namespaceOf(found);
    if (namespace.length === 0 && !dialect.hasRelativeNames)
      return plan.refuse(
        `${path} uses ${found.name}, which has no package and so cannot be imported.`,
        "Give it a package first.",
      );
    const isTaken = kept.some((each) => !each.isWildcard && (each.alias ?? each.path.at(-1)) === found.name);
    const isFunction =
      dialect.hasRelativeNames &&
      /^\s*\(/.test(plan.before.text(path).slice(use.ends[0])) &&
      !/\bnew\s+$|#\[$/.test(plan.before.text(path).slice(0, use.offset).slice(-10));
    const item = dialect.importsNamespaces
      ? { path: namespace, isWildcard: true }
      : { path: [...namespace, found.name], modifier: isFunction ? "function" : undefined };
    if (isTaken || dialect.crowded?.test(found.name) || [...kept, ...added].some((each) => isSame(each, item)))
      continue;
    added.push(item);
  }
  for (const [use, found] of uses) {
    const isMendedAsText = use.isDoc && found.count > found.namespace.length && found.count > 1;
    if (use.isAfterDot || use.mayBeValue || isMendedAsText || (await isFound(use, found))) continue;
    const start = found.count > 1 ? (use.ends[found.count - 2] ?? 0) + 1 : use.offset;
    const text = [...(dialect.hasRelativeNames ? [""] : []), ...namespaceOf(found), ""].join(dialect.separator);
    plan.edit(path, { offset: use.offset, length: start - use.offset, text });
  }
  writeHeader(plan, dialect, path, fresh.namespaceOf(path), mended, added);
}

/** An import that the build gives is mended where it is written. */
function following({ vanished }: Sides, item: Imported): Imported {
  return { ...item, path: (item.isWildcard && vanished.get(item.path.join("."))) || item.path };
}

/** Gives `undefined` for one that is needless afterwards, or would name nothing. */
async function mendImport(
  { old, fresh, vanished }: Sides,
  dialect: Dialect,
  path: string,
  item: Import,
  all: Import[],
): Promise<Imported | undefined> {
  const symbol = await old.at(item.path);
  const own = fresh.namespaceOf(path).join();
  if (symbol) {
    const namespace = fresh.namespaceOf(symbol.files[0] ?? "");
    const isNeighbour = namespace.join() === own && symbol.namespace.join() !== old.namespaceOf(path).join();
    if (
      isNeighbour &&
      symbol.count === item.path.length &&
      !item.alias &&
      !item.isWildcard &&
      !dialect.importsNamespaces
    )
      return undefined;
    return { ...item, path: [...namespace, ...item.path.slice(symbol.namespace.length)] };
  }
  if (!vanished.has(item.path.join("."))) return item;
  const heir = vanished.get(item.path.join("."));
  const renamed = heir && {
    ...item,
    path: heir,
    alias: item.alias ?? (item.isWildcard || heir.at(-1) === item.path.at(-1) ? undefined : item.path.at(-1)),
  };
  const isNeedless =
    renamed?.isWildcard && !item.modifier && (heir?.join() === own || all.some((each) => isSame(each, renamed)));
  return isNeedless ? undefined : renamed;
}
