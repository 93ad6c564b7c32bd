// What has no modifier, or is `protected`, is open to its whole package. When a move parts a declaration from code that
// uses it so, the declaration becomes public, and so does whatever overrides it.
import { posix } from "node:path";
import { countOf } from "@neurospec/base/budget";
import { keyOf, type Place } from "../../../project/source-file.js";
import { type Declaration, has, type Name, scopesFrom } from "../../model/model.js";
import type { MovePlan } from "../../mover.js";
import { closingOf } from "../../moving/lookups.js";
import type { Sides } from "../../moving/namespaces/rewrite.js";

const SHOWN = 8;

/** A type or a member that other code may name. */
interface Member {
  declaration: Declaration;
  place: Place;
  /** Where `public` goes, and how much it replaces. It is absent if nothing limits the member to its package. */
  limit?: { offset: number; length: number };
  isProtected: boolean;
}

export async function widenAccess(plan: MovePlan, { old, fresh }: Sides, changed: string[]): Promise<void> {
  const access = new Access(plan);
  for (const namespace of new Map(
    changed.map((path) => [old.namespaceOf(path).join(), old.namespaceOf(path)]),
  ).values()) {
    const files = old.filesIn(namespace);
    for (const user of files) {
      const parted = files.filter(
        (path) => path.endsWith(".java") && fresh.namespaceOf(path).join() !== fresh.namespaceOf(user).join(),
      );
      await access.keep(user, parted);
    }
  }
  const names = [...access.widened];
  const shown = `${names.slice(0, SHOWN).join(", ")}${names.length > SHOWN ? " and more" : ""}`;
  if (names.length > 0)
    plan.note(`${countOf(names.length, "name")} made public, since another package now uses them: ${shown}.`);
}

class Access {
  readonly widened = new Set<string>();
  readonly #plan: MovePlan;
  readonly #members = new Map<string, Promise<Member[]>>();
  readonly #done = new Set<Member>();

  constructor(plan: MovePlan) {
    this.#plan = plan;
  }

