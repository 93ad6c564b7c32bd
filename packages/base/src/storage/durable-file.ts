import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";

export interface DurableWriteOptions {
  /** The mode of a new file. */
  mode?: number;
  /** Runs at the last moment and may throw to call the write off, as when an editor has just saved the file. */
  beforeReplace?(): void;
}

/**
 * Replaces a file all at once, and returns only when the new content is on disk. A link is followed, and the file
 * keeps its mode and, where allowed, its owner. Writers of one file must hold its lock.
 */
export function writeFileDurably(path: string, content: string | Uint8Array, options: DurableWriteOptions = {}): void {
  const { mode, beforeReplace } = options;
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  const target = existing ? fs.realpathSync(path) : path;
  const folder = dirname(target);
  // A rename would replace a read-only file without complaint.
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(folder, { recursive: true });

  // The name is fixed so that the next write clears what a killed writer left.
  const temporary = join(folder, `.${basename(target)}.neurospec-tmp`);
  fs.rmSync(temporary, { force: true });
  try {
    syncAfter(fs.openSync(temporary, "wx", existing?.mode ?? mode), (descriptor) => {
      if (existing) copyPermissions(existing, descriptor);
      fs.writeFileSync(descriptor, content);
    });
    beforeReplace?.();
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    // An error on an open file, such as a full disk, names no path.
    if (error instanceof Error && "syscall" in error && !("path" in error)) error.message += ` '${target}'`;
    throw error;
  }
  // Windows cannot open a folder, and needs no such sync.
  if (process.platform !== "win32") syncAfter(fs.openSync(folder, "r"));
}

function syncAfter(descriptor: number, write?: (descriptor: number) => void): void {
  try {
    write?.(descriptor);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function copyPermissions({ mode, uid, gid }: fs.Stats, descriptor: number): void {
  if (process.getuid?.() === 0) fs.fchownSync(descriptor, uid, gid);
  fs.fchmodSync(descriptor, mode);
}
