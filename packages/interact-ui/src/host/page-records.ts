// Each running page leaves a private file with its address, by which `neurospec open` finds it.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@neurospec/base/errors";
import { hasEnded } from "@neurospec/base/process";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";

const ANSWER_TIMEOUT_MS = 5000;

const recordSchema = z.object({ version: z.literal(1), pid: z.int(), port: z.int(), token: z.hex() });
const waitingSchema = z.array(z.object({ title: z.string(), project: z.string().optional() }));

interface Address {
  port: number;
  token: string;
}

export interface WaitingPage {
  url: string;
  questions: { title: string; project?: string }[];
}

export function pageUrl({ port, token }: Address, path = "/"): string {
  return `http://127.0.0.1:${port}${path}?token=${token}`;
}

/** Returns the function that removes the record. A folder that cannot be written does not stop the question. */
export function recordPage(
  folders: StateFolders,
  address: Address,
  log: (line: string) => void,
): (() => void) | undefined {
  const path = join(recordFolder(folders), `${randomUUID()}.json`);
  try {
    mkdirSync(recordFolder(folders), { recursive: true });
    sweepRecords(folders);
    writeFileSync(path, JSON.stringify({ version: 1, pid: process.pid, ...address }), { mode: 0o600 });
    return () => rmSync(path, { force: true });
  } catch (error) {
    log(`\`neurospec open\` will not find this page: ${messageOf(error)}`);
    return undefined;
  }
}

/** The pages that have an open question. */
export async function findWaitingPages(folders: StateFolders): Promise<WaitingPage[]> {
  const pages = await Promise.all(sweepRecords(folders).map((address) => visit(address).catch(() => undefined)));
  return pages.flatMap((page) => (page?.questions.length ? page : []));
}

/** Removes the records of processes that were killed, and gives the others. */
function sweepRecords(folders: StateFolders): Address[] {
  const folder = recordFolder(folders);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    try {
      const record = recordSchema.parse(JSON.parse(readFileSync(join(folder, name), "utf8")));
      if (!hasEnded(record.pid)) return [record];
      rmSync(join(folder, name));
    } catch {
      // A record that is half written, or from a later version, is left alone.
    }
    return [];
  });
}

async function visit(address: Address): Promise<WaitingPage> {
  const response = await fetch(pageUrl(address, "/api/waiting"), {
    signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    redirect: "error",
  });
  return { url: pageUrl(address), questions: waitingSchema.parse(await response.json()) };
}

function recordFolder({ cache }: StateFolders): string {
  return join(cache, "pages");
}
