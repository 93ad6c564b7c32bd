import { NeuroSpecError } from "@neurospec/base/errors";
import { realFolder } from "@neurospec/base/project-root";
import type { StateFolders } from "@neurospec/base/state-folders";
import { CodeIndex, type FoundRoutes, type UpdateOptions } from "@neurospec/core-index";
import { Journal } from "./changes/journal.js";
import type { ChangeOptions, ChangeResult, Undo } from "./changes/result.js";
import { analyzeImpact, checkRequest } from "./impact/impact.js";
import type { Impact, ImpactRequest } from "./impact/result.js";
import { findRoutes } from "./impact/route-search.js";
import type { Environment } from "./project/programs.js";
import { Snapshot } from "./project/snapshot.js";
import { deleteSymbol } from "./refactorings/delete/delete.js";
import type { DeleteRequest, Deletion } from "./refactorings/delete/result.js";
import { movePath } from "./refactorings/move/move.js";
import type { MoveRequest, MoveResult } from "./refactorings/move/result.js";
import { renameSymbol } from "./refactorings/rename/rename.js";
import type { Rename, RenameRequest } from "./refactorings/rename/result.js";
import { Analysis } from "./resolvers/analysis.js";
import { ServerPool } from "./resolvers/servers/pool.js";
import { Models } from "./resolvers/syntax/models.js";
import { SyntaxResolver } from "./resolvers/syntax/syntax-resolver.js";

const IDLE_MS = 5 * 60_000;

export interface RefactorerOptions {
  root: string;
  folders: StateFolders;
  /** What language servers and git are found by and started with: usually `process.env`. */
  env: Environment;
  /** Gives an index that is shared with others, and that they close. Default: an index of its own. */
  index?(): Promise<CodeIndex>;
  /** How long language servers and parsed files are kept after their last use. Default: five minutes. */
  idleMs?: number;
}

