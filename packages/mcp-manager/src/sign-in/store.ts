// One file for each server that the user signs in to, in the user's data folder. It is named by the server's whole
// address, so no entry of another address can be given its tokens.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRecord } from "@neurospec/base/arguments";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError } from "@neurospec/base/errors";
import { withLock } from "@neurospec/base/lock";
import type { StateFolders } from "@neurospec/base/state-folders";

const VERSION = 1;

export interface SignIn {
  /** What the server last asked for when it refused us. */
  challenge?: { scope?: string; resourceMetadataUrl?: string };
  /** Our registration with the authorisation server, which is valid for `redirectUrl`. */
  client?: { client_id: string; client_secret?: string };
  redirectUrl?: string;
  tokens?: { access_token: string; token_type: string; refresh_token?: string; scope?: string };
}

export const signInFolder = (folders: StateFolders): string => join(folders.data, "mcp_sign_ins");

export class SignInStore {
  readonly #file: string;
  readonly #lock: string;

  constructor(folders: StateFolders, url: URL) {
    const name = createHash("sha256").update(url.href).digest("hex").slice(0, 32);
    this.#file = join(signInFolder(folders), `${name}.json`);
    this.#lock = join(folders.data, "locks", `mcp-sign-in-${name}`);
  }

  read(): SignIn {
    const { version, ...record } = this.#stored();
    return version === VERSION ? record : {};
  }

  secrets(): string[] {
    const { tokens, client } = this.read();
    return [tokens?.access_token, tokens?.refresh_token, client?.client_secret].flatMap((secret) => secret || []);
  }

  /** Only inside `locked`. */
  update(fields: SignIn): void {
    const stored = this.#checkedForWriting();
    const text = JSON.stringify({ ...stored, ...fields, version: VERSION });
    // Other processes try their servers again after each write.
    if (text === JSON.stringify(stored)) return;
    mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
    writeFileDurably(this.#file, text, { mode: 0o600 });
  }

  /** Resolves to whether there were tokens. */
  remove(): Promise<boolean> {
    return this.locked(() => {
      const { tokens } = this.#checkedForWriting();
      rmSync(this.#file, { force: true });
      return tokens !== undefined;
    });
  }

  /** Runs `work` while no other process changes the record. A refresh token can often be spent only once. */
  locked<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return withLock(this.#lock, work);
  }

  /** Runs `work` while no other process waits for the human's browser. */
  alone<Result>(work: () => Promise<Result>, waiting: { signal: AbortSignal; timeoutMs: number }): Promise<Result> {
    return withLock(`${this.#lock}-browser`, work, waiting);
  }

  #checkedForWriting(): Record<string, unknown> {
    const stored = this.#stored();
    if (!(Number(stored.version) > VERSION)) return stored;
    throw new NeuroSpecError("newer_format", `${this.#file} was written by a newer version.`, {
      hint: "Update this program, or delete that file and sign in again.",
    });
  }

  #stored(): Record<string, unknown> {
    try {
      const record: unknown = JSON.parse(readFileSync(this.#file, "utf8"));
      return isRecord(record) ? record : {};
    } catch {
      // With a missing or damaged record, the user is signed out.
      return {};
    }
  }
}
