// What the command lines of the rename, resolver and scaling benchmarks have in common.
import { THIS_CHECKOUT } from "./product.js";

type Text = { type: "string" };
type TextWithDefault = Text & { default: string };

export const DRAW_OPTIONS: Record<"language" | "only", Text> &
  Record<"count" | "seed" | "product", TextWithDefault> & { verbose: { type: "boolean" } } = {
  language: { type: "string" },
  only: { type: "string" },
  count: { type: "string", default: "100" },
  seed: { type: "string", default: "1" },
  product: { type: "string", default: THIS_CHECKOUT },
  verbose: { type: "boolean" },
};

/** For each run that `--server` asks for, whether it has language servers. */
export function serverModes(choice: string): boolean[] {
  const modes = { on: [true], off: [false], both: [true, false] }[choice];
  if (!modes) throw new Error("--server is on, off or both.");
  return modes;
}

/** Details go to stderr, so that stdout has only the tables. */
export function report(heading: string, details: string[] = []): void {
  const lines = details.flatMap((detail) => detail.split("\n")).map((line) => `    ${line}`);
  process.stderr.write(`${[heading, ...lines].join("\n")}\n`);
}
