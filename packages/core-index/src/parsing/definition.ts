export type DefinitionKind =
  | "function"
  | "method"
  | "class"
  | "struct"
  | "interface"
  | "trait"
  | "enum"
  | "variant"
  | "type"
  | "variable"
  | "constant"
  | "field"
  | "module"
  | "macro"
  /** A block that adds members to a type, such as an `impl` or an extension. It is named after that type. */
  | "impl"
  /** A Markdown heading with the text under it. */
  | "section";

/** Lines and columns count from 1. Columns are in UTF-16 units, as a JavaScript string is. */
export interface Definition {
  name: string;
  kind: DefinitionKind;
  /** The name of the type, module or function that it belongs to. */
  container?: string;
  /** The declaration without its body, on one line. */
  signature: string;
  /** The first paragraph of its doc comment. */
  doc?: string;
  /** The line of the name. */
  line: number;
  /** The column of the name. */
  column: number;
  /** Where it starts, counting its doc comment and attributes. */
  startLine: number;
  startColumn: number;
  /** The line of its last character. */
  endLine: number;
  /** One past its last character. */
  endColumn: number;
  /** The index, in the outline's `definitions`, of the definition around it. Absent at the top level. */
  parent?: number;
  /** What a type extends, implements or mixes in, as written but without type arguments. */
  supertypes?: string[];
  /** Whether it is inside a function. */
  local: boolean;
}

/** A definition that takes up whole lines, so that its columns and its parent follow from them. */
export type Section = Omit<Definition, "column" | "startColumn" | "endColumn" | "parent">;

export interface Import {
  /** As written: `./cart.js`, `..models`, `net/http`. A Rust `use` gives one import for each full path. */
  specifier: string;
  /** The imported names, before any alias. `*` stands for all of them. */
  names: string[];
  /** Whether the file passes the names on, as `export ... from` and `pub use` do. */
  reexport: boolean;
}

export interface Outline {
  /** In the order of the file, so a container precedes its members. */
  definitions: Definition[];
  imports: Import[];
}

const TYPE_KINDS = new Set<DefinitionKind>(["class", "struct", "interface", "trait", "enum", "impl"]);

/** Whether functions inside it are methods. */
export function hasMembers(kind: DefinitionKind | undefined): boolean {
  return kind !== undefined && TYPE_KINDS.has(kind);
}

/** Whether it introduces a name. An `impl` block only repeats one, and a heading is prose. */
export function isSymbol({ kind }: Definition): boolean {
  return kind !== "impl" && kind !== "section";
}

export function isFunction({ kind }: Definition): boolean {
  return kind === "function" || kind === "method";
}

/** A line or two inside a type, which is read together with that type. */
export function isDetail({ kind }: Definition): boolean {
  return kind === "field" || kind === "variant";
}

/** A short function inside another, which is read as a part of that one. */
export function isSmallLocal({ local, line, endLine }: Definition): boolean {
  return local && endLine - line < 5;
}

export function qualifiedName({ container, name }: Definition): string {
  return container ? `${container}.${name}` : name;
}

/** The definitions around a line, from the outermost inwards. */
export function definitionsAt(definitions: readonly Definition[], line: number): Definition[] {
  return definitions.filter(({ startLine, endLine }) => startLine <= line && line <= endLine);
}

/** The definitions around a definition, from the innermost outwards. */
export function ancestorsOf(definitions: readonly Definition[], { parent }: Definition): Definition[] {
  const around = parent === undefined ? undefined : definitions[parent];
  return around ? [around, ...ancestorsOf(definitions, around)] : [];
}
