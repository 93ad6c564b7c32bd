import { mkdirSync, mkdtempSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { type Check, ok, REINSTALL } from "./check.js";

export const node: Check = {
  name: "Node",
  fix: "Install a newer Node from https://nodejs.org, and run `neurospec setup` again.",
  async run() {
    const { engines } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
    const oldest = engines.node.replace(">=", "");
    const { node: version } = process.versions;
    if (version.localeCompare(oldest, "en", { numeric: true }) < 0)
      throw new Error(`${version} is older than ${oldest}`);
    return [ok(`${version} on ${process.platform} ${process.arch}`)];
  },
};

export const sqlite: Check = {
  name: "SQLite",
  fix: `${REINSTALL} Node 24 has its own SQLite.`,
  async run() {
    const { openDatabase } = await import("@neurospec/base/sqlite");
    const database = openDatabase(":memory:");
    try {
      database.exec("CREATE VIRTUAL TABLE probe USING fts5(text)");
      const row = database.prepare<{ version: string }>("SELECT sqlite_version() AS version").get();
      return [ok(`${row?.version}, with FTS5`)];
    } finally {
      database.close();
    }
  },
};

export const stateFolders: Check = {
  name: "Folders",
  fix: "Make the folder writable, or set NEUROSPEC_HOME to one that is.",
  async run({ folders: { cache, data } }) {
    for (const folder of [cache, data]) {
      mkdirSync(folder, { recursive: true });
      rmdirSync(mkdtempSync(join(folder, "doctor-")));
    }
    return [ok(`${cache} and ${data} are writable`)];
  },
};
