import { spawn } from "node:child_process";
import { once } from "node:events";
import fs, { readdirSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test, vi } from "vitest";
import { line, memoryAt, scratchMemory } from "../../test/memory.js";

const script = fileURLToPath(new URL("../../test/writer.js", import.meta.url));

function startWriter(...args: string[]) {
  const child = spawn(process.execPath, [script, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  const hanging = new Promise<void>((resolve) => {
    child.stdout.on("data", (chunk) => {
      output += chunk;
      if (output.includes("hanging")) resolve();
    });
  });
  const acknowledged = once(child, "close").then(() => output.match(/mem_\w+/g) ?? []);
  return { hanging, acknowledged, kill: () => child.kill("SIGKILL") };
}

/** Runs `interfere` whenever the store has prepared a write but not yet made it. */
function duringWrites(interfere: () => void): void {
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    if (fs.fstatSync(descriptor).isFile()) interfere();
    fsyncSync(descriptor);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test.each(["one state folder", "a state folder each"])(
  "four processes with %s lose nothing, though one is killed in the middle of a write",
  async (sharing) => {
    const { store, root, home, file, rule } = scratchMemory();
    const data = () => (sharing === "one state folder" ? home : scratchFolder());
    const victim = startWriter(root, data(), "victim", "25", "hang");
    const writers = [victim, ...["a", "b", "c"].map((name) => startWriter(root, data(), name, "50"))];
    await victim.hanging;
    victim.kill();

    const ids = (await Promise.all(writers.map(({ acknowledged }) => acknowledged))).flat();
    expect(ids).toHaveLength(24 + 3 * 50);
    expect(new Set(store.read().entries.map(({ id }) => id))).toEqual(new Set(ids));
    expect(store.read().problems).toEqual([]);
    await rule("The next write clears what the killed writer left");
    expect(readdirSync(dirname(file))).toEqual(["memory.jsonl"]);
  },
);

test("processes that remember the same things at once get the same ids", async () => {
  const { root, contents } = scratchMemory();
  const writers = [1, 2, 3].map(() => startWriter(root, scratchFolder(), "same", "20"));
  const [first, ...others] = await Promise.all(writers.map(({ acknowledged }) => acknowledged));
  expect(others).toEqual([first, first]);
  expect(contents()).toHaveLength(20);
});

test("calls that overlap in one process all take effect", async () => {
  const { store, root, home, rule, contents } = scratchMemory();
  const [kept, dropped] = [await rule("kept"), await rule("dropped")];
  await Promise.all([
    store.update(kept.id, { content: "changed" }),
    store.update(kept.id, { category: "pattern" }),
    store.delete(dropped.id),
    ...Array.from({ length: 20 }, (_, number) => memoryAt(root, home).rule(`fact ${number}`)),
  ]);
  expect(contents()).toHaveLength(21);
  expect(store.list({ category: "pattern" }).entries).toMatchObject([{ id: kept.id, content: "changed" }]);
});

test("a wait for the lock can be cancelled, and readers never wait", async () => {
  const { store, root, home, contents } = scratchMemory();
  await startWriter(root, join(home, "data"), "holder", "2", "hang").hanging;
  const waiting = store.remember({ content: "late", category: "rule" }, { signal: AbortSignal.timeout(200) });
  await expect(waiting).rejects.toThrow(/abort/i);
  expect(contents()).toEqual(["holder fact 1"]);
});

test("what an editor saves during a write is kept", async () => {
  const { file, rule, contents } = scratchMemory();
  await rule("first");
  const edits = [line("mem_editor", "by hand")];
  duringWrites(() => edits.length > 0 && fs.appendFileSync(file, `${edits.pop()}\n`));
  await rule("second");
  expect(contents()).toEqual(["by hand", "first", "second"]);
});

test("a file that never stops changing is left alone", async () => {
  const { file, rule, contents } = scratchMemory();
  await rule("first");
  duringWrites(() => fs.appendFileSync(file, "\n"));
  await expect(rule("second")).rejects.toMatchObject({ code: "changed_meanwhile" });
  expect(contents()).toEqual(["first"]);
});

test("a write that cannot reach the disk is neither acknowledged nor served", async () => {
  const { file, rule, contents } = scratchMemory();
  await rule("first");
  duringWrites(() => {
    throw new Error("no space left on device");
  });
  await expect(rule("second")).rejects.toThrow("no space left");
  expect(contents()).toEqual(["first"]);
  expect(readdirSync(dirname(file))).toEqual(["memory.jsonl"]);
});
