/** How a dependant uses a symbol. */
export type UseKind = "call" | "type" | "import" | "re-export" | "implementation" | "override" | "reference" | "doc";

type MentionForm =
  /** An identifier that scopes resolve. */
  | "name"
  /** `x.name`, or the declaration of a member. */
  | "member"
  /** `a::name`. */
  | "path"
  /** `{ name: 1 }`, `f(name=1)`. */
  | "key"
  /** `{ name }`, which is a key and a variable at once. */
  | "shorthand"
  /** A string that a program reads as a name: `x["name"]`, `getattr(x, "name")`. */
  | "quoted"
  /** Code that is not parsed: a template, a macro's tokens, a doc test. */
  | "opaque"
  | "string"
  | "comment";

/** The type that declares a member. */
export interface Owner {
  name: string;
  /** Tells apart two types of one name in a file. */
  offset: number;
  /** The names of what it extends or implements. */
  bases: string[];
  isInterface: boolean;
}

/** Where an imported name comes from. `name` is `*` for a whole module. */
export interface Link {
  specifier: string;
  name: string;
}

export interface Declaration {
  /** Where the bare name means this declaration. */
  visible: [start: number, end: number];
  /** The start of the scope, or -1 for the file's own. */
  scope: number;
  /** Nothing outside its scope can name it, not even by a path. */
  local?: boolean;
  owner?: Owner;
  /** `self.name = 1`, which declares a member only if nothing else does. */
  implied?: boolean;
}

/** What stands before the dot of a member: the type of a value, or a type or module itself. */
export interface Receiver {
  name: string;
  /** Where that name is written. */
  offset: number;
  /** It has type arguments, so it may only wrap the type that has the member. */
  generic?: boolean;
  /** The name is only that of the module which has the type. */
  qualified?: boolean;
}

/** The body of a type or an object literal. */
export interface Shape {
  /** Just after its opening brace. */
  start: number;
  isLiteral: boolean;
}

/** What syntax alone says about one whole-word occurrence of a name. */
export interface Mention {
  offset: number;
  form: MentionForm;
  use: UseKind;
  declares?: Declaration;
  /** What the type that it declares extends or implements. */
  bases?: string[];
  link?: Link;
  /** The offset of `Tile` in `Card as Tile`. */
  alias?: number;
  /** The offset of the declaration that a bare name refers to, if the file has it. */
  binding?: number;
  receiver?: Receiver;
  /** What precedes the name in a path: `crate::cart`. */
  qualifier?: string;
  /** Names in different spaces never hide each other, as with methods and variables in Java. */
  space?: string;
  /** The offset of `mut` in the shorthand `Cart { mut total }`. */
  prefix?: number;
  /** A type that a Go struct embeds also names a field. */
  embeds?: boolean;
  /** The object literal that it is a key of is kept or returned, is copied into another object, or is passed on at once. */
  literal?: "stored" | "merged" | "passed";
  /** What it is a member of, where types are told apart only by their members. */
  shape?: Shape;
  /** The export that it may stand in for, as a key inside the factory of a module's mock. */
  mocks?: Link;
  /** pytest passes a fixture to whatever asks for it by name. */
  fixture?: "defined" | "requested";
  /** Why an opaque mention could not be read. */
  obstacle?: string;
}

export function isText({ form }: Mention): boolean {
  return form === "string" || form === "comment";
}

export function isMemberDeclaration({ declares }: Mention): boolean {
  return declares?.owner !== undefined && !declares.implied;
}
