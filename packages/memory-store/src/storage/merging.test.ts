import { appendFileSync } from "node:fs";
import { git, scratchRepository } from "@neurospec/testing/project";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, FILE, line, memoryAt, type TestMemory } from "../../test/memory.js";

const IDS = ["mem_a", "mem_b", "mem_c"];
const BRANCHES = ["main", "one", "two"];

/** A repository that merges its memory by union. Each of its branches has the entries `IDS`, with the id as content. */
function branchedMemory(): TestMemory {
  const lines = IDS.map((id) => `${line(id, id, { created: "2026-01-01T00:00:00.000Z" })}\n`);
  const root = scratchRepository({ ".gitattributes": `${FILE} merge=union\n`, [FILE]: lines.join("") });
  for (const name of BRANCHES.slice(1)) git(root, "branch", name);
  return memoryAt(root);
}

function commitThen(root: string, ...command: string[]): void {
  git(root, "commit", "--all", "--allow-empty", "--message", "Remember");
  git(root, ...command);
}

test("a deleted rule stays deleted when a union merge puts its line back", async () => {
  const { store, root, text, contents } = branchedMemory();
  await store.delete("mem_b");
  commitThen(root, "switch", "one");
  await store.update("mem_c", { content: "Edited" });
  commitThen(root, "merge", "--no-edit", "main");
  expect(text()).toContain('"content":"mem_b"');
  expect(contents()).toEqual(["Edited", "mem_a"]);
  await store.restore("mem_b");
  expect(contents()).toEqual(["Edited", "mem_a", "mem_b"]);
  expect(text().match(/"id":"mem_b"/g)).toHaveLength(1);
});

test("a deleted entry can be imported under its id, and is named if it is typed in again", async () => {
  const { store, file } = branchedMemory();
  await store.import([await store.delete("mem_a")]);
  expect(store.read().entries.map(({ id }) => id)).toEqual(IDS);
  await store.delete("mem_b");
  appendFileSync(file, line("mem_b", "Again"));
  expect(store.read().problems).toEqual([{ file, line: 5, reason: "the removal of mem_b is on line 3" }]);
});

// The model: on each branch the last change to an id that has reached it counts. No content means deleted.
type Branch = Map<string, { step: number; content?: string }>;

test("across branches and merges the last change counts, and all that was replaced can be restored", async () => {
  const kind = fc.constantFrom(
    "remember",
    "update",
    "update",
    "delete",
    "revert",
    "switch",
    "switch",
    "merge",
    "merge",
  );
  const actions = fc.array(fc.record({ kind, pick: fc.nat(59) }), { minLength: 30, maxLength: 30 });
  const property = fc.asyncProperty(actions, async (actions) => {
    const { store, root, home } = branchedMemory();
    const start = (): Branch => new Map(IDS.map((id) => [id, { step: -1, content: id }]));
    const branches = new Map(BRANCHES.map((name) => [name, start()]));
    let branch = branches.get("main");
    const ids = [...IDS];
    const lastDeleted = new Map<string, string>();
    const replaced = new Set<string>();

    for (const [step, { kind, pick }] of actions.entries()) {
      const [id, name] = [ids[pick % ids.length], BRANCHES[pick % BRANCHES.length]];
      const old = branch.get(id)?.content;
      const fresh = `Text ${step}`;
      if (kind === "switch") {
        commitThen(root, "switch", name);
        branch = branches.get(name);
      } else if (kind === "merge") {
        commitThen(root, "merge", "--no-edit", name);
        for (const [id, theirs] of branches.get(name))
          if (theirs.step > (branch.get(id)?.step ?? -1)) branch.set(id, theirs);
      } else if (kind === "remember") {
        const added = `mem_${pick.toString(36)}x${step}`;
        await store.import([{ id: added, content: fresh, category: "rule" }]);
        ids.push(added);
        branch.set(added, { step, content: fresh });
      } else if (!old) {
        if (!lastDeleted.has(id)) continue;
        await store.restore(id);
        branch.set(id, { step, content: lastDeleted.get(id) });
      } else if (kind === "delete") {
        await store.delete(id);
        lastDeleted.set(id, old);
        branch.set(id, { step });
      } else {
        const earlier = kind === "revert" ? store.replaced().findLast((each) => each.id === id) : undefined;
        await (earlier ? store.revert(id, earlier.revision) : store.update(id, { content: fresh }));
        replaced.add(old);
        branch.set(id, { step, content: earlier?.content ?? fresh });
      }

      const reader = memoryAt(root, home).store;
      const served = new Map(reader.read().entries.map(({ id, content }) => [id, content]));
      expect(served).toEqual(new Map([...branch].flatMap(([id, { content }]) => (content ? [[id, content]] : []))));
      expect(new Set(contentsOf(reader.replaced()))).toEqual(replaced);
      const restorable = [...lastDeleted].filter(([id]) => !served.has(id));
      expect(new Map(reader.deleted().map(({ id, content }) => [id, content]))).toEqual(new Map(restorable));
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 8, endOnFailure: true });
});
