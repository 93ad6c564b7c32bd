// Mends one file. Each import keeps its form and, where it can, the name that it binds; then the dotted uses follow.
import { posix } from "node:path";
import { folderOf, isWithin, joinPath, relativePath } from "../../../project/paths.js";
import type { MovePlan } from "../../mover.js";
import { indentAt, lineEnd, lineStart } from "../../moving/lookups.js";
import { bindsRoot, boundName, type Import, importsOf, type Statement, type Use, usesOf } from "./imports.js";
import { dottedName, fileOf, INIT, type Module, moduleAt, relativeName, rootsFor, SOURCE, stemOf } from "./modules.js";

/** An item as it is to be written. */
interface Spelt {
  source?: string;
  name: string;
  alias?: string;
}

/** Where the modules of a project are after a move, and what a file calls them then. */
export class Renaming {
  readonly #plan: MovePlan;
  /** Names depend only on where files are, so this tree need not follow the edits. */
  readonly #after: MovePlan["after"];

  constructor(plan: MovePlan) {
    this.#plan = plan;
    this.#after = plan.after;
  }

  stemAfter(stem: string): string {
    return stemOf(this.#plan.pathAfter(fileOf(this.#plan.before, stem) ?? stem));
  }

  absolute(path: string, stem: string, root: string | undefined): string {
    const plan = this.#plan;
    const name = dottedName(this.#after, plan.pathAfter(path), stem, root && plan.pathAfter(root));
    if (name === undefined)
      plan.refuse(`${stem} would have no name that ${path} can import.`, "Choose a path whose parts are identifiers.");
    return name ?? "";
  }

  /** In the style of `module`. It is `undefined` for a root, from which modules are imported without `from`. */
  source(path: string, stem: string, { root }: Module): string | undefined {
    const from = this.#plan.pathAfter(path);
    const relative = root === undefined ? relativeName(this.#after, from, stem) : undefined;
    if (relative) return relative;
    return this.#isRoot(from, stem, root) ? undefined : this.absolute(path, stem, root);
  }

  #isRoot(from: string, stem: string, root: string | undefined): boolean {
    if (!rootsFor(this.#after, from).includes(stem)) return false;
    return dottedName(this.#after, from, posix.join(stem, "_"), root && this.#plan.pathAfter(root)) === "_";
  }
}

export async function mendFile(plan: MovePlan, renaming: Renaming, path: string): Promise<void> {
  const { before } = plan;
  const [imports, uses, model] = await Promise.all([
    before.once(importsOf, path),
    before.once(usesOf, path),
    before.model(path),
  ]);
  const taken = new Set(
    model?.names.filter(({ form }) => form === "bare" || form === "declaration").map(({ text }) => text),
  );
  const mayRebind = (item: Import, name: string) => !taken.has(name) && !isUsedElsewhere(plan, path, boundName(item));
  const spelt = new Map(imports.map((item) => [item, respell(plan, renaming, path, item, mayRebind)]));
  const roots = [...spelt.values()].filter(({ source, alias }) => !source && !alias).map(({ name }) => name);
  const added = new Map<Statement, Set<string>>();

  for (const use of uses) {
    const { text, needs } = respellUse(renaming, path, use, spelt.get(use.binding) as Spelt);
    const written = before
      .text(path)
      .slice(use.offset, use.end)
      .replace(/[\s\\]/g, "");
    const isChanged = text !== written;
    if (isChanged) plan.edit(path, { offset: use.offset, length: use.end - use.offset, text });
    const wasMended = imports.some(
      (each) => boundName(each) === boundName(use.binding) && spelt.get(each)?.name !== each.name,
    );
    if (!needs || !(isChanged || wasMended) || roots.some((each) => `${each}.`.startsWith(`${text}.`))) continue;
    const { statement } = use.binding;
    added.set(statement, (added.get(statement) ?? new Set<string>()).add(text));
  }
  const isPlain = (item: Import) => !item.alias && (!item.statement.source || !spelt.get(item)?.source);
  const imported = new Set(imports.filter(isPlain).map(boundName));
  const clash = [...roots, ...[...added.values()].flatMap((names) => [...names])]
    .map((name) => name.replace(/\..*/, ""))
    .find((head) => !imported.has(head) && model?.root.declarations?.has(head));
  if (clash)
    plan.refuse(`${path} would import ${clash}, and already has something of that name.`, "Rename that first.");

  for (const statement of new Set(imports.map((each) => each.statement))) {
    const own = imports.filter((each) => each.statement === statement);
    mendStatement(
      plan,
      path,
      own,
      spelt,
      Array.from(added.get(statement) ?? [], (name) => `import ${name}`),
    );
  }
}

function respell(
  plan: MovePlan,
  renaming: Renaming,
  path: string,
  item: Import,
  mayRebind: (item: Import, name: string) => boolean,
): Spelt {
  const { module, statement, name, alias, isModule } = item;
  const unchanged = { source: statement.source?.text, name, alias };
  if (!module) return unchanged;
  const stem = renaming.stemAfter(module.stem);
  const from = plan.pathAfter(path);
  const owner = moduleAt(plan.before, from, statement.source?.text ?? "")?.stem ?? "";
  const isKept =
    module.root === undefined ? joinPath(owner, isModule ? name : "") === stem : from === path && stem === module.stem;
  if (isKept) return unchanged;
  if (!isModule)
    return { source: renaming.source(path, stem, module) ?? renaming.absolute(path, stem, module.root), name, alias };
  if (!statement.source && (alias || bindsRoot(item)))
    return { name: renaming.absolute(path, stem, module.root), alias };

  const last = posix.basename(stem);
  const keptName = alias ?? (last === name || mayRebind(item, last) ? undefined : name);
  return { source: renaming.source(path, folderOf(stem), module), name: last, alias: keptName };
}

/** `needs` says that it is written from a root, and so relies on an import of that. */
function respellUse(
  renaming: Renaming,
  path: string,
  { stem, binding }: Use,
  spelt: Spelt,
): { text: string; needs: boolean } {
  const [target, home] = [stem, binding.module?.stem ?? ""].map((each) => renaming.stemAfter(each)) as [string, string];
  if (bindsRoot(binding) || !isWithin(home, target))
    return { text: renaming.absolute(path, target, binding.module?.root), needs: true };
  const rest = relativePath(home, target).split("/").filter(Boolean);
  return { text: [spelt.alias ?? spelt.name, ...rest].join("."), needs: false };
}

/** Items that now come from another module than the rest get a statement of their own. */
function mendStatement(plan: MovePlan, path: string, items: Import[], spelt: Map<Import, Spelt>, more: string[]): void {
  const [{ statement }] = items as [Import];
  const text = plan.before.text(path);
  const replace = (offset: number, end: number, fresh: string) =>
    plan.edit(path, { offset, length: end - offset, text: fresh });
  const sourceOf = (item: Import) => spelt.get(item)?.source;
  const written = (item: Import) => {
    const { name, alias } = spelt.get(item) ?? item;
    return alias ? `${name} as ${alias}` : name;
  };
  const lineFor = (source: string | undefined) =>
    `${source ? `from ${source} ` : ""}import ${items
      .filter((item) => sourceOf(item) === source)
      .map(written)
      .join(", ")}`;

  const old = statement.source?.text;
  const sources = [...new Set(items.map(sourceOf))];
  const main = sources.includes(old) ? old : sources[0];
  if ((main === undefined) !== (old === undefined)) replace(statement.start, statement.end, lineFor(main));
  else {
    if (statement.source && main !== old)
      replace(statement.source.offset, statement.source.offset + statement.source.text.length, main ?? "");
    const lastKept = items.findLastIndex((item) => sourceOf(item) === main);
    for (const [index, item] of items.entries()) {
      const { name, alias } = spelt.get(item) ?? item;
      if (sourceOf(item) === main) {
        if (name !== item.name || alias !== item.alias) replace(item.offset, item.end, written(item));
      } else if (index < lastKept) replace(item.offset, items[index + 1]?.offset ?? item.end, "");
      else replace(items[index - 1]?.end ?? item.offset, item.end, "");
    }
  }

  const lines = [...sources.filter((source) => source !== main).map(lineFor), ...more];
  if (lines.length === 0) return;
  const [rest = ""] = /^[^\r\n]*/.exec(text.slice(statement.end, lineEnd(text, statement.end))) ?? [];
  const sharesLine =
    text.slice(lineStart(text, statement.start), statement.start).trim() || rest.trim().startsWith(";");
  const [at, separator] = sharesLine
    ? [statement.end, "; "]
    : [statement.end + rest.length, `\n${indentAt(text, statement.start)}`];
  replace(at, at, lines.map((line) => separator + line).join(""));
}

/** Whether other code may reach a name through the module that imports it, as a patch or a re-export does. */
function isUsedElsewhere({ before }: MovePlan, path: string, name: string): boolean {
  const own = posix.basename(stemOf(path));
  if (path.endsWith(INIT) || new RegExp(`["']${name}["']`).test(before.text(path))) return true;
  if (!/^\w+$/.test(own)) return false;
  const through = new RegExp(String.raw`\b${own}(?:\.|, *["']| import (?:\([^)]*|.*))${name}\b|\b${own} import \*`);
  return before.paths.some((each) => SOURCE.test(each) && through.test(before.text(each)));
}
