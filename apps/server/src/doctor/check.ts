import type { StateFolders } from "@neurospec/base/state-folders";

/** `warning` is for what NeuroSpec can work without. Only `failed` fails the command. */
export type Status = "ok" | "warning" | "failed";

export interface Finding {
  status: Status;
  detail: string;
  /** How to mend it. */
  fix?: string;
}

export interface Surroundings {
  /** Absent where no project is detected. */
  root: string | undefined;
  folders: StateFolders;
  env: NodeJS.ProcessEnv;
  version: string;
  signal: AbortSignal;
}

/** A check imports what it examines when it runs, so that one broken part cannot hide the state of the others. */
export interface Check {
  name: string;
  run(surroundings: Surroundings): Promise<Finding[]>;
  /** How to mend it when `run` throws. */
  fix: string;
}

export const REINSTALL = "Install NeuroSpec again, with its optional dependencies and with the Node that runs it.";

export function ok(detail: string): Finding {
  return { status: "ok", detail };
}

export function warning(detail: string, fix: string): Finding {
  return { status: "warning", detail, fix };
}
