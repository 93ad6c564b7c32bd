const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits for `work` but no longer than `timeoutMs`, and throws when `signal` aborts. The work itself goes on. */
export function waitFor(work: Promise<unknown>, timeoutMs: number | undefined, signal?: AbortSignal): Promise<void> {
  let release = () => {};
  return new Promise<void>((resolve, reject) => {
    work.then(() => resolve(), reject);
    signal?.throwIfAborted();
    const timer = setTimeout(resolve, Math.max(0, Math.min(timeoutMs ?? LONGEST_TIMER_MS, LONGEST_TIMER_MS)));
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    release = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    };
  }).finally(() => release());
}
