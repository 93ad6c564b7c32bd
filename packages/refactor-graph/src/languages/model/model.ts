// The model of a file says, in one vocabulary for every language, which names it declares and uses, in which scopes,
// and where each value comes from. A language's readers build it from the syntax tree, in a worker thread, and all that
// follows works on models alone. It is plain data, and knows nothing of other files.
import type { Trait } from "./trait.js";

/** How a dependant uses a symbol. */
export type UseKind = "call" | "type" | "import" | "re-export" | "implementation" | "override" | "reference" | "doc";

export interface FileModel {
  root: Scope;
  /** By offset. One word can be two names: `{ total }` is a key and a variable. */
  names: Name[];
  /** The methods that a word calls without naming them, as `super` may. They are no occurrences of their names. */
  impliedCalls?: Name[];
  /** By start. A word that is neither a name nor in a span is code that was not parsed. */
  spans: Span[];
  declarations: Declaration[];
  /** The places that load a whole module while the program runs. */
  loads: { offset: number; module: Expression }[];
  /** The places that select a member by a name which the code does not spell, as `handlers[kind]` does. */
  lookups: Lookup[];
  /** What each framework noted, by its name. */
  facts: Record<string, unknown>;
  /** The parser could not place some of the text, so that even a call may have been read as a declaration. */
  hasErrors?: boolean;
}

export interface Lookup {
  offset: number;
  receiver: Expression;
  key?: Expression;
  /** It reads every member by its name, as a tag of the page does those of a spread. */
  readsAll?: { except: string[] };
  /** A compiler can tell which names the key may be. */
  isTyped?: boolean;
  /** It selects a member only of a type with this trait. */
  onlyFor?: Trait;
}

/** Text whose words are not names. An `opaque` span is code that is not read, such as the body of a macro. */
export interface Span {
  start: number;
  end: number;
  kind: "comment" | "string" | "keyword" | "opaque";
  /** Where an opaque span is, in words for the user: "in a doc test". */
  obstacle?: string;
  use?: UseKind;
}

export interface Scope {
  kind: "file" | "module" | "type" | "function" | "block";
  path: string;
  start: number;
  end: number;
  parent?: Scope;
  /** The type, function or module that this is the body of. */
  owner?: Declaration;
  declarations?: Map<string, Declaration[]>;
  /** Other files may declare into the same package or namespace. Its parts are joined by dots. */
  namespace?: string;
  /** What another language takes for the namespace of its declarations, as Java does Kotlin's `CartKt`. */
  facades?: string[];
  /** A value whose members can be named here without it, as `this` in an extension. */
  receiver?: Expression;
  /** The names of the scopes around it are not visible, as in a Rust module. */
  isSealed?: boolean;
  /** Imports of everything in a module or type. They serve this scope, its importers, or both. */
  wildcards?: { of: Expression; serves: "scope" | "importers" | "both" }[];
  /** What loading this file gives in place of its exports: `module.exports = run`. */
  exported?: Expression;
  /** For a file in no language, such as a template: the id of the language whose symbols it names, private ones too. */
  language?: string;
}

