import { rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, onTestFinished, test, vi } from "vitest";
// The built classes, since the workers are.
import { Scanner } from "../../dist/files/scanner.js";
import { LiveIndex } from "../../dist/indexing/live-index.js";

test("a scan that another process has overtaken does not undo that one's update", async () => {
  const [root, cache] = [scratchFolder({ "old.ts": "// alpha" }), scratchFolder()];
  const [slow, quick] = [new LiveIndex(root, cache), new LiveIndex(root, cache)];
  onTestFinished(() => Promise.all([slow.close(), quick.close()]).then());
  const { scan } = Scanner.prototype;
  const spy = vi.spyOn(Scanner.prototype, "scan").mockImplementationOnce(async function (this: Scanner) {
    const listed = await scan.call(this);
    rmSync(join(root, "old.ts"));
    writeFiles(root, { "new.ts": "// alpha" });
    await quick.update({});
    return listed;
  });
  onTestFinished(() => spy.mockRestore());
  await slow.update({});
  expect(await quick.withStore((store) => [...store.catalogue().byPath.keys()])).toEqual(["new.ts"]);
});
