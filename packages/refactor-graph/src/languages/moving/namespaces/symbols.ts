// Which file declares each top-level symbol, and which of them a name in a file means.
import { declaredIn, scopesFrom } from "../../model/model.js";
import type { Meaning, Tree } from "../../mover.js";
import { type Dialect, type Family, type Import, type Imported, segmentsOf } from "./dialect.js";

const COMMENT = /\/\*[\s\S]*?\*\/|^[ \t]*\/\/.*/gm;

export interface Declared {
  name: string[];
  offset: number;
  length: number;
}

/** What a file can see. */
export interface View {
  path: string;
  namespace: string[];
  imports: Imported[];
}

export interface Found {
  /** Several for overloads and for the parts of a partial type. */
  files: string[];
  namespace: string[];
  name: string;
  /** How many of the written segments lead to it. */
  count: number;
  by: "import" | "namespace" | "wildcard";
}

export interface Use {
  offset: number;
  /** An empty first one is a leading separator. */
  segments: string[];
  /** Where each segment ends. */
  ends: number[];
  isDoc: boolean;
  isAfterDot: boolean;
  /** A variable or a member of this name is in scope, which it may mean instead. */
  mayBeValue: boolean;
}

interface Entry {
  file: string;
  isPrivate: boolean;
  isType: boolean;
  isExtension: boolean;
}

export function dialectOf({ dialects }: Family, path: string): Dialect | undefined {
  return dialects.find(({ files }) => files.test(path));
}

/** Every file of a project is asked, so none is parsed. */
export function declaredNamespaces(text: string, { declaration }: Dialect): Declared[] {
  const code = text.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, " "));
  return Array.from(code.matchAll(declaration), ({ groups: { name = "" } = {}, indices }) => ({
    name: segmentsOf(name),
    offset: indices?.groups?.name?.[0] ?? 0,
    length: name.length,
  }));
}

export class Symbols {
  readonly #tree: Tree;
  readonly #family: Family;
  readonly #namespaces = new Map<string, string[]>();
  readonly #files = new Map<string, string[]>();
  readonly #tables = new Map<string, Promise<Map<string, Entry[]>>>();

  /** `changed` has the files that are to be taken as if they declared another namespace. */
  constructor(tree: Tree, family: Family, changed: Map<string, string[]> = new Map()) {
    this.#tree = tree;
    this.#family = family;
    for (const path of tree.paths) {
      const dialect = dialectOf(family, path);
      if (!dialect) continue;
      const namespace = changed.get(path) ?? declaredNamespaces(tree.text(path), dialect)[0]?.name ?? [];
      this.#namespaces.set(path, namespace);
      this.#files.set(namespace.join("."), [...this.filesIn(namespace), path]);
    }
  }

