import { codeBlock, inlineCode } from "@neurospec/base/budget";
import { extensionOf } from "../files/names.js";
import type { Definition } from "../parsing/definition.js";
import type { Hit } from "../search/result.js";

const MAX_LISTED_LINES = 12;
const MIN_CODE_LINES = 3;

/**
 * Gives up code from the last hit backwards until the hits fit `wantedChars`. Only `maxChars` can cost the best hit
 * its code, and after that whole hits.
 */
export function renderHits(hits: Hit[], maxChars: number, wantedChars: number): string[] {
  const blocks = hits.map((hit, rank) => renderHit(hit, rank === 0));
  let withCode = hits.length;
  const notice = () => {
    const left = [
      ...(withCode < blocks.length ? [`the code of ${blocks.length - withCode} of these`] : []),
      ...(blocks.length < hits.length ? [`${hits.length - blocks.length} more hits`] : []),
    ];
    return left.length > 0 ? [`Left out: ${left.join(" and ")}. Use read_code, or raise max_chars.`] : [];
  };
  const fits = (limit: number) => [...blocks, ...notice()].reduce((sum, block) => sum + block.length + 2, 0) <= limit;

  for (const hit of hits.slice(1).reverse()) {
    if (fits(Math.min(maxChars, wantedChars))) break;
    blocks[--withCode] = renderPlace(hit);
  }
  const [best] = hits;
  const lines = best?.code.split("\n") ?? [];
  for (let count = lines.length - 1; best && count >= MIN_CODE_LINES && !fits(maxChars); count--) {
    const start = { ...best, code: lines.slice(0, count).join("\n"), endLine: best.startLine + count - 1 };
    blocks[0] = `${renderHit(start, true)}\n… up to line ${best.endLine}; raise max_chars to see it.`;
  }
  if (best && !fits(maxChars)) blocks[--withCode] = renderPlace(best);
  while (blocks.length > 0 && !fits(maxChars)) blocks.pop();
  return [...blocks, ...notice()];
}

/** The best hit always has its signature line. The others have it only when their code does not show it. */
function renderHit(hit: Hit, isBest: boolean): string {
  const { path, code, definition } = hit;
  const needsSignature = definition && definition.kind !== "section" && (isBest || !showsSignature(hit, definition));
  const signature = needsSignature ? [`📝 ${inlineCode(definition.signature)}`] : [];
  return [renderPlace(hit), ...signature, codeBlock(code, fenceLanguage(path, hit.language))].join("\n");
}

function showsSignature({ startLine, endLine }: Hit, { line }: Definition): boolean {
  return startLine <= line && line <= endLine;
}

function renderPlace(hit: Hit): string {
  const { path, score, startLine, endLine, location, definition } = hit;
  const isPart = definition !== undefined && (startLine > definition.line || endLine < definition.endLine);
  const place = [...(location.length > 0 ? [location.join(" → ")] : []), `(lines ${startLine}-${endLine})`];
  return [
    `### 📄 ${inlineCode(path)} (Score: ${score.toFixed(2)})`,
    `📍 ${place.join(" ")}${isPart ? ` of ${definition.line}-${definition.endLine}` : ""}${otherMatches(hit)}`,
  ].join("\n");
}

/** What a Markdown code block calls a file's language. */
export function fenceLanguage(path: string, language: string | undefined): string {
  const extension = extensionOf(path).replace(/\W/g, "");
  return language ?? (extension === "md" ? "markdown" : extension);
}

function otherMatches({ matchingLines = [] }: Hit): string {
  if (matchingLines.length < 2) return "";
  const more = matchingLines.length - MAX_LISTED_LINES;
  return `; the file matches on lines ${matchingLines.slice(0, MAX_LISTED_LINES).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}
