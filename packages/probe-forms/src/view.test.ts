import { Inbox, interact } from "@neurospec/interact-ui";
import { deepProbe, type Questionnaire } from "@neurospec/probe-forms";
import { accessibilityFaults, describeInBrowser, openTab } from "@neurospec/testing/browser";
import { PATIENTLY } from "@neurospec/testing/page-api";
import { expect, onTestFinished, test } from "vitest";
import { setup } from "../test/setup.js";

async function probeInPage(questionnaire: Questionnaire, tab?: Parameters<typeof openTab>[1]) {
  let opened: (url: string) => void;
  const url = new Promise<string>((resolve) => {
    opened = resolve;
  });
  const inbox = new Inbox({ browser: (address) => opened(address), log: () => undefined });
  onTestFinished(() => inbox.close());
  const result = deepProbe(inbox, questionnaire);
  result.catch(() => undefined);
  const page = await openTab(await url, tab);
  await page.locator(".asking").waitFor();
  return { page, inbox, result, press: (name: string) => page.getByRole("button", { name, exact: true }).click() };
}

describeInBrowser("a questionnaire", () => {
  test("goes step by step through Back, a reload and Change to Submit", async () => {
    const { page, press, result } = await probeInPage(setup);
    await page.getByText("Question 1 of 3").waitFor();
    expect(await page.getByRole("radio", { name: "PostgreSQL Recommended Already running" }).isChecked()).toBe(false);
    expect(await page.locator("textarea").count()).toBe(0);
    await press("Next");
    await page.getByText("Choose an option to go on").waitFor();
    await page.getByLabel("PostgreSQL").check();
    await press("Next");
    await page.getByLabel("Windows").check();
    await page.getByLabel("Linux").check();
    await page.getByLabel("Something else").fill("FreeBSD");

    await page.reload();
    await page.getByText("Question 2 of 3").waitFor();
    await press("Back");
    expect(await page.getByLabel("PostgreSQL").isChecked()).toBe(true);
    for (const name of ["Next", "Next", "Review", "Change: Which database?"]) await press(name);
    await page.getByLabel("SQLite").check();
    await press("Review");
    await page.getByText("Check your answers").waitFor();
    expect(await page.locator(".review p").allTextContents()).toEqual([
      "SQLite",
      "Linux\nWindows\nFreeBSD",
      "No answer",
    ]);
    await press("Submit");

    expect((await result).answers).toMatchObject([
      { selected_options: ["sqlite"], is_custom: false },
      { selected_options: ["linux", "win32"], custom_input: "FreeBSD", is_custom: true },
      { selected_options: [], custom_input: null },
    ]);
  });

  test.each([
    { colorScheme: "light", locale: "en-US", progress: "Question 1 of 3" },
    { colorScheme: "dark", locale: "zh-TW", progress: "第 1 题，共 3 题" },
  ] as const)("works by keyboard alone and is accessible, $colorScheme, in $locale", async ({ progress, ...tab }) => {
    const { page, result } = await probeInPage(setup, tab);
    await page.getByText(progress).waitFor();
    for (const typed of ["1", "2", "无", ""]) {
      await page.keyboard.type(typed);
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.keyboard.press("Control+Enter");
    }
    expect((await result).answers).toMatchObject([
      { selected_options: ["postgres"] },
      { selected_options: ["win32"] },
      { custom_input: "无" },
    ]);
  });

  test("takes the browser's Back as one step back, and a space after Escape as nothing", async () => {
    const { page, press, result } = await probeInPage(setup);
    for (const key of ["1", "Escape", "Space", "Control+Enter", "2", "Control+Enter"]) await page.keyboard.press(key);
    await page.getByText("Question 3 of 3").waitFor();
    for (const step of [2, 1]) {
      await page.goBack();
      await page.getByText(`Question ${step} of 3`).waitFor();
    }
    for (const name of ["Next", "Next", "Review", "Submit"]) await press(name);
    expect((await result).answers).toMatchObject([
      { selected_options: ["postgres"] },
      { selected_options: ["win32"] },
      {},
    ]);
  });

  test("shows the draft of a queued questionnaire after the server has gone", async () => {
    const { page, inbox } = await probeInPage(setup);
    await page.getByLabel("SQLite").check();
    interact(inbox, { message: "Meanwhile?" }).catch(() => undefined);
    await page.getByRole("button", { name: "Meanwhile?" }).click();
    await page.reload();
    await page.waitForFunction(() => {
      const loaded = performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1));
      return ["view.js", "view.css", "kit.js"].every((file) => loaded.includes(file));
    });
    await inbox.close();
    await page.getByRole("button", { name: "Show it" }).click();
    expect(await page.locator(".review .given").textContent()).toBe("SQLite");
  });

  test("offers to copy a draft whose view could not be loaded", async () => {
    const { page, inbox } = await probeInPage(setup);
    await page.getByLabel("SQLite").check();
    await page.route("**/view.js", (route) => route.abort());
    await page.reload();
    await page.getByText("could not be loaded").waitFor();
    await inbox.close();
    await page.getByRole("button", { name: "Copy my answer" }).waitFor();
    await expect.poll(() => page.title(), PATIENTLY).toContain("Not delivered");
  });

  test("has targets of 44 px on a phone", async () => {
    const { page, press } = await probeInPage(setup, { viewport: { width: 360, height: 700 }, hasTouch: true });
    for (const name of ["Next", "Next", "Review", "Submit"]) {
      await page.keyboard.press("1");
      const sizes = await page
        .locator("button, .choice")
        .evaluateAll((all) =>
          all.flatMap((each) => [(each as HTMLElement).offsetWidth, (each as HTMLElement).offsetHeight]),
        );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
      await press(name);
    }
  });

  test("shows markup as text, and lets the human's own words replace a choice", async () => {
    const markup = '<img src="/x" onerror="document.title=1">';
    const options = [{ label: markup, value: "a", description: markup }];
    const questions = [{ id: "__proto__", question: markup, context: markup, options, allow_custom: true }];
    const { page, press, result } = await probeInPage({ title: markup, description: markup, questions });
    expect(await page.getByText(markup, { exact: true }).count()).toBe(6);
    await page.getByRole("radio").check();
    await page.locator("textarea").fill(markup);
    for (const name of ["Clear the choice", "Review", "Submit"]) await press(name);
    expect((await result).answers).toMatchObject([{ selected_options: [], custom_input: markup }]);
    expect(await page.locator("img").count()).toBe(0);
  });
});
