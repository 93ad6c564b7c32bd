import { join } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { answerLogged, listQuestions, loggedPageUrl } from "@neurospec/testing/page-api";
import { runNode, startNode, workspaceRoot } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const bin = join(workspaceRoot, "packages/interact-ui/bin/neurospec-ask.js");

test("prints the answer with its images, and ends", async () => {
  const images = [{ media_type: "image/gif", data: btoa("GIF89a") }];
  const { stderr, finished } = startNode([bin, "Deploy", "now?", "--predefined-options", "Yes"]);
  await answerLogged(stderr, { text: "", selected: ["Yes"], images });
  const { status, stdout } = await finished;
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { status: "completed", selected_options: ["Yes"], images }]);
});

test("reads the message from a file as people save it, or from stdin", async () => {
  const cwd = scratchFolder({ "plan.md": Buffer.from("\uFEFF计划", "utf16le") });
  for (const file of ["plan.md", "-"]) {
    const { stderr } = startNode([bin, "--file", file, "--no-is-markdown"], { cwd, input: "计划" });
    expect(await listQuestions(await loggedPageUrl(stderr))).toMatchObject([
      { content: { text: "计划", markdown: false }, project: cwd },
    ]);
  }
});

test("fails without an answer, and calls a missing message wrong usage", async () => {
  const unanswered = await runNode([bin, "Deploy?", "--timeout-seconds", "0.01", "--json"]);
  expect([unanswered.status, JSON.parse(unanswered.stdout).status]).toEqual([1, "timeout"]);
  expect(await runNode([bin])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("message") });
  expect(await runNode([bin, "--file", "none.md"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("none.md"),
  });
});

describeInBrowser("the page of a command", () => {
  test("says that the answer arrived, though the command ends at once", async () => {
    const { stderr, finished } = startNode([bin, "Why?"]);
    const page = await openTab(await loggedPageUrl(stderr));
    await page.locator("textarea").fill("Because");
    await page.keyboard.press("Control+Enter");
    expect((await finished).status).toBe(0);
    await page.getByText("You can close this tab").waitFor();
    expect(await page.locator(".notice").textContent()).toContain("The agent has your answer");
  });

  test("keeps the draft and says what happened when the process is killed", async () => {
    const { child, stderr } = startNode([bin, "Why?"]);
    const page = await openTab(await loggedPageUrl(stderr), { permissions: ["clipboard-read", "clipboard-write"] });
    await page.locator("textarea").fill("Because");
    child.kill("SIGKILL");
    await page.getByText("connection to NeuroSpec is lost").waitFor();
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByText("Not sent: NeuroSpec cannot be reached").waitFor();
    expect(await page.locator("textarea").inputValue()).toBe("Because");
    await page.getByRole("button", { name: "Copy my answer" }).click();
    await page.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Because");
  });
});
