// Moves C# files. A namespace follows its folder where it does so now, starting from that of its project.
import { posix } from "node:path";
import { folderOf, isWithin, joinPath, withoutExtension } from "../../project/paths.js";
import type { Lookup, Mover, Tree } from "../mover.js";
import { folderWith, pathLike, referencesIn } from "../moving/lookups.js";
import { type Dialect, type Imported, importsMatching, segmentsOf } from "../moving/namespaces/dialect.js";
import { namespaceMover } from "../moving/namespaces/mover.js";

const PROJECT = /\.csproj$/;
const USING =
  /(?<![\w.])(?<modifier>global\s+)?using\s+(?:(?<members>static)\s+|(?<alias>\w+)\s*=\s*)?(?:global::)?(?<path>\w+(?:\.\w+)*)\s*;/dg;
const IN_PROJECT =
  /(?:<(?:ProjectReference|Compile|None|Content|EmbeddedResource|Page)\s+(?:Include|Update|Remove)|<Import\s+Project|<Project\s+Path)="(?<path>[^"$*;]+)"/dg;
const IN_SOLUTION = /^Project\(.*?, "(?<path>[^"]+\.\w+proj)"/dgm;

/** MSBuild takes either slash. */
const BUILD_PATH: Lookup = {
  resolve: (text, from) => joinPath(folderOf(from), text.replaceAll("\\", "/")),
  spellings: (target, from, _tree, { text }) => [
    pathLike("", folderOf(from), target).replaceAll("/", text.includes("/") ? "/" : "\\"),
  ],
};

function importsIn(code: string): ReturnType<Dialect["importsIn"]> {
  return importsMatching(code, USING).map((each) => {
    const isStatic = /\busing\s+static\b/.test(code.slice(each.start, each.end));
    return {
      ...each,
      isWildcard: !each.alias,
      modifier: [each.modifier, isStatic && "static"].filter(Boolean).join(" ") || undefined,
    };
  });
}

/** Every `global using` of a project, and those that its file gives. */
function globalImports(tree: Tree, project: string): Imported[] {
  const own = tree.paths.filter((path) => isWithin(project, path) && /\.cs(?:proj)?$/.test(path));
  return own.flatMap((path) => [
    ...importsIn(
      tree
        .text(path)
        .match(/^global using.*/gm)
        ?.join("\n") ?? "",
    ),
    ...Array.from(tree.text(path).matchAll(/<Using Include="([\w.]+)"\s*\/>/g), ({ 1: name = "" }) => ({
      path: segmentsOf(name),
      isWildcard: true,
    })),
  ]);
}

const dialect: Dialect = {
  files: /\.cs$/,
  separator: ".",
  declaration: /(?=n)(?<=^\s*|[;{}]\s*)namespace\s+(?<name>[\w.]+)(?=\s*[;{])/dgm,
  declare: (namespace) => `namespace ${namespace};`,
  importsIn,
  write: ({ path, alias, modifier = "" }) =>
    `${modifier.includes("global") ? "global " : ""}using ${modifier.includes("static") ? "static " : ""}${alias ? `${alias} = ` : ""}${path.join(".")};`,
  sees: "those around",
  importsNamespaces: true,
  docLinks: /(?<=\bcref=")[\w.]+/g,
  optionalSuffix: "Attribute",
  crowded:
    /^(?:Action|Activity|Attribute|Buffer|Console|Directory|Endpoint|Environment|Exception|File|Group|Host|Index|Match|Math|Monitor|Path|Queue|Random|Range|Results?|Route|Stream|Task|Thread|Timer|Tuple|Type|Uri|Version)$/,
  extension: /\(\s*(?:\[[^\]]*\]\s*)?this\s/,
  impliedImports: (path, tree) => tree.once(globalImports, folderWith(PROJECT, path, tree) ?? ""),
};

export const mover: Mover = {
  ...namespaceMover({
    dialects: [dialect],
    manifest: PROJECT,
    anchors: (tree) =>
      tree.paths
        .filter((path) => PROJECT.test(path))
        .map((path) => {
          const name = /<RootNamespace>([\w.]+)</.exec(tree.text(path))?.[1] ?? withoutExtension(posix.basename(path));
          return [folderOf(path), segmentsOf(name.replace(/[- ]/g, "_"))];
        }),
    unparsed: /\.(?:cshtml|razor|a?xaml|vb|fs)$/,
  }),
  paths: [
    { files: /\.(?:csproj|props|targets|slnx)$/, find: (text) => referencesIn(text, IN_PROJECT, BUILD_PATH, true) },
    { files: /\.sln$/, find: (text) => referencesIn(text, IN_SOLUTION, BUILD_PATH, true) },
  ],
  places: [
    { files: /(?:^|\/)Pages\/(.+)\.cshtml(?:\.cs)?$/, is: "a Razor page, whose route is its path" },
    { files: /(?:^|\/)Views\/(.+)\.cshtml$/, is: "a view, which a controller finds by its path" },
    { files: /^(.+)\.(?:razor|resx)(?:\.cs)?$/, is: "a component or a resource, whose namespace is its folder" },
  ],
};
