import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { PATIENTLY } from "@neurospec/testing/page-api";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test, vi } from "vitest";
import { impatient, startInbox } from "../../test/inbox.js";

const proceed = { message: "Proceed?" };

test.each([
  ["--new-window", (url: string) => ["--new-window", url]],
  ["--app=%s 'a b'", (url: string) => [`--app=${url}`, "a b"]],
])("a browser command with the arguments %s gets the URL", async (args, expected) => {
  const script = 'require("fs").writeFileSync(__dirname + "/args", JSON.stringify(process.argv.slice(2)))';
  const folder = scratchFolder({ "browser.cjs": script });
  const { ask, url } = startInbox({ browser: `"${process.execPath}" "${join(folder, "browser.cjs")}" ${args}` });
  await ask(proceed, impatient);
  const received = () => JSON.parse(readFileSync(join(folder, "args"), "utf8"));
  await expect.poll(received, PATIENTLY).toEqual(expected(await url()));
});

test.each([
  ["is missing", "no-such-browser-here"],
  ["throws", () => Promise.reject(new Error("no display"))],
])("when the browser %s, the log and the result say how to answer", async (_name, browser) => {
  const { ask, log } = startInbox({ browser });
  expect((await ask(proceed, impatient)).note).toContain("`neurospec open`");
  await expect.poll(log, PATIENTLY).toMatch(/waiting at http.*\nNo browser could be opened .*neurospec open/);
});

test("questions that come while the browser is starting share its tab", async () => {
  const browser = vi.fn();
  const { ask } = startInbox({ browser });
  for (const message of ["One?", "Two?", "Three?"]) await ask({ message }, impatient);
  expect(browser).toHaveBeenCalledOnce();
});

test("the page's record is private and goes with the page, and a newer one is left alone", async () => {
  const cache = scratchFolder({ "pages/newer.json": '{"version":2,"pid":999999999,"port":1,"token":"ab"}' });
  const { inbox, ask } = startInbox({ folders: { cache, data: cache } });
  await ask(proceed, impatient);
  const record = join(cache, "pages", readdirSync(join(cache, "pages")).find((name) => name !== "newer.json") ?? "");
  if (process.platform !== "win32") expect(statSync(record).mode & 0o777).toBe(0o600);
  await inbox.close();
  expect([existsSync(record), existsSync(join(cache, "pages/newer.json"))]).toEqual([false, true]);
});

test("a state folder that cannot be written does not stop the question", async () => {
  const cache = join(scratchFolder({ file: "" }), "file");
  const { ask, log } = startInbox({ folders: { cache, data: cache } });
  expect((await ask(proceed, impatient)).status).toBe("pending");
  expect(log()).toContain("will not find this page");
});

describeInBrowser("tabs", () => {
  test("three questions use one tab, and a fourth opens another once that is closed", async () => {
    const tabs: ReturnType<typeof openTab>[] = [];
    const { ask } = startInbox({ browser: (url) => tabs.push(openTab(url)) });
    const askAndAnswer = async (message: string, tabCount: number) => {
      const result = ask({ message });
      await expect.poll(() => tabs.length, PATIENTLY).toBe(tabCount);
      const page = await tabs[tabCount - 1];
      await page?.getByRole("article", { name: message }).getByRole("button", { name: "Dismiss" }).click();
      expect((await result).status).toBe("cancelled");
    };
    for (const message of ["One?", "Two?", "Three?"]) await askAndAnswer(message, 1);

    await (await tabs[0])?.close();
    await askAndAnswer("Four?", 2);
  });

  test("the client's form is not used while a tab is connected", async () => {
    const { ask, url } = startInbox();
    await ask(proceed, impatient);
    const page = await openTab(await url());
    await page.getByRole("button", { name: "Dismiss" }).click();
    const showForm = vi.fn();
    const result = ask({ message: "Sure?" }, { caller: { name: "editor", holdSeconds: 600, showForm } });
    await page.getByRole("article", { name: "Sure?" }).getByRole("button", { name: "Dismiss" }).click();
    expect((await result).status).toBe("cancelled");
    expect(showForm).not.toHaveBeenCalled();
  });
});
