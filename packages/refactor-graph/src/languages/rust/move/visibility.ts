// What is private to a module is seen by those inside it, so a module that moves loses sight of some things, and takes
// others out of sight. Each that is still used is widened to `pub(crate)`.
import { countOf } from "@neurospec/base/budget";
import type { MovePlan, Tree } from "../../mover.js";
import { closingOf, startsWith } from "../../moving/lookups.js";
import type { Layout } from "./layout.js";
import { ancestorsOf, cratesOf, type Module, rootOf, scopeOf, walk } from "./modules.js";
import { holds } from "./paths.js";
import { blockAround, type Item, sourceOf, VISIBILITY } from "./source.js";

const CRATE = "pub(crate) ";
const START = String.raw`(?<=(?:^|[;{}\]])\s*)(?=\w)`;
const ITEM = new RegExp(
  String.raw`${START}${VISIBILITY}(?:(?:const|async|unsafe|extern)\s+)*(?<kind>fn|struct|enum|union|trait|type|const|static)\s+(?:mut\s+)?(?<name>\w+)`,
  "g",
);
const FIELD = new RegExp(String.raw`(?<=[{,\]]\s*)(?=\w)${VISIBILITY}(?:r#)?(?<name>\w+)\s*:(?!:)`, "g");
const POSITION = new RegExp(String.raw`(?<=[(,\]]\s*)(?=[^\s#)])${VISIBILITY}`, "g");

/** `start` to `end` is all of it that can name other types. */
interface Named extends Item {
  name: string;
  isMember: boolean;
}

export class Visibility {
  /** The new visibilities of modules, which `Layout` writes. */
  readonly ofModules: Map<Module, string> = new Map();
  readonly #plan: MovePlan;
  readonly #layout: Layout;
  readonly #widened = new Set<Item>();
  readonly #names = new Set<string>();

  constructor(plan: MovePlan, layout: Layout) {
    this.#plan = plan;
    this.#layout = layout;
  }

  /** `user` writes the path to `target` from where it passes `from`. Without a user, another crate does. */
  reach(user: Module | undefined, target: Module, from?: Module): void {
    const layout = this.#layout;
    const chain = layout.chainOf(target);
    for (const module of chain.slice(0, from ? Math.max(1, chain.indexOf(from)) : -1)) {
      const visibility = this.ofModules.get(module) ?? module.declaration?.visibility ?? "pub";
      const isPublic = visibility.trim() === "pub";
      const isSeen = user && startsWith(layout.pathOf(user), scopeOf(visibility, layout.pathOf(module).slice(0, -1)));
      if (
        isPublic ||
        isSeen ||
        !chain.some(
          (each) =>
            layout.relocations.has(each) || (user && layout.chainOf(user).some((one) => layout.relocations.has(one))),
        )
      )
        continue;
      this.ofModules.set(module, user ? CRATE : "pub ");
      this.#names.add(`mod ${layout.pathOf(module).at(-1)}`);
    }
  }

