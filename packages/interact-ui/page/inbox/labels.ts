import type { Asked } from "../../src/protocol.js";
import { translated } from "../language.js";

export function titleOf({ title, chineseTitle }: Asked): string {
  return translated({ en: title, zh: chineseTitle });
}

/** The end of a project's path: two folders, or as many as tell it from the other questions' projects. */
export function projectName(folder: string, questions: Asked[]): string {
  const partsOf = (path: string) => path.split(/[\\/]/).filter(Boolean);
  const endOf = (path: string, count: number) => partsOf(path).slice(-count).join("/");
  const others = questions.flatMap(({ project }) => (project && project !== folder ? project : []));
  for (let count = 2; count <= partsOf(folder).length; count++) {
    if (others.every((other) => endOf(other, count) !== endOf(folder, count))) return endOf(folder, count);
  }
  return folder;
}
