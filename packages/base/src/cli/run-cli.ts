import { readFileSync } from "node:fs";
import { CommanderError, Command as Parser } from "commander";
import { systemCode } from "../errors.js";
import { invoke, type Outcome } from "../operations/invoke.js";
import { detectRoot } from "../project/root.js";
import type { Command, CommandGroup } from "./command.js";
import { declareArguments } from "./flags.js";
import { ProgressBar } from "./progress-bar.js";

const EXIT = { done: 0, failed: 1, wrongUsage: 2 };
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

export interface CliOptions {
  version: string;
  /** Default: the arguments of this process. */
  argv?: string[];
  /** Releases whatever the commands started. */
  close?(): Promise<void> | void;
}

/** The version in the `package.json` one folder above a module, which is where `dist/cli.js` finds its own. */
export function packageVersion(moduleUrl: string): string {
  return JSON.parse(readFileSync(new URL("../package.json", moduleUrl), "utf8")).version;
}

/**
 * Runs a command line and sets the exit status.
 *
 * @example
 * await runCli({ name: "greet", summary: "Say hello", example: "Ada", operation, positionals: ["name"] }, { version });
 */
export async function runCli(program: Command | CommandGroup, { version, argv, close }: CliOptions): Promise<void> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on("error", (error) => {
    if (systemCode(error) !== "EPIPE") throw error;
  });
  try {
    await parserFor(program, program.name, version).parseAsync(argv ?? process.argv.slice(2), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
  } finally {
    await close?.();
  }
}

function parserFor(command: Command | CommandGroup, fullName: string, version: string): Parser {
  const parser = new Parser(command.name)
    .description(command.summary)
    .version(version, "--version", "Print the version")
    .helpOption("-h, --help", "Print this help")
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (subcommand) => subcommand.name() })
    .addHelpText("after", `\nExample:\n  ${fullName} ${command.example}`.trimEnd())
    .showHelpAfterError(`Run ${fullName} --help for usage.`)
    .enablePositionalOptions()
    .exitOverride();

  if ("commands" in command) {
    for (const child of command.commands) {
      const isDefault = child.name === command.defaultCommand;
      parser.addCommand(parserFor(child, `${fullName} ${child.name}`, version), { isDefault });
    }
    return parser;
  }
  const readArguments = declareArguments(parser, command);
  if (command.operation.rootArgument)
    parser.option("--root <dir>", "The project. Default: the git root, or this folder");
  return parser.option("--json", "Print the result as JSON").action(async () => {
    const { root, json } = parser.opts<{ root?: string; json?: boolean }>();
    report(await execute(command, readArguments(), root), json === true);
  });
}

async function execute(command: Command, values: Record<string, unknown>, flag?: string): Promise<Outcome> {
  const bar = new ProgressBar();
  const cancellation = new AbortController();
  const cancel = () => cancellation.abort();
  // Only the first signal is caught, so a second one ends a process that is slow to stop.
  for (const signal of STOP_SIGNALS) process.once(signal, cancel);
  const isLimited = values.max_chars !== undefined && !command.verbatim;
  const operation = isLimited ? { ...command.operation, uncut: false } : command.operation;
  const outcome = await invoke(operation, values, {
    signal: cancellation.signal,
    root: () => detectRoot({ flag, env: process.env, cwd: process.cwd() }),
    progress: (update) => bar.update(update),
  });
  for (const signal of STOP_SIGNALS) process.off(signal, cancel);
  bar.stop();
  return outcome;
}

function report({ content, output, error, failed }: Outcome, json: boolean): void {
  const text = content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  const value = error ? { error: { code: error.code, message: error.message, hint: error.hint } } : output;
  if (json && value !== undefined) process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
  else if (text) (error ? process.stderr : process.stdout).write(`${text}\n`);
  process.exitCode = error?.code === "invalid_argument" ? EXIT.wrongUsage : failed ? EXIT.failed : EXIT.done;
}
