/**
 * The one error class of NeuroSpec. `code` is stable, the message names the cause, and `hint` says what to do next.
 *
 * @example
 * throw new NeuroSpecError("not_found", "No entry has the id mem_1.", { hint: "List the entries to see their ids." });
 */
export class NeuroSpecError extends Error {
  override readonly name: string = "NeuroSpecError";
  readonly code: string;
  readonly hint: string | undefined;

  constructor(code: string, message: string, options: { hint?: string; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
  }
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives anything that was thrown a code and a next step. */
export function toNeuroSpecError(error: unknown): NeuroSpecError {
  if (error instanceof NeuroSpecError) return error;
  if (error instanceof Error && error.name === "AbortError") {
    return new NeuroSpecError("cancelled", "The call was cancelled.", { cause: error });
  }
  if (error instanceof Error && "syscall" in error) {
    const hint = "Check the path, its permissions and the free disk space, then try again.";
    return new NeuroSpecError("io_error", error.message, { hint, cause: error });
  }
  const hint = "Try again, and report it as a bug if it persists.";
  return new NeuroSpecError("internal_error", messageOf(error), { hint, cause: error });
}
