export interface Refusal {
  code:
    | "collision"
    | "capture"
    | "compiler_error"
    | "unverified"
    | "library_member"
    | "unwritable"
    | "in_use"
    | "side_effect"
    | "unsupported";
  message: string;
  hint: string;
}

/** A check that could not run has checked nothing, and says why. One that passed may name what it left out. */
export type Finding =
  | { status: "passed"; reason?: string }
  | { status: "skipped"; reason: string }
  | { status: "failed"; refusal: Refusal };

export interface Check {
  name: string;
  run(): Promise<Finding>;
}

/** What became of one check of a plan. */
export interface CheckResult {
  name: string;
  status: "passed" | "failed" | "skipped";
  /** Why it failed or was skipped, or what it left out. */
  reason?: string;
}

/** Opens the note which says that files were restored before the call did its own work. */
export const RECOVERY = "An interrupted";

export const PASSED: Finding = { status: "passed" };

export function failed(refusal: Refusal): Finding {
  return { status: "failed", refusal };
}