  get paths(): string[] {
    return [...this.#namespaces.keys()];
  }

  namespaceOf(path: string): string[] {
    return this.#namespaces.get(path) ?? [];
  }

  filesIn(namespace: string[]): string[] {
    return this.#files.get(namespace.join(".")) ?? [];
  }

  async namesOf(path: string): Promise<string[]> {
    const table = await this.#tableOf(this.namespaceOf(path));
    return [...table]
      .filter(([, entries]) => entries.some((each) => each.file === path && !each.isPrivate))
      .map(([name]) => name);
  }

  async importsOf(path: string): Promise<Import[]> {
    return dialectOf(this.#family, path)?.importsIn(await this.#tree.code(path)) ?? [];
  }

  viewOf(path: string, own: Imported[]): View {
    const implied = dialectOf(this.#family, path)?.impliedImports?.(path, this.#tree) ?? [];
    return { path, namespace: this.namespaceOf(path), imports: [...own, ...implied] };
  }

  /** The symbol that a full name starts with. Its namespace has at least `from` segments. */
  async at(full: string[], from = 0, user?: string, use?: Partial<Use>): Promise<Omit<Found, "by"> | undefined> {
    for (let count = from; count < full.length; count++) {
      const [namespace, name = ""] = [full.slice(0, count), full[count]];
      const entries = ((await this.#tableOf(namespace)).get(name) ?? []).filter(
        (each) =>
          (!each.isPrivate || each.file === user) &&
          (use?.isAfterDot ? each.isExtension : each.isType || !use?.mayBeValue),
      );
      const own = entries.filter(({ file, isPrivate }) => isPrivate && file === user);
      const files = [...new Set((own.length > 0 ? own : entries).map(({ file }) => file))];
      if (files.length > 0) return { files, namespace, name, count: count + 1 };
    }
    return undefined;
  }

  async resolve({ path, namespace, imports }: View, use: Use): Promise<Found | undefined> {
    const dialect = dialectOf(this.#family, path) as Dialect;
    const { segments } = use;
    const [head = ""] = segments;
    const under = async (base: string[], by: Found["by"], rest = segments, from = base.length, skipped = 0) => {
      const found = await this.at([...base, ...rest], from, path, use);
      return found && { ...found, count: Math.max(1, found.count - base.length + skipped), by };
    };
    if (head === "") return under([], "namespace", segments.slice(1), 0, 1);
    const named = imports.find((each) => !each.isWildcard && (each.alias ?? each.path.at(-1)) === head);
    if (named) return under(named.path, "import", segments.slice(1), 0, 1);
    if (dialect.hasRelativeNames) return under(namespace, "namespace");

    const around =
      dialect.sees === "those around" ? namespace.map((_, index) => namespace.slice(0, index)).reverse() : [];
    for (const base of [namespace, ...around]) {
      const found = await under(base, "namespace", around.length > 0 ? segments : [head]);
      if (found) return found;
    }
    const wildcards = imports.filter((each) => each.isWildcard).map((each) => each.path.join("."));
    const all = await Promise.all([...new Set(wildcards)].map((each) => under(each.split("."), "wildcard", [head])));
    const [first, second] = all.filter((each) => each !== undefined);
    if (first) return second && !use.isAfterDot ? undefined : first;
    return under([], "namespace", segments, 1);
  }

  /** The names in a file's code and doc comments, apart from its namespace and its imports. */
  async usesIn(path: string): Promise<Use[]> {
    const dialect = dialectOf(this.#family, path) as Dialect;
    const [text, code, model] = [this.#tree.text(path), await this.#tree.code(path), await this.#tree.model(path)];
    const declared = declaredNamespaces(text, dialect).map(({ offset, length }) => ({
      start: offset,
      end: offset + length,
    }));
    const header = [...declared, ...dialect.importsIn(code)];
    const names = new Map(model?.names.map((name) => [name.offset, name]));
    const separator = `\\${dialect.separator}`;
    const word = String.raw`[\p{ID_Start}_]\p{ID_Continue}*`;
    const chain = new RegExp(
      String.raw`(?<![\p{ID_Continue}$])${dialect.hasRelativeNames ? `${separator}?` : ""}${word}(?:${separator}${word})*`,
      "gu",
    );
    const read = (source: string, shift: number, isDoc: boolean) =>
      [...source.matchAll(chain)].flatMap(({ index, 0: written }): Use[] => {
        const offset = shift + index;
        const name = names.get(offset);
        if (name?.declaration || header.some(({ start, end }) => start <= offset && offset < end)) return [];
        const segments = written.split(dialect.separator);
        const ends = segments.map((_, count) => offset + segments.slice(0, count + 1).join(".").length);
        const [mark = ""] =
          /(?:(?<!\.)\.|(?<!global)::|->)\s*$/.exec(source.slice(Math.max(0, index - 200), index)) ?? [];
        const isAfterDot = dialect.hasRelativeNames ? /^(?:::|->)/.test(mark) : mark.startsWith(".");
        const inner = name
          ? [...scopesFrom(name.scope)].filter(({ kind }) => kind !== "file" && kind !== "module")
          : [];
        const shadows = name
          ? inner.flatMap((scope) => declaredIn(scope, name)).filter(({ traits }) => !traits?.includes("constructor"))
          : [];
        const own = { offset, segments, ends, isDoc, isAfterDot, mayBeValue: shadows.length > 0 };
        const later = segments.slice(1).map((each, at) => ({
          ...own,
          offset: (ends[at] ?? 0) + 1,
          segments: [each],
          isAfterDot: true,
          mayBeValue: false,
        }));
        const suffixed = dialect.optionalSuffix && /[[,]\s*$/.test(source.slice(Math.max(0, index - 20), index));
        return [
          ...(shadows.some(({ kind }) => kind.startsWith("type")) ? [] : [own]),
          ...(suffixed ? [{ ...own, segments: segments.with(-1, `${segments.at(-1)}${dialect.optionalSuffix}`) }] : []),
          ...(dialect.extension ? later : []),
        ];
      });
    const links = [...text.matchAll(dialect.docLinks)].filter(({ index }) => code[index] === " ");
    return [...read(code, 0, false), ...links.flatMap(({ index, 0: link }) => read(link, index, true))];
  }

  async meanings(path: string): Promise<Meaning[]> {
    if (!dialectOf(this.#family, path)) return [];
    const imports = await this.importsOf(path);
    const view = this.viewOf(path, imports);
    const found: Meaning[] = [];
    for (const { start: offset, path: full, isWildcard } of imports) {
      const symbol = await this.at(full);
      const isKnown = isWildcard && this.filesIn(full).length > 0;
      if (!isKnown) found.push({ offset, target: symbol?.files[0], name: full.join("."), isImport: true });
    }
    for (const use of (await this.usesIn(path)).filter(({ isDoc }) => !isDoc)) {
      const symbol = await this.resolve(view, use);
      const [head = ""] = use.segments;
      // A type of a library must not come to mean one of the project.
      if (symbol || (/^\p{Lu}/u.test(head) && !use.isAfterDot && !use.mayBeValue))
        found.push({ offset: use.offset, target: symbol?.files[0], name: symbol?.name ?? head });
    }
    return found;
  }

  #tableOf(namespace: string[]): Promise<Map<string, Entry[]>> {
    const table = this.#tables.get(namespace.join(".")) ?? this.#readTable(this.filesIn(namespace));
    this.#tables.set(namespace.join("."), table);
    return table;
  }

  async #readTable(files: string[]): Promise<Map<string, Entry[]>> {
    const table = new Map<string, Entry[]>();
    const add = (name: string, entry: Entry) => table.set(name, [...(table.get(name) ?? []), entry]);
    for (const file of files) {
      const [outline, dialect] = [await this.#tree.outline(file), dialectOf(this.#family, file)];
      for (const { name, kind, parent, local, signature } of outline) {
        const isTop = !local && kind !== "module" && (parent === undefined || outline[parent]?.kind === "module");
        const isExtension = (isTop || !!dialect?.importsNamespaces) && !!dialect?.extension?.test(signature);
        const isType = !/^(?:function|method|variable|constant|field)$/.test(kind);
        if (isTop || isExtension)
          add(name, { file, isType, isExtension, isPrivate: /^(?:private|file)\b/.test(signature) });
      }
      for (const name of dialect?.impliedNames?.(file) ?? [])
        add(name, { file, isType: true, isExtension: false, isPrivate: false });
    }
    return table;
  }
}
