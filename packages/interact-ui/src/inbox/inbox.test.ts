import { approval } from "@neurospec/interact-ui";
import { answerLogged, listQuestions, postAnswer } from "@neurospec/testing/page-api";
import { expect, test } from "vitest";
import { impatient, saying, startInbox } from "../../test/inbox.js";

const proceed = { message: "Proceed?" };

test("identical questions asked at once get their own answers, and a later one is asked anew", async () => {
  const { ask, log } = startInbox();
  const [first, second] = [ask(proceed), ask(proceed)];
  await answerLogged(log, saying("second"), 2);
  await answerLogged(log, saying("first"), 1);
  const third = ask(proceed);
  await answerLogged(log, saying("third"), 3);
  const results = await Promise.all([first, second, third]);
  expect(results.map(({ user_input }) => user_input)).toEqual(["first", "second", "third"]);
});

test("a repeat joins a question only while it is unanswered, and only from the same project and client", async () => {
  const { ask, log } = startInbox();
  const { request_id } = await ask(proceed, impatient);
  expect((await ask(proceed, impatient)).request_id).toBe(request_id);
  for (const other of [{ project: "/elsewhere" }, { caller: { name: "other", holdSeconds: 0 } }]) {
    expect((await ask(proceed, { ...impatient, ...other })).request_id).not.toBe(request_id);
  }

  await answerLogged(log, saying("Yes"));
  expect(await ask(proceed, impatient)).toMatchObject({ status: "pending", user_input: null });
  expect((await ask({ request_id })).user_input).toBe("Yes");
  expect((await ask({ ...proceed, request_id })).user_input).toBe("Yes");
});

test("an id never fetches the answer to another question", async () => {
  const { inbox, ask, log } = startInbox();
  const { request_id } = await ask(proceed, impatient);
  await answerLogged(log, saying("Yes"));
  await expect(ask({ message: "Delete everything?", request_id })).rejects.toThrow("a different question");
  await expect(inbox.ask(approval, undefined, { requestId: request_id })).rejects.toMatchObject({
    code: "unknown_request",
  });
  expect((await ask({ message: "New?", request_id: "made-up" }, impatient)).status).toBe("pending");
});

test("an answer that no call has collected outlasts any number of later questions", async () => {
  const { ask, log, url } = startInbox();
  const { request_id } = await ask(proceed, impatient);
  await answerLogged(log, saying("Yes"));
  for (let count = 0; count < 150; count++) await ask({ message: `Question ${count}`, timeout_seconds: 0.001 });
  expect((await listQuestions(await url())).length).toBeLessThan(110);
  expect((await ask({ request_id })).user_input).toBe("Yes");
});

test("the first answer wins, and none is taken after the deadline", async () => {
  const { ask, log, url } = startInbox();
  const answered = ask(proceed);
  await answerLogged(log, saying("Yes"));
  for (const { request_id } of [await answered, await ask({ ...proceed, timeout_seconds: 0.001 })]) {
    expect(await postAnswer(await url(), request_id, saying("No"))).toBe(409);
    expect((await ask({ request_id })).user_input).not.toBe("No");
  }
});

test("onAnswer runs when the human answers between two calls", async () => {
  const { inbox, log } = startInbox();
  const answers: unknown[] = [];
  await inbox.ask(approval, { title: "Start it?" }, { ...impatient, onAnswer: (answer) => answers.push(answer) });
  await answerLogged(log, { approved: true });
  expect(answers).toEqual([{ approved: true }]);
});

test("without a caller, aborting withdraws the question", async () => {
  const { ask, url } = startInbox();
  const cancellation = new AbortController();
  const result = ask(proceed, { signal: cancellation.signal });
  await url();
  cancellation.abort();
  await expect(result).rejects.toMatchObject({ name: "AbortError" });
  expect(await listQuestions(await url())).toMatchObject([{ status: "withdrawn" }]);
});

test("closing ends every wait, also one that has not reached the page, and frees the port", async () => {
  const running = startInbox();
  const waiting = running.ask(proceed);
  const url = await running.url();
  const starting = startInbox();
  const early = starting.ask(proceed);
  await Promise.all([running.inbox.close(), starting.inbox.close()]);
  for (const result of [waiting, early, running.ask(proceed)]) {
    await expect(result).rejects.toMatchObject({ code: "cancelled" });
  }
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
});
