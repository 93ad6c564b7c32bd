// Finds definitions by a symbol as people type it. The symbol is read in each way that some language allows, and if a
// type lacks the member that is asked for, its supertypes are tried.
import { moduleNameOf } from "../files/module-name.js";
import { symbolKey } from "../indexing/keys.js";
import type { Language } from "../languages/language.js";
import { fromAllLanguages, LANGUAGES, languageFor } from "../languages/languages.js";
import { ancestorsOf, type Definition, isSymbol } from "../parsing/definition.js";
import { standingOf } from "../ranking/symbols.js";
import { WEIGHTS } from "../ranking/weights.js";
import { bestFirst, distinctBy, groupBy, memoized } from "../sorted.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";

export interface FoundDefinition {
  file: FileRecord;
  definition: Definition;
  /** From 0 to 1: a top-level definition in source is likelier to be meant than a field in a test. */
  standing: number;
}

interface Reading {
  name: string;
  qualifiers: string[];
  /** Set when only some languages read the symbol in this way. */
  languages?: Language[];
}

/** A definition, with all those of its file. */
interface Placed {
  file: FileRecord;
  definition: Definition;
  all: Definition[];
}

type Outlines = Pick<Store, "idsWith" | "definitions" | "imports">;

type LookUp = (name: string) => Placed[];

