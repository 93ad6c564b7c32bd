// What inference knows about a value, and what a name refers to. Each question has a list for an answer, since code may
// take several paths. Whatever could not be worked out is in that list as `unknown`, so that no gap goes unnoticed.
import type { Declaration, Expression, Name, Scope } from "../../languages/model/model.js";

/** A name that is looked for, and where from. */
export type Wanted = Pick<Name, "text" | "space" | "scope" | "isAssigned" | "side">;

/** The types that the type parameters stand for. */
export type Bindings = ReadonlyMap<Declaration, Value[]>;

export type Value =
  | Unknown
  | Instance
  | External
  /** A class itself. */
  | { kind: "type"; type: Declaration }
  | { kind: "function"; declaration: Declaration; bindings?: Bindings; receiver?: Instance }
  /** A lambda that a library calls with these values. */
  | { kind: "callback"; parameters: Value[][] }
  | Module;

/** It has no files when it is a library's, is only a folder of modules, or is the `scope` of a file. */
export interface Module {
  kind: "module";
  paths: string[];
  scope?: Scope;
  /** The import that leads to it. */
  from?: string;
  specifier?: string;
}

export interface Unknown {
  kind: "unknown";
  /** Set where nothing in sight is unknown: code elsewhere may add a value, or a further turn of a recursion may. */
  cause?: "elsewhere" | "recursion";
}

export interface Instance {
  kind: "instance";
  type: Declaration;
  bindings?: Bindings;
}

/** Something of a library or of the language itself. */
export interface External {
  kind: "external";
  name: string;
  /** Set for what is only named, such as a type, a function or a package. A value of such a type has none. */
  path?: string;
  /** The arguments of its type. */
  arguments: Value[][];
  /** The value that this is a member of. */
  receiver?: External;
}

/** A declaration of the project, as it is seen through a receiver. */
export interface Declared {
  kind: "declared";
  declaration: Declaration;
  bindings?: Bindings;
  receiver?: Instance;
  /** It is one of several on the same receiver, and the code does not show which. */
  isAmbiguous?: boolean;
  /** It is a property that is called as a function, or an accessor that is read as a property. */
  isRespelled?: boolean;
}

export type Referent = Declared | Value;

export const UNKNOWN_VALUE: Unknown[] = [{ kind: "unknown" }];

export const UNSEEN: Unknown = { kind: "unknown", cause: "elsewhere" };
export const CIRCULAR: Unknown[] = [{ kind: "unknown", cause: "recursion" }];

export function isUnknown(values: Referent[]): boolean {
  return values.length > 0 && values.every(({ kind }) => kind === "unknown");
}

/** How scopes and members ask for the values that they depend on. */
export type Evaluate = (expression: Expression, bindings?: Bindings) => Value[];

export function declared(declarations: Declaration[]): Declared[] {
  return declarations.map((declaration) => ({ kind: "declared", declaration }));
}

export function external(name: string, ...typeArguments: Value[][]): External {
  return { kind: "external", name, arguments: typeArguments };
}

export function named(path: string): External {
  return { ...external(path.slice(path.lastIndexOf(".") + 1)), path };
}

/** Whether a key is one of JavaScript's symbols, which is no name. */
export function isSymbol(values: Value[]): boolean {
  return values.length > 0 && values.every((each) => each.kind === "external" && each.name === "symbol");
}
