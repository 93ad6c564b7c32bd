import { join } from "node:path";
import { type RunningServer, startServer } from "@neurospec/testing/client";
import { answerLogged, listQuestions, loggedPageUrl, PATIENTLY, postAnswer } from "@neurospec/testing/page-api";
import { isRunning, runNode, serverBin } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const SHORT_HOLD = ["--hold", "0.05"];
const saying = (text: string) => ({ text, selected: [], images: [] });

async function interact(server: RunningServer, args: Record<string, unknown>) {
  return JSON.parse((await server.call("interact", args)).text);
}

test("the tools take little of the model's context, and require nothing that request_id leaves out", async () => {
  const { client, stderr } = await startServer({ args: ["--tools", "interact,deep_probe"] });
  const [message, questionnaire] = (await client.listTools()).tools;
  expect(JSON.stringify(message).length).toBeLessThan(1100);
  expect(JSON.stringify(questionnaire).length).toBeLessThan(1600);
  expect(client.getInstructions()?.length).toBeLessThan(250);
  expect([message?.inputSchema.required, questionnaire?.inputSchema.required]).toEqual([undefined, undefined]);
  expect(stderr()).toBe("");
});

test("an answer that comes after the hold reaches the call that names its id", async () => {
  const server = await startServer({ args: SHORT_HOLD });
  const first = await server.call("interact", { message: "Proceed?" });
  const { status, request_id, note } = JSON.parse(first.text);
  expect([status, first.isError]).toEqual(["pending", undefined]);
  expect(note).toMatch(/again with this request_id alone.*do not go on.*neurospec open/);
  expect(first.text).not.toMatch(/token|127\.0\.0\.1/);
  expect(await interact(server, { request_id })).toMatchObject({ status: "pending", request_id });

  await answerLogged(server.stderr, saying("Yes"));
  expect(await interact(server, { request_id })).toMatchObject({ status: "completed", user_input: "Yes" });
});

test("a client that gives up and repeats its call joins the question that is still open", async () => {
  const server = await startServer({ args: ["--hold", "0"] });
  const givingUp = new AbortController();
  const first = server.call("interact", { message: "Proceed?" }, { signal: givingUp.signal });
  const url = await loggedPageUrl(server.stderr);
  givingUp.abort();
  await expect(first).rejects.toThrow("AbortError");

  const progress: unknown[] = [];
  const retry = server.call(
    "interact",
    { message: "Proceed?" },
    { onprogress: ({ message }) => progress.push(message) },
  );
  await expect.poll(() => progress[0], PATIENTLY).toContain("neurospec open");
  expect(await listQuestions(url)).toMatchObject([{ status: "open" }]);
  await answerLogged(server.stderr, saying("Late"));
  expect(JSON.parse((await retry).text).user_input).toBe("Late");
});

test("a timeout has no answers, and says that it is not consent", async () => {
  const result = await interact(await startServer(), { message: "Proceed?", timeout_seconds: "0.05" });
  expect(result).toMatchObject({ status: "timeout", user_input: null, selected_options: [], images: [] });
  expect(result.note).toMatch(/not consent.*may not have seen/);
  expect(result.note).not.toContain("neurospec open");
});

test("what the human typed is never cut", async () => {
  const server = await startServer();
  const call = interact(server, { message: "Paste the log", max_chars: 200 });
  await answerLogged(server.stderr, saying("日志\n".repeat(20_000)));
  expect((await call).user_input).toBe("日志\n".repeat(20_000));
});

test.each(["x", "中", '"', "\\", "\n"])(
  "the largest answer of %j that is taken gives a result under 1 MB",
  async (unit) => {
    const server = await startServer();
    const call = server.client.callTool({ name: "interact", arguments: { message: "Paste the log" } });
    const url = await loggedPageUrl(server.stderr);
    const [{ id = "" } = {}] = await listQuestions(url);
    const bytesEach = Buffer.byteLength(JSON.stringify(unit)) - 2;
    let count = Math.floor(950_000 / bytesEach);
    while ((await postAnswer(url, id, saying(`a${unit.repeat(count)}`))) !== 204) count = Math.floor(count * 0.9);
    const size = Buffer.byteLength(JSON.stringify(await call));
    expect([size > 800_000, size < 1_000_000]).toEqual([true, true]);
  },
);

