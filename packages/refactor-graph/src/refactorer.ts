import { invalidArgument } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { realFolder } from "@neurospec/base/project-root";
import type { StateFolders } from "@neurospec/base/state-folders";
import { CodeIndex, type UpdateOptions } from "@neurospec/core-index";
import { analyzeImpact } from "./impact/analyze-impact.js";
import type { Impact, ImpactRequest } from "./impact/result.js";
import { Snapshot } from "./project/snapshot.js";
import { Inquiry } from "./references/inquiry.js";
import { Journal } from "./rename/journal.js";
import { renameSymbol } from "./rename/rename-symbol.js";
import type { Rename, RenameRequest, Undo } from "./rename/result.js";
import type { Environment } from "./servers/server-kind.js";
import { ServerPool } from "./servers/server-pool.js";

const IDLE_MS = 5 * 60_000;
const INTERRUPTED = "A rename was interrupted, and only some files have the new name. The next rename reverts it.";

export interface RefactorerOptions {
  root: string;
  folders: StateFolders;
  /** What language servers and git are found by and started with: usually `process.env`. */
  env: Environment;
  /** Gives an index that is shared with others, and that they close. Default: an index of its own. */
  index?(): Promise<CodeIndex>;
  /** How long a language server is kept after its last use. Default: five minutes. */
  idleMs?: number;
}

/**
 * Impact analysis and renames for one project. Calls run one after another.
 *
 * @example
 * const refactorer = new Refactorer({ root: ".", folders: stateFolders(process.env), env: process.env });
 * const { dependants, unverified } = await refactorer.impact({ symbol: "Cart.total" });
 * await refactorer.close();
 */
export class Refactorer {
  /** The real path of the project. */
  readonly root: string;
  readonly #options: RefactorerOptions;
  readonly #servers: ServerPool;
  readonly #journal: Journal;
  readonly #closing = new AbortController();
  #ownIndex: CodeIndex | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(options: RefactorerOptions) {
    this.root = realFolder(options.root);
    this.#options = options;
    this.#servers = new ServerPool(this.root, options.env);
    this.#journal = new Journal(this.root, options.folders.data);
  }

  /** What depends on a symbol, or on the uncommitted changes. An unknown symbol is an error. */
  async impact(request: ImpactRequest, options: UpdateOptions = {}): Promise<Impact> {
    if ((request.symbol === undefined) !== (request.changed === true)) {
      throw invalidArgument("Give either the name of a symbol or changed: true.");
    }
    return this.#inTurn(options, async (own) => {
      const notes = this.#journal.isInterrupted() ? [INTERRUPTED] : [];
      const impact = await withNotes(
        notes,
        this.#inquire(own, (inquiry) => analyzeImpact(inquiry, request)),
      );
      return { ...impact, gaps: [...notes, ...impact.gaps] };
    });
  }

  /**
   * Plans, checks and applies a rename. A plan that fails a check comes back with the status `refused`; an unknown or
   * ambiguous symbol and an invalid name are errors. Neither changes anything.
   */
  rename(request: RenameRequest, options: UpdateOptions = {}): Promise<Rename> {
    return this.#recovered(options, (own) =>
      this.#inquire(own, (inquiry) => renameSymbol(inquiry, this.#journal, request)),
    );
  }

  /** Restores every byte that a rename changed, unless one of its files has been edited since. */
  undo(id: string, options: Pick<UpdateOptions, "signal"> = {}): Promise<Undo> {
    return this.#recovered(options, async ({ signal }) => {
      const { oldName, newName, steps } = await this.#journal.undo(id, signal);
      const files = [...new Set(steps.map((step) => ("path" in step ? step.path : step.from)))];
      return { root: this.root, status: "undone", id, oldName, newName, files, notes: [] };
    });
  }

  /** Cancels what is running, and stops the language servers. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue;
    clearTimeout(this.#idle);
    await Promise.all([this.#servers.stop(), this.#ownIndex?.close()]);
  }

  #recovered<Result extends { notes: string[] }>(
    options: UpdateOptions,
    work: (options: UpdateOptions) => Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(options, async (own) => {
      const notes = await this.#journal.recover(own.signal);
      const result = await withNotes(notes, work(own));
      return { ...result, notes: [...notes, ...result.notes] };
    });
  }

  /** A server that crashes in the middle is started again, once. */
  async #inquire<Result>(options: UpdateOptions, work: (inquiry: Inquiry) => Promise<Result>): Promise<Result> {
    const attempt = async () => {
      const index = (await this.#options.index?.()) ?? this.#index();
      return work(new Inquiry(await Snapshot.take(index, options), this.#servers, options.onProgress));
    };
    return attempt().catch(async (error) => {
      if (!(error instanceof NeuroSpecError) || error.code !== "server_stopped") throw error;
      await this.#servers.stop();
      return attempt();
    });
  }

  #index(): CodeIndex {
    this.#ownIndex ??= new CodeIndex({ root: this.root, folders: this.#options.folders });
    return this.#ownIndex;
  }

  /** A check shows a server texts that are not on disk, so no other call may overlap it. */
  #inTurn<Result>(options: UpdateOptions, work: (options: UpdateOptions) => Promise<Result>): Promise<Result> {
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])]);
    const result = this.#queue.then(() => {
      clearTimeout(this.#idle);
      signal.throwIfAborted();
      return work({ ...options, signal });
    });
    const rest = () => {
      this.#idle = setTimeout(() => void this.#servers.stop(), this.#options.idleMs ?? IDLE_MS).unref();
    };
    this.#queue = result.then(rest, rest);
    return result;
  }
}

/** What became of an interrupted rename must not get lost behind an error, which it may well explain. */
function withNotes<Result>(notes: string[], work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    if (notes.length === 0 || !(error instanceof NeuroSpecError)) throw error;
    const message = error.message.replace("Nothing was changed", "Nothing else was changed");
    throw new NeuroSpecError(error.code, [...notes, message].join("\n"), { hint: error.hint, cause: error });
  });
}
