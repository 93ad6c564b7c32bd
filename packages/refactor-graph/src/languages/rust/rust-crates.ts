import { dirname } from "node:path";

interface Target {
  name: string;
  kind: string[];
  src_path: string;
  edition: string;
}

interface Package {
  id: string;
  name: string;
  manifest_path: string;
  targets: Target[];
  features: Record<string, string[]>;
  dependencies: { name: string; rename: string | null; kind: string | null; path?: string }[];
}

/** What `cargo metadata` prints. It has no `resolve` when the dependencies could not be found. */
export interface Metadata {
  packages: Package[];
  resolve: { nodes: { id: string; features: string[]; deps: { name: string; pkg: string }[] }[] } | null;
}

export interface Crate {
  display_name: string;
  root_module: string;
  edition: string;
  deps: { crate: number; name: string }[];
  cfg: string[];
  is_workspace_member: boolean;
  source?: { include_dirs: string[]; exclude_dirs: string[] };
}

const isLibrary = ({ kind }: Target) => kind.some((each) => /lib$|^proc-macro$/.test(each));
const crateName = (name: string) => name.replaceAll("-", "_");

/** One crate for each target of the project's packages, with tests and every feature on, and one for each library. */
export function cratesOf(workspaces: Metadata[], isOwn: (path: string) => boolean): Crate[] {
  const packages = [...new Map(workspaces.flatMap((each) => each.packages.map((one) => [one.id, one]))).values()];
  const nodes = new Map(workspaces.flatMap(({ resolve }) => resolve?.nodes ?? []).map((node) => [node.id, node]));
  const targets = packages.flatMap((owner) =>
    owner.targets.filter((each) => isOwn(owner.manifest_path) || isLibrary(each)).map((target) => ({ owner, target })),
  );
  const libraries = new Map(
    targets.flatMap(({ owner, target }, crate) => (isLibrary(target) ? [[owner.id, { crate, target }]] : [])),
  );
  const link = (id: string | undefined, name?: string | null) => {
    const library = libraries.get(id ?? "");
    return library ? [{ crate: library.crate, name: crateName(name ?? library.target.name) }] : [];
  };
  const dependenciesOf = ({ id, dependencies }: Package) =>
    nodes.get(id)?.deps.flatMap(({ pkg, name }) => link(pkg, name)) ??
    dependencies.flatMap(({ name, rename }) => link(packages.find((other) => other.name === name)?.id, rename));

  const crates = targets.map(({ owner, target }): Crate => {
    const own = isOwn(owner.manifest_path);
    const features = own ? Object.keys(owner.features) : (nodes.get(owner.id)?.features ?? []);
    const folder = dirname(owner.manifest_path);
    return {
      display_name: crateName(target.name),
      root_module: target.src_path,
      edition: target.edition,
      deps: [...(isLibrary(target) ? [] : link(owner.id)), ...dependenciesOf(owner)],
      cfg: [...(own ? ["test", "debug_assertions"] : []), ...features.map((feature) => `feature="${feature}"`)],
      is_workspace_member: own,
      source: { include_dirs: [folder], exclude_dirs: [`${folder}/target`, `${folder}/.git`] },
    };
  });
  return withoutCycles(
    crates,
    [...libraries.values()].map(({ crate }) => crate),
    (from, to) => {
      const [user, used] = [targets[from]?.owner, targets[to]?.owner];
      return !user?.dependencies.some(({ name, kind }) => name === used?.name && kind === null);
    },
  );
}

/** Dependencies for tests may form cycles, and rust-analyzer would drop whichever link of a cycle it met last. */
function withoutCycles(
  crates: Crate[],
  libraries: number[],
  isForTests: (from: number, to: number) => boolean,
): Crate[] {
  const reaches = (from: number, to: number): boolean => {
    const seen = new Set([from]);
    for (const each of seen) for (const { crate } of crates[each]?.deps ?? []) seen.add(crate);
    return seen.has(to);
  };
  for (const index of libraries) {
    const library = crates[index];
    if (library) library.deps = library.deps.filter(({ crate }) => !isForTests(index, crate) || !reaches(crate, index));
  }
  return crates;
}
