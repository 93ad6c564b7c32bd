import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../operations/operation.js";

const QUIET_START_MS = 300;
const LOG_INTERVAL_MS = 5000;

/** Shows progress on stderr: as a bar on a terminal, and as an occasional line elsewhere. Quick work shows nothing. */
export class ProgressBar {
  #bar: SingleBar | undefined;
  readonly #started = performance.now();

  update({ message, done, total }: Progress): void {
    if (total === undefined || performance.now() - this.#started < QUIET_START_MS) return;
    if (!this.#bar) {
      // Loaded here because the server, which starts through the same CLI, never shows a bar.
      const { SingleBar } = createRequire(import.meta.url)("cli-progress") as typeof import("cli-progress");
      this.#bar = new SingleBar({
        format: "{message} [{bar}] {percentage}% ({value}/{total})",
        barsize: 24,
        clearOnComplete: true,
        linewrap: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_INTERVAL_MS,
      });
      this.#bar.start(total, done, { message });
    }
    this.#bar.setTotal(total);
    this.#bar.update(done, { message });
  }

  stop(): void {
    this.#bar?.stop();
  }
}
