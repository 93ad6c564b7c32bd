import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { listQuestions, postAnswer } from "@neurospec/testing/page-api";
import { expect, test } from "vitest";
import { askInPage, impatient, saying, startInbox } from "../../test/inbox.js";

const dangerous = { message: "Delete old rows?", predefined_options: ["Yes, delete", "No"] };

describeInBrowser("input belongs to the question that the human was looking at", () => {
  test.each([
    { locale: "en-US", ending: "expires", next: "Show the next question" },
    { locale: "zh-CN", ending: "is answered elsewhere", next: "查看下一个问题" },
  ])("the page stays when a question $ending, in $locale", async ({ locale, ending, next }) => {
    const { ask, askExpiring, url } = startInbox();
    const { id, expire } = await askExpiring({ message: "How many?" });
    const page = await openTab(await url(), { locale });
    await page.locator("textarea").fill("About ");
    if (ending === "expires") expire();
    else await postAnswer(await url(), id, saying("Ten"));
    const result = ask(dangerous);
    await page.getByRole("button", { name: next }).waitFor();
    await page.keyboard.type("1 or so\n");
    await page.keyboard.press("Control+Enter");
    expect(await page.getByRole("article", { name: "How many?" }).textContent()).toContain("About");

    await page.getByRole("button", { name: next }).click();
    for (const key of ["2", "Control+Enter"]) await page.keyboard.press(key);
    expect(await result).toMatchObject({ selected_options: ["No"], user_input: null });
  });

  test.each([
    { locale: "en-US", hint: "press Tab to answer" },
    { locale: "zh-CN", hint: "按 Tab 键开始回答" },
  ])("the next question takes no key before Tab, in $locale", async ({ locale, hint }) => {
    const { page, ask, text, url } = await askInPage({ message: "First?" }, { locale });
    const second = ask(dangerous);
    await page.getByRole("button", { name: dangerous.message }).click();
    await text.fill("Not sure");
    await page.getByRole("button", { name: "First?" }).click();
    await text.fill("Done");
    await page.keyboard.press("Control+Enter");
    await page.getByText(hint).waitFor();
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([], "empty.png", { type: "image/png" }));
      document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
    });
    for (const key of ["Control+Enter", "1", "x", "Escape", "Enter", "Control+Enter"]) await page.keyboard.press(key);
    expect(await listQuestions(await url())).toMatchObject([{ status: "completed" }, { status: "open" }]);
    expect(await page.getByText("empty.png").count()).toBe(0);

    for (const key of ["Tab", "2", "Control+Enter"]) await page.keyboard.press(key);
    expect(await second).toMatchObject({ selected_options: ["No"], user_input: "Not sure" });
  });

  test("typing on after Escape goes into the text, and dismisses nothing", async () => {
    const { page, result } = await askInPage({ message: "Why?" });
    for (const key of ["a", "Escape", "Space", "b", "Escape", "1", "Enter", "c", "Control+Enter"]) {
      await page.keyboard.press(key);
    }
    expect(await result).toMatchObject({ status: "completed", user_input: "a b1\nc" });
  });

  test("a click that was aimed at one question does not send the next", async () => {
    const { ask, url } = startInbox();
    await ask({ message: "First?" }, impatient);
    await ask({ message: "Second?" }, impatient);
    const page = await openTab(await url());
    await page.locator("textarea").fill("Done");
    // Looked at as it appears, since a busy machine could outlast the delay.
    const disabled = page.evaluate(`new Promise((resolve) => new MutationObserver(() => {
      const buttons = [...document.querySelectorAll("[aria-label='Second?'] .actions button")];
      if (buttons.length > 0) resolve(buttons.map((button) => button.disabled));
    }).observe(document.body, { childList: true, subtree: true }))`);
    await page.getByRole("button", { name: "Send" }).click();
    expect(await disabled).toEqual([true, true]);
  });
});
