// Draws a random move from the present state of a project. Nothing of NeuroSpec has a part in that.
import { posix } from "node:path";
import type { Language } from "./languages.js";

export interface DrawnMove {
  from: string;
  to: string;
  kind: "file" | "folder";
}

/** How a language limits what a person would ask for. */
interface Habits {
  /** The share of the moves that take a folder. */
  folders: number;
  /** Files that a tool finds by their very name or place. */
  fixed?: RegExp;
  /** A file has the name of its type. */
  keepsNames?: boolean;
}

const HABITS: Record<string, Habits> = {
  python: { folders: 0.15, fixed: /__(?:init|main)__\.py$/ },
  // What Go moves is a package.
  go: { folders: 1 },
  java: { folders: 0.1, keepsNames: true },
  rust: { folders: 0.15, fixed: /(?:^|\/)(?:lib|main|build|mod)\.rs$/ },
  php: { folders: 0.15, keepsNames: true },
};
const NOT_SOURCE =
  /(?:^|\/)(?:_\w*|\.\w+|tests?|examples?|bench\w*|docs?|fuzz|testdata|cmd)\/|[._](?:test|spec|config|d)\.\w+$/;

/**
 * A file or a folder under `within` gets a new name, or goes to another folder of source, to a new folder in one, or to
 * another under a new name. `serial` makes each new name a fresh one.
 */
export function drawMove(
  paths: string[],
  [name, language]: [string, Language],
  within: string,
  random: () => number,
  serial: number,
  folderShare?: number,
): DrawnMove {
  const { folders: usualShare = 0.15, fixed, keepsNames } = HABITS[name] ?? {};
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)] as Item;
  const sources = paths.filter(
    (path) => path.startsWith(within) && language.files.test(path) && !NOT_SOURCE.test(path.slice(within.length)),
  );
  const top = within.replace(/\/$/, "") || ".";
  const folders = [...new Set([top, ...sources.map((path) => posix.dirname(path))])];
  for (;;) {
    const kind = folders.length > 1 && random() < (folderShare ?? usualShare) ? "folder" : "file";
    const from = pick(kind === "folder" ? folders.slice(1) : sources.filter((path) => !fixed?.test(path)));
    const { dir, base, name: stem, ext } = posix.parse(from);
    const renamed = kind === "folder" ? `${base}q${serial}` : `${stem}_q${serial}${ext}`;
    const other = pick(folders);
    const choices = [
      [other, base],
      [other, `place${serial}`, base],
      ...(keepsNames && kind === "file"
        ? []
        : [
            [dir, renamed],
            [other, renamed],
          ]),
    ];
    const to = posix.join(...pick(choices));
    const isTaken = paths.some((path) => path === to || path.startsWith(`${to}/`));
    if (!isTaken && !to.startsWith(`${from}/`)) return { from, to, kind };
  }
}
