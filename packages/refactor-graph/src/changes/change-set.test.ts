import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { CodeIndex } from "@neurospec/core-index";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";
import { contents } from "../../test/project.js";
import { Snapshot } from "../project/snapshot.js";
import { ChangeSet, type Changes } from "./change-set.js";
import { Journal } from "./journal.js";
import { stepsOf } from "./steps.js";

const FILES = { "a.ts": "one\ntwo\nthree\n", "old/b.ts": "b", "run.sh": "echo" };

async function plan(changes: Changes) {
  const [root, state] = [scratchFolder(FILES), scratchFolder()];
  chmodSync(join(root, "run.sh"), 0o755);
  const index = new CodeIndex({ root, folders: { cache: state } });
  onTestFinished(() => index.close());
  return {
    root,
    journal: new Journal(root, state, process.env),
    set: new ChangeSet(await Snapshot.take(index, {}), changes),
  };
}

test("edits, creates, moves and deletes are planned together, written together and undone", async () => {
  const { root, journal, set } = await plan({
    edits: new Map([
      ["a.ts", [{ offset: 2, length: 4, text: "-" }]],
      ["old/b.ts", [{ offset: 1, length: 0, text: "!" }]],
    ]),
    creates: new Map([["new/deep/c.ts", "c"]]),
    moves: [{ from: "old", to: "lib/moved" }],
    deletes: ["run.sh"],
  });
  const expected = { "a.ts": "on-o\nthree\n", "lib/moved/b.ts": "b!", "new/deep/c.ts": "c" };
  const { mode } = statSync(join(root, "run.sh"));
  expect(set.preview()[0]?.lines).toEqual([{ line: 1, before: "one\ntwo", after: "on-o" }]);
  const planned = [...set.after.overlay].flatMap(([path, file]) => (file ? [[path, file.text]] : []));
  expect(Object.fromEntries(planned)).toEqual(expected);
  expect(contents(root)).toEqual(FILES);

  const id = await journal.commit({ oldName: "a", newName: "b" }, stepsOf(set));
  expect(contents(root)).toEqual(expected);
  await journal.undo(id);
  expect(contents(root)).toEqual(FILES);
  expect(statSync(join(root, "run.sh")).mode).toBe(mode);
  expect(["lib", "new"].map((folder) => statSync(join(root, folder), { throwIfNoEntry: false }))).toEqual([
    undefined,
    undefined,
  ]);
});

test.each<Changes>([{ creates: new Map([["a.ts", ""]]) }, { moves: [{ from: "run.sh", to: "a.ts" }] }])(
  "nothing is written over a file that exists",
  async (changes) =>
    expect(stepsOf((await plan(changes)).set)).toMatchObject({ code: "collision", message: "a.ts already exists." }),
);
