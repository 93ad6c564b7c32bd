import { readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { listQuestions, PATIENTLY, postAnswer } from "@neurospec/testing/page-api";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { askInPage, impatient, saying, secondTab, startInbox, warnsOnLeaving } from "../../test/inbox.js";

const why = { message: "Why?" };
const patient = { caller: { ...impatient.caller, holdSeconds: Number.POSITIVE_INFINITY } };

function savingFolders() {
  const folders = { cache: scratchFolder(), data: scratchFolder({ "drafts/.keep": "" }) };
  const folder = join(folders.data, "drafts");
  const files = () => readdirSync(folder).flatMap((name) => (name.endsWith(".json") ? join(folder, name) : []));
  return { folders, files, saved: () => files().map((file) => JSON.parse(readFileSync(file, "utf8")).draft.text) };
}

test("an uncollected answer goes to one identical question of a later process, for a week", async () => {
  const { folders, files } = savingFolders();
  const draftsOfNext = async () => {
    const next = startInbox({ folders });
    for (const request of [why, why, { message: "Another?" }]) void next.ask(request, patient);
    const listed = await listQuestions(await next.url(3));
    await next.inbox.close();
    return listed.map(({ savedDraft }) => savedDraft);
  };
  const first = startInbox({ folders });
  const { request_id } = await first.ask(why, impatient);
  await postAnswer(await first.url(), request_id, saying("Because"));
  await first.inbox.close();
  const [file = ""] = files();
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await draftsOfNext()).toEqual([saying("Because"), undefined, undefined]);

  const none = [undefined, undefined, undefined];
  const ofLiveProcess = JSON.stringify({ version: 1, pid: process.ppid, draft: saying("Mine") });
  for (const record of [ofLiveProcess, '{"version":2}', "{"]) {
    writeFiles(folders.data, { [`drafts/${basename(file)}`]: record });
    expect([await draftsOfNext(), readFileSync(file, "utf8")]).toEqual([none, record]);
  }
  utimesSync(file, 0, 0);
  expect([await draftsOfNext(), files()]).toEqual([none, []]);
});

describeInBrowser("a draft", () => {
  test("is one and the same in two tabs", async () => {
    const { page, text, send, result } = await askInPage({ ...why, predefined_options: ["One"] });
    const other = await secondTab(page);
    await other.locator("textarea").waitFor();
    await text.fill("A long story");
    await expect.poll(() => other.locator("textarea").inputValue(), PATIENTLY).toBe("A long story");
    await other.getByLabel("One").check();
    await page.getByRole("checkbox", { checked: true }).waitFor();
    await send();
    expect(await result).toMatchObject({ user_input: "A long story", selected_options: ["One"] });
  });

  test("follows its question through repeats and a restart, until an agent has it", async () => {
    const first = startInbox();
    let asked = await first.askExpiring(why);
    const page = await openTab(await first.url());
    await page.locator("textarea").fill("一半");
    for (const count of [2, 3]) {
      asked.expire();
      asked = await first.askExpiring(why);
      await page
        .locator(".list li")
        .nth(count - 1)
        .waitFor();
      expect(await page.locator("textarea").inputValue()).toBe("一半");
    }
    await first.inbox.close();

    const second = startInbox({ port: Number(new URL(page.url()).port) });
    const { request_id } = await second.ask(why, impatient);
    await second.ask({ message: "Another?" }, impatient);
    const tab = await secondTab(page, await second.url());
    await tab.getByRole("button", { name: "Send" }).click();
    expect((await second.ask({ request_id })).user_input).toBe("一半");
    await tab.getByRole("article", { name: "Another?" }).waitFor();
    expect(await tab.locator("textarea").inputValue()).toBe("");
    await expect.poll(() => tab.evaluate("localStorage.length"), PATIENTLY).toBe(0);
  });

  test("reaches a server on another port, although its tab was closed at once", async () => {
    const { folders, saved } = savingFolders();
    const first = startInbox({ folders });
    await first.ask(why, impatient);
    const page = await openTab(await first.url());
    await page.locator("textarea").fill("一半");
    await page.goto("about:blank");
    await expect.poll(saved, PATIENTLY).toEqual(["一半"]);
    await first.inbox.close();

    const second = startInbox({ folders });
    const result = second.ask(why, patient);
    await page.goto(await second.url());
    await page.getByText("was asked before").waitFor();
    await page.getByRole("button", { name: "Send" }).click();
    expect([(await result).user_input, saved()]).toEqual(["一半", []]);
  });

  test.each([
    { locale: "en-US", warning: "could not store your draft" },
    { locale: "zh-CN", warning: "无法保存你的草稿" },
  ])("that a full storage refuses is announced, and evicts no other, in $locale", async ({ locale, warning }) => {
    const { page, text, result } = await askInPage(why, { locale });
    await page.evaluate(() => {
      let filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("neurospec.draft.1.other", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {
          // Half as much may still fit.
        }
      }
    });
    await text.fill("Because");
    await page.getByText(warning).waitFor();
    expect(await warnsOnLeaving(page)).toBe(true);
    expect(await page.evaluate("Object.keys(localStorage)")).toEqual(["neurospec.draft.1.other"]);
    await page.keyboard.press("Control+Enter");
    expect((await result).user_input).toBe("Because");
    await expect.poll(() => warnsOnLeaving(page), PATIENTLY).toBe(false);
  });
});
