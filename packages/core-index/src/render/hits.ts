import { codeBlock, inlineCode } from "@neurospec/base/budget";
import { extensionOf } from "../files/names.js";
import { languageFor } from "../languages/languages.js";
import type { Hit } from "../search/result.js";

const MAX_LISTED_LINES = 12;
const MIN_CODE_LINES = 3;

/** From the fullest form of a hit to the barest. */
type Detail = "code" | "signature" | "location";

/** Gives up code from the last hit backwards, then signatures, then the best hit's code, and only then whole hits. */
export function renderHits(hits: Hit[], maxChars: number): string[] {
  const notice = (shown: number, withCode: number) => {
    const left = [
      ...(withCode < shown ? [`the code of ${shown - withCode} of these`] : []),
      ...(shown < hits.length ? [`${hits.length - shown} more hits`] : []),
    ];
    return left.length > 0 ? [`Left out: ${left.join(" and ")}. Raise max_chars or narrow the search.`] : [];
  };
  const blocks = hits.map((hit) => renderHit(hit, "code"));
  let withCode = hits.length;
  const fits = () =>
    [...blocks, ...notice(blocks.length, withCode)].reduce((sum, block) => sum + block.length + 2, 0) <= maxChars;
  const reduce = (from: number, to: number) => {
    for (const detail of ["signature", "location"] as const) {
      for (const [index, hit] of [...hits.entries()].slice(from, to).reverse()) {
        if (fits()) return;
        blocks[index] = renderHit(hit, detail);
        withCode = Math.min(withCode, index);
      }
    }
  };

  reduce(1, hits.length);
  const [best] = hits;
  const lines = best?.code.split("\n") ?? [];
  for (let count = lines.length - 1; best && count >= MIN_CODE_LINES && !fits(); count--) {
    const start = { ...best, code: lines.slice(0, count).join("\n"), endLine: best.startLine + count - 1 };
    blocks[0] = `${renderHit(start, "code")}\n… up to line ${best.endLine}; raise max_chars to see it.`;
  }
  reduce(0, 1);
  while (blocks.length > 0 && !fits()) blocks.pop();
  return [...blocks, ...notice(blocks.length, withCode)];
}

function renderHit(hit: Hit, detail: Detail): string {
  const { path, score, startLine, endLine, code, location, definition } = hit;
  const isPart = definition !== undefined && (startLine > definition.line || endLine < definition.endLine);
  const place = [...(location.length > 0 ? [location.join(" → ")] : []), `(lines ${startLine}-${endLine})`];
  const lines = [
    `### 📄 ${inlineCode(path)} (Score: ${score.toFixed(2)})`,
    `📍 ${place.join(" ")}${isPart ? ` of ${definition.line}-${definition.endLine}` : ""}${otherMatches(hit)}`,
  ];
  if (detail !== "location" && definition && definition.kind !== "section")
    lines.push(`📝 ${inlineCode(definition.signature)}`);
  if (detail === "code") lines.push(codeBlock(code, fenceLanguage(path)));
  return lines.join("\n");
}

/** What a Markdown code block calls a file's language. */
export function fenceLanguage(path: string): string {
  const extension = extensionOf(path).replace(/\W/g, "");
  return languageFor(path)?.id ?? (extension === "md" ? "markdown" : extension);
}

function otherMatches({ matchingLines = [] }: Hit): string {
  if (matchingLines.length < 2) return "";
  const more = matchingLines.length - MAX_LISTED_LINES;
  return `; the file matches on lines ${matchingLines.slice(0, MAX_LISTED_LINES).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}
