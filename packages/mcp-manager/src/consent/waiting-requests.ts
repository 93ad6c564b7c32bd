// While an agent's request waits on the page, a private file lets the human see and approve it from a terminal too.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@neurospec/base/arguments";
import { systemCode } from "@neurospec/base/errors";
import { hasEnded } from "@neurospec/base/process";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import { POLL_MS } from "../config/layers.js";
import type { ApprovalRequest } from "./request.js";

const VERSION = 1;
const APPROVED = ".approved";
const recordSchema = z.object({
  version: z.literal(VERSION),
  pid: z.int(),
  root: z.string().optional(),
  request: z.custom<ApprovalRequest>(isRecord),
});

/** The unanswered requests, of any process, that concern one project or the global config. */
export class WaitingRequests {
  readonly #folder: string;
  readonly #root: string | undefined;

  constructor({ data }: StateFolders, root: string | undefined) {
    this.#folder = join(data, "mcp_requests");
    this.#root = root;
  }

  /** Keeps a request on offer until `ended` aborts, and calls `approve` at a yes from a terminal. */
  offer(request: ApprovalRequest, approve: () => void, ended: AbortSignal): void {
    const file = join(this.#folder, `${Date.now()}-${randomUUID()}.json`);
    const record = { version: VERSION, pid: process.pid, root: this.#root, request };
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(file, JSON.stringify(record), { mode: 0o600 });
    } catch {
      // The page can still be answered.
      return;
    }
    const poll = setInterval(() => existsSync(file + APPROVED) && approve(), POLL_MS).unref();
    ended.addEventListener("abort", () => {
      clearInterval(poll);
      for (const path of [file, file + APPROVED]) rmSync(path, { force: true });
    });
  }

  /** Oldest first. */
  list(): ApprovalRequest[] {
    return this.#read().map(({ request }) => request);
  }

  /** Passes the human's yes to whoever waits with exactly this request, and tells whether anyone still does. */
  approve(shown: ApprovalRequest): boolean {
    const same = this.#read().filter(({ request }) => isDeepStrictEqual(request, shown));
    return same.filter(({ file }) => markApproved(file)).length > 0;
  }

  #read(): { file: string; request: ApprovalRequest }[] {
    return (existsSync(this.#folder) ? readdirSync(this.#folder).sort() : []).flatMap((name) => {
      const file = join(this.#folder, name);
      try {
        const { pid, root, request } = recordSchema.parse(JSON.parse(readFileSync(file, "utf8")));
        if (hasEnded(pid)) rmSync(file);
        else if (!name.endsWith(APPROVED) && (root === this.#root || request.scope === "global")) {
          return { file, request };
        }
      } catch {
        // A record that is half written, or from a later version, is left alone.
      }
      return [];
    });
  }
}

function markApproved(file: string): boolean {
  try {
    renameSync(file, file + APPROVED);
    return true;
  } catch (error) {
    if (systemCode(error) === "ENOENT") return false;
    throw error;
  }
}
