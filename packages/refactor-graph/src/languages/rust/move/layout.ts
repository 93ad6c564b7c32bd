// Where each module is in the tree after a move, and the `mod` declarations that put it there.
import { posix } from "node:path";
import { folderOf, isWithin, joinPath } from "../../../project/paths.js";
import { IDENTIFIER } from "../../language.js";
import type { MovePlan } from "../../mover.js";
import { indentAt, lineEnd, lineStart, removal } from "../../moving/lookups.js";
import { ancestorsOf, cratesOf, isCrateRoot, type Module, rootOf, stemOf } from "./modules.js";
import { blockAround, type ModuleDeclaration, sourceOf } from "./source.js";

const KEYWORD =
  /^(?:as|async|box|const|crate|dyn|enum|fn|for|if|impl|in|let|loop|macro|match|mod|move|mut|pub|ref|self|static|struct|super|trait|try|type|use|where|while|lib|main)$/;

/** A module's new place: in `host`, under the modules of `between`, which are created. */
export interface Relocation {
  host: Module;
  between: string[];
  name: string;
}

export class Layout {
  readonly relocations: Map<Module, Relocation> = new Map();
  readonly #plan: MovePlan;

  constructor(plan: MovePlan) {
    this.#plan = plan;
    const { modules } = plan.before.once(cratesOf);
    for (const module of modules) {
      const { parent, declaration, isPlaced, file } = module;
      if (!parent || !declaration || declaration.body || isPlaced) continue;
      const stem = stemOf(plan.pathAfter(file));
      if (stem === joinPath(this.#folderOf(parent), declaration.name.replace("r#", ""))) continue;
      const hosts = modules.filter((each) => rootOf(each) === rootOf(module) && !ancestorsOf(each).includes(module));
      const host = hosts
        .filter((each) => isWithin(this.#folderOf(each), folderOf(stem)))
        .sort(
          (a, b) => this.#folderOf(b).length - this.#folderOf(a).length || Number(b === parent) - Number(a === parent),
        )[0];
      const between = stem
        .slice(host ? this.#folderOf(host).length : 0)
        .split("/")
        .filter(Boolean);
      const name = between.pop() ?? "";
      if (isWithin(module.folder, folderOf(stem)))
        plan.refuse(`The module of ${file} would be inside itself.`, "Choose a path outside its own folder.");
      else if (!host || !plan.pathAfter(file).endsWith(".rs") || isCrateRoot(plan.after, plan.pathAfter(file)))
        plan.refuse(
          `${file} would no longer be a module of the crate of ${rootOf(module).file}.`,
          "Keep it in that crate's folder.",
        );
      else if (![...between, name].every((each) => IDENTIFIER.test(each) && !KEYWORD.test(each)))
        plan.refuse(`${stem} is not a path of modules.`, "Choose a path whose parts are identifiers.");
      else this.relocations.set(module, { host, between, name });
    }
  }

  pathOf(module: Module): string[] {
    const moved = this.relocations.get(module);
    if (moved) return [...this.pathOf(moved.host), ...moved.between, moved.name];
    return module.parent ? [...this.pathOf(module.parent), ...module.path.slice(-1)] : [];
  }

  /** The modules that hold one afterwards, from itself outwards, without those that are created. */
  chainOf(module: Module | undefined): Module[] {
    return module ? [module, ...this.chainOf(this.relocations.get(module)?.host ?? module.parent)] : [];
  }

  changesParent(module: Module): boolean {
    const moved = this.relocations.get(module);
    return moved !== undefined && (moved.host !== module.parent || moved.between.length > 0);
  }

  /** Writes each changed declaration. `visibilities` has those that must be wider. */
  declare(visibilities: Map<Module, string>): void {
    const plan = this.#plan;
    const created = new Map<string, string[]>();
    for (const module of new Set([...this.relocations.keys(), ...visibilities.keys()])) {
      const { parent, declaration } = module;
      if (!parent || !declaration) continue;
      const visibility = visibilities.get(module) ?? declaration.visibility;
      const moved = this.relocations.get(module);
      if (moved && this.changesParent(module)) this.#redeclare(module, parent, declaration, moved, visibility, created);
      else {
        const { start, nameOffset, name } = declaration;
        plan.edit(parent.file, {
          offset: start,
          length: nameOffset + name.length - start,
          text: `${visibility}mod ${moved?.name ?? name}`,
        });
      }
    }
    for (const [file, lines] of created) plan.create(file, `${lines.join("\n")}\n`);
  }

  #redeclare(
    module: Module,
    parent: Module,
    declaration: ModuleDeclaration,
    moved: Relocation,
    visibility: string,
    created: Map<string, string[]>,
  ): void {
    const plan = this.#plan;
    const { before } = plan;
    const { host, between, name } = moved;
    const { first, start, end } = declaration;
    const text = before.text(parent.file);
    if ((blockAround(before.once(sourceOf, parent.file), start)?.start ?? -1) !== parent.start)
      plan.doubt(
        { path: parent.file, offset: start },
        "is declared inside a macro or a function, whose conditions it loses",
      );
    const [old = [], fresh = []] = [ancestorsOf(parent), this.chainOf(host)].map((chain) =>
      chain.flatMap((each) => this.#conditionsOf(each)),
    );
    const gained = fresh.find((each) => !old.includes(each) && !this.#conditionsOf(module).includes(each));
    if (gained)
      plan.refuse(`${module.file} would be compiled only with ${gained}.`, "Choose a module that is always compiled.");

    const attributes = text
      .slice(first, start)
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter(Boolean);
    let lines = [...old.filter((each) => !fresh.includes(each)), ...attributes, `${visibility}mod ${name};`];
    const carried = attributes.filter((line) => line.includes("macro_use"));
    const usesModFiles = before
      .once(cratesOf)
      .modules.some((each) => rootOf(each) === rootOf(host) && each.file.endsWith("/mod.rs"));
    for (let depth = between.length; depth > 0; depth--) {
      const [folder, own] = [joinPath(this.#folderOf(host), ...between.slice(0, depth)), between[depth - 1]];
      if ([`${folder}.rs`, `${folder}/mod.rs`].some((each) => plan.after.kindOf(each)))
        plan.refuse(`${folder} is a module of another crate than ${module.file}.`, "Keep it in its own crate.");
      // Cargo takes a file directly in tests/ or examples/ for a crate.
      const file = usesModFiles || isCrateRoot(plan.after, `${folder}.rs`) ? `${folder}/mod.rs` : `${folder}.rs`;
      const doc = before.text(rootOf(host).file).includes("missing_docs") ? [`//! The \`${own}\` module.`, ""] : [];
      const known = created.get(file) ?? doc;
      created.set(file, known.join().includes(lines.join()) ? known : [...known, ...lines]);
      lines = [...carried, `${visibility}mod ${own};`];
    }
    const word = new RegExp(String.raw`\b(?:mod|struct|enum|trait|type|extern crate)\s+${between[0] ?? name}\b`);
    if (
      word.test(before.once(sourceOf, host.file).code.slice(Math.max(0, host.start), host.end)) &&
      !(host === parent && between[0] === declaration.name)
    )
      plan.refuse(`${host.file} already declares ${between[0] ?? name}.`, "Choose another name.");

    if (host === parent)
      plan.edit(parent.file, { offset: first, length: end - first, text: lines.join(`\n${indentAt(text, first)}`) });
    else {
      plan.edit(parent.file, removal(text, first, end));
      this.#insert(host, lines, carried.length > 0);
    }
  }

  /** After the other declarations and the macros, or before them if it brings macros of its own. */
  #insert(host: Module, lines: string[], comesFirst: boolean): void {
    const { before } = this.#plan;
    const [text, source] = [before.text(host.file), before.once(sourceOf, host.file)];
    const isDirect = (offset: number) =>
      offset > host.start && offset < host.end && (blockAround(source, offset)?.start ?? -1) === host.start;
    const siblings = source.modules.filter(
      ({ start, body, first }) => isDirect(start) && !body && !/cfg\(test\)/.test(text.slice(first, start)),
    );
    const macros = source.blocks.filter(({ start, header }) => isDirect(start) && /macro_rules!/.test(header));
    const opening = host.start + 1;
    const inner =
      /^(?:\s*(?:\/\/!.*|\/\/(?![/!]).*(?=\r?\n\s*(?:\/\/|\n|#!))|\/\*(?!\*)[\s\S]*?\*\/|#!\[(?:[^[\]]|\[[^\]]*\])*\]))*/.exec(
        text.slice(opening),
      )?.[0] ?? "";
    const last = Math.max(-1, ...[...siblings, ...macros].map(({ end }) => end));
    const top = opening + inner.length;
    const at =
      last >= 0 && !comesFirst
        ? lineEnd(text, last)
        : siblings[0]
          ? lineStart(text, siblings[0].first)
          : top && lineEnd(text, top);
    const indent = host.start < 0 ? "" : `${indentAt(text, host.start)}    `;
    const isApart = siblings.length === 0 || macros.some(({ end }) => end === last);
    const lead = `${at > 0 && text[at - 1] !== "\n" ? "\n" : ""}${isApart && at > 0 ? "\n" : ""}`;
    const gap = isApart && at === 0 && text ? "\n" : "";
    this.#plan.edit(host.file, {
      offset: at,
      length: 0,
      text: lead + lines.map((line) => `${indent}${line}\n`).join("") + gap,
    });
  }

  #conditionsOf({ parent, declaration }: Module): string[] {
    const attributes = parent ? this.#plan.before.text(parent.file).slice(declaration?.first, declaration?.start) : "";
    return attributes.match(/#\[cfg\([^\]]*\]/g) ?? [];
  }

  #folderOf(module: Module): string {
    const { parent, declaration, isPlaced, folder } = module;
    const file = this.#plan.pathAfter(module.file);
    if (parent && declaration?.body) return joinPath(this.#folderOf(parent), posix.basename(folder));
    return !parent || isPlaced ? folderOf(file) : stemOf(file);
  }
}
