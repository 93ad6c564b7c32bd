import { vocabulary } from "./vocabulary.js";

const LONGEST_WORD = 8;

/** The cheapest cut wins, so these prefer few words, and among them the ones that can be translated. */
const COST = { known: 1, knownCharacter: 1.3, dictionary: 1.6, unknownCharacter: 2 };

let segmenter: Intl.Segmenter | undefined;

/** Cuts a run of Simplified Chinese into words, by the glossary first and by ICU's dictionary for the rest. */
export function segmentChinese(run: string): string[] {
  const { englishFor, stopWords } = vocabulary();
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const dictionaryWords = new Map([...segmenter.segment(run)].map(({ index, segment }) => [index, segment]));

  const costOf = (word: string, start: number): number => {
    if (englishFor.has(word) || stopWords.has(word)) return word.length > 1 ? COST.known : COST.knownCharacter;
    if (word.length === 1) return COST.unknownCharacter;
    return dictionaryWords.get(start) === word ? COST.dictionary : Number.POSITIVE_INFINITY;
  };

  const cheapest = [{ cost: 0, start: 0 }];
  for (let end = 1; end <= run.length; end++) {
    let best = { cost: Number.POSITIVE_INFINITY, start: end - 1 };
    for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
      const cost = (cheapest[start]?.cost ?? 0) + costOf(run.slice(start, end), start);
      if (cost < best.cost) best = { cost, start };
    }
    cheapest.push(best);
  }

  const words: string[] = [];
  for (let end = run.length; end > 0; ) {
    const start = cheapest[end]?.start ?? 0;
    words.push(run.slice(start, end));
    end = start;
  }
  return words.reverse();
}
