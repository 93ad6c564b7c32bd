import type { FindTestCommand } from "../test-command.js";

const NAMED = /[._-](?:test|spec)s?\.[cm]?[jt]sx?$/;
const IN_FOLDER = /(?:^|\/)(?:__tests__|tests?)\//;
const DECLARES_TEST = /\b(?:test|it|describe|suite)(?:\.\w+)*[(`]/;

interface Runner {
  /** What a test imports, or the package depends on. */
  module: string;
  program: string;
  /** What the `test` script must be given before the paths, where the script is used. */
  scriptArguments?: string[];
  /** It reads each operand as a regular expression. */
  takesPatterns?: true;
}

const RUNNERS: Runner[] = [
  { module: "vitest", program: "npx vitest run", scriptArguments: ["--run"] },
  { module: "jest", program: "npx jest", scriptArguments: ["--watchAll=false"], takesPatterns: true },
  { module: "mocha", program: "npx mocha" },
  { module: "ava", program: "npx ava" },
  { module: "@playwright/test", program: "npx playwright test", takesPatterns: true },
  { module: "node:test", program: "node --test" },
  { module: "bun:test", program: "bun test" },
];

export const testCommand: FindTestCommand = (test, read) => {
  const manifest = read("package.json");
  const code = read(test) ?? "";
  if (manifest === undefined || !(NAMED.test(test) || (IN_FOLDER.test(test) && DECLARES_TEST.test(code))))
    return undefined;
  const script = /"test"\s*:\s*"(?!echo )((?:[^"\\]|\\.)*)"/.exec(manifest)?.[1];
  const runner =
    RUNNERS.find(({ module }) => new RegExp(`(?:from |require\\()["']${module}["']`).test(code)) ??
    RUNNERS.find(({ module }) => manifest.includes(`"${module}":`));
  if (!runner) return script ? { program: ["npm", "test"] } : undefined;

  const selector = runner.takesPatterns ? test.replace(/[$()*+?[\]^{|}]/g, "\\$&") : test;
  const program = runner.program.split(" ");
  return isConfiguredRun(script, program[program[0] === "npx" ? 1 : 0] ?? "")
    ? { program: ["npm", "test", "--", ...(runner.scriptArguments ?? [])], selector }
    : { program, selector };
};

/** Whether a script is one run of the runner, with variables or options that the tests may need, such as a loader. */
function isConfiguredRun(script: string | undefined, executable: string): boolean {
  const words = script?.split(" ") ?? [];
  return words.includes(executable) && /\w=| -/.test(script ?? "") && !/[&|;]|--watch\b/.test(script ?? "");
}
