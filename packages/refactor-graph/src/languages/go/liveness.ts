import { posix } from "node:path";
import { CALLED_BY_NAME, type Entry, type Layout, type Liveness, pathIn } from "../liveness.js";
import { isMember } from "../model/model.js";

const MAIN = /^package main\b/m;
/** What encoders, ORMs and templates find by reflection, or through an interface that the project never names. */
const FOUND =
  /^(?:TableName|(?:Before|After)[A-Z]\w+|Gorm\w+|(?:Un)?[mM]arshal\w+|Validate|IsZero|Reset|Proto\w+|DeepCopy\w*|Cause|StackTrace|GRPCStatus|Type|Len)$/;

/** A module with a program is taken to offer packages only where it shows that it means to. */
function entryOf(path: string, project: Layout): Entry | undefined {
  const text = project.text(path);
  // A plug-in has no `main`, and its host looks its exports up.
  if (MAIN.test(text)) return project.holds(/^func main\(/m, posix.join(path, "../")) ? undefined : "published";
  const own = project.packageOf(path);
  const inside = pathIn(own, path);
  if (/(?:^|\/)internal\//.test(inside)) return undefined;
  const isLibrary = project.holds(/^package (?!main\b)/m, `${own.folder}*`) || !project.holds(MAIN, own.folder);
  const hidesSome = project.holds(/^package /m, `${own.folder}internal/`);
  const isOffered =
    /^(?:client|sdk|plugin)\//.test(inside) || (inside.startsWith("pkg/") && !project.holds(MAIN, `${own.folder}*`));
  return isLibrary || hidesSome || isOffered ? "published" : undefined;
}

export const liveness: Liveness = {
  manifests: /^go\.mod$/,
  entryOf,
  dependencies: /(?:^|\/)vendor\//,
  visibility: ({ declaration }) => (declaration.reach ? "private" : "public"),
  starts: /^(?:main|init)$/,
  keeps({ definition, declaration, path, text }, project) {
    if (/^\/\/(?:export |go:(?:linkname|wasmexport))/m.test(text)) return CALLED_BY_NAME;
    if (isMember(declaration)) return FOUND.test(definition.name) ? CALLED_BY_NAME : undefined;
    if (definition.kind !== "constant") return undefined;
    const source = project.text(path);
    const start = source.lastIndexOf("const (", declaration.offset);
    const group = source.slice(start, source.indexOf("\n)", start));
    const isCounted = start >= 0 && start + group.length > declaration.offset && /\biota\b|^\s*\w+\s*$/m.test(group);
    return isCounted ? "gives the constants after it their values" : undefined;
  },
  pureCalls:
    /^(?:errors\.New|fmt\.(?:Errorf|Sprintf)|regexp\.MustCompile|strings\.\w+|time\.(?:Duration|Date)|make|new|len|string|byte|rune|u?int\d*|float\d+)$/,
  effects: /<-/,
  isDuckTyped: true,
  stringsReach: "members",
  reflection: /\.(?:MethodByName\((?!")|NumMethod\()/g,
  directives: /^\/\/go:/,
  removal: {
    lists: [/^import[ \t]*(?<list>\([^()]*\)|[^\n(]*")/dgm],
    separator: "\n",
    bareImport: (written) => written.replace(/^(import\s+)?(?:\w+\s+)?"/, '$1_ "'),
  },
};
