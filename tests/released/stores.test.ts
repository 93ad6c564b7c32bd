// The first suite has a release write each stored format. The second opens what every release wrote.
import { readFileSync } from "node:fs";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { config, fakeScript, variable } from "@neurospec/testing/mcp-servers";
import { listQuestions, loggedPageUrl } from "@neurospec/testing/page-api";
import { runNode, startNode } from "@neurospec/testing/process";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { runOnTerminal } from "@neurospec/testing/terminal";
import { describe, expect, test } from "vitest";
import { programs, readRecord, recording, releases, writeRecord } from "./release.js";
import { Machine } from "./stored.js";

const SOURCES = {
  "prices.py": "\uFEFF# 价格\r\ndef load():\r\n    return []\r\n",
  "legacy.py": Buffer.from("# coding: latin-1\n# caf\xe9\nfrom prices import load\n\nload()", "latin1"),
  "run.py": "import prices\n\nprices.load()\n",
};
const CRATE = {
  "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": "pub mod cart;\npub use cart::line::Line;\n",
  "src/cart.rs": "pub mod line;\n",
  "src/cart/line.rs": "pub struct Line;\npub fn first() -> crate::cart::line::Line {\n    Line\n}\n",
};
const OPTIONS = [
  { label: "SQLite", value: "sqlite" },
  { label: "MySQL", value: "mysql" },
];
const QUESTIONS = [{ id: "db", question: "Which?", options: OPTIONS, allow_custom: true, multi_select: true }];
const ASKING = {
  message: ["ask", "Which?", "--predefined-options", "SQLite", "--predefined-options", "MySQL"],
  questionnaire: ["probe", "--title", "Storage", "--questions", JSON.stringify(QUESTIONS)],
};

async function ask(words: string[]) {
  const { stderr } = startNode([programs.neurospec, ...words], { cwd: scratchFolder() });
  const url = await loggedPageUrl(stderr);
  return { page: await openTab(url), id: (await listQuestions(url))[0].id };
}

if (recording) {
  describe("the release writes", () => {
    test("memory", async () => {
      const machine = new Machine();
      const remember = async (...args: string[]) => (await machine.json("memory", "remember", ...args)).entry.id;
      await remember("Store money as integer cents", "--category", "rule", "--files", "src/billing/**");
      await remember('提交信息用中文\nand "quote" the ticket', "--category", "preference", "--scope", "global");
      await machine.json("memory", "update", await remember("Port 7001", "--category", "context"), "--content", "7002");
      for (const scope of ["project", "global"])
        await machine.json(
          "memory",
          "delete",
          await remember(`Old ${scope}`, "--category", "pattern", "--scope", scope),
        );
      const [json, markdown] = [await machine.run("memory", "export", "--json"), await machine.run("memory", "export")];
      const { deleted } = await machine.json("memory", "restore");
      writeFiles(machine.root, { "export.json": json.stdout, "export.md": markdown.stdout });
      machine.save(recording, "memory", { entries: JSON.parse(json.stdout).entries, deleted });
    });

    test("renames", async () => {
      const machine = new Machine({ ...SOURCES, ...CRATE });
      // Only the rename of a Rust module moves files, and it needs rust-analyzer.
      machine.options.env.NEUROSPEC_RUST_ANALYZER = "";
      const undos = [];
      for (const words of ["load fetch prices.py", "cart basket src/lib.rs --kind module"]) {
        const before = machine.tree("shop");
        undos.unshift({ id: (await machine.json("rename", ...words.split(" "))).id, before });
      }
      machine.save(recording, "renames", { undos });
    });

    test("an interrupted rename", async () => {
      const machine = new Machine(SOURCES);
      const before = machine.tree("shop");
      const preload = new URL("kill-while-writing.js", import.meta.url).href;
      await runNode(["--import", preload, programs.neurospec, "rename", "load", "fetch"], machine.options);
      machine.save(recording, "interrupted", { before });
    });

    test("approvals", async () => {
      const entry = { command: "node", args: ["server.mjs"], env: { B: variable("HOME"), A: "1" }, tier: "eager" };
      const machine = new Machine({
        "mcp.json": config({ name: "approved", ...entry }, { name: "other", ...entry }),
        "server.mjs": readFileSync(fakeScript),
      });
      await runOnTerminal(programs.neurospec, "mcp approve approved", { ...machine.options, input: "y\n" });
      machine.save(recording, "approvals", {});
    });

    test.each(Object.entries(ASKING))("the draft of a %s", async (kind, words) => {
      const { page, id } = await ask(words);
      await page.getByLabel("MySQL").check();
      await page.locator("textarea").fill("一半 of a thought");
      await page.reload();
      const stored = await page.evaluate("JSON.stringify(localStorage)");
      writeRecord(recording, `store-draft-${kind}.json`, stored.replaceAll(id, "<ID>"));
    });
  });
}

