// How much the rest of a project depends on each file and each symbol.
import { tokenize } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/module-name.js";
import { folderOf } from "../files/names.js";
import type { Dependants, Links } from "../imports/import-graph.js";
import { symbolKey } from "../indexing/keys.js";
import { languageFor } from "../languages/languages.js";
import { type Definition, hasMembers, isSymbol } from "../parsing/definition.js";
import { bestFirst, distinctBy } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import { forEachYielding } from "../yielding.js";

/** Tests and examples show what is public, but there are many of them for each thing. */
const OUTSIDE_SOURCE = 0.3;
const FILES_READ = 60;
const MAX_SYMBOLS = 15;
const SYMBOLS_PER_FILE = 2;

export interface KeySymbol {
  name: string;
  kind: Definition["kind"];
  path: string;
  line: number;
  doc?: string;
  /** The number of files that use it. */
  dependants: number;
}

export function dependence(users: Iterable<FileRecord>): number {
  let total = 0;
  for (const { role } of users) total += role === "source" ? 1 : OUTSIDE_SOURCE;
  return total;
}

export async function keySymbols(store: Store, links: Links, files: FileRecord[]): Promise<KeySymbol[]> {
  const centrality = new Map<FileRecord, number>();
  await forEachYielding(files, (file) => {
    if (file.role === "source") centrality.set(file, dependence(links.dependantsOf(file).keys()) + file.lines / 1000);
  });
  const central = bestFirst(
    [...centrality.keys()],
    (file) => centrality.get(file) ?? 0,
    ({ path }) => path,
  );
  const scored: { symbol: KeySymbol; score: number }[] = [];
  await forEachYielding(central.slice(0, FILES_READ), (file) => {
    const dependants = new Map([...packageMates(file, files), ...links.dependantsOf(file)]);
    const symbols = store
      .definitions(file)
      .filter((definition) => isOffered(definition, file))
      .map((definition) => {
        const users = usersOf(store, definition.name, dependants);
        const { name, kind, line, doc, startLine, endLine } = definition;
        // A helper or an alias may be used everywhere and still explain nothing.
        const substance = (hasMembers(kind) ? 1.5 : 0.6) * Math.log2(4 + Math.min(200, endLine - startLine));
        return {
          symbol: { name, kind, path: file.path, line, doc, dependants: users.length },
          score: dependence(users) * substance,
        };
      });
    const used = bestFirst(
      symbols.filter(({ score }) => score > 0),
      ({ score }) => score,
      ({ symbol }) => symbol.name,
    );
    scored.push(...distinctBy(used, ({ symbol }) => symbol.name).slice(0, SYMBOLS_PER_FILE));
  });
  const ranked = bestFirst(
    scored,
    ({ score }) => score,
    ({ symbol }) => symbol.path,
  );
  // Within one folder a name is one thing: the parts of a partial class, or its variants for several builds.
  return distinctBy(ranked, ({ symbol }) => `${folderOf(symbol.path)} ${symbol.name}`)
    .slice(0, MAX_SYMBOLS)
    .map(({ symbol }) => symbol);
}

function isOffered(definition: Definition, { path }: FileRecord): boolean {
  const { name, container, local, kind, line, endLine } = definition;
  // A module is worth naming when it is what its file is for, and not a namespace that many files share.
  if (kind === "module") return endLine > line && symbolKey(name) === symbolKey(moduleNameOf(path));
  return isSymbol(definition) && !local && name !== "default" && (container === undefined || hasMembers(kind));
}

/** In some languages the files of one folder use each other without an import. */
function packageMates(file: FileRecord, files: FileRecord[]): Dependants {
  const language = languageFor(file.path);
  const folder = folderOf(file.path);
  const mates = language?.imports?.sharesFolder
    ? files.filter(({ path }) => path !== file.path && folderOf(path) === folder && languageFor(path) === language)
    : [];
  return new Map(mates.map((mate) => [mate, new Set(["*"])]));
}

function usersOf(store: Store, name: string, dependants: Dependants): FileRecord[] {
  let mentioning: Set<number> | undefined;
  const mentions = ({ id }: FileRecord) => {
    mentioning ??= new Set(store.idsWith(tokenize(name).slice(0, 1)));
    return mentioning.has(id);
  };
  return [...dependants].flatMap(([user, names]) =>
    names.has(name) || ((names.has("*") || names.has("default")) && mentions(user)) ? [user] : [],
  );
}
