// What the frameworks share whose routes are annotations on a class and its methods.
import { roleOf } from "@neurospec/core-index/syntax";
import { nearest, type RouteProject } from "../project.js";
import { type Definition, nameOf } from "../terms.js";

/** Gives a class and then its supertypes, as far as they are among these definitions. The nearest of a name is taken. */
export function ancestry(definitions: Definition[]): (type: Definition) => Definition[] {
  const classes = definitions.filter(({ kind }) => kind === "class");
  return (type) => {
    const found = new Set([type]);
    // A set also visits what is added while it is walked.
    for (const each of found) {
      for (const name of each.bases.map(nameOf)) {
        const named = classes.filter((other) => other.name === name && !found.has(other));
        const [base] = nearest(named, each.path);
        if (base) found.add(base);
      }
    }
    return [...found];
  };
}

/** The first group of a pattern in the settings nearest to a file. `word` is one that such settings hold. */
export async function settingReader(
  { snapshot }: RouteProject,
  { word, files, setting }: { word: string; files: RegExp; setting: RegExp },
): Promise<(path: string) => string> {
  const holding = (await snapshot.filesWith(word)).filter((path) => files.test(path) && roleOf(path) !== "test");
  const found = holding.flatMap((path) => {
    const value = setting.exec(snapshot.text(path))?.[1];
    return value === undefined ? [] : [{ path, value }];
  });
  return (path) => nearest(found, path)[0]?.value ?? "";
}
