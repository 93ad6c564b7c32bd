/** How to run one test file. Those with the same `program` and folder are run together. */
export interface TestCommand {
  program: string[];
  /** What selects the file: its path, its class or its package. Absent when the runner cannot select it. */
  selector?: string;
  /** The arguments for several selectors. Default: one after another. */
  select?(selectors: string[]): string[];
}

/**
 * It is asked for each folder above a test file, nearest first, until it gives a command to run there. `test` and the
 * paths for `read` are relative to that folder, and `read` gives `undefined` for a missing file. `isRoot` is set for the last folder.
 */
export type FindTestCommand = (
  test: string,
  read: (path: string) => string | undefined,
  isRoot: boolean,
) => TestCommand | undefined;
