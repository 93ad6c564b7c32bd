// A model-based test of the journal. Changes, undos and recoveries are killed at any write, while the user edits and
// commits in between. Each file is one word, which changes replace, and then the lines that the user has added.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository } from "@neurospec/testing/project";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Journal } from "./journal.js";
import type { Step } from "./steps.js";

type Tree = Record<string, string>;

const KILLED = "killed";
const START: Tree = { "a.ts": "old\n", "b.ts": "old\n", "c.ts": "old\n" };

/** Runs `work` as a process that dies after so many writes: none reaches the disk from then on, not even to clean up. */
async function killedAfter<Result>(writes: number, work: () => Promise<Result>): Promise<Result | typeof KILLED> {
  let left = writes;
  const spies = (["renameSync", "rmSync", "rmdirSync"] as const).map((name) => {
    const real = fs[name] as (...args: unknown[]) => void;
    return vi.spyOn(fs, name).mockImplementation((...args) => {
      if (left-- <= 0) throw new Error(KILLED);
      real(...args);
    });
  });
  syncBuiltinESMExports();
  try {
    return await work();
  } catch (error) {
    if (left >= 0) throw error;
    return KILLED;
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

function treeOf(root: string): Tree {
  const paths = fs.readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), fs.readFileSync(join(root, path), "utf8")]),
  );
}

/** Gives every file a new first word, and perhaps moves the first into a new folder. */
function plan(before: Tree, word: string, isMoved: boolean): { steps: Step[]; after: Tree } {
  const after = Object.fromEntries(Object.entries(before).map(([path, text]) => [path, text.replace(/\w+/, word)]));
  const steps: Step[] = Object.keys(before).map((path) => ({
    path,
    before: btoa(before[path]),
    after: btoa(after[path]),
  }));
  if (!isMoved) return { steps, after };
  const [[from, text], ...others] = Object.entries(after);
  const to = `${word}/moved.ts`;
  return {
    steps: [...steps, { folder: word, exists: true }, { from, to }],
    after: Object.fromEntries([...others, [to, text]]),
  };
}

const addedLines = (tree: Tree) => Object.values(tree).flatMap((text) => text.split("\n").slice(1, -1));

const action = fc.record({
  kind: fc.constantFrom("change", "change", "undo", "undo", "recover", "edit", "commit", "mistype"),
  writes: fc.oneof(fc.nat(11), fc.nat(11), fc.constant(Number.POSITIVE_INFINITY)),
  pick: fc.nat(5),
});

test("whatever is killed, the user's work stays, and only a tree that is as the crash left it is reverted", async () => {
  const seen = new Set<string>();
  const property = fc.asyncProperty(fc.array(action, { minLength: 25, maxLength: 25 }), async (actions) => {
    const [root, data] = [fs.realpathSync.native(scratchRepository(START)), scratchFolder()];
    const journal = () => new Journal(root, data, process.env);
    const typed: string[] = [];
    const applied: { id: string; before: Tree; after: Tree }[] = [];
    let head = START;
    /** The trees on either side of the interrupted work, and whether the user has touched its files since. */
    let crash: { before: Tree; after?: Tree; isTouched: boolean } | undefined;

    const recover = async (writes: number) => {
      const found = treeOf(root);
      const notes = await killedAfter(writes, () => journal().recover());
      if (!crash) return expect([notes, treeOf(root)]).toEqual([[], found]);
      const written = Object.keys(found).filter((path) => found[path] !== crash.before[path]);
      const isCommitted = written.some((path) => found[path] === head[path]);
      const isFinished = Object.keys(found).every((path) => found[path] === crash.after[path]);
      const isLeft = crash.isTouched || isCommitted || isFinished;
      if (isLeft) expect(treeOf(root)).toEqual(found);
      if (notes === KILLED) return;
      seen.add(isLeft ? "left" : "reverted");
      expect(notes).toEqual([expect.stringMatching(isLeft ? /left as it is.*--undo ren_/ : /was reverted/)]);
      if (!isLeft) expect(treeOf(root)).toEqual(crash.before);
      else await undoPartly(/ren_\w+/.exec(notes[0])[0], found);
      crash = undefined;
    };

    /** Runs the command that the report gave. It must name each file that it does not restore. */
    const undoPartly = async (id: string, found: Tree) => {
      const earlier = applied.findIndex((each) => each.id === id);
      const wanted = earlier < 0 ? crash.before : applied.splice(earlier, 1)[0].before;
      const { kept } = await journal().undo(id);
      const now = treeOf(root);
      expect(kept.toSorted()).toEqual(
        Object.keys(wanted)
          .filter((path) => now[path] !== wanted[path])
          .sort(),
      );
      for (const path of kept) expect(Object.values(found)).toContain(now[path]);
    };

    for (const [step, { kind, writes, pick }] of actions.entries()) {
      if (kind === "recover") await recover(writes);
      else if (kind === "change" || kind === "undo") await recover(Number.POSITIVE_INFINITY);
      const before = treeOf(root);
      let interrupted: Tree | undefined;

      if (kind === "change") {
        const { steps, after } = plan(before, `new${step}`, pick % 2 === 0);
        const id = await killedAfter(writes, () => journal().commit({ oldName: "old", newName: "new" }, steps));
        if (id === KILLED) interrupted = after;
        else {
          expect(treeOf(root)).toEqual(after);
          applied.push({ id, before, after });
        }
      } else if (kind === "undo" && applied.length > 0) {
        const last = applied.at(-1);
        if (Object.entries(last.after).some(([path, text]) => before[path] !== text)) {
          await expect(journal().undo(last.id)).rejects.toMatchObject({ code: "file_changed" });
          expect(treeOf(root)).toEqual(before);
          seen.add("refused");
        } else if ((await killedAfter(writes, () => journal().undo(last.id))) === KILLED) interrupted = last.before;
        else {
          expect(treeOf(root)).toEqual(applied.pop().before);
          seen.add("undone");
        }
      } else if (kind === "edit") {
        typed.push(`line ${step}`);
        fs.appendFileSync(join(root, Object.keys(before)[pick % 3]), `${typed.at(-1)}\n`);
        if (crash) crash.isTouched = true;
      } else if (kind === "mistype") {
        await expect(journal().undo("ren_0")).rejects.toMatchObject({ code: "not_found" });
      } else if (kind === "commit") {
        git(root, "add", "--all", "--", "*.ts");
        git(root, "commit", "--allow-empty", "--message", "Work");
        head = before;
        // As a formatter or an editor does that saves a file without changing it.
        if (pick % 2 === 0) for (const path of Object.keys(before)) fs.utimesSync(join(root, path), step, step);
      }

      const now = treeOf(root);
      const reports = await journal().report();
      if (interrupted && reports.length > 0) crash = { before, after: interrupted, isTouched: false };
      // A kill that leaves nothing to report came before the first file or after the last.
      else if (interrupted) expect([before, interrupted]).toContainEqual(now);
      expect(reports).toHaveLength(crash ? 1 : 0);
      expect(treeOf(root)).toEqual(now);
      expect(Object.keys(now)).toHaveLength(3);
      expect(addedLines(now).sort()).toEqual(typed.toSorted());
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 12, endOnFailure: true });
  expect(seen).toEqual(new Set(["left", "reverted", "refused", "undone"]));
});
