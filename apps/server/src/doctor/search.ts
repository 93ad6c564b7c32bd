import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countOf } from "@neurospec/base/budget";
import { type Check, ok, REINSTALL, warning } from "./check.js";

/** A definition of `probe` for each grammar, by file extension. */
const SAMPLES = {
  ts: "function probe() {}",
  tsx: "function probe() {}",
  js: "function probe() {}",
  rs: "fn probe() {}",
  py: "def probe(): pass",
  go: "package main\nfunc probe() {}",
  java: "class probe {}",
  c: "void probe(void) {}",
  cpp: "void probe() {}",
  cs: "class probe {}",
};

export const grammars: Check = {
  name: "Grammars",
  fix: REINSTALL,
  async run() {
    const { outlineOf } = await import("@neurospec/core-index/syntax");
    const broken: string[] = [];
    for (const [extension, text] of Object.entries(SAMPLES)) {
      const outline = await outlineOf(`sample.${extension}`, text).catch(() => undefined);
      if (!outline?.definitions.some(({ name }) => name === "probe")) broken.push(`.${extension}`);
    }
    if (broken.length > 0) throw new Error(`${broken.join(", ")} files cannot be parsed`);
    return [ok(`all ${Object.keys(SAMPLES).length} parse a sample`)];
  },
};

export const ripgrep: Check = {
  name: "ripgrep",
  fix: REINSTALL,
  async run({ signal }) {
    const { CodeIndex } = await import("@neurospec/core-index");
    const scratch = mkdtempSync(join(tmpdir(), "neurospec-doctor-"));
    const root = join(scratch, "project");
    mkdirSync(root);
    const index = new CodeIndex({ root, folders: { cache: join(scratch, "cache") } });
    try {
      writeFileSync(join(root, "sample.txt"), "probe 42\n");
      const { hits } = await index.search({ query: "/probe \\d+/" }, { signal });
      if (hits.length === 0) throw new Error("a regex found nothing in a sample");
      return [ok("a regex finds a sample")];
    } finally {
      await index.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    }
  },
};

export const index: Check = {
  name: "Index",
  fix: "Mend what failed above, if anything did, and run `neurospec index --rebuild`.",
  async run({ root, folders }) {
    if (root === undefined) return [warning("no project was detected", "Run this in a project, or pass --root DIR.")];
    const { CodeIndex } = await import("@neurospec/core-index");
    const opened = new CodeIndex({ root, folders });
    const { files, bytes, location } = await opened.status().finally(() => opened.close());
    if (files === 0) return [ok("empty so far; the first search builds it, as does `neurospec index`")];
    return [ok(`${countOf(files, "file")}, ${(bytes / 1e6).toFixed(1)} MB, in ${location}`)];
  },
};
