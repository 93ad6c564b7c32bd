// What is private to a module is seen by those inside it, so a module that moves loses sight of some things, and takes
// others out of sight. Each that is still used is widened to `pub(crate)`.
import { countOf } from "@neurospec/base/budget";
import type { MovePlan } from "../../mover.js";
import { startsWith } from "../../moving/lookups.js";
import { CRATE, itemsOf, type Named, typesAtHand, wordsOf } from "./items.js";
import type { Layout } from "./layout.js";
import { ancestorsOf, cratesOf, type Module, rootOf, scopeOf, walk } from "./modules.js";
import { holds } from "./paths.js";
import { type Item, sourceOf } from "./source.js";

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
      // To make it public would publish all else that is in it.
      if (!user)
        this.#plan.refuse(
          `Another crate or a doc test uses ${target.path.join("::")}, which would be inside the private ${module.path.join("::")}.`,
          "Choose a public module, or make that one public first.",
        );
      this.ofModules.set(module, CRATE);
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
    const items = this.#itemsOf(holder).filter((item) => item.owner === undefined && isNamed(item.name));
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

  /** Fields and methods are reached through values, so their name counts wherever such a value may be at hand. */
  finish(modules: Module[]): void {
    for (const holder of modules) {
      const losers = (visibility: string) => modules.filter((user) => this.#loses(user, holder, { visibility }));
      const hiddenFrom = new Map(["", "pub(super)"].map((visibility) => [visibility, losers(visibility)]));
      const hasMoved = this.#layout.pathOf(holder).join() !== holder.path.join();
      if (!hasMoved && [...hiddenFrom.values()].every(({ length }) => length === 0)) continue;
      for (const item of this.#itemsOf(holder)) {
        const users =
          item.owner !== undefined && /^$|super/.test(item.visibility)
            ? hiddenFrom.get(item.visibility && "pub(super)")
            : [];
        const isBound =
          /\bin\b/.test(item.visibility) || (/super/.test(item.visibility) && this.#layout.pathOf(holder).length === 0);
        if (isBound || users?.some((user) => this.#mayUse(user, item))) this.#widen(holder, item);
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

  #mayUse(user: Module, { name, owner = "" }: Named): boolean {
    const isNamed = this.#mentions(user, name) || (/^\d/.test(name) && this.#mentions(user, owner));
    return isNamed && this.#plan.before.once(typesAtHand, user.file).has(owner);
  }

  /** With `deep`, also the modules inside it, which may take all its names by a glob. */
  #mentions(user: Module, name: string, deep = false): boolean {
    const words = this.#plan.before.once(wordsOf, user.file);
    return (
      name === "*" || words.has(name) || (deep && user.children.some((child) => this.#mentions(child, name, deep)))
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
    this.#names.add([item.owner, item.name].filter(Boolean).join("."));
    const shown = new Set(
      this.#plan.before
        .once(sourceOf, holder.file)
        .code.slice(item.start, item.end)
        .match(/\b[A-Z]\w*/g),
    );
    for (const module of ancestorsOf(holder).slice(0, -1))
      for (const other of this.#itemsOf(module))
        if (other.owner === undefined && shown.has(other.name)) this.#widen(module, other);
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
      for (const item of this.#itemsOf(source))
        if (item.owner === undefined && item.name === selected) this.#widen(source, item);
      for (const leaf of source.leaves)
        if (leaf.name === selected && name !== "*") this.#widenUse(source, leaf.statement);
    }
  }
}
