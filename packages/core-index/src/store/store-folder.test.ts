import { readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@neurospec/base/sqlite";
import { startServer } from "@neurospec/testing/client";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, onTestFinished, test, vi } from "vitest";
import { LiveIndex } from "../indexing/live-index.js";
import type { FileUpdate } from "./records.js";
import { StoreFolder } from "./store-folder.js";

// SQLite is the real one. The hook only lets a test act at the moment when a file has been opened.
const onOpen = vi.hoisted(() => vi.fn<(database: Database) => void>());
vi.mock("@neurospec/base/sqlite", async (original) => {
  const real = await original<typeof import("@neurospec/base/sqlite")>();
  const openDatabase = (path: string) => {
    const database = real.openDatabase(path);
    onOpen(database);
    return database;
  };
  return { ...real, openDatabase };
});

const posixOnly = test.skipIf(process.platform === "win32");

function liveIndex(root = scratchFolder(), cache = scratchFolder()) {
  const live = new LiveIndex(root, cache);
  onTestFinished(() => live.close());
  const facts = { hash: "", encoding: "utf-8", role: "source", lines: 1, words: 1, chunks: 1, functionLines: 0 };
  const content = {
    keys: Buffer.from("alpha"),
    postings: new Uint8Array(100_000),
    definitions: Buffer.from("[]"),
    imports: "[]",
  };
  const update = { path: "a.ts", stamp: "1", facts: { ...facts, skipped: null, unparsed: 0 }, content } as FileUpdate;
  return {
    folder: live.folder.path,
    other: () => new StoreFolder(cache, root),
    write: () => live.withStore((store) => store.write([update])),
    paths: () => live.withStore((store) => [...store.catalogue().byPath.keys()]),
  };
}

posixOnly("a server answers whichever file of its index is cut short or overwritten under it", async () => {
  const [root, home] = [scratchFolder({ "a.ts": "// alpha" }), scratchFolder()];
  const { call } = await startServer({ cwd: root, env: { NEUROSPEC_HOME: home } });
  await call("search", { query: "alpha" });
  const cache = join(home, "cache", "search_index");
  const files = () =>
    readdirSync(cache, { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
      .sort();
  expect(files().filter((file) => file.endsWith(".db"))).toHaveLength(1);

  let round = 0;
  const overwrite = (file: string) => writeFileSync(file, Buffer.alloc(statSync(file).size || 4096, "x"));
  for (const damage of [truncateSync, overwrite]) {
    for (const place of files().keys()) {
      damage(files()[place]);
      writeFiles(root, { [`new${++round}.ts`]: `// alpha` });
      expect((await call("search", { query: "alpha" })).text).toContain(`Found ${round + 1} relevant`);
    }
  }
});

posixOnly.each([
  ["replaces it", (other: StoreFolder) => other.replace()],
  ["clears the cache", (other: StoreFolder) => rmSync(other.path, { recursive: true })],
])("an index opens though another process %s at that moment", async (_name, disturb) => {
  const { other, write, paths } = liveIndex();
  const rival = other();
  onTestFinished(() => rival.close());
  rival.current();
  onOpen.mockImplementationOnce(() => disturb(rival));
  expect(await paths()).toEqual([]);
  await write();
  expect([...rival.current().catalogue().byPath.keys()]).toEqual(["a.ts"]);
});

test("a full disk is named with the folder, and the index works again once there is room", async () => {
  const { folder, write, paths } = liveIndex();
  await paths();
  const [database] = onOpen.mock.lastCall;
  // SQLite reports this limit just as it does a full disk.
  database.exec("PRAGMA max_page_count = 1");
  await expect(write()).rejects.toMatchObject({
    code: "io_error",
    message: `The index in ${folder} cannot be kept: database or disk is full.`,
  });
  expect(await paths()).toEqual([]);
  database.exec("PRAGMA max_page_count = 1000");
  await write();
  expect(await paths()).toEqual(["a.ts"]);
});

test("an index that another process never unlocks is left behind", async () => {
  const { other, write, paths } = liveIndex();
  await paths();
  onOpen.mock.lastCall[0].exec("PRAGMA busy_timeout = 0");
  const frozen = other();
  onTestFinished(() => frozen.close());
  frozen.current();
  onOpen.mock.lastCall[0].exec("BEGIN; SELECT * FROM files");
  await write();
  expect(await paths()).toEqual(["a.ts"]);
});
