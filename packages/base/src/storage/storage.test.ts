import { spawn, spawnSync } from "node:child_process";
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

test.skipIf(process.platform === "win32")("a write that finds no room names its file, and leaves it as it was", () => {
  const folder = scratchFolder({ "kept.json": "old" });
  const module = new URL("../../dist/storage/durable-file.js", import.meta.url);
  const script = `import("${module}").then(({ writeFileDurably }) => writeFileDurably("kept.json", "new"))`;
  const limited = ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, "-e", script];
  const { stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
  expect(stderr).toContain(`write '${join(folder, "kept.json")}'`);
  expect([readdirSync(folder), readFileSync(join(folder, "kept.json"), "utf8")]).toEqual([["kept.json"], "old"]);
});
