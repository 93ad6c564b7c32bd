import { createInterface } from "node:readline";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { ApprovalRequest } from "./request.js";

/** Asks on the terminal. A pipe is refused, because a program could be at its other end. */
export async function askOnTerminal(
  { question, description, details }: ApprovalRequest,
  signal?: AbortSignal,
): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw new NeuroSpecError("no_terminal", "Only a human can approve a server, and the input is not a terminal.", {
      hint: "Run this command yourself in a terminal. In CI, use --trust-mcp.",
    });
  }
  process.stderr.write(`${details}\n\n${description}\n${question} [y/N] `);
  const lines = createInterface({ input: process.stdin, signal });
  try {
    for await (const line of lines) return /^(y|yes|是)$/i.test(line.trim());
    return false;
  } finally {
    lines.close();
  }
}
