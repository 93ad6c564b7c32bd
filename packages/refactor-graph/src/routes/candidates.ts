// The files that may request a route, found by the index and their texts. Only these are parsed.
import { roleOf } from "@neurospec/core-index/syntax";
import { escaped, shapeOf } from "./patterns.js";
import type { RouteProject } from "./project.js";
import type { Route } from "./route.js";
import type { RouteTable } from "./table.js";
import { nameOf, type Term } from "./terms.js";
import { inTurn } from "./values.js";

/** How many constants or functions a URL may pass through on its way to another file. */
const MAX_HOLDERS = 2;
/** A name that more definitions have or more files hold, such as `getUrl`, says nothing about which URL is meant. */
const MAX_NAMESAKES = 2;
const MAX_USERS = 60;
const QUOTE = "[\"'`]";
const ROOT = { words: ["fetch", "client", "request", "get"], pattern: /[(:]\s*["'`]\/["'`?]/ };

function mayRequest(path: string): boolean {
  const role = roleOf(path);
  if (role === "generated") return !/(?:^|\/)(?:vendor|dist|third[-_]?party)\//.test(path);
  return (
    /^(?:source|test|example)$/.test(role) &&
    !/\.(?:json\w?|ya?ml|md|txt|s?css|svg|snap|csv|xml|sql|po|lock)$/.test(path)
  );
}

/** A word beside a slash, alone in a string that is requested, joined or stored, or as the member of a typed client. */
function spelling(word: string, ignoresCase?: boolean): RegExp {
  const own = escaped(word);
  const alone = `(?:(?:get|post|put|patch|del|fetch|request|api|url|uri)[^\\n]{0,60}?[(:,]|>\\(|[+=.])\\s*\\$?${QUOTE}${own}${QUOTE}`;
  return new RegExp(
    `[/}]${own}(?![\\w-])|${QUOTE}${own}[/?]|${alone}|[.["']${own}["'\\]]*(?:\\[|\\s*\\.\\$)`,
    ignoresCase ? "i" : "",
  );
}

const patternFor = (holder: string) => new RegExp(`\\b${escaped(holder)}\\b`);

const written = (term: Term): string =>
  term.kind === "join" ? term.parts.map(written).join("") : term.kind === "text" ? term.text : `{${nameOf(term)}}`;

/** A request spells the route's last fixed word, has a value after another, asks for it by name, or imports its URL. */
export async function candidatesFor(
  project: RouteProject,
  table: RouteTable,
  { segments, framework }: Route,
): Promise<string[]> {
  const { snapshot } = project;
  const holding = async (word: string, pattern: RegExp) => {
    const paths = (await snapshot.ask((view) => view.filesMentioning(word))).filter(mayRequest);
    const holds = await snapshot.map(paths, (path) => pattern.test(snapshot.text(path)));
    return paths.filter((_, index) => holds[index]);
  };
  const words = segments.flatMap(({ kind, text }) => (kind === "word" ? text : []));
  const last = words.pop();
  const open = await inTurn(words, (word) =>
    holding(word, new RegExp(`\\b${escaped(word)}/(?:[$#]?\\{|\\$|%[sv]|${QUOTE}\\s*[+.])`)),
  );
  const alike = table.routes.filter((each) => shapeOf(each.segments) === shapeOf(segments));
  const names = new Set(alike.flatMap(({ name }) => (name && framework.links?.wordsFor(name)) || []));
  const linking = await inTurn(names, (word) =>
    holding(word, new RegExp(`${word.includes("_") ? "\\b" : `["':.]`}${escaped(word)}\\b`)),
  );
  if (last === undefined) return [...linking, ...(await inTurn(ROOT.words, (word) => holding(word, ROOT.pattern)))];

  const spelt = spelling(last, framework.ignoresCase);
  let [wanted, level] = [[spelt], await holding(last, spelt)];
  const files = [...open, ...linking, ...level];
  for (let round = 0; round < MAX_HOLDERS; round++) {
    const strings = await inTurn(level, async (path) => (await project.sketch(path))?.strings ?? []);
    const isWanted = (term: Term) =>
      wanted.some((each) => each.test(`"${written(term)}"`)) && !/\s/.test(written(term));
    const holders = strings.flatMap(({ term, holder }) => (holder && isWanted(term) ? holder : []));
    const telling = await inTurn(new Set(holders), async (holder) =>
      (await snapshot.definitions(holder)).length > MAX_NAMESAKES ||
      (await holding(holder, patternFor(holder))).length > MAX_USERS
        ? []
        : [holder],
    );
    [wanted, level] = [telling.map(patternFor), await inTurn(telling, (holder) => holding(holder, patternFor(holder)))];
    files.push(...level);
  }
  return files;
}
