// Left to itself, rust-analyzer runs cargo inside the project, and loses the links between the project's own crates
// when a dependency has not been downloaded. So it is given the graph of crates ready made.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { relativeToRoot } from "@neurospec/base/paths";
import { type Environment, onPath, outputOf } from "../../project/programs.js";
import type { Snapshot } from "../../project/snapshot.js";
import { type Crate, cratesOf, type Metadata } from "./rust-crates.js";

const MAX_WORKSPACES = 20;

/** The form of `rust-project.json`. */
interface RustProject {
  sysroot: string;
  sysroot_src?: string;
  sysroot_project?: { crates: Crate[] };
  crates: Crate[];
}

export async function describeRustProject(snapshot: Snapshot, env: Environment): Promise<RustProject> {
  const toolchain = await findToolchain(env);
  const found: Metadata[] = [];
  const manifests = snapshot.files.map(({ path }) => path).filter((path) => /(?:^|\/)Cargo\.toml$/.test(path));
  for (const path of manifests.sort((a, b) => a.length - b.length)) {
    const manifest = join(snapshot.root, path);
    const isKnown = found.some(({ packages }) => packages.some((each) => each.manifest_path === manifest));
    const metadata = isKnown || found.length >= MAX_WORKSPACES ? undefined : await toolchain.metadata(manifest);
    if (metadata) found.push(metadata);
  }
  const crates = cratesOf(found, (path) => relativeToRoot(snapshot.root, path) !== undefined);
  if (crates.length === 0) throw new NeuroSpecError("no_project", "cargo could read no Cargo.toml here");
  const library = standardLibrary(toolchain.sysroot);
  if (!library) throw new NeuroSpecError("no_project", "the sources of the standard library are missing");
  return { sysroot: toolchain.sysroot, sysroot_src: library, sysroot_project: standardCrates(library), crates };
}

async function findToolchain(env: Environment) {
  for (const rustc of onPath("rustc", env)) {
    const sysroot = (await outputOf(rustc, ["--print", "sysroot"], env))?.toString().trim();
    const [cargo] = onPath("cargo", { PATH: dirname(rustc) });
    if (!sysroot || !cargo) continue;
    const host = /^host: (.+)$/m.exec(String(await outputOf(rustc, ["-vV"], env)))?.[1] ?? "";
    const metadata = async (manifest: string): Promise<Metadata | undefined> => {
      const args = ["metadata", "--format-version=1", "--offline", "--manifest-path", manifest];
      const withDependencies = [...args, "--locked", "--all-features", `--filter-platform=${host}`];
      const run = (all: string[]) => outputOf(cargo, all, { ...env, RUSTC: rustc });
      const output = (await run(withDependencies)) ?? (await run([...args, "--no-deps"]));
      return output && JSON.parse(output.toString());
    };
    return { sysroot, metadata };
  }
  throw new NeuroSpecError("no_project", "rustc and cargo are not on PATH");
}

function standardLibrary(sysroot: string): string | undefined {
  const debian = existsSync("/usr/src") ? readdirSync("/usr/src").filter((name) => name.startsWith("rustc-")) : [];
  const folders = [join(sysroot, "lib/rustlib/src/rust"), ...debian.reverse().map((name) => join("/usr/src", name))];
  return folders.map((folder) => join(folder, "library")).find((folder) => existsSync(join(folder, "std/src/lib.rs")));
}

function standardCrates(library: string): { crates: Crate[] } {
  const names = ["core", "alloc", "std"];
  const crates = names.map((name, position) => ({
    display_name: name,
    root_module: join(library, name, "src/lib.rs"),
    edition: "2024",
    deps: names.slice(0, position).map((dependency, crate) => ({ crate, name: dependency })),
    cfg: [],
    is_workspace_member: false,
  }));
  return { crates };
}
