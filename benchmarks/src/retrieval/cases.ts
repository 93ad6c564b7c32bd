import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { z } from "zod";

export interface Span {
  path: string;
  startLine: number;
  endLine: number;
}

/** The queries of one case file. Paths are relative to `folder`, which is what is searched. */
export interface CaseSet {
  name: string;
  group: string;
  folder: string;
  queries: { query: string; relevant: string[]; spans: Span[] }[];
}

const caseFile = z.object({
  repo: z.string(),
  revision: z.string(),
  root: z.string(),
  queries: z.array(
    z.object({
      query: z.string(),
      category: z.string(),
      relevant: z.array(z.string()),
      spans: z.array(z.object({ path: z.string(), start_line: z.int(), end_line: z.int() })).default([]),
    }),
  ),
});

/** A checkout is named `REPOSITORY-REVISION`, with seven digits, or after its case file, or after its repository. */
export function readCases(caseFolders: string[], checkouts: string): CaseSet[] {
  return caseFolders.flatMap((caseFolder) =>
    readdirSync(caseFolder)
      .filter((file) => file.endsWith(".json"))
      .map((file) => {
        const { repo, root, revision, queries } = caseFile.parse(
          JSON.parse(readFileSync(join(caseFolder, file), "utf8")),
        );
        const name = basename(file, ".json");
        const names = [`${basename(repo)}-${revision.slice(0, 7)}`, name, basename(repo)];
        const checkout = names.map((folder) => join(checkouts, folder)).find(existsSync);
        if (!checkout) throw new Error(`${checkouts} has no checkout of ${repo} named ${names.join(" or ")}.`);
        const inRoot = (path: string) => posix.relative(root, path);
        return {
          name,
          group: basename(caseFolder) + (queries.every(({ category }) => category === "commit") ? ", commits" : ""),
          folder: join(checkout, root),
          queries: queries.map(({ query, relevant, spans }) => ({
            query,
            relevant: relevant.map(inRoot),
            spans: spans.map((span) => ({
              path: inRoot(span.path),
              startLine: span.start_line,
              endLine: span.end_line,
            })),
          })),
        };
      }),
  );
}

/** NDCG@10 over distinct files, in the order given. */
export function ndcg(paths: string[], relevant: string[]): number {
  const gain = (rank: number) => 1 / Math.log2(rank + 2);
  const found = [...new Set(paths)]
    .slice(0, 10)
    .reduce((sum, path, rank) => sum + (relevant.includes(path) ? gain(rank) : 0), 0);
  return found / relevant.slice(0, 10).reduce((sum, _, rank) => sum + gain(rank), 0);
}

/** Whether the best-ranked file that has an answering span shows some of it. Undefined if no such file was returned. */
export function showsAnswer(shown: Span[], spans: Span[]): boolean | undefined {
  const first = shown.find(({ path }) => spans.some((span) => span.path === path));
  return (
    first &&
    spans.some(
      ({ path, startLine, endLine }) => path === first.path && startLine <= first.endLine && first.startLine <= endLine,
    )
  );
}

export function groupsOf<Row extends { group: string }>(rows: Row[]): [string, Row[]][] {
  return [...new Set(rows.map(({ group }) => group))].map((group) => [
    group,
    rows.filter((row) => row.group === group),
  ]);
}
