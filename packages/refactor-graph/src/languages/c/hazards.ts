// What the preprocessor can do to a name that resolving each occurrence does not show.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";
import type { Place } from "../../project/source-file.js";
import type { Hazard } from "../language.js";
import { type Declaration, has, isLocal, isMember } from "../model/model.js";
import { wordsIn } from "../model/readers.js";
import type { Sighting } from "../server.js";
import { codeOf, conditionsAt, directivesIn, type Macro, macrosIn, negate, WORD } from "./directives.js";

const C_FILE = /\.(?:[ch]|cc|hh|[ch]pp|[ch]xx)$/;
const ASKED_BY_TEMPLATES =
  /^(?:(?:value|size|difference|key|mapped|element|allocator|promise|result)_type|(?:const_)?(?:iterator|reference|pointer)|iterator_category|is_transparent)$/;
/** Where a word is neither a member nor the variable that a declaration introduces. */
const BEFORE_FREE_WORD = /(?:^|[^\w\s.>:]|[^-]>|[^:]:|\b(?:return|else|do|case))\s*$/;

export async function hazards(target: Declaration, uses: Sighting[], snapshot: Snapshot): Promise<Hazard[]> {
  const paths = await cFilesWith(target.name, snapshot);
  return [
    ...(await pastedUses(target, snapshot)),
    ...paths.flatMap((path) => capturesIn(path, target, uses, snapshot)),
    ...paths.flatMap((path) => sharedStaticsIn(path, target, uses, snapshot)),
    ...usesBeyondConditions(target, uses, snapshot),
    ...(target.kind === "type" && isMember(target) && ASKED_BY_TEMPLATES.test(target.name)
      ? [hazard(target.scope.path, target.offset, "the standard templates look for a type of this name")]
      : []),
  ];
}

async function cFilesWith(word: string, snapshot: Snapshot): Promise<string[]> {
  return (await snapshot.filesWith(word)).filter((path) => C_FILE.test(path));
}

/** `header##BITS` may spell `header8`, and `name##_init` may spell `cart_init`. */
async function pastedUses(target: Declaration, snapshot: Snapshot): Promise<Hazard[]> {
  if (isLocal(target)) return [];
  const { name } = target;
  const cuts = Array.from(
    name.matchAll(/(?<=.)(?=_)|(?<=_)(?=.)|(?<=\D)(?=\d)|(?<=[a-z])(?=[A-Z])/g),
    ({ index }) => index,
  );
  const found: Hazard[] = [];
  for (const cut of cuts) {
    const [head, tail] = [name.slice(0, cut), name.slice(cut)];
    const pastings = [
      { piece: head, pattern: `(?<!#\\s*)\\b${head}(?=\\s*##)` },
      { piece: tail, pattern: `(?<=##\\s*)${tail}\\b(?!\\s*##)` },
    ];
    for (const { piece, pattern } of pastings.filter(({ piece }) => /^[A-Za-z_]\w+$/.test(piece))) {
      for (const path of await cFilesWith(piece, snapshot)) {
        const text = snapshot.text(path);
        const macros = text.includes("##") ? macrosIn(codeOf(text)).filter((each) => !takes(each, piece)) : [];
        const pasted = macros.flatMap(({ body }) => wordsIn(body, new RegExp(pattern, "g")));
        found.push(...pasted.map(({ start }) => hazard(path, start, "a macro may paste the name together")));
      }
    }
  }
  return found;
}

