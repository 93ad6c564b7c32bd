// Code that puts a name together while it runs, as in `"visit_" + type`, uses a symbol without spelling it.
import type { Snapshot } from "../../project/snapshot.js";
import type { Hazard } from "../language.js";
import type { Builder } from "./builder.js";
import type { Declaration } from "./model.js";

/** A shorter fixed part, such as `_`, fits too many names to mean anything, unless it is a word of the name. */
const MIN_FIXED_LENGTH = 3;

const known = new WeakMap<Builder, (name: string) => boolean>();

/** Tests whether a file may build a name. The two groups of the global `pattern` are the fixed start and end of one. */
export function builtNames(builder: Builder, pattern: RegExp): (name: string) => boolean {
  const cached = known.get(builder);
  if (cached) return cached;
  const shapes = Array.from(builder.text.matchAll(pattern), ([, start = "", end = ""]) => ({ start, end }));
  const mayBuild = (name: string) => shapes.some(({ start, end }) => fits(name, start, end));
  known.set(builder, mayBuild);
  return mayBuild;
}

function fits(name: string, start: string, end: string): boolean {
  const fixed = start.length + end.length;
  const isTelling = fixed >= MIN_FIXED_LENGTH || (start.length > 1 && cutsOf(name).includes(start.length));
  return isTelling && name.length > fixed && name.startsWith(start) && name.endsWith(end);
}

/** Where the later words of a name start. */
function cutsOf(name: string): number[] {
  return Array.from(name.matchAll(/(?<=[a-z\d]_)(?=\w)|(?<=[a-z\d])(?=[A-Z])/g), ({ index }) => index);
}

const isWord = (part: string) => /^\w{2,}$/.test(part);
const startsOf = (name: string) => cutsOf(name).map((cut) => name.slice(0, cut));
const endsOf = (name: string) => cutsOf(name).map((cut) => name.slice(name[cut - 1] === "_" ? cut - 1 : cut));

/** The matches of a pattern in the files that have a word. */
async function lookups(
  snapshot: Snapshot,
  files: RegExp,
  word: string,
  pattern: RegExp,
  isMeant = (_: string) => true,
) {
  const paths = (await snapshot.filesWith(word)).filter((each) => files.test(each));
  return paths.flatMap((path) =>
    [...snapshot.text(path).matchAll(pattern)]
      .filter(([text]) => isMeant(text))
      .map(
        ({ index }): Hazard => ({ path, offset: index, reason: "builds a name that may be this one", risk: "high" }),
      ),
  );
}

/** The places that may look a symbol up by a name which they build. `byStart` and `byEnd` make the pattern for a fixed part. */
export async function builtNameLookups(
  name: string,
  snapshot: Snapshot,
  files: RegExp,
  byStart: (start: string) => RegExp,
  byEnd?: (end: string) => RegExp,
): Promise<Hazard[]> {
  const found: Hazard[] = [];
  for (const start of startsOf(name).filter(isWord))
    found.push(...(await lookups(snapshot, files, start, byStart(start))));
  for (const end of endsOf(name).filter(isWord))
    found.push(...(byEnd ? await lookups(snapshot, files, end, byEnd(end)) : []));
  return found;
}

export interface BuiltTypeNames {
  files: RegExp;
  /** A global pattern for the expressions that may build the name of a type. */
  expression: RegExp;
  /** One of those with `*` for each part that varies, and `.` after each namespace. `namespace` is the type's own. */
  shapeOf(expression: string, namespace: string): string;
}

/** The places that may build the name of a type: from a word of it, or from the namespace that it is directly in. */
export async function builtTypeLookups(
  { name, scope }: Declaration,
  snapshot: Snapshot,
  { files, expression, shapeOf }: BuiltTypeNames,
): Promise<Hazard[]> {
  const namespace = scope.namespace?.split(".").at(-1) ?? "";
  const mayBuild = (text: string) => {
    const [last = "", outer] = shapeOf(text, namespace).split(".").reverse();
    const [start = "", ...rest] = last.split("*");
    const end = rest.at(-1);
    if (end === undefined || (outer && !outer.includes("*") && outer !== namespace)) return false;
    return start + end === "" ? outer === namespace && namespace !== "" : fits(name, start, end);
  };
  const words = [namespace, ...startsOf(name), ...endsOf(name)].filter(isWord);
  return (await snapshot.map(words, (word) => lookups(snapshot, files, word, expression, mayBuild))).flat();
}

/**
 * The places that find a method by the name of a value's class, as a visitor finds `visit_Tuple`. Each holds the word
 * `sign`, and the first group of the global `pattern` is the start of the method's name.
 */
export async function dispatchesOnType(
  name: string,
  snapshot: Snapshot,
  sign: string,
  pattern: RegExp,
): Promise<Hazard[]> {
  const found: Hazard[] = [];
  for (const path of await snapshot.filesWith(sign)) {
    for (const { index, 1: start = "" } of snapshot.text(path).matchAll(pattern)) {
      const words = [start + name, start + name.toLowerCase()];
      const holding = await snapshot.map(words, (word) => snapshot.filesWith(word));
      const word = words.find((_, position) => holding[position]?.length);
      if (word) found.push({ path, offset: index, reason: `finds ${word} by the name of this class`, risk: "high" });
    }
  }
  return found;
}
