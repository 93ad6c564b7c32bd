// Moves files that declare a package or a namespace. `placement` gives each its new one, `symbols` resolves names under
// the old and the new, `rewrite` mends the code where the two differ, and `texts` the full names outside code.
import { posix } from "node:path";
import { withoutExtension } from "../../../project/paths.js";
import type { MovePlan, Mover, Tree } from "../../mover.js";
import { startsWith } from "../lookups.js";
import type { Dialect, Family } from "./dialect.js";
import { newNamespaces } from "./placement.js";
import { mendFile, type Sides } from "./rewrite.js";
import { dialectOf, Symbols } from "./symbols.js";
import { doubtUnparsed, mendTexts } from "./texts.js";

/** `further` is called if some files change their namespace. */
export function namespaceMover(
  family: Family,
  further?: (plan: MovePlan, sides: Sides, changed: string[]) => Promise<void>,
): Required<Pick<Mover, "mend" | "meanings">> {
  const symbolsOf = (tree: Tree) => new Symbols(tree, family);
  return {
    meanings: (path, tree) => tree.once(symbolsOf).meanings(path),
    async mend(plan) {
      const { before } = plan;
      if (!plan.moved.some((path) => dialectOf(family, path))) return;
      const old = before.once(symbolsOf);
      await refuseRenames(plan, family, old);
      const namespaces = newNamespaces(plan, family, old);
      if (namespaces.size === 0) return;
      const [changed, fresh] = [[...namespaces.keys()], new Symbols(before, family, namespaces)];
      const sides = { old, fresh, vanished: vanishedNamespaces(family, old, fresh, changed) };

      const words = new Set([...sides.vanished.keys()]);
      for (const path of changed) {
        const { separator, optionalSuffix = "$" } = dialectOf(family, path) as Dialect;
        for (const name of await old.namesOf(path)) {
          words.add(name).add(name.replace(new RegExp(`(?<=.)${optionalSuffix}$`), ""));
          plan.retire([...old.namespaceOf(path), name].join(separator));
          await refuseCollision(plan, sides, path, name);
        }
      }
      const mentions = new RegExp(String.raw`\b(?:${[...words].map((word) => word.replace(/\W/g, ".")).join("|")})\b`);
      for (const path of old.paths.filter((each) => namespaces.has(each) || mentions.test(before.text(each)))) {
        if (!(await before.model(path))) plan.doubt({ path, offset: 0 }, "could not be parsed");
        plan.review(path);
        await mendFile(plan, sides, dialectOf(family, path) as Dialect, path);
      }
      await mendTexts(plan, family, sides, changed);
      await doubtUnparsed(plan, family, sides, changed);
      await further?.(plan, sides, changed);
    },
  };
}

/** Where a type is found by the name of its file, the file cannot take another. */
async function refuseRenames(plan: MovePlan, family: Family, symbols: Symbols): Promise<void> {
  for (const { from, to } of plan.moves) {
    const [name = "", newName] = [from, to].map((path) => withoutExtension(posix.basename(path)));
    const dialect = dialectOf(family, from);
    if (!dialect || name === newName) continue;
    const isLoaded = dialect.isLoadedByPath && (!dialect.hasRelativeNames || symbols.namespaceOf(from).length > 0);
    if (isLoaded && (await symbols.namesOf(from)).includes(name))
      plan.refuse(
        `${from} is named after its type, which would keep the name ${name}.`,
        `Rename ${name} to ${newName} instead, and move it in a step of its own.`,
      );
    for (const implied of dialect.impliedNames?.(from) ?? []) {
      for (const path of plan.before.paths) {
        const offset = plan.before.text(path).indexOf(implied);
        if (offset >= 0) plan.doubt({ path, offset }, `${implied} is named after the file`);
      }
    }
  }
}

async function refuseCollision(plan: MovePlan, { old, fresh }: Sides, path: string, name: string): Promise<void> {
  const filesOf = async (symbols: Symbols) =>
    (await symbols.at([...symbols.namespaceOf(path), name], symbols.namespaceOf(path).length))?.files ?? [];
  const [was, now] = [await filesOf(old), await filesOf(fresh)];
  const isType = (await plan.before.outline(path)).some(
    (each) => each.name === name && !/function|method/.test(each.kind),
  );
  const [rival, part] = [now.find((file) => !was.includes(file)), was.find((file) => !now.includes(file))];
  if (rival && isType)
    plan.refuse(`${rival} already declares ${name} in that namespace.`, "Rename one of the two first.");
  if (part && isType && /\bpartial\b|\b(?:expect|actual)\b/.test(plan.before.text(path)))
    plan.refuse(
      `${part} has another part of ${name}, which must stay in the same namespace.`,
      "Move their folder, or move them by hand.",
    );
}

/** The namespaces that no file declares afterwards, each with the one that all of its files go to, if there is one. */
function vanishedNamespaces(family: Family, old: Symbols, fresh: Symbols, changed: string[]): Sides["vanished"] {
  const vanished: Sides["vanished"] = new Map();
  const nests = family.dialects.some(({ sees, hasRelativeNames }) => sees === "those around" || hasRelativeNames);
  for (const namespace of changed.map((path) => old.namespaceOf(path)).filter(({ length }) => length > 0)) {
    if (vanished.has(namespace.join(".")) || fresh.filesIn(namespace).length > 0) continue;
    const heirs = new Map(
      old.filesIn(namespace).map((path) => [fresh.namespaceOf(path).join(), fresh.namespaceOf(path)]),
    );
    const [heir = []] = heirs.values();
    const lingers =
      nests && fresh.paths.some((path) => !changed.includes(path) && startsWith(fresh.namespaceOf(path), namespace));
    if (!lingers) vanished.set(namespace.join("."), heirs.size === 1 && heir.length > 0 ? heir : undefined);
  }
  return vanished;
}
