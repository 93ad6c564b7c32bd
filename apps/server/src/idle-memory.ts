// A server mostly waits, and a waiting V8 often keeps all the room that its last work needed.
import { getHeapStatistics } from "node:v8";

const CHECK_MS = 15_000;
const MAX_IDLE_UTILIZATION = 0.005;
const MIN_GROWTH_BYTES = 15_000_000;
/** Collecting a larger heap would hold up a request that arrives meanwhile. */
const MAX_USED_BYTES = 80_000_000;

/** Gives unused heap back to the system after each quiet spell, until the returned function is called. */
export function shrinkHeapWhenIdle(): () => void {
  let shrunkBytes = getHeapStatistics().total_heap_size;
  let lastCheck = performance.eventLoopUtilization();
  const timer = setInterval(async () => {
    const { utilization } = performance.eventLoopUtilization(lastCheck);
    lastCheck = performance.eventLoopUtilization();
    const { total_heap_size: total, used_heap_size: used } = getHeapStatistics();
    if (utilization > MAX_IDLE_UTILIZATION || total - shrunkBytes < MIN_GROWTH_BYTES || used > MAX_USED_BYTES) return;
    // Some builds of Node have no inspector.
    await collectAllGarbage().catch(() => clearInterval(timer));
    shrunkBytes = getHeapStatistics().total_heap_size;
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}

/** Only the inspector can ask for this. A session within the process opens no port. */
async function collectAllGarbage(): Promise<void> {
  const session = new (await import("node:inspector/promises")).Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage").finally(() => session.disconnect());
}
