import { lstatSync, type Stats } from "node:fs";

/** The coarsest clock of a common file system, FAT's. */
const CLOCK_TICK_MS = 2000;

/** Follows one path's metadata, which says cheaply that its content has not changed. */
export class Stamp {
  /** Equal values mean equal content. It is empty while a second write could still land in the same clock tick. */
  value = "";
  size = 0;
  /** False for a link, too. */
  isFile = false;
  #inode = 0;
  #modified = 0;
  #changed = 0;
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Looks at the disk again, and says whether the content may differ from that at the last look. */
  refresh(now: number): boolean {
    const stats = statIfPossible(this.#path);
    const { size = 0, ino = 0, mtimeMs = 0, ctimeMs = 0 } = stats ?? {};
    const same = size === this.size && ino === this.#inode && mtimeMs === this.#modified && ctimeMs === this.#changed;
    if (same && this.value !== "") return false;
    this.size = size;
    this.isFile = stats?.isFile() ?? false;
    this.#inode = ino;
    this.#modified = mtimeMs;
    this.#changed = ctimeMs;
    this.value = Math.abs(now - ctimeMs) > CLOCK_TICK_MS ? `${size}:${ino}:${mtimeMs}:${ctimeMs}` : "";
    return true;
  }
}

/** Refreshes every stamp, and says whether any content may differ. */
export function refreshAll(stamps: Stamp[], now: number): boolean {
  return stamps.filter((stamp) => stamp.refresh(now)).length > 0;
}

function statIfPossible(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
