import { readFile } from "node:fs/promises";
import { addAbortSignal } from "node:stream";
import { buffer } from "node:stream/consumers";
import { invalidArgument } from "@neurospec/base/arguments";
import { decodeText } from "@neurospec/base/decode";
import { messageOf } from "@neurospec/base/errors";
import type { Operation } from "@neurospec/base/operation";
import { z } from "zod";
import type { Inbox } from "./inbox.js";

interface CommandLineForm<Input> {
  /** The tool's arguments. */
  fields: z.ZodRawShape;
  /** The help for `file`. */
  file: string;
  /** The arguments that the text of `file` stands for. Those on the command line win. */
  parseFile(text: string): Input;
}

/**
 * An asking tool as a command runs it: it also takes `file` and `port`, prints the whole result as JSON, and fails
 * without an answer, so that `neurospec ask … && deploy` does not take silence for a yes.
 */
export function forCommandLine<Input extends object, Output extends { status: string }>(
  tool: Operation<Input, Output>,
  inbox: Inbox,
  { fields, file, parseFile }: CommandLineForm<Input>,
): Operation {
  const { request_id: _, ...asking } = fields;
  const input = z.object({
    ...asking,
    file: z.string().optional().describe(`${file}; - for stdin`),
    port: z.int().min(0).max(65535).optional().describe("A fixed port for the page. Default: a free one"),
  });
  const operation: Operation<z.infer<typeof input>, Output> = {
    ...tool,
    input,
    async run({ file: path, port, ...given }, context) {
      inbox.port = port;
      const fromFile = path === undefined ? {} : parseFile(await readText(path, context.signal));
      return tool.run({ ...fromFile, ...given } as Input, context);
    },
    render: (result) => JSON.stringify(result, null, 2),
    failed: ({ status }) => status !== "completed",
    renderError: undefined,
  };
  return operation;
}

async function readText(path: string, signal: AbortSignal): Promise<string> {
  const bytes = await (path === "-" ? buffer(addAbortSignal(signal, process.stdin)) : readFile(path)).catch((error) => {
    signal.throwIfAborted();
    throw invalidArgument(`${path} cannot be read: ${messageOf(error)}`);
  });
  const decoded = decodeText(bytes);
  if (!decoded) throw invalidArgument(`${path} is not a text file.`);
  return decoded.text;
}
