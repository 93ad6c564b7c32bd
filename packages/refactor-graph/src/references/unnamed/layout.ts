// The uses that no name in the code shows, for the list of unused code and for deletions. This file answers the questions
// of a language's `liveness` about the project, `file-names` matches paths, and `sites` judges one definition.
import { posix } from "node:path";
import type { Language } from "../../languages/language.js";
import { canName, languageOf } from "../../languages/languages.js";
import type { Layout, Package } from "../../languages/liveness.js";
import type { Snapshot } from "../../project/snapshot.js";
import { FileNames } from "./file-names.js";

export class Layouts {
  readonly fileNames: FileNames;
  readonly #snapshot: Snapshot;
  readonly #paths: Set<string>;
  readonly #layouts = new Map<Language, Layout>();

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
    this.#paths = new Set(snapshot.files.map(({ path }) => path));
    this.fileNames = new FileNames([...this.#paths].filter(languageOf));
  }

  of(language: Language): Layout {
    const layout = this.#layouts.get(language) ?? this.#describe(language);
    this.#layouts.set(language, layout);
    return layout;
  }

  #describe(language: Language): Layout {
    const snapshot = this.#snapshot;
    const answers = new Map<string, unknown>();
    const once = <Answer>(key: string, compute: () => Answer) => {
      if (!answers.has(key)) answers.set(key, compute());
      return answers.get(key) as Answer;
    };
    const packages = new Map<string, Package>();
    for (const path of this.#paths) {
      if (!language.liveness?.manifests.test(posix.basename(path))) continue;
      const folder = folderOf(path);
      packages.set(folder, { folder, manifest: (packages.get(folder)?.manifest ?? "") + snapshot.text(path) });
    }
    const packageOf = (path: string): Package =>
      packages.get(folderOf(path)) ??
      (folderOf(path) === "" ? { folder: "", manifest: "" } : packageOf(posix.dirname(path)));
    const sources = snapshot.files.filter(({ path, role }) => role === "source" && canName(path, language));
    const isIn = (folder: string, path: string) =>
      folder.endsWith("*") ? folderOf(path) === folder.slice(0, -1) : path.startsWith(folder.replace(/^\.\//, ""));
    return {
      text: (path) => snapshot.text(path),
      has: (path) => this.#paths.has(path),
      packageOf,
      holds: (pattern, folder = "") =>
        once(`${pattern} ${folder}`, () =>
          sources.some(({ path }) => isIn(folder, path) && snapshot.text(path).search(pattern) >= 0),
        ),
      documents: (word) => once("documented", () => wordsOfDocs(snapshot)).has(word),
      filesNamed: (written, from) => this.fileNames.find(written, from),
      once,
    };
  }
}

function wordsOfDocs(snapshot: Snapshot): Set<string> {
  const texts = snapshot.files.flatMap(({ path, role, skipped }) =>
    role === "docs" && !skipped ? snapshot.text(path) : [],
  );
  return new Set(texts.flatMap((text) => [...(text.match(/\w+/g) ?? []), ...(text.match(/\w+(?:\.\w+)+/g) ?? [])]));
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