  /** `user` names something in `holder`, or with `*` all of it. */
  select(user: Module, holder: Module, name: string): void {
    if (rootOf(user) !== rootOf(holder)) return;
    const isNamed = (word: string) =>
      name === "*"
        ? this.#mentions(user, word, true) && !user.leaves.some((leaf) => leaf.name === word && word !== "*")
        : word === name;
    const items = this.#itemsOf(holder).filter((item) => !item.isMember && isNamed(item.name));
    for (const item of items) if (this.#loses(user, holder, item)) this.#widen(holder, item);
    for (const leaf of holder.leaves.filter(({ block }) => !block)) {
      const mayBring = leaf.name === "*" || leaf.name === "_" ? name === "*" || items.length === 0 : isNamed(leaf.name);
      // A trait is used without being named.
      const mayBeTrait =
        name === "*" &&
        /^[A-Z]\w*(?:Ext|Trait)$|^(?:Read|Write|BufRead|Seek|FromStr|Error|Hash|Hasher)$/.test(leaf.name);
      if ((mayBring || mayBeTrait) && this.#loses(user, holder, leaf.statement)) this.#widenUse(holder, leaf.statement);
    }
  }

  /** Fields and methods are reached through values, so any word of their name in a module that loses them counts. */
  finish(modules: Module[]): void {
    for (const holder of modules) {
      const losers = (visibility: string) => modules.filter((user) => this.#loses(user, holder, { visibility }));
      const hiddenFrom = new Map(["", "pub(super)"].map((visibility) => [visibility, losers(visibility)]));
      const hasMoved = this.#layout.pathOf(holder).join() !== holder.path.join();
      if (!hasMoved && [...hiddenFrom.values()].every(({ length }) => length === 0)) continue;
      for (const item of this.#itemsOf(holder)) {
        const users =
          item.isMember && /^$|super/.test(item.visibility) ? hiddenFrom.get(item.visibility && "pub(super)") : [];
        const isBound =
          /\bin\b/.test(item.visibility) || (/super/.test(item.visibility) && this.#layout.pathOf(holder).length === 0);
        if (isBound || users?.some((user) => this.#mentions(user, item.name))) this.#widen(holder, item);
      }
    }
    const names = [...this.#names];
    const shown = `${names.slice(0, 8).join(", ")}${names.length > 8 ? " and more" : ""}`;
    if (names.length > 0)
      this.#plan.note(`${countOf(names.length, "item")} made more visible, to stay within reach: ${shown}.`);
  }

  #loses(user: Module, holder: Module, { visibility }: Pick<Item, "visibility">): boolean {
    const layout = this.#layout;
    return (
      rootOf(user) === rootOf(holder) &&
      startsWith(user.path, scopeOf(visibility, holder.path)) &&
      !startsWith(layout.pathOf(user), scopeOf(visibility, layout.pathOf(holder)))
    );
  }

  /** With `deep`, also the modules inside it, which may take all its names by a glob. */
  #mentions(user: Module, name: string, deep = false): boolean {
    const words = this.#plan.before.once(wordsOf, user.file);
    return (
      name === "*" ||
      name.split("|").some((each) => words.has(each)) ||
      (deep && user.children.some((child) => this.#mentions(child, name, deep)))
    );
  }

  #itemsOf(module: Module): Named[] {
    return this.#plan.before.once(itemsOf, module.file).filter(({ start }) => holds(module, start));
  }

  #edit(holder: Module, item: Item): boolean {
    if (this.#widened.has(item) || /^pub\s*(?:\(\s*crate\s*\)\s*)?$/.test(item.visibility)) return false;
    this.#widened.add(item);
    this.#plan.edit(holder.file, { offset: item.start, length: item.visibility.length, text: CRATE });
    return true;
  }

  /** The types that it shows must be as visible as it is. */
  #widen(holder: Module, item: Named): void {
    if (!this.#edit(holder, item)) return;
    this.#names.add(item.name.replace(/\|.*/, "'s fields"));
    const shown = new Set(
      this.#plan.before
        .once(sourceOf, holder.file)
        .code.slice(item.start, item.end)
        .match(/\b[A-Z]\w*/g),
    );
    for (const module of ancestorsOf(holder).slice(0, -1))
      for (const other of this.#itemsOf(module))
        if (!other.isMember && shown.has(other.name)) this.#widen(module, other);
  }

  /** A `use` can pass on only what is itself as visible. */
  #widenUse(holder: Module, statement: Item): void {
    if (!this.#edit(holder, statement)) return;
    for (const { segments, node, name } of holder.leaves.filter((leaf) => leaf.statement === statement)) {
      this.#names.add(`use ${name}`);
      const steps = walk(this.#plan.before.once(cratesOf), holder, segments, node.start, true);
      const [source, selected] = [steps.at(-1)?.target, segments[steps.length]];
      if (!source || rootOf(source) !== rootOf(holder)) continue;
      if (selected === undefined && !/^pub\s*(?:\(crate\)\s*)?$/.test(source.declaration?.visibility ?? "pub"))
        this.ofModules.set(source, CRATE);
      for (const item of this.#itemsOf(source)) if (!item.isMember && item.name === selected) this.#widen(source, item);
      for (const leaf of source.leaves)
        if (leaf.name === selected && name !== "*") this.#widenUse(source, leaf.statement);
    }
  }
}

function wordsOf(tree: Tree, path: string): Set<string> {
  return new Set(
    tree
      .once(sourceOf, path)
      .code.match(/\w+|(?<=[\w)]\.)\d/g)
      ?.map((word) => word.replace(/^\d$/, "#position")),
  );
}

function itemsOf(tree: Tree, path: string): Named[] {
  const source = tree.once(sourceOf, path);
  const { code } = source;
  const items = [...code.matchAll(ITEM)].flatMap(
    ({ index: start, 0: all, groups: { visibility = "", kind, name = "" } = {} }) => {
      const header = blockAround(source, start)?.header ?? "mod _";
      const isMember = /(?:^|\])\s*(?:unsafe\s+)?impl\b/.test(header) && !/\bfor\s+[^<\s]/.test(header);
      if (!isMember && !/\bmod\s+\w+\s*$|\bextern\s*$|(?<!macro_rules)!\s*$/.test(header)) return [];
      const stop = start + all.length + code.slice(start + all.length).search(kind === "struct" ? /[{(;]/ : /[{;]/);
      const end = kind === "enum" || kind === "trait" ? closingOf(code, stop) : stop;
      const own = { start, end, visibility, name, isMember };
      if (kind !== "struct" && kind !== "union") return [own];
      const body = code.slice(stop, code[stop] === ";" ? stop : closingOf(code, stop));
      const isTop = (offset: number) => {
        const head = body.slice(1, offset).replaceAll("->", "");
        return head.replace(/[^([<]/g, "").length === head.replace(/[^)\]>]/g, "").length;
      };
      const fields = [...body.matchAll(code[stop] === "(" ? POSITION : FIELD)].filter(({ index }) => isTop(index));
      return [
        own,
        ...fields.map(({ index, groups = {} }, position) => ({
          start: stop + index,
          end: stop + (fields[position + 1]?.index ?? body.length),
          visibility: groups.visibility ?? "",
          name: groups.name ?? `${name}|#position`,
          isMember: true,
        })),
      ];
    },
  );
  return items;
}
