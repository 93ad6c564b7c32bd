import type { FindTestCommand } from "../test-command.js";

const RUNNABLE = /[._-](?:test|spec)s?\.[cm]?[jt]sx?$|(?:^|\/)(?:__tests__|test)\//;

/** By the module that a test imports, or that the package depends on. */
const RUNNERS: [module: string, program: string][] = [
  ["vitest", "npx vitest run"],
  ["jest", "npx jest"],
  ["mocha", "npx mocha"],
  ["ava", "npx ava"],
  ["@playwright/test", "npx playwright test"],
  ["node:test", "node --test"],
  ["bun:test", "bun test"],
];

export const testCommand: FindTestCommand = (test, read) => {
  const manifest = read("package.json");
  if (manifest === undefined || !RUNNABLE.test(test)) return undefined;
  const code = read(test) ?? "";
  const imported = RUNNERS.find(([module]) => new RegExp(`(?:from |require\\()["']${module}["']`).test(code));
  const [, program] = imported ?? RUNNERS.find(([module]) => manifest.includes(`"${module}":`)) ?? [];
  if (program) return { program: program.split(" "), selector: test };
  return /"test"\s*:\s*"(?!echo )/.test(manifest) ? { program: ["npm", "test"] } : undefined;
};