  /** Keeps what `user` names in the files of `parted` within its reach. */
  async keep(user: string, parted: string[]): Promise<void> {
    const plan = this.#plan;
    const all = (await Promise.all(parted.map((path) => this.#membersOf(path)))).flat();
    const limited = new Set(all.filter(({ limit }) => limit).map(({ declaration }) => declaration));
    const hidden = all.filter(({ declaration }) =>
      [declaration, ...ownersOf(declaration)].some((each) => limited.has(each)),
    );
    const names = new Set(hidden.map(({ declaration }) => declaration.name));
    if (![...names].some((name) => plan.before.text(user).includes(name))) return;
    const code = await plan.before.code(user);
    for (const name of (await plan.before.model(user))?.names ?? []) {
      if (!names.has(name.text) || code[name.offset] === " " || name.form === "label") continue;
      const alike = hidden.filter(({ declaration }) => declaration.name === name.text);
      const used = name.declaration ? await this.#overridden(name, alike) : await this.#used(name, alike, code);
      if (used.length > 0) plan.review(user);
      for (const member of used) await this.#widen(member, name.declaration !== undefined);
    }
  }

  /** Across packages, a method without a modifier is silently no longer overridden. */
  async #overridden({ declaration, scope, offset }: Name, alike: Member[]): Promise<Member[]> {
    const candidates = alike.filter(({ limit, isProtected }) => limit && !isProtected);
    if (declaration?.kind !== "function" || candidates.length === 0) return [];
    const relatives = new Set((await this.#plan.relatives({ path: scope.path, offset })).map(keyOf));
    return candidates.filter(({ place }) => relatives.has(keyOf(place)));
  }

  async #used(name: Name, alike: Member[], code: string): Promise<Member[]> {
    const { offset, text, form } = name;
    const [before, after] = [
      code.slice(Math.max(0, offset - 200), offset),
      code.slice(offset + text.length, offset + text.length + 200),
    ];
    const found = await this.#plan.resolve(name);
    const isCall = /^\s*\(/.test(after) || /::\s*$/.test(before);
    const meant = found
      ? alike.filter(({ place }) => found.some(({ path }) => path === place.path))
      : alike.filter(({ declaration: { kind } }) => kind === "type" || form !== "bare" || name.use === "import");
    const [isMade, isExtended] = [
      /\bnew\s+[\w.]*$/.test(before) || /^\s*::\s*new\b/.test(after),
      /\bextends\s+[\w.]*$/.test(before),
    ];
    const isInherited = form === "bare" || /\b(?:this|super)\s*\.\s*$/.test(before);
    // Every overload is widened, since one that is out of reach lets a call fall silently to another.
    return meant.filter(({ declaration, isProtected }) => {
      if (has(declaration, "constructor")) return isMade || (isExtended && !isProtected);
      const fits = declaration.kind === "type" || (declaration.kind === "function") === isCall || name.use === "import";
      return fits && !(isProtected && isInherited && declaration.kind !== "type" && !/^import static/m.test(code));
    });
  }

  /** An override only has to be no weaker than what it overrides, so its type stays as it is. */
  async #widen(member: Member, isOverride = false): Promise<void> {
    const { declaration, place, limit } = member;
    if (this.#done.has(member)) return;
    this.#done.add(member);
    const neighbours = isOverride ? [] : await this.#membersOf(place.path);
    for (const owner of neighbours.filter((each) => each.declaration === declaration.scope.owner))
      await this.#widen(owner);
    if (!limit) return;
    const { name, kind, scope } = declaration;
    if (!scope.owner && name !== posix.parse(place.path).name)
      return this.#plan.refuse(
        `${name} would be used from another package, and cannot be public inside ${place.path}.`,
        "Give it a file of its own first.",
      );
    this.#plan.edit(place.path, { ...limit, text: limit.length > 0 ? "public" : "public " });
    this.widened.add(scope.owner && !has(declaration, "constructor") ? `${scope.owner.name}.${name}` : name);
    for (const relative of kind === "function" && !has(declaration, "constructor")
      ? await this.#plan.relatives(place)
      : []) {
      const others = relative.path.endsWith(".java") ? await this.#membersOf(relative.path, true) : [];
      for (const other of others.filter((each) => each.place.offset === relative.offset))
        await this.#widen(other, true);
    }
  }

  /** Without `withLocal`, it leaves out what is inside a method or a private type. */
  async #membersOf(path: string, withLocal = false): Promise<Member[]> {
    const all = this.#members.get(path) ?? this.#read(path);
    this.#members.set(path, all);
    const isShut = ({ declaration }: Member) =>
      ownersOf(declaration).some((owner) => owner.kind !== "type" || owner.reach === "file" || !owner.name);
    return (await all).filter((member) => withLocal || !isShut(member));
  }

  async #read(path: string): Promise<Member[]> {
    const [model, code] = [await this.#plan.before.model(path), await this.#plan.before.code(path)];
    const isOffered = ({ kind, scope, reach, name, offset }: Declaration) =>
      /^(?:type|function|variable)$/.test(kind) &&
      !/function|block/.test(scope.kind) &&
      reach !== "file" &&
      name &&
      code.startsWith(name, offset);
    const declarations = (model?.declarations ?? []).map((each) =>
      has(each, "constructor") ? named(each, code) : each,
    );
    return declarations.filter(isOffered).map((declaration) => {
      const start = modifiersStart(code, declaration.offset);
      const at = code.slice(start, declaration.offset).search(/\bprotected\b/);
      const limit = at >= 0 ? { offset: start + at, length: 9 } : declaration.reach && { offset: start, length: 0 };
      return { declaration, place: { path, offset: declaration.offset }, limit, isProtected: at >= 0 };
    });
  }
}

/** The model gives a constructor no name and no reach. */
function named(declaration: Declaration, code: string): Declaration {
  const name = declaration.scope.owner?.name ?? "";
  const length = code
    .slice(declaration.offset)
    .search(new RegExp(String.raw`(?<![\w.@])${name.replaceAll("$", "\\$")}\s*[({]`));
  const modifiers = code.slice(declaration.offset, declaration.offset + length);
  const reach = /\bprivate\b/.test(modifiers)
    ? "file"
    : /\b(?:public|protected)\b/.test(modifiers)
      ? undefined
      : "namespace";
  return { ...declaration, name, offset: declaration.offset + length, reach };
}

function ownersOf({ scope }: Declaration): Declaration[] {
  return [...scopesFrom(scope)].flatMap(({ owner }) => owner ?? []);
}

/** Where the declaration of a name starts, after its leading annotations. */
function modifiersStart(code: string, name: number): number {
  let [at, depth] = [name, 0];
  for (; at > 0 && (depth > 0 || !";{}".includes(code.charAt(at - 1))); at--)
    depth += Number(code[at - 1] === ")") - Number(code[at - 1] === "(");
  for (;;) {
    const [skipped = ""] = /^\s*(?:@(?!interface\b)[\w.]+\s*)?/.exec(code.slice(at, name)) ?? [];
    at += skipped.length;
    if (!skipped.includes("@")) return at;
    if (code[at] === "(") at = closingOf(code, at) + 1;
  }
}
