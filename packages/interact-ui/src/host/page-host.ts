import { randomBytes } from "node:crypto";
import { type Browser, openBrowser } from "@neurospec/base/browser";
import { messageOf, systemCode } from "@neurospec/base/errors";
import type { StateFolders } from "@neurospec/base/state-folders";
import { type FastifyInstance, fastify } from "fastify";
import type { Question } from "../inbox/question.js";
import { MAX_ANSWER_BYTES } from "../protocol.js";
import { Assets } from "./assets.js";
import { guard } from "./guard.js";
import { pageUrl, recordPage } from "./page-records.js";
import { addRoutes } from "./routes.js";
import { SavedDrafts } from "./saved-drafts.js";
import { Tabs } from "./tabs.js";

/** How long the last responses may take to leave before their sockets are cut. */
const CLOSE_GRACE_MS = 300;

export interface PageHost {
  tabs: Tabs;
  /** Puts a new question before the human. */
  show(question: Question): void;
  update(question: Question): void;
  close(): Promise<void>;
}

export interface PageOptions {
  /** Where `neurospec open` looks for the page, and where drafts outlive the process. */
  folders?: StateFolders;
  browser?: Browser;
  /** Another port is used if this one is taken. Default: a free one. */
  port?: number;
  /** Gets the page's URL and any trouble with it. Default: stderr. */
  log?(line: string): void;
}

type HostOptions = PageOptions & Required<Pick<PageOptions, "log">>;

export async function startPageHost(questions: Map<string, Question>, options: HostOptions): Promise<PageHost> {
  const { folders, browser, log } = options;
  const token = randomBytes(24).toString("hex");
  const assets = new Assets();
  assets.add("", new URL("../page/", import.meta.url));
  const tabs = new Tabs(async () => {
    if (![...questions.values()].some(({ status }) => status === "open")) return false;
    return openBrowser(url, browser).catch((error: unknown) => {
      log(`No browser could be opened (${messageOf(error)}). Open the link above, or run \`neurospec open\`.`);
      return false;
    });
  });

  const drafts = folders && new SavedDrafts(folders, questions, log);

  const app = fastify({ bodyLimit: MAX_ANSWER_BYTES, exposeHeadRoutes: false });
  guard(app, token);
  addRoutes(app, questions, { tabs, assets, drafts });
  const address = { port: await listen(app, options), token };
  const url = pageUrl(address);
  const removeRecord = folders && recordPage(folders, address, log);

  return {
    tabs,
    show(question) {
      const { name, view } = question.kind;
      if (view) assets.add(`${name}/`, view);
      drafts?.adopt(question);
      log(`A question is waiting at ${url}`);
      tabs.send({ type: "asked", question: question.forPage() });
      tabs.ensureOne();
    },
    update(question) {
      drafts?.tidy(question);
      tabs.send({ type: "changed", id: question.id, state: question.state() });
    },
    async close() {
      removeRecord?.();
      tabs.close();
      const cut = setTimeout(() => app.server.closeAllConnections(), CLOSE_GRACE_MS);
      await app.close();
      clearTimeout(cut);
    },
  };
}

async function listen(app: FastifyInstance, { port = 0, log }: HostOptions): Promise<number> {
  const listenOn = async (wanted: number) =>
    Number(new URL(await app.listen({ host: "127.0.0.1", port: wanted })).port);
  try {
    return (await listenOn(port)) || port;
  } catch (error) {
    const code = systemCode(error);
    if (port === 0 || (code !== "EADDRINUSE" && code !== "EACCES")) throw error;
    const free = await listenOn(0);
    log(`Port ${port} is ${code === "EACCES" ? "not allowed" : "taken"}, so the page is on port ${free}.`);
    return free;
  }
}
