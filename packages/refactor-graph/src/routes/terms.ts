// A sketch is what a file says about values, in one vocabulary for every language: strings, lists, records, calls and
// definitions. The model keeps types and drops values, and a route is made of values. It is plain data.
import type { Place } from "../project/source-file.js";

export interface Sketch {
  /** Those inside another's receiver or arguments come before it. */
  calls: Call[];
  definitions: Definition[];
  /** The strings with a slash, each with the name under which other files can get at it. */
  strings: { term: Text | Join; holder?: string }[];
  /** What each variable, field or definition holds in the end, by the offset of its name. */
  bindings: Map<number, Term[]>;
  /** What is stored in members, by their receivers and names as written: `this.router`. */
  stored: Map<string, Term[]>;
  /** The names that a module offers, where `default` is the module's own value. */
  exports: Map<string, Term>;
}

export type Term =
  Text | Join | Name | Call | List | Entries | Either | Definition | Parameter | Module | RouteName | Unknown;

/** A string, a symbol, a number or a truth value. */
export interface Text extends Place {
  kind: "text";
  text: string;
}

/** Strings or lists, one after the other. */
export interface Join extends Place {
  kind: "join";
  parts: Term[];
}

export interface Name extends Place {
  kind: "name";
  name: string;
  receiver?: Term;
  /** In its language a member is never the entry of a record. */
  isNoEntry?: boolean;
  /** What it may hold at this place, if its own file says. */
  values?: Term[];
}

/** Also a construction, a decorator and an annotation. Its place is that of its name. */
export interface Call extends Place {
  kind: "call";
  name: string;
  callee: Term;
  receiver?: Term;
  args: Term[];
  /** The arguments that go by name. */
  options: Map<string, Term>;
  within?: Definition;
  decorates?: Definition;
  /** Its result, for a function of the standard library. */
  gives?: Term;
}

export interface List extends Place {
  kind: "list";
  items: Term[];
}

/** An entry with no key is a record that is spread into this one. */
export interface Entries extends Place {
  kind: "entries";
  entries: [key: string | undefined, value: Term][];
}

/** With no alternatives it is a null. With `isFallback`, one counts only if those before it may be absent. */
export interface Either extends Place {
  kind: "either";
  of: Term[];
  isFallback?: boolean;
}

/** Its place is that of its name, or its start if it has none. */
export interface Definition extends Place {
  kind: "function" | "class";
  name: string;
  start: number;
  end: number;
  parent?: Definition;
  parameters: Parameter[];
  returns: Term[];
  decorators: Call[];
  bases: Term[];
  members: Definition[];
  /** The call that it is an argument or the block of. */
  passedTo?: Call;
  /** The keywords before it. */
  modifiers: string;
}

export interface Parameter extends Place {
  kind: "parameter";
  name: string;
  /** As written. */
  type?: string;
  fallback?: Term;
  of?: Definition;
  /** It stands before the dot in a call of its extension method. */
  isReceiver?: boolean;
  /** The list that it runs through, as the variable of a loop or the parameter of a visitor. */
  each?: Term;
}

export interface Module extends Place {
  kind: "module";
  specifier: string;
}

/** The URL of the route with this name, where a template asks for it. */
export interface RouteName extends Place {
  kind: "link";
  name: string;
}

export interface Unknown extends Place {
  kind: "unknown";
}

export const isDefinition = (term: Term | undefined): term is Definition =>
  term?.kind === "function" || term?.kind === "class";

export const nameOf = (term: Term | undefined): string => (term && "name" in term ? term.name : "");

export const textOf = (term: Term | undefined): string | undefined => (term?.kind === "text" ? term.text : undefined);

/** The items of a list that is written out. Anything else is a list of one. */
export const listed = (term: Term | undefined): Term[] => (term?.kind === "list" ? term.items : term ? [term] : []);

/** The strings of a list, or the last names of its constants: `["GET"]`, `RequestMethod.GET`. */
export const wordsOf = (term: Term | undefined): string[] =>
  listed(term).flatMap((each) => textOf(each) ?? (nameOf(each) || []));

/** An argument that goes by name, or an entry of a record that is written out among the arguments. */
export function optionOf({ options, args }: Call, ...keys: string[]): Term | undefined {
  const entries = [...options, ...args.flatMap((each) => (each.kind === "entries" ? each.entries : []))];
  return entries.find(([key]) => key !== undefined && keys.includes(key))?.[1];
}

/** A term and its receivers, from the last link of `a.b().c` to the first. */
export function chainOf(term: Term | undefined): Term[] {
  const chain: Term[] = [];
  for (let link = term; link; link = "receiver" in link ? link.receiver : undefined) chain.push(link);
  return chain;
}

export const decoratorOf = ({ decorators }: Definition, names: RegExp): Call | undefined =>
  decorators.find(({ name }) => names.test(name));

/** What a record that is written out has under a key. */
export const entryIn = (term: Term | undefined, key: string): Term | undefined =>
  term?.kind === "entries" ? term.entries.find(([own]) => own === key)?.[1] : undefined;

/** `config.get("apiUrl")` goes by its key. */
export const settingNameOf = (term: Term): string => (term.kind === "call" && textOf(term.args[0])) || nameOf(term);
