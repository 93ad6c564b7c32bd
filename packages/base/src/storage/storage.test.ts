import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { tryLock, withLock } from "@neurospec/base/lock";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";

test("a lock excludes other processes until its holder is killed", async () => {
  const path = join(scratchFolder(), "a.lock");
  const script =
    'globalThis.held = (await import("@neurospec/base/lock")).tryLock(process.argv[1]); console.log("held"); setInterval(() => {}, 1000)';
  const holder = spawn(process.execPath, ["--input-type=module", "--eval", script, path], { cwd: import.meta.dirname });
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  expect(tryLock(path)).toBeUndefined();
  await expect(withLock(path, () => {}, { timeoutMs: 30 })).rejects.toMatchObject({ code: "busy" });
  holder.kill("SIGKILL");
  expect(await withLock(path, () => "mine")).toBe("mine");
});

test("a damaged lock file still locks", async () => {
  const path = join(scratchFolder({ "a.lock": "not a database" }), "a.lock");
  expect(await withLock(path, () => tryLock(path) ?? "refused")).toBe("refused");
});

test.skipIf(process.platform === "win32")(
  "a durable write keeps the link and the mode, and leaves nothing behind",
  () => {
    const folder = scratchFolder({ real: "old", ".real.neurospec-tmp": "from a killed writer" });
    chmodSync(join(folder, "real"), 0o751);
    symlinkSync("real", join(folder, "link"));
    writeFileDurably(join(folder, "link"), "new");
    expect([readFileSync(join(folder, "real"), "utf8"), statSync(join(folder, "real")).mode & 0o777]).toEqual([
      "new",
      0o751,
    ]);
    expect([lstatSync(join(folder, "link")).isSymbolicLink(), readdirSync(folder).sort()]).toEqual([
      true,
      ["link", "real"],
    ]);
  },
);
