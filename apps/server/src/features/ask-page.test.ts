import { basename } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { startServer } from "@neurospec/testing/client";
import { loggedPageUrl } from "@neurospec/testing/page-api";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

describeInBrowser("from an MCP call through the page to its result", () => {
  test("interact returns the options, the text and an image block", async () => {
    const cwd = scratchFolder();
    const server = await startServer({ cwd, clientName: "some-editor" });
    const call = server.call("interact", { message: "## Migrate?", predefined_options: ["Migrate now", "Later"] });
    const page = await openTab(await loggedPageUrl(server.stderr));

    await page.getByLabel("Migrate now").check();
    expect(await page.locator(".origin").innerText()).toMatch(
      new RegExp(`${basename(cwd)}\\s+some-editor\\s+\\d+:\\d\\d left`),
    );
    await page.getByLabel("Your answer").fill("Keep the old route for a week");
    const picture = await page.screenshot();
    await page.locator("input[type=file]").setInputFiles({ name: "page.png", mimeType: "image/png", buffer: picture });
    await page.getByAltText("Image 1").waitFor();
    await page.getByRole("button", { name: "Send" }).click();

    const { text, content, isError } = await call;
    expect(JSON.parse(text)).toMatchObject({
      status: "completed",
      user_input: "Keep the old route for a week",
      selected_options: ["Migrate now"],
      metadata: { request_id: expect.stringMatching(/^[\da-f-]{36}$/), source: "popup" },
    });
    expect(JSON.parse(text).images).toEqual([{ media_type: "image/png" }]);
    expect(content.slice(1)).toEqual([{ type: "image", mimeType: "image/png", data: picture.toString("base64") }]);
    expect(isError).toBeUndefined();
    await page.getByText("The agent has your answer").waitFor();
  });

  test("deep_probe returns values, in the tab that interact used, also after the hold", async () => {
    const server = await startServer({ args: ["--hold", "0.1"] });
    await server.call("interact", { message: "Ready?" });
    const page = await openTab(await loggedPageUrl(server.stderr));
    await page.getByRole("button", { name: "Dismiss" }).click();

    const questions = [
      { id: "db", question: "Which database?", options: [{ label: "PostgreSQL", value: "postgres" }] },
    ];
    const { status, request_id } = JSON.parse((await server.call("deep_probe", { title: "Setup", questions })).text);
    expect(status).toBe("pending");
    await page.getByLabel("PostgreSQL").check();
    await page.getByRole("button", { name: "Review" }).click();
    await page.getByRole("button", { name: "Submit" }).click();
    await page.getByText("when it next checks").waitFor();

    expect(JSON.parse((await server.call("deep_probe", { request_id })).text)).toEqual({
      status: "completed",
      request_id,
      answers: [
        {
          question_id: "db",
          question: "Which database?",
          selected_options: ["postgres"],
          custom_input: null,
          is_custom: false,
        },
      ],
    });
    await page.getByText("The agent has your answer").waitFor();
  });
});