/** One word in code that declares or refers to something. */
export interface Name {
  kind: "name";
  offset: number;
  /** The name that is meant. It differs from the word only where a language has a second spelling. */
  text: string;
  scope: Scope;
  form:
    | "declaration"
    /** Resolved by the scopes around it. */
    | "bare"
    /** `x.name` and `X::name`, also where a pattern or a string selects a member. */
    | "member"
    /** A member of `receiver`, unless that is a map, whose keys are variables. */
    | "key"
    /** `f(name=1)`, where `receiver` is what is called. */
    | "argument"
    /** It can mean no symbol: a loop's label, a part of a package's name. */
    | "label"
    /** It may mean anything. */
    | "opaque";
  use: UseKind;
  declaration?: Declaration;
  receiver?: Expression;
  /** Set when it is called. */
  arguments?: Expression[];
  /** One for each argument of its call, where they can be named. */
  labels?: Label[];
  /** Set for the name of a tag: whether some attributes are not written out, or may go on to another component. */
  attributes?: "own" | "spread" | "handed on";
  /** It repeats another name or a declaration, as the label in `return@total` does. */
  sameAs?: Name | { kind: "declared"; declaration: Declaration };
  /** It means a member of this side, whether its receiver is read as a class or as an instance. */
  side?: Declaration["side"];
  /** It is given a value. */
  isAssigned?: boolean;
  /** What is stored in the member that it names. */
  assigned?: Expression;
  /** What is stored in an object with this as the key. */
  keyFor?: Expression;
  /** What it is handed to as an argument. */
  passedTo?: Expression;
  /** What a test compares it with, member by member. */
  comparedWith?: Expression;
  /** Names in different spaces never meet, as with methods and variables in Java. */
  space?: string;
  /** A further space that it may lead into when nothing declares it, as a property may to a method. */
  fallbackSpace?: string;
  /** A library may make a member of this name from it, as from the name of a column. */
  mayDeclare?: boolean;
  /** Its side of `{ total }`, and where that starts, modifiers included. `around` a value stand `: ` and nothing by default. */
  shorthand?: { side: "key" | "value"; start: number; around?: [string, string] };
  /** It declares a copy that stays tied to the other side of its shorthand, as that of a ref does. */
  isTied?: boolean;
  /** It stands in a template, which a server sees only in translation. */
  isInTemplate?: boolean;
  /** The framework that knows what this bare name means, if no scope declares it. */
  registry?: string;
  /** It stands in a string. */
  isQuoted?: boolean;
  /** It only asks whether the member exists, so a type that lacks it is no surprise. */
  isTest?: boolean;
  /** Why it may be impossible to resolve, in words for the user. */
  obstacle?: string;
  /** Even where it resolves to a symbol, it cannot simply be renamed with it. `obstacle` says why. */
  isDoubtful?: boolean;
  /** The framework that reads the word as a name. No language server knows of that. */
  framework?: string;
  /** If its receiver is unknown, it means the project's only member of this name. A string is the `role` that must have. */
  resolvesByName?: boolean | string;
  /** It can mean only a declaration with this `role`. A bare name means any such one, and an opaque name may. */
  onlyFor?: string;
  /** The id of another language whose global name this is: `C.total` in Go. */
  language?: string;
}

/** The name before an argument. It is empty without one, `{}` for a lambda after the parentheses, and `*` for a spread. */
export type Label = string;

export interface Declaration {
  kind:
    | "type"
    | "function"
    | "variable"
    | "module"
    | "type parameter"
    /** Another name for `value`: an import, or an export of what is declared elsewhere. */
    | "alias"
    /** A block that adds members to the type `memberOf`, as `impl` does in Rust. */
    | "extension";
  /** Empty for a lambda, a literal or an anonymous class. */
  name: string;
  offset: number;
  scope: Scope;
  space?: string;
  /** Set where a class and its instances can each have a member of this name. */
  side?: "class" | "instance";
  /** The namespace that a type is too. */
  namespace?: string;
  /** A bare name means it only from this offset on. */
  visibleFrom?: number;
  /** Where it can be named, if not everywhere. */
  reach?: "file" | "namespace";
  /** Importers can name it, but its own file cannot. */
  isExportOnly?: boolean;
  /** The type of a variable, of a function's result, or that a type stands for. */
  type?: Expression;
  /** What an alias or a module stands for. */
  value?: Expression;
  /** What a variable is given, or a function returns. */
  assignments?: Assignment[];
  /** The type of a member that is declared outside that type's body. */
  memberOf?: Expression;
  /** The type that a function extends without being its member, or that a lambda of this type is called on. */
  receiver?: Expression;
  /** The object whose members are named through this type. */
  companion?: Declaration;
  /** What a call must write before the argument for this parameter. Empty if it must write nothing. */
  label?: string;
  body?: Scope;
  /** Supertypes, the bounds of a type parameter, or the type that a literal is expected to have. */
  bases?: Expression[];
  /** The mixins whose members the class itself gets, and not its instances. */
  classBases?: Expression[];
  typeParameters?: Declaration[];
  parameters?: Declaration[];
  /** The types of the parameters as written, which tell overloads apart. An empty one is overridden by any. */
  signature?: string[];
  /** What a lambda or a literal is handed to as an argument. */
  passedTo?: Expression;
  /** The first decorator or annotation that may read its name. */
  decorator?: string;
  /** What it is to a framework, which finds it by its name: a fixture, a command. */
  role?: string;
  /** The framework that declares it, where the language sees no declaration. */
  madeBy?: string;
  /** The framework that calls it, though no code does. */
  calledBy?: string;
  /** What else its name is, such as a column, as a sentence for whoever renames it. */
  exposure?: string;
  traits?: Trait[];
}

export interface Assignment {
  value: Expression;
  /** From here to `until`, the variable surely has this value or a later one. */
  at: number;
  until: number;
  /** The start of the loop around it, from where a later assignment can reach an earlier use. */
  loop?: number;
  /** A test of the type, which holds only up to `until`. */
  isNarrowing?: boolean;
}