const KEYWORD = new RegExp(`^(?:${fromAllLanguages(({ names }) => names?.keywords).join("|")})\\s+`);
const SEPARATOR = /::|\.|\/|\\|(?<=\w)(?:#|->)/;
const ARGUMENTS = /\([^()]*\)$/;
/** How much less likely a definition is when its name is not quite the typed one. */
const RESPELT = 0.9;
const MAX_SUPERTYPES = 50;

/** Splits `Type.method`, `Type::method`, `Type#method` or `path::name`, also as copied from a call or a declaration. */
export function parseSymbol(symbol: string): { name: string; qualifiers: string[] } {
  return split(unwrap(symbol).replace(ARGUMENTS, ""));
}

/** The definitions with exactly this name, likeliest first. */
export function findDefinitions(
  store: Outlines,
  catalogue: Pick<Catalogue, "byId">,
  symbol: string,
): FoundDefinition[] {
  // The readings of one symbol mostly share a key, and a common name has thousands of files.
  const filedUnder = memoized((key: string) =>
    store.idsWith([key]).flatMap((id) => {
      const file = catalogue.byId.get(id);
      return file ? { file, all: store.definitions(file) } : [];
    }),
  );
  const lookUp: LookUp = (name) =>
    filedUnder(symbolKey(name)).flatMap(({ file, all }) =>
      all.filter((definition) => definition.name === name).map((definition) => ({ file, definition, all })),
    );
  const readings = readingsOf(symbol).map((reading) => {
    const { name, languages } = reading;
    const isMeant = ({ file, definition }: Placed) =>
      isSymbol(definition) && (!languages || languages.some((each) => each === languageFor(file.path)));
    return { reading, named: lookUp(name).filter(isMeant) };
  });
  const matches = (select: (named: Placed[], qualifiers: string[]) => Placed[]) =>
    readings.flatMap(({ reading: { name, qualifiers, languages }, named }) =>
      select(named, qualifiers).map(({ file, definition }) => {
        const standing = standingOf(definition, { name }) * WEIGHTS.roles[file.role];
        return {
          file,
          definition,
          standing: standing * (languages && name !== readings[0]?.reading.name ? RESPELT : 1),
        };
      }),
    );
  const own = matches((named, qualifiers) => named.filter((each) => isQualifiedBy(qualifiers, each)));
  const found = own.length > 0 ? own : matches((named, qualifiers) => inherited(named, qualifiers, lookUp, store));
  // Among equals, the longer one is the implementation and the others are its declarations or overloads.
  const length = ({ definition }: FoundDefinition) => definition.endLine - definition.startLine;
  return bestFirst(
    distinctBy(found, placeOf),
    (item) => item.standing + length(item) / 1e9,
    ({ file }) => file.path,
  );
}

function readingsOf(symbol: string): Reading[] {
  const typed = unwrap(symbol);
  const bare = typed.replace(ARGUMENTS, "");
  const respelt = LANGUAGES.flatMap((language) =>
    (language.names?.respell?.(bare) ?? []).flatMap((text) => (text === bare ? [] : { text, language })),
  );
  return [
    // An operator's name may itself end in brackets.
    ...[...new Set([bare, typed])].map(split),
    // So may a name have separators in it: a namespace's, an operator's, or a quoted one.
    ...(SEPARATOR.test(bare) ? [{ name: bare, qualifiers: [] }] : []),
    ...[...groupBy(respelt, ({ text }) => text)].map(([text, group]) => ({
      ...split(text),
      languages: group.map(({ language }) => language),
    })),
  ];
}

/** Without the quotes and the keyword around it. An apostrophe that closes nothing is part of the name. */
function unwrap(symbol: string): string {
  const marks = /^[\s`"]*'/.test(symbol) ? /^[\s`"']+|[\s`"']+$/g : /^[\s`"]+|[\s`"]+$/g;
  return symbol.replace(marks, "").replace(KEYWORD, "");
}

function split(symbol: string): Reading {
  const parts = symbol.replace(/(?<=\w)<[^<>]*>/g, "").split(SEPARATOR);
  return { name: parts.pop() ?? "", qualifiers: parts.filter(Boolean) };
}

function placeOf({ file, definition }: Pick<Placed, "file" | "definition">): string {
  return `${file.id}:${definition.line}:${definition.column}`;
}

/** Each qualifier must be a container or a part of the path, and the last one the nearest of either. */
function isQualifiedBy(qualifiers: string[], placed: Placed): boolean {
  const last = qualifiers.at(-1);
  if (last === undefined) return true;
  const { definition, all } = placed;
  if (definition.container?.includes(last) === false) return false;
  const fileParts = fileQualifiers(placed);
  const nearest = definition.container?.split(SEPARATOR) ?? fileParts;
  const around = ancestorsOf(all, definition).flatMap(({ name, container = "" }) =>
    `${container}.${name}`.split(SEPARATOR),
  );
  return (
    nearest.includes(last) &&
    qualifiers.every((each) => [fileParts, nearest, around].some((parts) => parts.includes(each)))
  );
}

/** The parts of a file's path, and of the namespace or module that it is. */
function fileQualifiers({ file: { path }, all: [first] }: Placed): string[] {
  const { names } = languageFor(path) ?? {};
  const module = moduleNameOf(path);
  return [
    ...[...path.split(/[/.]/), module].flatMap((part) => [part, part.replaceAll("-", "_")]),
    ...(first?.kind === "module" && names?.fileNamespace ? first.name.split(SEPARATOR) : []),
  ];
}

/** Those of the members that belong to the nearest supertypes of the type that the qualifiers name. */
function inherited(members: Placed[], qualifiers: string[], lookUp: LookUp, store: Outlines): Placed[] {
  const typeName = qualifiers.at(-1);
  if (typeName === undefined || members.length === 0) return [];
  const seen = new Set<string>();
  let types = lookUp(typeName).filter((type) => isQualifiedBy(qualifiers.slice(0, -1), type));
  while (types.length > 0 && seen.size < MAX_SUPERTYPES) {
    types = types
      .flatMap((type) => supertypesOf(type, lookUp, store))
      .filter((type) => !seen.has(placeOf(type)) && seen.add(placeOf(type)));
    const found = members.filter((member) => types.some((type) => isMemberOf(member, type)));
    if (found.length > 0) return found;
  }
  return [];
}

function isMemberOf(member: Placed, type: Placed): boolean {
  if (member.definition.container !== type.definition.name) return false;
  if (member.file === type.file) return true;
  const hasNamesake = member.all.some((other) => other.name === type.definition.name && isSymbol(other));
  return !hasNamesake && languageFor(member.file.path)?.names?.openTypes === true;
}

/** A supertype is known only by its name, so a namesake elsewhere is ruled out by the file's imports. */
function supertypesOf(type: Placed, lookUp: LookUp, store: Outlines): Placed[] {
  const resolverOf = ({ file }: Placed) => languageFor(file.path)?.imports?.resolver;
  return (type.definition.supertypes ?? []).flatMap((written) => {
    const { name, qualifiers } = split(written);
    const named = lookUp(name).filter(
      (other) =>
        placeOf(other) !== placeOf(type) &&
        other.definition.name !== other.definition.container &&
        resolverOf(other) === resolverOf(type) &&
        isQualifiedBy(qualifiers, other),
    );
    const here = named.filter(({ file }) => file === type.file);
    if (here.length > 0) return here;
    const source = store.imports(type.file).find(({ names }) => names.includes(name));
    const modules = source?.specifier.split(/[^\p{L}\d_-]+/u).filter((part) => part && part !== name) ?? [];
    // The last part of a path may be an extension.
    const hints = modules.slice(source?.specifier.includes("/") ? -2 : -1).reverse();
    const matching = hints.map((hint) => named.filter((other) => fileQualifiers(other).includes(hint)));
    return hints.length === 0 ? named : (matching.find((some) => some.length > 0) ?? []);
  });
}
