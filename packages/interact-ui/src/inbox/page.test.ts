import { approval } from "@neurospec/interact-ui";
import { accessibilityFaults, describeInBrowser, openTab } from "@neurospec/testing/browser";
import { listQuestions, PATIENTLY } from "@neurospec/testing/page-api";
import { expect, test, vi } from "vitest";
import { askInPage, impatient, startInbox } from "../../test/inbox.js";

describeInBrowser("the inbox", () => {
  test("queues questions without taking the focus, and keeps answered ones readable", async () => {
    const { page, ask, text, send, result } = await askInPage({ message: "First?" });
    await page.keyboard.type("Hal");
    void ask({ message: "Second?" });
    await expect.poll(() => page.title(), PATIENTLY).toBe("(2) Second? · NeuroSpec");
    await page.keyboard.type("f way");
    await send();
    expect((await result).user_input).toBe("Half way");

    await page.getByRole("article", { name: "Second?" }).waitFor();
    expect(await text.inputValue()).toBe("");
    await page.getByRole("button", { name: "First?" }).click();
    expect(await page.locator(".written").textContent()).toBe("Half way");
  });

  test("announces a question in a notification, until that is turned off", async () => {
    const { page, ask } = await askInPage({ message: "First?" });
    // A headless browser shows no notifications, and always has the focus.
    await page.evaluate(`
      window.notified = [];
      document.hasFocus = () => false;
      window.Notification = class {
        static permission = "default";
        static async requestPermission() { this.permission = "granted"; }
        constructor(title, { body }) { notified.push(body); }
      };`);
    for (const [message, pressed] of [
      ["Second?", true],
      ["Third?", false],
    ] as const) {
      await page.getByRole("button", { name: "Notify me" }).click();
      await page.getByRole("button", { name: "Notify me", pressed }).waitFor();
      void ask({ message });
      await page.getByRole("button", { name: message }).waitFor();
    }
    expect(await page.evaluate("notified")).toEqual(["Second?"]);
  });

  test("keeps a draft through a reload", async () => {
    const request = { message: "Which?", predefined_options: ["One", "Two"] };
    const { page, text, send, result } = await askInPage(request);
    await page.getByLabel("Two").check();
    await text.fill("一半");
    await page.reload();
    await send();
    expect(await result).toMatchObject({ selected_options: ["Two"], user_input: "一半" });
  });

  test("says that a question has expired, and brings its draft along when it is repeated", async () => {
    const timers = vi.spyOn(globalThis, "setTimeout");
    const { page, ask, text, result } = await askInPage({ message: "Why?", timeout_seconds: 777 });
    const expire = timers.mock.calls.find(([, delay]) => delay === 777_000)?.[0];
    timers.mockRestore();
    await text.fill("Half a thought");
    expire?.();
    await page.getByText(/has expired.*draft is kept/).waitFor();
    expect(await result).toMatchObject({ status: "timeout", user_input: null });
    expect(await page.getByRole("button", { name: "Send" }).count()).toBe(0);

    void ask({ message: "Why?" });
    expect(await text.inputValue()).toBe("Half a thought");
  });

  test("starts from an answer that never reached the agent when the question is asked anew", async () => {
    const { ask, url } = startInbox();
    await ask({ message: "Why?" }, impatient);
    const page = await openTab(await url());
    await page.locator("textarea").fill("A long story");
    await page.keyboard.press("Control+Enter");
    await page.getByText("when it next checks").waitFor();
    expect((await ask({ message: "Why?" }, impatient)).status).toBe("pending");
    expect(await page.locator("textarea").inputValue()).toBe("A long story");
  });

  test("says when an answer is too large or the asker has gone, and keeps the draft", async () => {
    const { page, inbox, text, send } = await askInPage({ message: "Why?" });
    // Each quote takes four bytes of a result. Entering this much by keys would be slow.
    await text.evaluate((field) =>
      Object.assign(field, { value: '" '.repeat(200_000) }).dispatchEvent(new Event("input")),
    );
    await send();
    await page.getByText("larger than an agent accepts").waitFor();
    await text.fill("Because");
    await inbox.close();
    await page.getByText(/stopped waiting.*draft is kept/).waitFor();
    expect(await page.locator(".written").textContent()).toBe("Because");
  });

  test("an approval takes a click of its own, and hides no character", async () => {
    const { inbox, url } = startInbox();
    const first = inbox.ask(approval, { title: "Start one?", details: "run \u202Egnp.exe" });
    const second = inbox.ask(approval, { title: "Start two?", details: "run" });
    const page = await openTab(await url(2));
    expect(await page.locator(".details").textContent()).toBe("run \\u{202e}gnp.exe");
    await page.getByRole("button", { name: "Approve" }).click();
    await page.getByRole("heading", { name: "Start two?" }).waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.keyboard.press("Control+Enter");
    expect(await listQuestions(await url())).toMatchObject([{ status: "completed" }, { status: "open" }]);
    await page.getByRole("button", { name: "Deny" }).click();
    expect([await first, await second]).toMatchObject([
      { answer: { approved: true } },
      { answer: { approved: false } },
    ]);
  });

  test.each([
    { colorScheme: "light", locale: "en-GB", width: 1200, send: "Send" },
    { colorScheme: "dark", locale: "zh-CN", width: 340, send: "发送" },
    { colorScheme: "dark", locale: "fr-FR", width: 340, send: "Send" },
  ] as const)("is accessible and fits at $width px, $colorScheme, in $locale", async ({ width, send, ...tab }) => {
    const long = "wide".repeat(60);
    const message = `# ${long}\n[link](https://example.com)\n- [x] done\n\n| ${long} |\n|-|\n| 1 |\n\n\`\`\`js\nlet a = f(1, "${long}"); // b\n\`\`\`\n\`\`\`diff\n@@\n-a\n+b\n\`\`\``;
    const viewport = { width, height: 2000 };
    const { page, ask, inbox } = await askInPage({ message, predefined_options: [long] }, { ...tab, viewport });
    const check = async (selector: string) => {
      await page.locator(selector).first().waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    };
    await page.locator(".choice").click();
    await check(".hljs-keyword");
    await page.getByRole("button", { name: send }).click();
    await check(".notice.good");
    await ask({ message: "Quick?", timeout_seconds: 0.001 }, { project: `/${long}` });
    await page.locator(".list button.warning").click();
    await check(".notice.warning");
    await inbox.ask(approval, { title: long, description: long, details: long }, impatient);
    await page.locator(".banner button").click();
    await check(".details");
  });
});
