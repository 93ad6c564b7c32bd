// A compile command for every file. From the project's own it takes only the flags that say what the code means. A
// file that has none gets the folders that its project's includes need.
import { join, posix, resolve } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";

export const HEADER: RegExp = /\.(?:h|hh|hpp|hxx)$/;
export const DATABASES: string[] = ["compile_commands.json", "build/compile_commands.json"];

const CPP_ONLY = /^\s*(?:namespace\b|template\s*<|class\s+\w)/m;
const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+/g;
const FOLDER_FLAG = /^(-I|-isystem|-iquote|-idirafter|-include)(.*)$/;
const PLAIN_FLAG = /^(?:-[DU].|-std=|-f(?:no-)?(?:exceptions|rtti|ms-extensions)$)/;

export interface CompileCommand {
  directory: string;
  file: string;
  arguments: string[];
}

export function languageOfSource(path: string): "c" | "cpp" | undefined {
  return path.endsWith(".c") ? "c" : /\.(?:cc|cpp|cxx)$/.test(path) ? "cpp" : undefined;
}

export async function compileCommands(snapshot: Snapshot): Promise<CompileCommand[]> {
  const { root } = snapshot;
  const paths = snapshot.files.map(({ path }) => path).filter((path) => HEADER.test(path) || languageOfSource(path));
  const count = (language: string) => paths.filter((path) => languageOfSource(path) === language).length;
  const isMostlyCpp = count("cpp") > count("c");
  const recorded = recordedFlags(snapshot);
  const recordedIn = new Map(Array.from(recorded, ([file, flags]) => [resolve(file, ".."), flags]));
  const [anyRecorded = []] = recorded.values();
  const folders = await includeFolders(snapshot, paths);

  return snapshot.map(paths, (path) => {
    const file = join(root, path);
    const isHeader = HEADER.test(path);
    const isCpp = isHeader
      ? isMostlyCpp || !path.endsWith(".h") || CPP_ONLY.test(snapshot.text(path))
      : languageOfSource(path) === "cpp";
    const borrowed = recorded.get(file) ?? recordedIn.get(resolve(file, "..")) ?? anyRecorded;
    const flags = borrowed.filter((flag) => !flag.startsWith("-std=") || flag.includes("++") === isCpp);
    const nearestFirst = [...folders].sort(([a], [b]) => sharedLength(b, path) - sharedLength(a, path));
    const searched = nearestFirst.flatMap(([folder, flag]) => [
      `-iquote${join(root, folder)}`,
      `${flag}${join(root, folder)}`,
    ]);
    const language = `-x${isCpp ? "c++" : "c"}${isHeader ? "-header" : ""}`;
    // These two are errors in C99, and warnings in some compilers. Either way, they show a use that was left behind.
    const strict = ["-ferror-limit=0", "-Werror=implicit-function-declaration", "-Werror=implicit-int"];
    const added = recorded.has(file) ? [] : searched;
    return { directory: root, file: path, arguments: ["clang", language, ...strict, ...flags, ...added, file] };
  });
}

/** By the absolute path of each file. A database that cannot be read is like none. */
function recordedFlags(snapshot: Snapshot): Map<string, string[]> {
  try {
    const text = DATABASES.map((path) => snapshot.text(path)).find(Boolean) ?? "[]";
    const entries: (Omit<CompileCommand, "arguments"> & { arguments?: string[]; command?: string })[] =
      JSON.parse(text);
    return new Map(
      entries.map(({ directory, file, arguments: words, command = "" }) => {
        const folder = resolve(snapshot.root, directory);
        return [resolve(folder, file), meaningfulFlags(words ?? wordsOf(command), folder)];
      }),
    );
  } catch {
    return new Map();
  }
}

function wordsOf(command: string): string[] {
  // On Windows a backslash is part of a path.
  const unquote = (word: string) => word.replace(/\\(["' ])|["']/g, "$1");
  return Array.from(command.match(WORD) ?? [], unquote);
}

/** Each comes out as one word, so that no value can be taken for a flag. */
function meaningfulFlags(words: string[], directory: string): string[] {
  return words.flatMap((word, index) => {
    const next = words[index + 1] ?? "";
    const [, flag, attached] = FOLDER_FLAG.exec(word) ?? [];
    if (flag) return attached?.startsWith("-") ? [] : `${flag}${resolve(directory, attached || next)}`;
    if (word === "-D" || word === "-U") return `${word}${next}`;
    return PLAIN_FLAG.test(word) ? word : [];
  });
}

/** The folders in which an include is found that is not beside its file, each with the flag that adds it. */
async function includeFolders(snapshot: Snapshot, paths: string[]): Promise<Map<string, string>> {
  const folders = new Map<string, string>();
  const includesOf = (path: string) => snapshot.withImports((importsOf) => importsOf(path));
  for (const [index, includes] of (await snapshot.map(paths, includesOf)).entries()) {
    for (const { specifier, files } of includes) {
      const beside = posix.join(posix.dirname(paths[index] ?? ""), specifier);
      for (const file of files.filter((each) => `/${each}`.endsWith(`/${specifier}`))) {
        const folder = file.slice(0, -specifier.length);
        // A project's `compat/string.h` must not hide the system's, nor an installed copy of the project hide its own.
        const isPublic = /(?:^|\/)include\/$/.test(folder) || (file !== beside && /^(?!sys\/).*\//.test(specifier));
        if (isPublic || !folders.has(folder)) folders.set(folder, isPublic ? "-I" : "-idirafter");
      }
    }
  }
  return folders;
}

function sharedLength(folder: string, path: string): number {
  let length = 0;
  while (length < folder.length && folder[length] === path[length]) length++;
  return length;
}
