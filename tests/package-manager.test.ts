import { readFileSync } from "node:fs";
import { join } from "node:path";
import { workspaceRoot } from "@neurospec/testing/process";
import { git } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const { packageManager } = JSON.parse(readFileSync(join(workspaceRoot, "package.json"), "utf8"));

test("the manifest names one exact pnpm", () => {
  expect(packageManager).toMatch(/^pnpm@\d+\.\d+\.\d+$/);
});

test("every command that fetches pnpm fetches that one, whatever is released next", () => {
  const commands = git(workspaceRoot, "grep", "--only-matching", "-E", "npx( -[-a-z]+)* pnpm(@[0-9a-z.^~]+)?")
    .trim()
    .split("\n");
  expect(commands).toContain(`README.md:npx -y ${packageManager}`);
  expect(commands.filter((command) => !command.endsWith(` ${packageManager}`))).toEqual([]);
});
