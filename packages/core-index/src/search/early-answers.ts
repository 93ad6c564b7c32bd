// Which searches may be answered from an index that has the source files, but not yet the tests and docs.
import { literalOf } from "./pattern.js";
import type { Findings, SearchRequest } from "./result.js";

/** Whether it asks for the best matches anywhere. Other requests ask for all matches, or for those of one place. */
export function isOpenQuestion({ query = "", mode = "smart", scope }: SearchRequest): boolean {
  return ["smart", "text"].includes(mode) && (scope?.kind ?? "project") === "project" && !literalOf(query.trim());
}

/** Whether the hits answer the query. Those of a bare name must spell it, since its parts alone match much else. */
export function isAnswered({ query = "" }: SearchRequest, { hits }: Findings): boolean {
  const name = /^\s*(\w+)\s*$/.exec(query)?.[1] ?? "";
  return hits.some(({ code }) => code.toLowerCase().includes(name.toLowerCase()));
}
