// Turns results into the text that an agent reads, within a budget of characters: a search here, with its hits (hits.ts)
// or its overview (overview.ts), code that was read (read.ts), and the state of the index (status.ts).
import { clip, countOf, DEFAULT_MAX_CHARS, inlineCode } from "@neurospec/base/budget";
import type { SearchResult } from "../search/result.js";
import { renderHits } from "./hits.js";
import { renderOverview } from "./overview.js";
import { routeNotes } from "./routes.js";

const MAX_NOTE_LENGTH = 400;
const SUMMARY_ITEMS = 3;
/** Below this budget the summary would crowd out the hits. */
const MIN_CHARS_FOR_SUMMARY = 2500;
/** What the answer to a question aims at, unless the caller allows more than the default. */
const BRIEF_CHARS = 3000;

export function renderSearch(whole: SearchResult, maxChars: number): string {
  // While the index is being built, an empty overview says nothing about the project.
  const isPremature = whole.index.progress !== undefined && whole.overview?.tree.nodes.length === 0;
  const overview = isPremature ? undefined : whole.overview;
  const result = { ...whole, overview, hits: whole.hits.slice(0, whole.shownHits) };
  const head = [indexLine(result), ...outcome(result), ...notes(result), rootLine(result)].join("\n");
  const tail = maxChars >= MIN_CHARS_FOR_SUMMARY ? summary(result) : [];
  const room = maxChars - [head, ...tail].join("\n\n").length - 2;
  // Every hit of a name or an exact text is an answer, while those of a question are guesses, ever less likely.
  const spare = result.mode === "text" && maxChars <= DEFAULT_MAX_CHARS ? maxChars - BRIEF_CHARS : 0;
  const body = result.overview ? [renderOverview(result.overview, room)] : renderHits(result.hits, room, room - spare);
  return [head, ...body, ...tail].join("\n\n");
}

function indexLine({ index: { files, progress } }: SearchResult): string {
  const state = progress === undefined ? "✅ Ready" : `⏳ Indexing ${Math.min(99, Math.floor(progress * 100))}%`;
  return `[Index: ${state} | Files: ${files}]`;
}

function outcome({ mode, hits, overview, abandonedFiles }: SearchResult): string[] {
  if (mode === "structure") return ["Project overview (Mode: Structure):"];
  const label = mode === "symbol" ? "Symbol" : "Text";
  if (hits.length > 0) return [`Found ${hits.length} relevant snippets (Mode: ${label}):`];
  const nothing = {
    symbol: "No definition has exactly this name",
    text: "No match for any word of the query",
    exact: "No match for this exact string, in this case",
    regex: abandonedFiles ? "The search is incomplete, and the other files have no match" : "No match for this regex",
  }[mode];
  return [`${nothing} (Mode: ${label}).${overview ? " The overview follows." : ""}`];
}

function totalNote({ mode, hits, total }: SearchResult): string | undefined {
  if (!total?.files) return undefined;
  const { matches, files } = total;
  const counted =
    matches === undefined ? "matches" : countOf(matches, mode === "symbol" ? "definition" : "matching line");
  const cut = mode === "symbol" ? (matches ?? 0) > hits.length : files > new Set(hits.map(({ path }) => path)).size;
  return `Total: ${counted} in ${countOf(files, "file")}.${cut ? " Raise max_results or narrow the path for more." : ""}`;
}

function notes(result: SearchResult): string[] {
  const { hits, index, addedTerms = {}, unmatchedTerms = [], nearNames = [], abandonedFiles = [] } = result;
  const added = Object.entries(addedTerms).map(([word, terms]) => `${word} → ${terms.join(", ")}`);
  return [
    index.progress !== undefined &&
      "This answer is partial: the index is still being built. Search again for a full one.",
    abandonedFiles.length > 0 &&
      `The regex backtracks too much, and the search gave up on ${countOf(abandonedFiles.length, "file")}. ` +
        `Remove its look-around, back-references or nested repeats to search ${abandonedFiles.join(", ")}`,
    totalNote(result) ?? (result.shownHits && "Much weaker hits are left out; max_results shows them."),
    added.length > 0 && `Added terms: ${added.join("; ")}`,
    unmatchedTerms.length > 0 && hits.length > 0 && `In no file: ${unmatchedTerms.join(", ")}`,
    ...routeNotes(result),
    nearNames.length > 0 && `Near names: ${nearNames.map(inlineCode).join(", ")}`,
  ].flatMap((note) => (note ? [clip(note, MAX_NOTE_LENGTH)] : []));
}

function rootLine({ root, index: { skipped } }: SearchResult): string {
  return `Root: ${root}${skipped > 0 ? ` (${countOf(skipped, "file")} skipped; neurospec index --status says why)` : ""}`;
}

function summary({ summary }: SearchResult): string[] {
  if (!summary) return [];
  const folders = summary.folders.slice(0, SUMMARY_ITEMS).map(({ path, files }) => `${path || "."} (${files})`);
  const symbols = summary.symbols
    .slice(0, SUMMARY_ITEMS)
    .map(({ name, path, line }) => `${inlineCode(name)} ${path}:${line}`);
  const lines = [
    `Matches by folder: ${folders.join(", ")}`,
    ...(symbols.length > 0 ? [`Key symbols: ${symbols.join(", ")}`] : []),
  ];
  return [lines.map((line) => clip(line, 2 * MAX_NOTE_LENGTH)).join("\n")];
}
