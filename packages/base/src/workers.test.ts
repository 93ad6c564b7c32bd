import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Workers } from "@neurospec/base/workers";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

test("a task that is aborted as it finishes does not take another caller's with it", async () => {
  const folder = scratchFolder({ "echo.mjs": "export default ({ value }) => value;" });
  const workers = new Workers(pathToFileURL(join(folder, "echo.mjs")), 1);
  const open = new AbortController().signal;
  for (let value = 0; value < 5; value++) {
    await workers.run("default", { value }, open);
    const other = new AbortController();
    const aborted = workers.run("default", { value }, other.signal).catch(() => {});
    const kept = workers.run("default", { value }, open);
    // The first answer is on its way while this thread is blocked.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    other.abort();
    expect(await kept).toBe(value);
    await aborted;
  }
});