/**
 * Impact analysis and renames for one project. Changes run one after another, and reads alongside them.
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
  readonly #models = new Models();
  readonly #journal: Journal;
  readonly #closing = new AbortController();
  readonly #running = new Map<Promise<unknown>, AbortController>();
  #ownIndex: CodeIndex | undefined;
  #lastChange: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(options: RefactorerOptions) {
    this.root = realFolder(options.root);
    this.#options = options;
    this.#servers = new ServerPool(this.root, options.env);
    this.#journal = new Journal(this.root, options.folders.data, this.#servers.env);
  }

  /** What depends on a symbol, a file or the changes in git; what a symbol uses; or its paths to another. */
  async impact(request: ImpactRequest, options: UpdateOptions = {}): Promise<Impact> {
    checkRequest(request);
    return this.#track(options, async (own) => {
      const notes = await this.#journal.report(own.signal);
      const impact = await withNotes(
        notes,
        this.#read(own, (analysis) => analyzeImpact(analysis, request)),
      );
      return { ...impact, gaps: [...notes, ...impact.gaps] };
    });
  }

  /** The project's HTTP routes. With a query such as `GET /orders/7`, those that take it, and their code. */
  routes(request: { query?: string; withRequests?: boolean } = {}, options: UpdateOptions = {}): Promise<FoundRoutes> {
    const { query, withRequests } = request;
    return this.#track(options, (own) => this.#read(own, (analysis) => findRoutes(analysis, query, withRequests)));
  }

  /**
   * Plans, checks and applies a rename. A plan that fails a check comes back with the status `refused`; an unknown or
   * ambiguous symbol and an invalid name are errors. Neither changes anything.
   */
  rename(request: RenameRequest, options: UpdateOptions = {}): Promise<Rename> {
    return this.#refactor(renameSymbol, request, options);
  }

  /** Moves a file or a folder, and mends the imports of it and in it. It is checked and refused as a rename is. */
  move(request: MoveRequest, options: UpdateOptions = {}): Promise<MoveResult> {
    return this.#refactor(movePath, request, options);
  }

  /** Plans, checks and applies the deletion of one unused definition. It refuses and fails as `rename` does. */
  delete(request: DeleteRequest, options: UpdateOptions = {}): Promise<Deletion> {
    return this.#refactor(deleteSymbol, request, options);
  }

  /** Restores every byte that a rename, a move or a deletion changed, unless one of its files has been edited since. */
  undo(id: string, options: Pick<UpdateOptions, "signal"> = {}): Promise<Undo> {
    return this.#change(options, async ({ signal }) => {
      const { kind, oldName, newName, steps, kept, notes } = await this.#journal.undo(id, signal);
      const files = [
        ...new Set(steps.flatMap((step) => ("path" in step ? step.path : "from" in step ? step.from : []))),
      ];
      if (kept.length > 0) notes.push(`Edited since, and so left as they are: ${kept.join(", ")}.`);
      return {
        root: this.root,
        status: "undone",
        id,
        kind,
        oldName,
        newName,
        files: files.filter((path) => !kept.includes(path)),
        notes,
      };
    });
  }

  /** Cancels what is running, and stops the language servers. */
  async close(): Promise<void> {
    this.#closing.abort();
    for (const call of this.#running.values()) call.abort();
    await Promise.allSettled(this.#running.keys());
    clearTimeout(this.#idle);
    await Promise.all([this.#rest(), this.#ownIndex?.close()]);
  }

  /** A read that a change was written during may have seen some files from before and some from after, so it starts over. */
  async #read<Result>(options: UpdateOptions, work: (analysis: Analysis) => Promise<Result>): Promise<Result> {
    for (;;) {
      const { writes } = this.#journal;
      const result = this.#analyze(options, work);
      await Promise.allSettled([result]);
      if (writes === this.#journal.writes) return result;
    }
  }

  #refactor<Request extends ChangeOptions, Result extends ChangeResult>(
    refactoring: (analysis: Analysis, journal: Journal, request: Request) => Promise<Result>,
    request: Request,
    options: UpdateOptions,
  ): Promise<Result> {
    return this.#change(options, async (own) => {
      // A dry run writes nothing, not even to recover.
      const notes = await (request.dryRun ? this.#journal.report(own.signal) : this.#journal.recover(own.signal));
      const result = await withNotes(
        notes,
        this.#analyze(own, (analysis) => refactoring(analysis, this.#journal, request)),
      );
      return { ...result, notes: [...notes, ...result.notes] };
    });
  }

  #change<Result>(options: UpdateOptions, work: (options: UpdateOptions) => Promise<Result>): Promise<Result> {
    const earlier = this.#lastChange;
    const change = this.#track(options, async (own) => {
      await earlier;
      own.signal?.throwIfAborted();
      return work(own);
    });
    this.#lastChange = Promise.allSettled([earlier, change]).then(() => {});
    return change;
  }

  /** A server that crashes in the middle is started again, once. */
  async #analyze<Result>(options: UpdateOptions, work: (analysis: Analysis) => Promise<Result>): Promise<Result> {
    const attempt = async () => {
      if (!this.#options.index) this.#ownIndex ??= new CodeIndex({ root: this.root, folders: this.#options.folders });
      const snapshot = await Snapshot.take((await this.#options.index?.()) ?? (this.#ownIndex as CodeIndex), options);
      this.#models.keepOnly(snapshot.files);
      return work(new Analysis(new SyntaxResolver(snapshot, this.#models), this.#servers, options.onProgress));
    };
    return attempt().catch((error) => {
      if (!(error instanceof NeuroSpecError) || error.code !== "server_stopped") throw error;
      return attempt();
    });
  }

  /** Lets `close` cancel and await a call, and rests when there has been none for a while. */
  async #track<Result>(options: UpdateOptions, work: (options: UpdateOptions) => Promise<Result>): Promise<Result> {
    // Node 20 never frees what `AbortSignal.any` adds to a signal, so the lasting one is not given to it.
    const own = new AbortController();
    const signal = AbortSignal.any([own.signal, ...(options.signal ? [options.signal] : [])]);
    this.#closing.signal.throwIfAborted();
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    const result = work({ ...options, signal });
    this.#running.set(result, own);
    try {
      return await result;
    } finally {
      this.#running.delete(result);
      if (this.#running.size === 0)
        this.#idle = setTimeout(() => void this.#rest(), this.#options.idleMs ?? IDLE_MS).unref();
    }
  }

  async #rest(): Promise<void> {
    this.#models.release();
    await this.#servers.stop();
  }
}

/** What became of an interrupted change must not get lost behind an error, which it may well explain. */
function withNotes<Result>(notes: string[], work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    if (notes.length === 0 || !(error instanceof NeuroSpecError)) throw error;
    const wasReverted = notes.some((note) => note.endsWith("was reverted."));
    const message = wasReverted
      ? error.message.replace("Nothing was changed", "Nothing else was changed")
      : error.message;
    throw new NeuroSpecError(error.code, [...notes, message].join("\n"), { hint: error.hint, cause: error });
  });
}
