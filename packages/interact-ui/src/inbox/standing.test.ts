import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { approval } from "@neurospec/interact-ui";
import { accessibilityFaults, describeInBrowser, openTab } from "@neurospec/testing/browser";
import { loggedPageUrl, PATIENTLY, postAnswer } from "@neurospec/testing/page-api";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";
import { impatient, saying, startInbox, warnsOnLeaving } from "../../test/inbox.js";

const LANGUAGES = [
  {
    locale: "en-US",
    live: ["Expired", "Failed", "In progress", "Denied", "Answered", "Not collected yet"],
    undelivered: "Not delivered",
    mayClose: "You can close this tab",
    silent: ["Not responding", "Disconnected"],
  },
  {
    locale: "zh-CN",
    live: ["已过期", "失败", "执行中", "已拒绝", "已回答", "尚未取走"],
    undelivered: "未送达",
    mayClose: "可以关闭此标签页",
    silent: ["无响应", "已断开"],
  },
];

describeInBrowser("the page tells the truth", () => {
  test.each(LANGUAGES)("about each outcome, and an answer that no agent got, in $locale", async (words) => {
    const { inbox, ask, url } = startInbox();
    const uncollected = await ask({ message: "Uncollected?" }, impatient);
    const collected = await ask({ message: "Collected?" }, impatient);
    for (const { request_id } of [uncollected, collected]) await postAnswer(await url(), request_id, saying("Yes"));
    await ask({ request_id: collected.request_id });
    for (const [title, approved, carryOut] of [
      ["Denied?", false, undefined],
      ["Slow?", true, () => new Promise(() => {})],
      ["Broken?", true, () => Promise.reject(new Error("no licence"))],
    ] as const) {
      await inbox.ask(approval, { title }, { carryOut, whileOpen: (answer) => answer({ approved }) });
    }
    await ask({ message: "Late?", timeout_seconds: 0.001 });

    const page = await openTab(await url(), { locale: words.locale });
    const labels = page.locator(".list .detail");
    await page.getByRole("button", { name: "Broken?" }).click();
    expect(await labels.allTextContents()).toEqual(words.live);
    expect(await page.locator(".list .good .title").allTextContents()).toEqual(["Collected?"]);
    expect(await page.locator(".notice.bad").textContent()).toContain("no licence");

    await inbox.close();
    await page.locator(".banner.bad", { hasText: "Uncollected?" }).waitFor();
    await expect.poll(() => labels.last().textContent(), PATIENTLY).toBe(words.undelivered);
    expect(await page.title()).toContain(words.undelivered);
    expect(await page.getByText(words.mayClose).count()).toBe(0);
    expect(await warnsOnLeaving(page)).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test.runIf(process.platform !== "win32").each(LANGUAGES)(
    "about a frozen and a dead server, in $locale",
    async (words) => {
      const bin = fileURLToPath(new URL("../../bin/neurospec-ask.js", import.meta.url));
      const env = { ...process.env, BROWSER: "none", NEUROSPEC_HOME: scratchFolder() };
      const server = spawn(process.execPath, [bin, "Why?"], { env });
      onTestFinished(() => void server.kill("SIGKILL"));
      let log = "";
      server.stderr.on("data", (chunk) => {
        log += chunk;
      });
      const page = await openTab("about:blank", { locale: words.locale });
      await page.clock.install();
      await page.goto(await loggedPageUrl(() => log));
      await page.locator("textarea").fill("Because");
      expect(await warnsOnLeaving(page)).toBe(false);

      server.kill("SIGSTOP");
      const shownLater = async () => {
        await page.clock.fastForward(15_000);
        return page.locator(".connection, .time").allTextContents();
      };
      await expect.poll(shownLater, PATIENTLY).toEqual(words.silent);
      server.kill("SIGCONT");
      await page.getByRole("timer").waitFor();
      server.kill("SIGKILL");
      await page.locator(".connection.lost").waitFor();
      expect(await page.locator(".time").textContent()).toBe(words.silent[1]);
      expect([await page.locator("textarea").inputValue(), await warnsOnLeaving(page)]).toEqual(["Because", true]);
    },
  );

  test("about which project asks", async () => {
    const { ask, url } = startInbox();
    for (const project of ["/home/a/app", "/home/b/app", "/x/web/ui", "/y/web/ui"]) {
      await ask({ message: "Go?" }, { ...impatient, project });
    }
    const page = await openTab(await url());
    expect(await page.locator(".project").textContent()).toBe("a/app");
    const names = ["a/app", "b/app", "x/web/ui", "y/web/ui"];
    expect(await page.locator(".list .detail").allTextContents()).toEqual(names.map((name) => `${name} · impatient`));
  });
});
