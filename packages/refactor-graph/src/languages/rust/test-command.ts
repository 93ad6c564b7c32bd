import type { FindTestCommand } from "../test-command.js";

/** The manifest decides which target a file belongs to, so the whole package is tested. */
export const testCommand: FindTestCommand = (_test, read) =>
  read("Cargo.toml") === undefined ? undefined : { program: ["cargo", "test"] };
