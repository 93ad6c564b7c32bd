import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import type { Question } from "../inbox/question.js";
import type { Assets } from "./assets.js";
import { ASSET_ROUTE, SECURITY_HEADERS } from "./guard.js";
import type { SavedDrafts } from "./saved-drafts.js";
import type { Tabs } from "./tabs.js";

type OneQuestion = { Params: { id: string } };
type Parts = { tabs: Tabs; assets: Assets; drafts: SavedDrafts | undefined };

export function addRoutes(
  app: FastifyInstance,
  questions: Map<string, Question>,
  { tabs, assets, drafts }: Parts,
): void {
  app.setErrorHandler((error: FastifyError, _request, reply) =>
    reply.code(error instanceof NeuroSpecError ? 400 : (error.statusCode ?? 500)).send(messageOf(error)),
  );

  app.get("/", (_request, reply) => assets.send("index.html", reply));
  app.get<{ Params: { "*": string } }>(ASSET_ROUTE, ({ params }, reply) => assets.send(params["*"], reply));

  app.get("/api/events", (_request, reply) => {
    reply.hijack();
    reply.raw.writeHead(200, { ...SECURITY_HEADERS, "content-type": "application/x-ndjson" });
    tabs.add(reply.raw, { type: "inbox", questions: [...questions.values()].map((question) => question.forPage()) });
  });

  app.get("/api/waiting", async () =>
    [...questions.values()]
      .filter(({ status }) => status === "open")
      .map((question) => ({ title: question.titleIn("en"), project: question.origin.project })),
  );

  app.post<OneQuestion>("/api/questions/:id/answer", ({ params, body }, reply) =>
    settle(params.id, reply, (question) => {
      question.answer(body, "popup");
      // No call waits for it, so the process may end before an agent has it.
      if (question.waiters === 0) drafts?.save(question, body);
    }),
  );
  app.post<OneQuestion>("/api/questions/:id/draft", ({ params, body }, reply) => {
    const question = questions.get(params.id);
    // The last keys may arrive just after the question has expired.
    if (question && question.status !== "completed") drafts?.save(question, body);
    return reply.code(204).send();
  });
  app.post<OneQuestion>("/api/questions/:id/dismiss", ({ params }, reply) =>
    settle(params.id, reply, (question) => question.end("cancelled")),
  );

  function settle(id: string, reply: FastifyReply, change: (question: Question) => void): FastifyReply {
    const question = questions.get(id);
    if (!question) return reply.code(404).send("There is no such question.");
    if (question.status !== "open") return reply.code(409).send("The question is no longer open.");
    change(question);
    return reply.code(204).send();
  }
}
