// What a rename could break though every name is resolved: code that builds a name, or hands names on without spelling them.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import type { Hazard, Sighting } from "../language.js";
import { type BuiltTypeNames, builtNameLookups, builtTypeLookups } from "../model/built-names.js";
import { type Declaration, has, isLocal, isMember } from "../model/model.js";
import { snakeCase } from "./constants.js";

const CODE = /\.(?:rb|rake|erb)$/;
const REFLECTION = String.raw`(?:send|try|method|respond_to\?|variable_[gs]et)[( ]+`;
/** A class that makes something of its own name, such as a key or a path. */
const READS_OWN_NAME =
  /\b(?:self\.class|self|klass)\.(?:name|to_s)&?\.(?:downcase|underscore|demodulize|split|g?sub)\b/g;

const BUILT_CONSTANTS: BuiltTypeNames = {
  files: CODE,
  expression:
    /"(?:[\w:]|#\{[^{}\n]*\})+"(?=\.\w*constantize)|(?:[\w:]+\.)?const_get[( ]+(?::?"(?:[\w:]|#\{[^{}\n]*\})+"|[a-z_@])/g,
  shapeOf: (text) =>
    text
      .replace(/(?:^(?:[a-z_]\w*|Object)\.)?const_get/, "")
      .replace(/#\{[^{}]*\}|[( ]+[a-z_@]$/g, "*")
      .replace(/::/g, ".")
      .replace(/[( :"]/g, ""),
};

export async function hazards(target: Declaration, uses: Sighting[], snapshot: Snapshot): Promise<Hazard[]> {
  const { name, space, kind } = target;
  if (isMember(target)) {
    const byStart = (start: string) => new RegExp(String.raw`${REFLECTION}:?["']@?${start}(?:#\{|["'] *\+)`, "g");
    const byEnd = (end: string) =>
      new RegExp(String.raw`${REFLECTION}(?::?"@?#\{[^}]*\}|[\w.@]+ *\+ *["'])${end}["']`, "g");
    return builtNameLookups(name, snapshot, CODE, byStart, byEnd);
  }
  if (isLocal(target)) return [...bindings(target, snapshot), ...(await forwardedKeywords(target, snapshot))];
  if (space !== "constant") return [];
  const homes = kind === "type" ? uses.filter((use) => use.name?.declaration) : [];
  const paths = [...new Set(homes.map(({ path }) => path))];
  return [
    ...(await snapshot.map(paths, (path) => classHazards(name, path, snapshot))).flat(),
    ...(await builtTypeLookups(target, snapshot, BUILT_CONSTANTS)),
    ...(await ownLookups(target, snapshot)),
  ];
}

function hazardsIn(snapshot: Snapshot, path: string, pattern: RegExp, reason: string): Hazard[] {
  const matches = [...snapshot.text(path).matchAll(pattern)];
  return matches.map(({ index }) => ({ path, offset: index, reason, risk: "high" }));
}

/** A template that is given a `binding` reads the locals by their names. */
function bindings({ scope: { path, start, end } }: Declaration, snapshot: Snapshot): Hazard[] {
  const found = hazardsIn(snapshot, path, /(?<=[(,] ?)binding(?=[),])/g, "hands its locals to other code");
  return found.filter(({ offset }) => start <= offset && offset < end);
}

/** The keys of a hash that is spread into a call may have been written anywhere. */
async function forwardedKeywords(parameter: Declaration, snapshot: Snapshot): Promise<Hazard[]> {
  const method = parameter.scope.owner;
  if (!has(parameter, "parameter") || parameter.space !== undefined || !method?.name) return [];
  const isConstructor = has(method, "constructor");
  const word = isConstructor ? (method.scope.owner?.name ?? "") : method.name;
  if (!/^\w+[?!]?$/.test(word)) return [];
  const callee = isConstructor
    ? String.raw`(?:\b${word}\.|(?<![\w.])|\bself\.(?:class\.)?)new`
    : word.replace("?", "\\?");
  const spread = new RegExp(String.raw`(?<!\w|def |def self\.)${callee}[( ](?:[^()\n]*, *)?(?:\*\*|\.\.\.\))`, "g");
  const paths = (await snapshot.filesWith(word.replace(/[?!]$/, ""))).filter((path) => CODE.test(path));
  return paths.flatMap((path) => hazardsIn(snapshot, path, spread, "passes keywords that it does not spell"));
}

/** A module that looks its own constants up by a value, as `const_get(type.capitalize)` does. */
async function ownLookups({ scope: { namespace } }: Declaration, snapshot: Snapshot): Promise<Hazard[]> {
  const module = namespace?.split(".").at(-1);
  const homes = module ? await snapshot.definitions(module) : [];
  const lookup = /(?:(?<![\w.])|\bself\.(?:class\.)?)const_get[( ]+(?:[a-z_@]|:?"#\{[^{}]*\}")/g;
  const found = await snapshot.map([...new Set(homes.map(({ path }) => path))], async (path) => {
    const types = (await snapshot.outline(path)).filter(({ kind }) => kind === "class" || kind === "module");
    return hazardsIn(snapshot, path, lookup, "looks up a constant of this module by a value").filter(({ offset }) => {
      const at = snapshot.file(path)?.lineOf(offset) ?? 0;
      return types.findLast(({ line, endLine }) => line <= at && at <= endLine)?.name === module;
    });
  });
  return found.flat();
}

/** What ties a class to its name, in a file that opens it. */
async function classHazards(name: string, path: string, snapshot: Snapshot): Promise<Hazard[]> {
  const text = snapshot.text(path);
  const found = Array.from(text.matchAll(READS_OWN_NAME), ({ index }) => ({
    offset: index,
    reason: "derives something from the name of its class",
  }));
  for (const { index, 1: feature = "" } of text.matchAll(/\brequire[ (]+["']([\w/-]+)["']/g)) {
    const isNamesake = [name.toLowerCase(), snakeCase(name)].includes(posix.basename(feature));
    if (isNamesake && (await snapshot.resolveImport(path, feature)).length === 0)
      found.push({ offset: index, reason: "loads a library whose class this file may only reopen" });
  }
  return found.map((each) => ({ ...each, path, risk: "high" }));
}
