import { z } from "zod";
import { type NeuroSpecError, toNeuroSpecError } from "../errors.js";
import { resolveGivenRoot } from "../project/root.js";
import { parseArguments, snakeCase, unknownNames } from "./arguments.js";
import { clip, DEFAULT_MAX_CHARS, fitLines } from "./budget.js";
import type { ContentBlock, Operation, OperationContext } from "./operation.js";

/** What a host supplies for one call. Its `root` is the default project, used when the arguments name none. */
export type Host = Omit<OperationContext, "maxChars">;

export interface Outcome {
  content: ContentBlock[];
  failed: boolean;
  /** What `run` returned, unless it threw. */
  output?: unknown;
  error?: NeuroSpecError;
}

const sharedArguments = z.object({
  project_root: z.string().optional(),
  project_root_path: z.string().optional(),
  project_path: z.string().optional(),
  max_chars: z.int().min(200).default(DEFAULT_MAX_CHARS),
});

/** Runs an operation on raw arguments and renders its result. It never throws: this is the one catch. */
export async function invoke(operation: Operation, raw: Record<string, unknown>, host: Host): Promise<Outcome> {
  try {
    const isShared = ([name]: [string, unknown]) => Object.hasOwn(sharedArguments.shape, snakeCase(name));
    const shared = parseArguments(sharedArguments, Object.fromEntries(Object.entries(raw).filter(isShared)));
    const own = Object.fromEntries(Object.entries(raw).filter((entry) => !isShared(entry)));
    // Ignoring an unknown `preview: true` would turn a question into an edit.
    const input = parseArguments(operation.input, own, operation.annotations.destructiveHint);

    const givenRoot = shared.project_root_path ?? shared.project_root ?? shared.project_path;
    const root = givenRoot === undefined ? host.root : () => resolveGivenRoot(givenRoot, host.root);
    const maxChars = operation.uncut ? Number.POSITIVE_INFINITY : shared.max_chars;
    const note = ignoredNote(operation, own);
    const room = maxChars - note.length;
    const output = await operation.run(input, { ...host, root, maxChars: room });

    const rendered = operation.render(output, room);
    const content = typeof rendered === "string" ? [textBlock(withinBudget(rendered, room) + note)] : rendered;
    return { content, output, failed: operation.failed?.(output) ?? false };
  } catch (thrown) {
    const error = toNeuroSpecError(thrown);
    return { content: [textBlock(operation.renderError?.(error) ?? renderError(error))], error, failed: true };
  }
}

export function renderError({ code, message, hint }: NeuroSpecError): string {
  const cause = `Error [${code}]: ${clip(message, DEFAULT_MAX_CHARS - 1100)}`;
  return hint ? `${cause}\n${clip(hint, 1000)}` : cause;
}

/** Without this, an agent would take the answer for one to what it meant to ask. A result that is not cut may be data. */
function ignoredNote({ input, uncut }: Operation, given: Record<string, unknown>): string {
  const ignored = uncut ? [] : unknownNames(input, given);
  return ignored.length > 0 ? `\n\nIgnored, since this tool has no such argument: ${clip(ignored.join(", "), 60)}` : "";
}

// Renderers decide what to leave out. This only keeps the promise when even their shortest form is too long.
function withinBudget(text: string, maxChars: number): string {
  return fitLines(text.split("\n"), maxChars, (count) => `… ${count} more lines; raise max_chars to see them.`);
}

function textBlock(text: string): ContentBlock {
  return { type: "text", text };
}
