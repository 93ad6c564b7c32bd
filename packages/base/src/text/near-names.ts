import { distance } from "fastest-levenshtein";

/**
 * The candidates that `name` could be a misspelling of, closest first. Case is ignored.
 *
 * @example
 * nearNames("wbe", ["web", "api"]); // ["web"]
 */
export function nearNames(name: string, candidates: Iterable<string>, limit = 5): string[] {
  const wanted = name.toLowerCase();
  const allowed = wanted.length < 3 ? 0 : wanted.length < 8 ? 1 : 2;
  const near: { candidate: string; edits: number }[] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) > allowed) continue;
    const edits = editsBetween(wanted, candidate.toLowerCase());
    if (edits <= allowed) near.push({ candidate, edits });
  }
  near.sort((a, b) => a.edits - b.edits || (a.candidate < b.candidate ? -1 : 1));
  return [...new Set(near.map(({ candidate }) => candidate))].slice(0, limit);
}

// Two swapped letters are one slip of the fingers, though they are two edits.
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const swapped = edits === 2 && [...a].sort().join() === [...b].sort().join();
  return swapped ? 1 : edits;
}
