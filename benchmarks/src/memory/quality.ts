// How often the right entry is among the first five, against two kinds of substring matching.
import { MemoryStore } from "@neurospec/memory-store";
import { printTable } from "../harness/figures.js";
import { scratchFolder } from "../harness/scratch.js";
import { type Cases, cases } from "./cases.js";

const TOP = 5;

/** The contents that a method finds, best first. */
type Method = (query: string) => string[] | Promise<string[]>;

const contents = cases.entries.map(({ content }) => content);
const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

export async function measureQuality(showMisses: boolean): Promise<void> {
  const store = new MemoryStore({ root: scratchFolder(), folders: { data: scratchFolder() } });
  for (const { content, category } of cases.entries) await store.remember({ content, category });
  const methods: Record<string, Method> = {
    // The rules that follow the matches are not counted, though an agent sees them too.
    NeuroSpec: async (context) => (await store.recall({ context })).matches.map(({ content }) => content),
    "Substring, whole query": (query) => contents.filter((content) => contains(content, query)),
    "Substring, ranked by words found": byWords,
  };

  const rows: Record<string, string>[] = [];
  for (const [name, method] of Object.entries(methods)) {
    const results = [];
    for (const query of cases.queries) results.push({ ...query, rank: rankOf(query, await method(query.query)) });
    const share = (some: { rank: number }[], top: number) =>
      `${some.filter(({ rank }) => rank <= top).length}/${some.length}`;
    const sharing = results.filter(({ sharesWord }) => sharesWord);
    const notSharing = results.filter(({ sharesWord }) => !sharesWord);
    rows.push({
      [`Method, on ${contents.length} entries`]: name,
      "Top five": share(results, TOP),
      "With a shared word": share(sharing, TOP),
      "With none": share(notSharing, TOP),
      First: share(results, 1),
    });
    if (showMisses && name === "NeuroSpec") {
      printTable(results.filter(({ rank }) => rank > TOP).map(({ query, rank }) => ({ Missed: query, Rank: rank })));
    }
  }
  printTable(rows);
}

function rankOf({ answers }: Cases["queries"][number], found: string[]): number {
  const right = cases.entries.filter(({ key }) => answers.includes(key)).map(({ content }) => content);
  return found.findIndex((content) => right.includes(content)) + 1 || Number.POSITIVE_INFINITY;
}

function byWords(query: string): string[] {
  const words = [...segmenter.segment(query)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
  // Longer words count for more, or `a` and `the` would decide.
  const score = (content: string) => words.filter((word) => contains(content, word)).join("").length;
  return contents.filter((content) => score(content) > 0).sort((a, b) => score(b) - score(a));
}

function contains(content: string, text: string): boolean {
  return content.toLowerCase().includes(text.toLowerCase());
}