describe.each(releases)("what %s stored", (release) => {
  test("memory opens whole, and its deleted entries come back", async () => {
    const machine = new Machine();
    const { entries, deleted } = machine.load(release, "memory");
    expect(entries).toHaveLength(3);
    expect(await machine.json("memory", "export")).toMatchObject({ entries, problems: [] });
    expect(deleted).toHaveLength(2);
    for (const { id, content, scope } of deleted)
      expect(await machine.json("memory", "restore", id)).toMatchObject({ entry: { id, content, scope } });
    expect((await machine.json("memory", "export")).entries).toHaveLength(5);
  });

  test.each(["export.json", "export.md"])("memory's %s is imported", async (file) => {
    const [old, fresh] = [new Machine(), new Machine()];
    const { entries } = old.load(release, "memory");
    await fresh.json("memory", "import", `${old.root}/${file}`);
    const essence = (some) => Object.fromEntries(some.map((e) => [e.id, [e.content, e.category, e.scope, e.files]]));
    expect(essence((await fresh.json("memory", "export")).entries)).toEqual(essence(entries));
  });

  test("renames, one of which moved a file and a folder, are undone byte for byte", async () => {
    const machine = new Machine();
    const { undos } = machine.load(release, "renames");
    expect(Object.keys(machine.tree("shop"))).toContain("shop/src/basket/line.rs");
    for (const { id, before } of undos) {
      expect(await machine.json("rename", "--undo", id)).toMatchObject({ status: "undone", id });
      expect(machine.tree("shop")).toEqual(before);
    }
  });

  test("an interrupted rename is reverted by the next one", async () => {
    const machine = new Machine();
    const { before } = machine.load(release, "interrupted");
    expect(machine.tree("shop")).not.toEqual(before);
    const { notes, id } = await machine.json("rename", "load", "read", "prices.py");
    await machine.json("rename", "--undo", id);
    expect(notes).toContainEqual(expect.stringMatching(/interrupted.* load to fetch/));
    expect(machine.tree("shop")).toEqual(before);
  });

  test("an approval starts its server and no other", async () => {
    const machine = new Machine();
    machine.load(release, "approvals");
    expect((await machine.json("mcp", "list", "--wait", "60")).servers).toMatchObject([
      { name: "approved", state: "ready" },
      { name: "other", state: "needs approval" },
    ]);
  });

  describeInBrowser("in the browser", () => {
    test.each(Object.entries(ASKING))("the draft of a %s is shown", async (kind, words) => {
      const { page, id } = await ask(words);
      // Drafts expire, so this one is made a new one.
      const stored = readRecord(release, `store-draft-${kind}.json`).replace(/\b\d{13}\b/, `${Date.now()}`);
      await page.evaluate(`Object.assign(localStorage, ${stored.replaceAll("<ID>", id)})`);
      await page.reload();
      expect(await page.locator("textarea").inputValue()).toBe("一半 of a thought");
      expect(await page.getByLabel("SQLite").isChecked()).toBe(false);
      expect(await page.getByLabel("MySQL").isChecked()).toBe(true);
    });
  });
});
