// Finds the old path wherever no language has mended it: in settings, scripts, docs, comments and strings. Those are
// listed. One that code seems to open is a doubt as well.
import { posix } from "node:path";
import { roleOf } from "@neurospec/core-index/syntax";
import picomatch from "picomatch";
import { languageOf } from "../../languages/languages.js";
import { folderOf, foldersAbove, isWithin, joinPath, withoutExtension } from "../../project/paths.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { SourceFile } from "../../project/source-file.js";
import { locate } from "../../references/locations.js";
import { spanAt } from "../../resolvers/syntax/models.js";
import type { Plan } from "./plan.js";
import type { MoveResult } from "./result.js";

const MAX_PATH = 300;
const BEFORE = /[\p{L}\p{N}_.@~/\\*-]*$/u;
const AFTER = /^[\p{L}\p{N}_.@~/\\*-]*/u;
const GLOB = /\w\/\*/g;
/** What may be a path from a file to its surroundings. */
const NEARBY = /\.\.?\/|(?<=["'(][\w/-]{1,80})\.\w{1,5}(?=["')#])/g;
const OPENS =
  /read|open|load|file|path|dir|join|resolve|spawn|exec|fork|worker|glob|template|render|resource|include|require|import/i;
/** Settings and scripts that are written in a programming language. */
const TOOLING = /(?:^|\/)scripts?\/|[^/]*(?:config|rc)\.\w+$/;

/** An `exact` path leads to the very thing that moves, and a `loose` one resembles its path. */
type Match = "exact" | "loose" | undefined;

interface Mention {
  offset: number;
  token: string;
  match: Match;
  /** It is all of a string, or of a part between two interpolations. */
  isQuoted?: boolean;
}

export async function findMentions(plan: Plan, snapshot: Snapshot): Promise<MoveResult["leftAlone"]> {
  const found = await snapshot.map(plan.before.paths, async (path) => {
    const file = snapshot.file(path);
    const mentions = file && roleOf(path) !== "changelog" ? mentionsIn(file, plan) : [];
    const model = mentions.length > 0 && languageOf(path) ? await plan.before.model(path) : undefined;
    const listed = mentions.flatMap(({ offset, token, match, isQuoted }) => {
      const kind = model ? spanAt(model, offset)?.kind : "comment";
      // In code, `cart.total` is no file.
      if (kind !== "string" && kind !== "comment" && !token.includes("/")) return [];
      const location = locate(snapshot, { path, offset });
      const line = file?.lineText(location.line) ?? "";
      // A bare `app.x` is more often a name that the program looks for among its user's files than its own source.
      const isPath = isQuoted && (token.includes("/") || !languageOf(token));
      const isOpened = isPath && OPENS.test(line.replace(token, ""));
      if (kind !== "string" || match !== "exact" || !isOpened || TOOLING.test(path))
        return [{ ...location, what: kind === "string" ? ("string" as const) : ("text" as const) }];
      plan.doubt({ path, offset }, "may open this path");
      return [];
    });
    return [...new Map(listed.map((each) => [each.line, each])).values()].sort((a, b) => a.line - b.line);
  });
  return found.flat();
}

function mentionsIn(file: SourceFile, plan: Plan): Mention[] {
  const { path, text } = file;
  const hitsOf = (word: string) => file.offsetsOf(word).map((offset) => ({ offset, word }));
  const patterns = [GLOB, ...(plan.pathAfter(path) === path ? [] : [NEARBY])];
  const hits = [
    ...plan.moves.flatMap(({ from }) => hitsOf(withoutExtension(posix.basename(from)))),
    ...patterns.flatMap((each) => Array.from(text.matchAll(each), ({ index, 0: word }) => ({ offset: index, word }))),
  ];
  const ofPaths = hits.map(({ offset: at, word }) => {
    const start = BEFORE.exec(text.slice(Math.max(0, at - MAX_PATH), at))?.[0] ?? "";
    const end = AFTER.exec(text.slice(at + word.length, at + MAX_PATH))?.[0] ?? "";
    const [offset, token] = [at - start.length, (start + word + end).replace(/(?<=\w)\.+$/, "")];
    const isQuoted = /["'`}]/.test(text.charAt(offset - 1)) && /["'`{$]/.test(text.charAt(offset + token.length));
    return { offset, token, isQuoted };
  });
  const isOpen = ({ offset, token }: { offset: number; token: string }) =>
    !plan.isSettled(path, offset, offset + token.length);
  const ofNames = [...plan.retired]
    .flatMap(hitsOf)
    .filter(({ offset }) => !/\w\.$/.test(text.slice(offset - 2, offset)));
  return [
    ...ofPaths.filter(isOpen).map((each) => ({ ...each, match: matchOf(each.token, each.isQuoted, path, plan) })),
    ...ofNames.map(({ offset, word }) => ({ offset, token: word, match: "loose" as const })).filter(isOpen),
  ].filter(({ match }) => match);
}

function matchOf(token: string, isQuoted: boolean, holder: string, plan: Plan): Match {
  const { before, moves } = plan;
  const written = token.replace(/\\+/g, "/");
  const isWord = !/\/|\.\w/.test(written);
  if (isWord && !isQuoted && roleOf(holder) !== "config") return undefined;
  const path = written.replace(/^(?:[@~]?\/)+/, "");
  if (!/[^./*]/.test(path) && !path.startsWith("..")) return undefined;
  const own = folderOf(holder);
  if (path.includes("*")) return leavesGlob(path, holder, plan) ? "loose" : undefined;

  // A path may be relative to its file, or to any folder above it that a program runs in.
  const bases = path.startsWith("..") ? [own] : foldersAbove(holder);
  for (const base of bases) {
    const target = joinPath(base, path);
    const baseAfter = base === own ? folderOf(plan.pathAfter(holder)) : plan.pathAfter(base);
    const isKept = (each: string) => plan.pathAfter(each) === joinPath(baseAfter, path) + each.slice(target.length);
    if (before.kindOf(target)) return isKept(target) ? undefined : isWord ? "loose" : "exact";
    const meant = moves.find(
      ({ from }) =>
        isWithin(from, target) || (path.includes("/") && withoutExtension(from) === withoutExtension(target)),
    );
    if (meant && !isWord) return isWithin(meant.from, target) && isKept(target) ? undefined : "loose";
  }
  if (isWord) return undefined;
  if (moves.some(({ from }) => /[/.]/.test(from) && `/${path}/`.includes(`/${from}/`))) return "loose";
  // The end of a path, as for a template that is looked for in several folders.
  const endsSo = (each: string) => each.endsWith(`/${path}`);
  const meant = plan.moved.filter(endsSo);
  if (meant.length === 0 || before.paths.some((each) => endsSo(each) && !meant.includes(each))) return undefined;
  if (meant.every((each) => !endsSo(plan.pathAfter(each)))) return posix.extname(path) ? "exact" : "loose";
  const isAlone = isQuoted && meant.some((each) => moves.some(({ from }) => from === each));
  return isAlone || path !== written ? "loose" : undefined;
}

/** Whether a file that a glob matches would no longer be matched. */
function leavesGlob(glob: string, holder: string, plan: Plan): boolean {
  const matcherFor = (base: string) =>
    picomatch(joinPath(base, glob.replace(/\/\*$/, "/**")).replace(/[()[\]{}!+]/g, "\\$&"), { dot: true });
  return foldersAbove(holder).some((base) => {
    if (!plan.moves.some(({ from }) => isWithin(joinPath(base, glob).split("/")[0] ?? "", from))) return false;
    const [matched, matches] = [matcherFor(base), matcherFor(plan.pathAfter(base))];
    return plan.moved.some((path) => matched(path) && !matches(plan.pathAfter(path)));
  });
}