/** As much of an expression as tells its type. A type annotation is read as "some value of this type". */
export type Expression =
  | Name
  /** With `isAddedLater`, it stands for what code adds to a collection that starts empty. */
  | { kind: "unknown"; isAddedLater?: boolean }
  /** With nothing in `of`, it is a null. */
  | { kind: "either"; of: Expression[] }
  | { kind: "call"; callee: Expression; arguments: Expression[]; typeArguments?: Expression[] }
  /** With `isConstructed`, its constructor runs here, and may return another value. */
  | { kind: "instance"; of: Expression; arguments?: Expression[]; isConstructed?: boolean }
  /** A value of a type that the language brings: a string, an array of `arguments[0]`, a tuple, a map. */
  | { kind: "builtin"; name: string; arguments?: Expression[] }
  /** A lambda, a literal or a type itself. */
  | { kind: "declared"; declaration: Declaration }
  /** `this` in a type, or with `isSuper` what its supertypes offer. */
  | { kind: "self"; of: Declaration; isSuper?: boolean }
  | { kind: "module"; from: string; specifier: string }
  | { kind: "scope"; scope: Scope }
  | { kind: "namespace"; name: string }
  /** A member that no word names, such as a default export. */
  | { kind: "member"; of: Expression; name: string }
  /** What indexing gives, a loop visits, a map is keyed by, or a position of a tuple holds. */
  | { kind: "element"; of: Expression; by: "index" | "loop" | "key" | number; key?: Name }
  /** `await x`, `x?`. With `isCell`, only one of `library.cells` is opened. */
  | { kind: "unwrapped"; of: Expression; isCell?: boolean }
  /** The type that a function wants at a position, or hands to a lambda there. */
  | { kind: "parameter"; of: Expression; index: number; labels?: Label[] }
  /** The first of these that is not a null. */
  | { kind: "first"; of: Expression[] }
  /** What a lambda of this type is called on. */
  | { kind: "receiver"; of: Expression }
  /** `usual` for a name of the standard library, and `own` if the project has declared that name for itself. */
  | { kind: "standard"; name: Name; usual: Expression; own: Expression };

export const UNKNOWN: Expression = { kind: "unknown" };
export const ADDED_LATER: Expression = { kind: "unknown", isAddedLater: true };
export const NULL: Expression = { kind: "either", of: [] };

/** Whether a span that holds a name has room for nothing else but two quotes. */
export function quotesOnly({ start, end }: Span, name: string): boolean {
  return end - start === name.length + 2;
}

export function has(declaration: Declaration | undefined, trait: Trait): boolean {
  return declaration?.traits?.includes(trait) ?? false;
}

export function isMember({ scope, memberOf, kind }: Declaration): boolean {
  return kind !== "type parameter" && (scope.kind === "type" || memberOf !== undefined);
}

/** Whether only the code of one function or block can name it. */
export function isLocal(declaration: Declaration): boolean {
  const { kind } = declaration.scope;
  return !isMember(declaration) && kind !== "file" && kind !== "module";
}

/** A scope and those around it, from the inside out. */
export function* scopesFrom(innermost: Scope): Generator<Scope> {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) yield scope;
}

export function closestScope(innermost: Scope, ...kinds: Scope["kind"][]): Scope {
  let scope = innermost;
  while (scope.parent && !kinds.includes(scope.kind)) scope = scope.parent;
  return scope;
}

export function sharesSpace(a: { space?: string }, b: { space?: string }): boolean {
  return a.space === undefined || b.space === undefined || a.space === b.space;
}

export function sharesSide(a: Pick<Declaration, "side">, b: Pick<Declaration, "side">): boolean {
  return a.side === undefined || b.side === undefined || a.side === b.side;
}

/** What the nearest scope of its own file declares under a bare name. The members of types are not considered. */
export function declarationsOf(name: Pick<Name, "text" | "offset" | "space" | "scope">): Declaration[] {
  for (const scope of scopesFrom(name.scope)) {
    const found = scope.kind === "type" ? [] : declaredIn(scope, name);
    if (found.length > 0) return found;
  }
  return [];
}

/** The declarations of one scope that a bare name can mean. Of several that follow each other, the last hides the rest. */
export function declaredIn(scope: Scope, name: Pick<Name, "text" | "offset" | "space">): Declaration[] {
  const visible = (scope.declarations?.get(name.text) ?? []).filter(
    (each) => !each.isExportOnly && sharesSpace(each, name) && (each.visibleFrom ?? 0) <= name.offset,
  );
  const latest = visible.findLast(({ visibleFrom }) => visibleFrom !== undefined);
  return latest ? [latest] : visible;
}
