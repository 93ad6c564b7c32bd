import { describeInBrowser } from "@neurospec/testing/browser";
import { IN_FIREFOX } from "@neurospec/testing/firefox";
import { listQuestions } from "@neurospec/testing/page-api";
import { expect, test } from "vitest";
import { askInPage } from "../../test/inbox.js";

describeInBrowser("the keyboard", () => {
  test("ticks by digit and by Space, writes, and sends with Ctrl+Enter", async () => {
    const { page, result } = await askInPage({ message: "Which?", predefined_options: ["One", "Two", "Three"] });
    for (const key of ["Control+Enter", "1", "2", "1", "Tab", "Tab", "Space", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("1 first\n2 second");
    await page.keyboard.press("Control+Enter");
    expect(await result).toMatchObject({ selected_options: ["Two", "Three"], user_input: "1 first\n2 second" });
  });

  test("an empty answer is not sent, and Escape then Enter dismisses", async () => {
    const { page, result } = await askInPage({ message: "Why?" });
    await page.keyboard.press("Control+Enter");
    await page.getByRole("alert").getByText("nothing to send").waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Enter");
    expect(await result).toMatchObject({ status: "cancelled", note: expect.stringContaining("not consent") });
  });

  // Only Chromium lets a test drive its input method.
  test.skipIf(IN_FIREFOX)("Enter and Escape belong to the input method while it is composing", async () => {
    const { page, text, result, url } = await askInPage({ message: "名字？" });
    const input = await page.context().newCDPSession(page);
    await input.send("Input.imeSetComposition", { text: "ding dan", selectionStart: 8, selectionEnd: 8 });
    const keys = [{ key: "Enter" }, { key: "Enter", modifiers: 2 }, { key: "Escape" }];
    for (const key of keys) await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
    await input.send("Input.insertText", { text: "订单" });
    // Safari's last key comes after the composition has ended.
    for (const key of keys) {
      await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", windowsVirtualKeyCode: 229, ...key });
    }

    expect(await text.evaluate((field) => field === document.activeElement)).toBe(true);
    expect(await listQuestions(await url())).toMatchObject([{ status: "open" }]);
    await page.keyboard.insertText("服务");
    await page.keyboard.press("Control+Enter");
    expect((await result).user_input).toBe("订单服务");
  });

  test("a key that is marked as part of a composition does nothing", async () => {
    const { page, text, result } = await askInPage({ message: "名字？" });
    await text.fill("订单");
    for (const key of [{ key: "Enter", ctrlKey: true }, { key: "Escape" }]) {
      await text.dispatchEvent("keydown", { ...key, isComposing: true });
    }
    await page.keyboard.type("2");
    await page.keyboard.press("Control+Enter");
    expect((await result).user_input).toBe("订单2");
  });
});
