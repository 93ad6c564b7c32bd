import type { MoveResult } from "@neurospec/refactor-graph";
import { expect } from "vitest";
import { contents, project, SYNTAX_ONLY } from "./project.js";

/** `«old|new»` is an edit. In a path it is a move, and a path with nothing before the bar is a new file. */
const MARK = /«([^|»]*)\|([^»]*)»/g;

function sideOf(marked: Record<string, string>, side: "$1" | "$2"): Record<string, string> {
  const entries = Object.entries(marked).map((entry) => entry.map((text) => text.replace(MARK, side)));
  return Object.fromEntries(entries.filter(([path]) => path));
}

/** Expects exactly the marked changes, and then that undo restores everything. */
export async function checkMove(
  from: string,
  to: string,
  marked: Record<string, string>,
  env: Record<string, string> = SYNTAX_ONLY,
): Promise<MoveResult> {
  const refactorer = project(sideOf(marked, "$1"), env);
  const result = await refactorer.move({ from, to });
  expect(result.refusal, JSON.stringify(result.unverified)).toBeUndefined();
  expect(contents(refactorer.root)).toEqual(sideOf(marked, "$2"));
  await refactorer.undo(result.id ?? "");
  expect(contents(refactorer.root)).toEqual(sideOf(marked, "$1"));
  return result;
}

/** Gives the code and the message of a refusal or an error, with the reasons of what is unverified. Nothing may change. */
export async function refusalOf(
  from: string,
  to: string,
  files: Record<string, string>,
  env: Record<string, string> = SYNTAX_ONLY,
): Promise<string> {
  const refactorer = project(files, env);
  const text = await refactorer.move({ from, to }).then(
    ({ refusal, unverified }) =>
      [`${refusal?.code}: ${refusal?.message}`, ...unverified.map(({ reason }) => reason)].join("\n"),
    (error) => `${error.code}: ${error.message}`,
  );
  expect(contents(refactorer.root), text).toEqual(files);
  return text;
}
