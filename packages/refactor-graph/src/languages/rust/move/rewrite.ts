// Respells the paths of one module. A segment that still leads where it led is kept, and from one that does not, the path
// starts again at the crate. A branch of a `use` tree that no longer shares its stem becomes a statement of its own.
import type { MovePlan } from "../../mover.js";
import { indentAt, removal, startsWith } from "../../moving/lookups.js";
import type { Layout } from "./layout.js";
import { type Crates, cratesOf, type Leaf, leavesOf, type Module, rootOf, targetOf, walk } from "./modules.js";
import { holds, pathsIn } from "./paths.js";
import { sourceOf, type UseNode, type UseStatement, usesIn } from "./source.js";
import type { Visibility } from "./visibility.js";

export class Rewriter {
  readonly #plan: MovePlan;
  readonly #layout: Layout;
  readonly #visibility: Visibility;
  readonly #crates: Crates;

  constructor(plan: MovePlan, layout: Layout, visibility: Visibility) {
    this.#plan = plan;
    this.#layout = layout;
    this.#visibility = visibility;
    this.#crates = plan.before.once(cratesOf);
  }

  mend(module: Module): void {
    const plan = this.#plan;
    const { code, docs, uses } = plan.before.once(sourceOf, module.file);
    // The comments of a declaration that goes to another file go with it, as they are.
    const leaving = module.children.flatMap((child) => (this.#layout.changesParent(child) && child.declaration) || []);
    const stays = ({ start }: { start: number }) =>
      holds(module, start) && !leaving.some(({ first, end }) => first <= start && start < end);
    const isRooted = ([head = ""]: string[]) => /^(?:crate|self|super)$/.test(head) || this.#crates.libraries.has(head);
    const examples = usesIn(docs, docs).filter(({ root }) => isRooted(root.segments));
    const links = pathsIn(module, docs, examples, true).filter(({ segments }) => isRooted(segments));

    for (const path of [...pathsIn(module, code, uses), ...links].filter(stays)) {
      const { start, end, segments, leading } = path;
      const fresh = this.#respell(module, segments, leading, start, { isDoc: links.includes(path) });
      if (fresh.join() !== segments.join())
        plan.edit(module.file, { offset: start, length: end - start, text: fresh.join("::") });
    }
    for (const statement of [...uses, ...examples].filter(stays))
      this.#mendUse(module, statement, examples.includes(statement));
  }

  #respell(
    module: Module,
    segments: string[],
    leading: string[],
    at: number,
    { isUse = false, isDoc = false },
  ): string[] {
    const layout = this.#layout;
    const steps = walk(this.#crates, module, leading, at, isUse);
    const [head = ""] = segments;
    let spelt: string[] = [];
    for (const [index, { target, holder, leaf }] of steps.entries()) {
      const isOutside = rootOf(target) !== rootOf(module) || this.#crates.libraries.get(head) === rootOf(target);
      const library = [...this.#crates.libraries].find(([, root]) => root === rootOf(target))?.[0];
      const user = isOutside ? undefined : module;
      const [path, previous] = [layout.pathOf(target), steps[index - 1]?.target];
      const reach = (from?: Module) => (isDoc && !isOutside ? undefined : this.#visibility.reach(user, target, from));
      const restart = () => {
        spelt = [(isOutside && library) || (head === "$crate" ? head : "crate"), ...path];
        reach();
      };
      const segment = segments[index] ?? "";
      if (segment === "super") {
        const isStillParent =
          layout
            .pathOf(previous ?? module)
            .slice(0, -1)
            .join() === path.join();
        if (isStillParent && spelt.every((each) => /^(?:super|self)$/.test(each))) spelt.push(segment);
        else restart();
      } else if (!holder) spelt.push(segment);
      else if (leaf) {
        spelt.push(this.#bindingOf(leaf).name);
        if (!isDoc) this.#visibility.select(module, holder, segment);
      } else if (
        startsWith(path, layout.pathOf(holder)) &&
        (holder === (previous ?? module) || !layout.changesParent(target))
      ) {
        spelt.push(...path.slice(layout.pathOf(holder).length));
        reach(holder);
      } else restart();
    }
    const [last, selected] = [steps.at(-1)?.target, segments[steps.length]];
    if (last && selected && !isDoc) this.#visibility.select(module, last, selected);
    return [...spelt, ...segments.slice(steps.length)];
  }

  /** What a `use` binds afterwards. It follows a renamed module unless others may rely on the old name, or have the new. */
  #bindingOf(leaf: Leaf): { name: string; isDropped?: boolean } {
    const layout = this.#layout;
    const target = leaf.name === "*" ? undefined : targetOf(this.#crates, leaf);
    const moved = target && layout.relocations.get(target);
    if (!target || !moved || leaf.node.alias || leaf.name !== target.path.at(-1)) return { name: leaf.name };
    const isChild =
      layout.pathOf(target).slice(0, -1).join() === layout.pathOf(leaf.owner).join() &&
      rootOf(target) === rootOf(leaf.owner);
    const { visibility } = leaf.statement;
    if (isChild && (!visibility || moved.name === leaf.name)) {
      if (visibility) this.#visibility.ofModules.set(target, visibility);
      return { name: moved.name, isDropped: !leaf.block };
    }
    const isTaken = new RegExp(String.raw`\b${moved.name}\b`).test(
      this.#plan.before.once(sourceOf, leaf.owner.file).code,
    );
    return { name: visibility || isTaken ? leaf.name : moved.name };
  }

  #mendUse(module: Module, statement: UseStatement, isDoc: boolean): void {
    const plan = this.#plan;
    const text = plan.before.text(module.file);
    const apart: string[] = [];
    const write = (node: UseNode, oldStem: string[], stem: string[]): string | undefined => {
      const segments = [...oldStem, ...node.segments];
      const fresh = this.#respell(module, segments, segments, node.start, { isUse: true, isDoc });
      const isSelf = node.segments.join() === "self" && oldStem.length > 0;
      const tail = node.children
        ? group(node, segments, fresh)
        : this.#aliasOf(module, node, oldStem, isSelf ? stem : fresh);
      if (tail === undefined) return undefined;
      const own = isSelf ? node.segments : fresh.slice(stem.length);
      if (!isSelf && (!startsWith(fresh, stem) || (own.length === 0 && node.segments.length > 0))) {
        apart.push(fresh.join("::") + tail);
        return undefined;
      }
      return (own.join() === node.segments.join() ? text.slice(node.start, node.pathEnd) : own.join("::")) + tail;
    };
    const group = ({ children = [], pathEnd, end, segments }: UseNode, oldStem: string[], stem: string[]) => {
      const kept = children.flatMap((child, index) => {
        const written = write(child, oldStem, stem);
        return written === undefined
          ? []
          : { written, gap: text.slice(children[index - 1]?.end ?? pathEnd, child.start) };
      });
      if (kept.length === 0 && children.length > 0) return undefined;
      const [only] = kept;
      if (only && kept.length === 1 && children.length > 1 && !/^self\b/.test(only.written))
        return `${segments.length > 0 ? "::" : ""}${only.written}`;
      const opening = text.slice(pathEnd, children[0]?.start ?? end);
      return (
        kept.map(({ written, gap }, index) => (index ? gap : opening) + written).join("") +
        text.slice(children.at(-1)?.end ?? pathEnd, end)
      );
    };

    const { root, first, start, end } = statement;
    const written = write(root, [], []) ?? apart.shift();
    if (written === undefined) {
      plan.edit(module.file, removal(text, first, end));
      return;
    }
    const attributes = text.slice(first, start).replace(/\/\/\/.*\s*/g, "");
    const separator = isDoc ? " " : `\n${indentAt(text, start)}${attributes}`;
    const all = [written, ...apart].join(`;${separator}${statement.visibility}use `);
    if (all !== text.slice(root.start, root.end))
      plan.edit(module.file, { offset: root.start, length: root.end - root.start, text: all });
  }

  /** What follows the path of a leaf, or `undefined` if the leaf is dropped. */
  #aliasOf(module: Module, node: UseNode, oldStem: string[], fresh: string[]): string | undefined {
    const plan = this.#plan;
    if (node.alias) return plan.before.text(module.file).slice(node.pathEnd, node.end);
    const leaf = module.leaves.find((each) => each.node === node);
    const { name, isDropped } = leaf
      ? this.#bindingOf(leaf)
      : { name: leavesOf(node, oldStem)[0]?.name, isDropped: false };
    const target = leaf && name !== "*" ? targetOf(this.#crates, leaf) : undefined;
    const twin = new RegExp(
      String.raw`\b(?:fn|macro_rules!)\s+${leaf?.name.replace("*", "_")}\b|::${leaf?.name.replace("*", "_")}\s*[;,}]`,
    );
    if (
      target?.parent &&
      target.parent !== module &&
      this.#layout.relocations.has(target) &&
      twin.test(plan.before.once(sourceOf, target.parent.file).code)
    )
      plan.doubt(
        { path: module.file, offset: node.start },
        "may import a function or a macro of the module's name too",
      );
    return isDropped ? undefined : name === fresh.at(-1) ? "" : ` as ${name}`;
  }
}
