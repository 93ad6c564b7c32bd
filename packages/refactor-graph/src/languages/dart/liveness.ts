import { type Entry, type Layout, type Liveness, pathIn } from "../liveness.js";

function entryOf(path: string, project: Layout): Entry | undefined {
  const own = project.packageOf(path);
  const isProgram = /^publish_to:\s*['"]?none/m.test(own.manifest) || project.has(`${own.folder}lib/main.dart`);
  if (!isProgram && /^lib\/(?!src\/)/.test(pathIn(own, path))) return "published";
  // A part belongs to the file that names it, and is published with that.
  return /^part of\b/m.test(project.text(path)) ? (isProgram ? "run" : "published") : undefined;
}

export const liveness: Liveness = {
  manifests: /^pubspec\.yaml$/,
  entryOf,
  visibility: ({ definition: { name } }) => (name.startsWith("_") ? "private" : "public"),
  starts: /^main$/,
  takesNamedFiles: "in code",
  stringsReach: "nothing",
  decorators: {
    pattern: /@\w+/g,
    inert: /^@(?:override|[dD]eprecated|immutable|protected|visibleForTesting|mustCallSuper)$/,
  },
  // A top-level variable is computed when it is first read.
  pureCalls: /^/,
  removal: { lists: [/^(?:import|export)\s+["'][^"'\n]*["']\s+(?:show|as)\s+(?<list>[\w\s,]+);/dgm] },
};
