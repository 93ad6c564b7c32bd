// Offline, cargo compiles nothing of a workspace whose dependencies are missing. But rustc goes on to check types after
// an import has failed, so the workspace is given to it as one crate, with a module for each of its own crates.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { scratchCopy, scratchFolder } from "../harness/scratch.js";
import { filesUnder } from "./files.js";

/** A macro that is missing would end the run before types are checked. These keep their arguments in use. */
const STAND_INS = `
#[macro_export] macro_rules! say { ($($t:tt)*) => {{ let _ = format!($($t)*); }} }
#[macro_export] macro_rules! make { ($($t:tt)*) => {{ let _ = format!($($t)*); panic!() }} }
#[macro_export] macro_rules! check { ($c:expr, $($t:tt)*) => {{ let _ = ($c, format!($($t)*)); }} }
#[macro_export] macro_rules! yes { ($($t:tt)*) => { true } }
`;

interface Metadata {
  packages: { edition: string; targets: { name: string; kind: string[]; src_path: string }[] }[];
}

export function rustErrors(project: string): string[] {
  const root = scratchCopy(project);
  const run = (program: string, ...args: string[]) =>
    spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  const { packages }: Metadata = JSON.parse(
    run("cargo", "metadata", "--no-deps", "--offline", "--format-version=1").stdout,
  );
  const crates = packages
    .flatMap(({ targets }) => targets.filter(({ kind }) => kind.includes("lib") || kind.includes("bin")))
    .map(({ name, src_path: path }) => ({ name: name.replaceAll("-", "_"), path: relative(root, path) }));
  const siblings = new RegExp(`(?<![\\w:])(${crates.map(({ name }) => name).join("|")})(?=::| as )`, "g");

  for (const path of filesUnder(root).filter((each) => each.endsWith(".rs"))) {
    const own = crates.find((each) => path.startsWith(each.path.replace(/[^/]+$/, "")));
    const text = readFileSync(join(root, path), "utf8")
      .replace(/(?<!\w)crate::(?!\w+!)/g, `crate::crate_${own?.name}::`)
      .replace(siblings, "crate::crate_$1")
      .replace(/\b(?:log::(?:trace|debug|info|warn|error))!/g, "crate::say!")
      .replace(/\banyhow::(?:bail|anyhow)!/g, "crate::make!")
      .replace(/\banyhow::ensure!/g, "crate::check!")
      .replace(/\blog::log_enabled!/g, "crate::yes!");
    writeFileSync(join(root, path), text);
  }
  const modules = crates.map(({ name, path }) => `#[path = "${path}"] pub mod crate_${name};`);
  writeFileSync(join(root, "all.rs"), [STAND_INS, ...modules].join("\n"));
  const flags = [
    "--test",
    "--emit=metadata",
    "--cap-lints=allow",
    "--error-format=short",
    "--out-dir",
    scratchFolder(),
  ];
  const { stderr } = run("rustc", `--edition=${packages[0]?.edition}`, ...flags, "all.rs");
  // A renamed module has another path, so only the line and the code tell an error from another.
  return Array.from(
    stderr.matchAll(/^(\S+?):(\d+):\d+: error(\[\w+\])?: (.*)/gm),
    ([, path, line, code = "", message]) => {
      return `:${line} ${code}\t${path}: ${message}`;
    },
  );
}
