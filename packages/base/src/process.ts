import { systemCode } from "./errors.js";

/** Whether no process has this id any more. One of another user counts as running. */
export function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "ESRCH";
  }
}
