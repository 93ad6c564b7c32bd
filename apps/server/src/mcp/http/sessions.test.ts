// In this process, so that a fake clock can pass the idle time.
import { expect, onTestFinished, test, vi } from "vitest";
import { HttpSessions } from "./sessions.js";

const OVER = Promise.resolve();
const STILL_OPEN = new Promise(() => {});
const MINUTE = 60_000;

function start() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const sessions = new HttpSessions({ features: [], env: {}, version: "1" });
  onTestFinished(async () => {
    await sessions.close();
    vi.useRealTimers();
  });
  const open = async (request: Promise<unknown>) => {
    const id = (await sessions.open()) ?? "";
    sessions.use(id, request);
    return id;
  };
  return { open, isOpen: (id: string) => sessions.use(id, OVER) !== undefined };
}

test("a session ends after half an hour without a request, unless one is still open", async () => {
  const { open, isOpen } = start();
  const [left, returning, listening] = [await open(OVER), await open(OVER), await open(STILL_OPEN)];
  await vi.advanceTimersByTimeAsync(29 * MINUTE);
  expect(isOpen(returning)).toBe(true);
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  expect([left, returning, listening].map(isOpen)).toEqual([false, true, true]);
});

test("at 100 sessions an idle one makes room, and with none idle a new client is refused", async () => {
  const { open, isOpen } = start();
  const [busy, idle] = [await open(STILL_OPEN), await open(OVER)];
  for (let count = 2; count <= 100; count++) expect(await open(STILL_OPEN)).not.toBe("");
  expect([busy, idle].map(isOpen)).toEqual([true, false]);
  expect(await open(STILL_OPEN)).toBe("");
});
