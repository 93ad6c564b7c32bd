import { setImmediate } from "node:timers/promises";

const SLICE_MS = 10;

/** Visits each item, and lets the thread answer other requests between short slices of that work. */
export async function forEachYielding<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  await setImmediate();
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
