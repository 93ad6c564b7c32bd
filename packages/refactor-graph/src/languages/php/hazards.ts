// What a rename could break though every name is resolved: code that builds a name, spells it in another case, or shares
// its variables with other code.
import type { Snapshot } from "../../project/snapshot.js";
import type { Hazard, Sighting } from "../language.js";
import { type BuiltTypeNames, builtNameLookups, builtTypeLookups } from "../model/built-names.js";
import { type Declaration, isLocal } from "../model/model.js";

const CODE = /\.php$/;
/** What precedes a method's name that is a value: braces, a callable, a test for it, or a variable named for it. */
const METHOD_VALUE = String.raw`(?:->\{|(?:\[|array\(|_exists\()\$\w+, *|\$\w*(?:[mM]ethod|[gs]etter|[fF]unc)\w* = )`;
/** A variable, or a call with one pair of brackets inside at most. */
const VARYING = String.raw`(?:\$[\w>-]+|[\w:]+)(?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\]\n]*\])?`;
const PIECE = String.raw`(?:'[\w\\]*'|"[\w\\{}$>-]*"|${VARYING})`;

const BUILT_CLASSES: BuiltTypeNames = {
  files: CODE,
  expression: new RegExp(String.raw`(?<=(?:[=(,]|return) ?)${PIECE}(?:\s*\.\s*${PIECE}){0,8}(?=\s*[;,)])`, "g"),
  shapeOf: (text, namespace) =>
    Array.from(text.replace("__NAMESPACE__", `'${namespace}'`).matchAll(new RegExp(PIECE, "g")), ([piece]) =>
      /^["']/.test(piece) ? piece.slice(1, -1).replace(/\{?\$[\w>-]+\}?/g, "*") : "*",
    )
      .join("")
      .replace(/\\+/g, "."),
};

/** How a name is used in each space in which PHP ignores its case. */
const USES: Record<string, (name: string) => string> = {
  method: (name) => String.raw`(?<=->|::|function )${name}(?=\s*\()`,
  function: (name) => String.raw`(?<![\w$>:]|function |new )${name}(?=\()`,
  type: (name) => String.raw`(?<=(?:new|extends|implements|instanceof) [\w\\]*)\b${name}\b|(?<![\w$])${name}(?=::)`,
};

export async function hazards(target: Declaration, _uses: Sighting[], snapshot: Snapshot): Promise<Hazard[]> {
  const { name, space } = target;
  if (space === "variable") return sharedVariables(target, snapshot);
  const found = await otherCases(target, snapshot);
  if (space === "type") found.push(...(await builtTypeLookups(target, snapshot, BUILT_CLASSES)));
  if (space !== "method") return found;
  const byStart = (start: string) => new RegExp(String.raw`${METHOD_VALUE}["']${start}(?:["']\s*\.|\{?\$)`, "g");
  const byEnd = (end: string) =>
    new RegExp(String.raw`${METHOD_VALUE}(?:${VARYING}\s*\.\s*["']|"\{\$[\w>-]+\})${end}["']`, "g");
  found.push(...(await builtNameLookups(name, snapshot, CODE, byStart, byEnd)));
  return [...found, ...(await twigAttributes(name, snapshot))];
}

/** The variables of a file are found in every other, so only a function hides them from what it includes. */
function sharedVariables(variable: Declaration, snapshot: Snapshot): Hazard[] {
  const { path, start, end } = variable.scope;
  const shares = isLocal(variable)
    ? /\$\$\w|(?<![\w>:$])(?:(?:extract|get_defined_vars|eval)\(|(?:include|require)(?:_once)?(?: *\(| +["'$_A-Z]))/g
    : /\$\$\w/g;
  const doubt = { reason: "reaches variables without spelling their names", risk: "high" } as const;
  const matches = snapshot.text(path).slice(start, end).matchAll(shares);
  return Array.from(matches, ({ index }) => ({ path, offset: start + index, ...doubt }));
}

/** A spelling that some declaration has is taken to mean that one. */
async function otherCases({ name, space = "" }: Declaration, snapshot: Snapshot): Promise<Hazard[]> {
  const pattern = USES[space]?.(name);
  if (!pattern) return [];
  const paths = await snapshot.ask((view) => view.filesMentioning(name.toLowerCase()));
  const matches = paths
    .filter((path) => CODE.test(path))
    .flatMap((path) =>
      Array.from(snapshot.text(path).matchAll(new RegExp(pattern, "gi")), (match) => ({ path, match })),
    )
    .filter(({ match }) => match[0] !== name);
  const found = await snapshot.map(matches, async ({ path, match }): Promise<Hazard[]> => {
    const isOverride = snapshot.text(path).endsWith("function ", match.index);
    if (!isOverride && (await snapshot.definitions(match[0])).length > 0) return [];
    return [{ path, offset: match.index, reason: "PHP ignores the case of this name", risk: "high" }];
  });
  return found.flat();
}

/** Twig reads `cart.total` through `getTotal`, `isTotal` or `hasTotal`. */
async function twigAttributes(method: string, snapshot: Snapshot): Promise<Hazard[]> {
  const [, initial, rest] = /^(?:get|is|has)([A-Z])(\w*)$/.exec(method) ?? [];
  if (!initial) return [];
  const attribute = initial.toLowerCase() + rest;
  const templates = (await snapshot.filesWith(attribute)).filter((path) => path.endsWith(".twig"));
  const doubt = { reason: "an attribute that Twig may read through it", risk: "high" } as const;
  return templates.flatMap((path) => {
    const offsets = snapshot.file(path)?.offsetsOf(attribute) ?? [];
    return offsets
      .filter((offset) => snapshot.text(path)[offset - 1] === ".")
      .map((offset) => ({ path, offset, ...doubt }));
  });
}
