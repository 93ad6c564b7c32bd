// Moves scripts, components and what they load. Nearly every reference is a path: `references` and `manifests` find them,
// `lookups` follows and writes them with the `aliases` of the project, and `patterns` sees to those that name many files.
import { posix } from "node:path";
import { folderOf, isWithin, joinPath } from "../../../project/paths.js";
import type { Move, MovePlan, Mover, Tree } from "../../mover.js";
import { changesManifest, folderWith } from "../../moving/lookups.js";
import {
  aliasesAt,
  COMPILER_CONFIG,
  configsIn,
  dependenciesAt,
  filled,
  jsonAt,
  MANIFEST,
  settingOf,
  starOf,
} from "./aliases.js";
import { ENDING, MODULES, variantsOf } from "./lookups.js";
import { MANIFEST_PATHS } from "./manifests.js";
import { mendPatterns } from "./patterns.js";
import { importsIn, SCRIPTS, SOURCE_PATHS } from "./references.js";

const NUXT = /(?:^|\/)nuxt\.config\.\w+$/;

export const mover: Mover = {
  paths: [...MANIFEST_PATHS, ...SOURCE_PATHS],
  companions,
  compiler: { duplicateCodes: "2300 2374 2393 2403 2451 2528 2687 2717 6200".split(" "), ownModules: ["module '."] },
  async mend(plan) {
    const stems = new Set(plan.moved.flatMap((path) => [path, path.replace(ENDING, "").replace(/\/index$/, "")]));
    for (const path of plan.before.paths.filter((each) => SCRIPTS.test(each))) {
      await mendPatterns(plan, path);
      await doubtUnknownAliases(plan, path, [...stems]);
    }
    doubtRootFolders(plan);
    notePublicPaths(plan);
    const manifest = plan.moved.find((path) => MANIFEST.test(posix.basename(path)) && plan.before.paths.includes(path));
    if (manifest) plan.note(`${manifest} moves. Install the dependencies again, to mend the lock file and the links.`);
    const leaver = plan.moved.find((path) => SCRIPTS.test(path) && changesManifest(MANIFEST, path, plan));
    if (leaver) plan.note(`${leaver} goes to another package. Check that package's dependencies and exports.`);
  },
  // Not where it is only stored, compared, or handed to `createRequire`.
  ownPlace:
    /(?<!createRequire\(|__(?:dir|file)name\b[^\n]{0,60}|\b(?:const|let|var) |[=!]== ?)(?:\b__dirname|\b__filename|\bimport\.meta\.(?:url|dirname|filename))\b(?! ?[=!]==)/g,
  places: [
    { files: /(?:^|\/)(?:public|static)\/(.+)$/, is: "a file that is served under its path", sign: /package\.json$/ },
    {
      files: /(?:^|\/)components\/(.+)\.vue$/,
      is: "a component that Nuxt imports under a name from its path",
      sign: NUXT,
    },
    {
      files: /(?:^|\/)(?:composables|utils)\/[^/]+$/,
      is: "a module whose exports Nuxt imports everywhere",
      sign: NUXT,
    },
    {
      files: /(?:^|\/)((?:layouts|middleware|plugins)\/.+)$/,
      is: "a file that Nuxt registers by its place",
      sign: NUXT,
    },
    {
      files: /^(?:(?:apps\/)?[^/]+\/)?(?:middleware|instrumentation)\.[jt]s$/,
      is: "a file that Next.js loads by its place",
      sign: /next\.config\.\w+$/,
    },
    { files: /(?:^|\/)__mocks__\/(.+)$/, is: "a manual mock, which is found by its place" },
    { files: /\.(?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)__tests__\//, is: "a test by its name" },
  ],
};

/** The files that are found by the name of another: its declarations, its variants, its mock and its snapshots. */
function companions({ from, to }: Move, tree: Tree): Move[] {
  if (tree.kindOf(from) !== "file" || !/\.[cm]?[jt]sx?$/.test(from)) return [];
  const namedAfter = (path: string) => {
    const [folder, name, stem] = [folderOf(path), posix.basename(path), path.replace(ENDING, "")];
    const [, format] = /\.([cm]?)js$/.exec(from) ?? [];
    const [, declared] = /\.d\.([cm]?)ts$/.exec(from) ?? [];
    return [
      ...(format === undefined ? [] : [`${stem}.d.${format}ts`]),
      ...(declared === undefined ? [] : [`${stem}.${declared}js`]),
      ...variantsOf(stem),
      joinPath(folder, "__mocks__", name),
      joinPath(folder, "__snapshots__", `${name}.snap`),
    ];
  };
  const targets = namedAfter(to);
  return namedAfter(from)
    .map((path, index) => ({ from: path, to: targets[index] ?? path }))
    .filter((move) => tree.kindOf(move.from) === "file" && move.from !== move.to && move.to !== to);
}

/** A pattern in `exports` offers a file under a name from its path. */
function notePublicPaths(plan: MovePlan): void {
  const nameOf = (tree: Tree, path: string) => {
    const home = folderWith(MANIFEST, path, tree) ?? "";
    const manifest = tree.once(jsonAt, joinPath(home, "package.json"));
    const own = manifest.exports && !manifest.private ? tree.once(aliasesAt, home) : [];
    return own
      .filter(({ packageName, pattern }) => packageName === manifest.name && pattern.includes("*"))
      .flatMap(({ pattern, targets }) =>
        targets.flatMap((target) => {
          const star = starOf(target.replace(ENDING, ""), path.replace(ENDING, ""));
          return star === undefined ? [] : filled(pattern, star);
        }),
      )[0];
  };
  for (const path of plan.moved.filter((each) => SCRIPTS.test(each) && !/\.(?:test|spec)\./.test(each))) {
    const old = nameOf(plan.before, path);
    const fresh = old && nameOf(plan.after, plan.pathAfter(path));
    if (old === fresh) continue;
    plan.note(`The package's users import ${old}, which ${fresh ? `becomes ${fresh}` : "is gone"}.`);
    return;
  }
}

/** The compiler refuses to build a project that imports a file from outside its `rootDir`. */
function doubtRootFolders(plan: MovePlan): void {
  const { before } = plan;
  for (const path of plan.moved.filter((each) => /(?<!\.(?:d|test|spec))\.[cm]?tsx?$/.test(each))) {
    const folder = folderWith(COMPILER_CONFIG, path, before);
    if (folder === undefined || changesManifest(COMPILER_CONFIG, path, plan)) continue;
    for (const config of configsIn(before, folder)) {
      const [value, home = ""] = settingOf(before, config, "rootDir") ?? [];
      const root = typeof value === "string" ? joinPath(home, value) : "";
      if (isWithin(root, path) && !isWithin(plan.pathAfter(root), plan.pathAfter(path)))
        plan.doubt(
          { path: config, offset: Math.max(0, before.text(config).indexOf('"rootDir"')) },
          "a moved file would be outside this folder",
        );
    }
  }
}

/** An alias that only a build tool knows leads nowhere that we can see, but its end may be that of a moved path. */
async function doubtUnknownAliases(plan: MovePlan, path: string, stems: string[]): Promise<void> {
  const { before } = plan;
  for (const { offset, text, keyword } of importsIn(before.text(path), path)) {
    const [first = "", ...rest] = text.replace(ENDING, "").split("/");
    const isAlias = /^(?:[~#$A-Z]|@$)/.test(first) || rest.length > 1;
    const tail = isAlias ? rest : [first.replace(/^@/, ""), ...rest];
    if (rest.length === 0 || !stems.some((stem) => `/${stem}`.endsWith(`/${tail.join("/")}`))) continue;
    const isLibrary = [first, `${first}/${rest[0]}`].some(
      (name) => name in before.once(dependenciesAt, folderOf(path)),
    );
    if (isLibrary || first.includes(":") || MODULES.resolve(text, path, before) !== undefined) continue;
    if (keyword === undefined || (await before.code(path))[keyword] !== " ")
      plan.doubt({ path, offset }, "may lead to a moved file through an alias that no config shows");
  }
}
