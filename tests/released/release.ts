// Holds today's build to what each release offered. A release has a folder in `records/`, written by running these
// same tests against its build (scripts/record-release.js). A surface is recorded as a list of facts, one a line, and
// a test fails when today's build lacks one of them. New facts pass.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workspaceRoot } from "@neurospec/testing/process";
import { expect } from "vitest";
import type { Manifest, Package } from "../workspace.js";

const RECORDS = join(import.meta.dirname, "records");

/** The name of the release that is being recorded, if one is. */
export const recording: string | undefined = process.env.RECORD_RELEASE;
/** The built checkout that the tests run. */
export const build: string = (recording && process.env.RECORD_FROM) || workspaceRoot;
export const releases: string[] = recording ? [recording] : readdirSync(RECORDS);

export const packages: Package[] = [
  "apps/server",
  ...readdirSync(join(build, "packages")).map((name) => `packages/${name}`),
].map((folder) => {
  const manifest: Manifest = JSON.parse(readFileSync(join(build, folder, "package.json"), "utf8"));
  return { ...manifest, folder };
});

/** The script of each command, by the command's name. */
export const programs: Record<string, string> = Object.fromEntries(
  packages.flatMap(({ folder, bin = {} }) =>
    Object.entries(bin).map(([name, script]) => [name, join(build, folder, script)]),
  ),
);

/** Only the bundled language server runs, so that every machine gives the same answers. */
export const BUNDLED_ONLY = {
  NEUROSPEC_PYRIGHT: "off",
  NEUROSPEC_GOPLS: "off",
  NEUROSPEC_RUST_ANALYZER: "off",
  NEUROSPEC_JDTLS: "off",
  NEUROSPEC_CLANGD: "off",
  NEUROSPEC_VUE: "off",
  NEUROSPEC_SVELTE: "off",
};

export function readRecord(release: string, name: string): string {
  return readFileSync(join(RECORDS, release, name), "utf8");
}

export function writeRecord(release: string, name: string, text: string): void {
  mkdirSync(join(RECORDS, release), { recursive: true });
  writeFileSync(join(RECORDS, release, name), `${text}\n`);
}

export function recordedFacts(release: string, surface: string): string[] {
  return readRecord(release, `${surface}.txt`).trimEnd().split("\n");
}

/** Fails with the facts that a release had and this build lacks. */
export function hold(surface: string, factsFor: (release: string) => Iterable<string>): void {
  for (const release of releases) {
    const facts = new Set(factsFor(release));
    if (recording) writeRecord(release, `${surface}.txt`, [...facts].sort().join("\n"));
    const lost = recordedFacts(release, surface).filter((fact) => !facts.has(fact));
    expect(lost, `What ${release} offered`).toEqual([]);
  }
}