test("a message and a questionnaire at their limits are asked", async () => {
  const server = await startServer({ args: SHORT_HOLD });
  const names = (length: number) => Array.from({ length }, (_, index) => `n${index}`);
  const message = { message: "字".repeat(200_000), predefined_options: names(50) };
  const options = names(50).map((value) => ({ label: value, value }));
  const questions = names(100).map((id) => ({ id, question: id, options }));
  expect((await interact(server, message)).status).toBe("pending");
  expect(JSON.parse((await server.call("deep_probe", { title: "All", questions })).text).status).toBe("pending");
});

test("a question can be asked where there is no project", async () => {
  const home = scratchFolder();
  const server = await startServer({ args: SHORT_HOLD, cwd: home, env: { HOME: home } });
  expect((await interact(server, { message: "Which project?" })).status).toBe("pending");
  expect((await listQuestions(await loggedPageUrl(server.stderr)))[0]).not.toHaveProperty("project");
});

test.each([
  [{}, /invalid_argument.*message/],
  [{ message: " \n" }, /must not be blank/],
  [{ message: "x".repeat(200_001) }, /message: is over 200,000/],
  [{ message: "Pick", predefined_options: Array.from({ length: 51 }, (_, index) => index) }, /predefined_options.*50/],
  [{ message: "Now?", timeout_seconds: -1 }, /timeout_seconds/],
  [{ request_id: "gone" }, /unknown_request.*gone/],
])("interact refuses bad arguments, case %#", async (args, cause) => {
  expect(await (await startServer()).call("interact", args)).toMatchObject({
    isError: true,
    text: expect.stringMatching(cause),
  });
});

test("deep_probe gives bad arguments its own error shape", async () => {
  const { text, isError } = await (await startServer()).call("deep_probe", { title: "Setup", questions: "[]" });
  expect(isError).toBe(true);
  expect(JSON.parse(text)).toMatchObject({ status: "error", error: expect.stringContaining("questions"), answers: [] });
});

test("--port fixes the port, and a second server on it takes another and says so", async () => {
  const portOf = async (args: string[]) => {
    const server = await startServer({ args: [...SHORT_HOLD, ...args] });
    await interact(server, { message: "Proceed?" });
    return { server, port: new URL(await loggedPageUrl(server.stderr)).port };
  };
  const first = await portOf([]);
  const second = await portOf(["--port", first.port]);
  expect(second.server.stderr()).toContain(`Port ${first.port} is taken, so the page is on port ${second.port}.`);

  await first.server.client.close();
  expect((await portOf(["--port", first.port])).port).toBe(first.port);
});

test("neurospec open finds the waiting page, and forgets that of a killed server", async () => {
  const env = { NEUROSPEC_HOME: join(scratchFolder(), "state") };
  const open = (...flags: string[]) => runNode([serverBin, "open", ...flags], { env });
  const nothing = { status: 1, stderr: expect.stringContaining("No question is waiting") };
  expect(await open()).toMatchObject(nothing);

  const server = await startServer({ args: SHORT_HOLD, env });
  await interact(server, { message: "# Ship **it**?" });
  const url = await loggedPageUrl(server.stderr);
  expect(await open()).toMatchObject({ status: 0, stdout: expect.stringContaining(`${url}\n  Ship it?`) });
  expect(JSON.parse((await open("--json")).stdout).pages).toMatchObject([{ url, questions: [{ title: "Ship it?" }] }]);

  process.kill(server.pid, "SIGKILL");
  await expect.poll(() => isRunning(server.pid), PATIENTLY).toBe(false);
  expect(await open()).toMatchObject(nothing);
});
