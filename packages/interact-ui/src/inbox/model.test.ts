// A hurried human against agents that come and go. The model is what the human meant for each question. They type,
// send and press Escape without looking, and only a click on a question's text field makes them mean that question.
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { listQuestions, PATIENTLY } from "@neurospec/testing/page-api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { secondTab, startInbox } from "../../test/inbox.js";

const WEIGHTS = {
  arrive: 4,
  expire: 3,
  repeat: 3,
  type: 7,
  send: 3,
  escape: 2,
  pick: 6,
  reload: 1,
  tab: 1,
  restart: 1,
};
const STEPS = 50;
/** `MODEL_SEEDS=2,3,4` tries other orders. */
const SEEDS = (process.env.MODEL_SEEDS ?? "1").split(",").map(Number);

type Move = keyof typeof WEIGHTS;

interface Subject {
  message: string;
  meant: string;
  status: "open" | "timeout" | "completed";
  id: string;
  expire(): void;
}

const moves = Object.entries(WEIGHTS).map(([move, weight]) => ({ weight, arbitrary: fc.constant(move as Move) }));
const step = fc.noBias(fc.tuple(fc.oneof(...moves), fc.nat(99)));

describeInBrowser("the inbox and the page", () => {
  test.each(SEEDS)("give each agent what was meant for it, and lose no draft, with seed %i", async (seed) => {
    let server = startInbox();
    const subjects: Subject[] = [];
    const having = (status: Subject["status"]) => subjects.filter((each) => each.status === status);
    const ask = async (subject: Subject) => {
      const asked = await server.askExpiring({ message: subject.message, predefined_options: ["Yes"] });
      Object.assign(subject, asked, { status: "open" });
    };
    const arrive = () => {
      const subject: Subject = { message: `Q${subjects.length}?`, meant: "", status: "open", id: "", expire() {} };
      subjects.push(subject);
      return ask(subject);
    };
    await arrive();
    await arrive();
    let page = await openTab(await server.url());
    let spare: typeof page | undefined;
    let writing: Subject | undefined;

    const turnTo = async (subject: Subject | undefined) => {
      writing = subject;
      if (!subject) return;
      await page.locator(".list button.open", { hasText: subject.message }).click();
      const field = page.getByRole("article", { name: subject.message }).locator("textarea");
      await expect.poll(() => field.inputValue(), PATIENTLY).toBe(subject.meant);
      await field.focus();
      await page.keyboard.press("Control+End");
    };
    const among = (some: Subject[], index: number) => some[index % some.length];
    const turnToAny = async (index: number) => {
      if (having("open").length === 0) await arrive();
      await turnTo(among(having("open"), index));
    };
    const restart = async () => {
      await server.inbox.close();
      await spare?.close();
      spare = undefined;
      server = startInbox({ port: Number(new URL(page.url()).port) });
      for (const subject of subjects.filter(({ status }) => status !== "completed")) await ask(subject);
      await arrive();
      await arrive();
      const old = page;
      page = await secondTab(old, await server.url());
      await old.close();
    };

    const run: Record<Move, (index: number) => Promise<unknown>> = {
      arrive,
      pick: turnToAny,
      async expire(index) {
        const subject = (index % 2 === 0 && writing) || among(having("open"), index);
        if (!subject) return;
        subject.expire();
        subject.status = "timeout";
        if (subject === writing) writing = undefined;
      },
      async repeat(index) {
        const subject = among(having("timeout"), index);
        if (subject) await ask(subject);
      },
      async type(index) {
        // The 1 would tick "Yes" on any question that took it.
        const keys = `1${String.fromCharCode(97 + (index % 26))}`;
        await page.keyboard.type(keys);
        if (writing) writing.meant += keys;
      },
      async escape() {
        for (const key of ["Escape", "Space"]) await page.keyboard.press(key);
        if (writing) writing.meant += " ";
      },
      async send() {
        for (const _twice of [1, 2]) await page.keyboard.press("Control+Enter");
        if (!writing?.meant.trim()) return;
        const result = await server.ask({ request_id: writing.id });
        expect([result.user_input?.trim(), result.selected_options]).toEqual([writing.meant.trim(), []]);
        writing.status = "completed";
        writing = undefined;
      },
      reload: (index) => page.reload().then(() => turnToAny(index)),
      restart: (index) => restart().then(() => turnToAny(index)),
      async tab(index) {
        [page, spare] = [spare ?? (await secondTab(page)), page];
        await turnToAny(index);
      },
    };

    await turnToAny(0);
    for (const [move, index] of fc.sample(step, { seed, numRuns: STEPS })) {
      await run[move](index);
      const open = having("open").map(({ message }) => message);
      const listed = await listQuestions(await server.url());
      const stillOpen = listed.filter(({ status }) => status === "open").map(({ title }) => title);
      expect(stillOpen.sort(), move).toEqual(open.sort());
      const shown = async () => (await page.locator(".list .open .title").allTextContents()).sort();
      await expect.poll(shown, PATIENTLY).toEqual(open);
    }
    for (const subject of having("timeout")) await ask(subject);
    for (const subject of having("open")) {
      await turnTo(subject);
      expect(await page.getByLabel("Yes").isChecked()).toBe(false);
    }
  });
});