/** A word in a macro means what it does where the macro is used, which may be a local, a member or a file's own. */
function capturesIn(path: string, target: Declaration, uses: Sighting[], snapshot: Snapshot): Hazard[] {
  const { scope, name } = target;
  const isHidden = isLocal(target) || isMember(target) || (target.reach === "file" && path !== scope.path);
  const macros = isHidden && !has(scope.owner, "macro") ? macrosIn(codeOf(snapshot.text(path))) : [];
  const homes = isLocal(target)
    ? [snapshot.text(scope.path).slice(scope.start, scope.end)]
    : [...new Set(uses.map((each) => each.path))]
        .filter((each) => !isMember(target) || !each.endsWith(".c"))
        .map((each) => snapshot.text(each).replace(/#\s*define\s+\w+/g, ""));
  const free = macros.flatMap((macro) =>
    takes(macro, name) ? [] : freeWords(macro, name).map((offset) => ({ macro, offset })),
  );
  if (free.length === 0) return [];
  // A set also visits what is added while it is walked.
  const expanded = new Set(homes.flatMap((text) => text.match(WORD) ?? []));
  for (const word of expanded) {
    for (const { body } of macros.filter((each) => each.name.text === word))
      for (const inner of body.text.match(WORD) ?? []) expanded.add(inner);
  }
  return free
    .filter(({ macro }) => expanded.has(macro.name.text))
    .map(({ offset }) => hazard(path, offset, "in a macro that is used where the name means it"));
}

function takes({ parameters = [] }: Macro, word: string): boolean {
  return parameters.some(({ text }) => text === word);
}

/** Gives none if the macro declares the word itself. */
function freeWords({ body }: Macro, word: string): number[] {
  const offsets = wordsIn(body, WORD).flatMap(({ start, text }) => (text === word ? start : []));
  const before = (offset: number) => body.text.slice(0, offset - body.start).replaceAll("\\", " ");
  const isDeclared = offsets.some((offset) =>
    /[;{(]\s*(?!return|else)(?:\w+[\s*]+)+$/.test(`;${before(offset).slice(-80)}`),
  );
  return isDeclared ? [] : offsets.filter((offset) => BEFORE_FREE_WORD.test(before(offset).slice(-80)));
}

/** What is static is shared after all where one file includes the other. */
function sharedStaticsIn(path: string, target: Declaration, uses: Sighting[], snapshot: Snapshot): Hazard[] {
  if (isLocal(target) || isMember(target) || uses.some((each) => each.path === path)) return [];
  const includes = (from: string, to: string) =>
    directivesIn(snapshot.text(from)).some(
      ({ keyword, text }) => keyword === "include" && /[/"<]([^/"<>]+)[">]/.exec(text)?.[1] === posix.basename(to),
    );
  const home = target.scope.path;
  const code = codeOf(snapshot.text(path));
  const isStaticThere = new RegExp(`^static\\b[^;(){}=]*\\b${target.name}\\b`, "m").test(code);
  const isShared = includes(path, home)
    ? target.reach === "file" || isStaticThere
    : isStaticThere && includes(home, path);
  const word = isShared ? wordsIn({ start: 0, text: code }, WORD).find(({ text }) => text === target.name) : undefined;
  return word ? [hazard(path, word.start, "it is static, but one of the two files includes the other")] : [];
}

/** A macro or a type that is defined only under a condition comes from the system or the build otherwise. */
function usesBeyondConditions(target: Declaration, uses: Sighting[], snapshot: Snapshot): Hazard[] {
  if (!has(target, "macro") && !(target.kind === "type" && target.type)) return [];
  const paths = [...new Set(uses.map(({ path }) => path))];
  const directives = new Map(paths.map((path) => [path, directivesIn(codeOf(snapshot.text(path)))]));
  const conditionsOf = ({ path, offset }: Place) => conditionsAt(directives.get(path) ?? [], offset);
  const defined = uses.filter(({ name }) => name?.declaration).map(conditionsOf);
  const all = defined.flat();
  const hasAlternative = all.some((each) => all.includes(negate(each))) || new Set(defined.map(String)).size > 2;
  if (hasAlternative || defined.some(({ length }) => length === 0)) return [];
  // A macro that is only ever tested, such as a feature's switch, may well be undefined.
  const isTest = ({ path, offset }: Place) =>
    /#\s*(?:if|elif|undef).*$/.test(snapshot.text(path).slice(Math.max(0, offset - 200), offset));
  const isCovered = (use: Place) =>
    defined.some((each) => each.every((condition) => conditionsOf(use).includes(condition)));
  const isDefault = all.includes(`!${target.name}`);
  const beyond = uses.find((use) => (isDefault || !isTest(use)) && !isCovered(use));
  const reason = "it is defined only under a condition, and may come from the system or the build here";
  return beyond ? [hazard(beyond.path, beyond.offset, reason)] : [];
}

function hazard(path: string, offset: number, reason: string): Hazard {
  return { path, offset, reason, risk: "high" };
}
