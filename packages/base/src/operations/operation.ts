import type { z } from "zod";
import type { NeuroSpecError } from "../errors.js";
import type { Caller } from "./caller.js";

export type ContentBlock = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

export interface Progress {
  message: string;
  done: number;
  total?: number;
}

/** What a running operation may ask of its host, be that the MCP server or a CLI. */
export interface OperationContext {
  signal: AbortSignal;
  /** The real path of the project. It is a function so that an operation which needs no root never fails for one. */
  root(): Promise<string>;
  progress(update: Progress): void;
  /** The most characters that the rendered result may have. */
  maxChars: number;
  /** Absent on a command line. */
  caller?: Caller;
}

/** One thing that the product does. Its MCP tool and its CLI command are both derived from this. */
export interface Operation<Input = unknown, Output = unknown> {
  name: string;
  title: string;
  description: string;
  input: z.ZodType<Input>;
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; openWorldHint: boolean };
  /** The name under which the schema offers the project root. The other two names are accepted as well. */
  rootArgument?: "project_root" | "project_root_path" | "project_path";
  /**
   * The result has no limit and the tool no `max_chars`: for what a human typed, and for others' results. A command's
   * `--max-chars` still cuts it.
   */
  uncut?: boolean;
  run(input: Input, context: OperationContext): Promise<Output>;
  render(output: Output, maxChars: number): string | ContentBlock[];
  /** The root-relative files that a result is about, so that a host can add what it knows of them. */
  filesOf?(output: Output): readonly string[];
  /** Whether a result that `run` returned still counts as a failure. */
  failed?(output: Output): boolean;
  /** The MCP result of another server, if the output holds one. A client gets it as it is, in place of the rendering. */
  relayed?(output: Output): Record<string, unknown> | undefined;
  /** Replaces the usual text of an error. */
  renderError?(error: NeuroSpecError): string;
}

/**
 * Infers an operation's types from its schema and its `run`.
 *
 * @example
 * const greet = defineOperation({
 *   name: "greet",
 *   title: "Greet",
 *   description: "Says hello.",
 *   input: z.object({ name: z.string().describe("Whom to greet") }),
 *   annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
 *   run: async ({ name }) => ({ greeting: `Hello, ${name}` }),
 *   render: ({ greeting }) => greeting,
 * });
 */
export function defineOperation<Input, Output>(operation: Operation<Input, Output>): Operation<Input, Output> {
  return operation;
}
