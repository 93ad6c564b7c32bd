import { describeInBrowser } from "@neurospec/testing/browser";
import { PATIENTLY } from "@neurospec/testing/page-api";
import { expect, test } from "vitest";
import { askInPage } from "../../test/inbox.js";

const MARKUP = '<img src="/x" onerror="document.title=1"><script>document.title=1</script>';

describeInBrowser("a message", () => {
  test("shows tables, highlighted code and coloured diffs, and copies code", async () => {
    const code = 'const tag = "<b>";';
    const message = `| A | B |\n|---|---|\n| 1 &lt; 2 | \`&amp;\` |\n\n\`\`\`ts\n${code}\n\`\`\`\n\n\`\`\`diff\n-old\n+new\n\`\`\`\n\n**注意：**内容`;
    const { page } = await askInPage({ message }, { permissions: ["clipboard-read", "clipboard-write"] });
    expect(await page.locator("td").allTextContents()).toEqual(["1 < 2", "&amp;"]);
    expect(await page.locator(".hljs-keyword").textContent()).toBe("const");
    expect(await page.locator(".line.removed, .line.added").allTextContents()).toEqual(["-old\n", "+new\n"]);
    expect(await page.locator("strong").textContent()).toBe("注意：");
    await page.getByRole("button", { name: "Copy" }).first().click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText()), PATIENTLY).toBe(code);
  });

  test.each([
    { locale: "en-US", source: "Source" },
    { locale: "zh-CN", source: "原文" },
  ])("drops no cell and no mark of a path, and shows its source, in $locale", async ({ locale, source }) => {
    const table = "| Column | Type | Risk |\n|-|-|-|\n| a | `string | null` | drops data |\n| b | x | y | 删除数据 |";
    const literal = [
      "src/__init__.py and __main__",
      "*.log and *.tmp, *.js,*.ts, src/**/*.ts and **/dist/**",
      String.raw`C:\me\.ssh, C:\_old\[x], \\host\share and ^a\.b$`,
      "2*3*4, x**2 + y**2 and handlers[name](request)",
      "[1]: https://example.invalid/unused",
      "[warning]: destructive",
    ];
    const message = [table, ...literal, String.raw`*a* _b_ **c** **.env** \*d\*`].join("\n\n");
    const { page } = await askInPage({ message }, { locale });
    const cells = ["a", "string | null", "drops data", "", "b", "x", "y", "删除数据"];
    expect(await page.locator("td").allTextContents()).toEqual(cells);
    expect(await page.locator(".markdown > p").allTextContents()).toEqual([...literal, "a b c .env *d*"]);
    expect(await page.title()).toBe("(1) Column · Type · Risk · NeuroSpec");
    await page.getByRole("button", { name: source }).click();
    expect(await page.locator(".details").textContent()).toBe(message);
  });

  test("keeps the numbers of a list, the signs of a diff and the path of a link", async () => {
    const message =
      "Plan\n---\nSee [the cart](src/cart.ts:12)\n\n1. a\n3. b\n\nThen\n\n1. c\n1. d\n\nAnd\n\n- old\n+ new";
    const { page } = await askInPage({ message });
    expect(await page.locator(".markdown > *").allTextContents()).toContain("See the cart (src/cart.ts:12)");
    const numbers = await page.locator("ol li").evaluateAll((all) => all.map((item) => item.getAttribute("value")));
    expect(numbers).toEqual(["1", "3", null, null]);
    const signs = await page
      .locator(".markdown ul")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).listStyleType));
    expect(signs).toEqual(['"- "', '"+ "']);
    expect(await page.locator(".markdown h2").textContent()).toBe("Plan");
  });

  test("scrolls a table of prose on a phone, rather than squeezing it", async () => {
    const message =
      "| Route | Calls a day | Owner | Notes |\n|-|-|-|-|\n| /users | 41,200 | accounts | needs a redirect for old apps |";
    const { page } = await askInPage({ message }, { viewport: { width: 340, height: 800 } });
    expect((await page.getByRole("cell", { name: "redirect" }).boundingBox())?.width).toBeGreaterThan(200);
  });

  test("keeps the characters of ranges and generic types", async () => {
    const message = "需要3~5天或7~9天, Promise<User> & more";
    const { page } = await askInPage({ message });
    expect(await page.locator(".markdown").textContent()).toBe(message);
  });

  test.each([
    ["is_markdown is false", { message: "# not **bold**\n  indented", is_markdown: false }],
    ["it is nested beyond reason", { message: `${"> ".repeat(20_000)}deep` }],
  ])("is plain text when %s", async (_name, request) => {
    const { page } = await askInPage(request);
    expect(await page.locator(".plain-text").textContent()).toBe(request.message);
  });

  test("runs and loads nothing, from its text, its options or its title", async () => {
    const { page, ask, url } = await askInPage({ message: "First" });
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    const remote = (await url()).replace("/?", "/picture.png?");
    const links = [
      "[a](javascript:alert(1))",
      "[b](JAVA&#115;CRIPT:alert(1))",
      "<javascript:alert(1)>",
      "[c](/api/events)",
    ];
    const message = [`Hi ${MARKUP}`, MARKUP, ...links, `![chart](${remote})`, "```html", MARKUP, "```"].join("\n\n");
    void ask({ message, predefined_options: [MARKUP] });
    await page.getByRole("button", { name: "Hi <img" }).click();
    await page.locator(".hljs-tag").first().waitFor();

    expect(await page.locator("body img, body script").count()).toBe(0);
    expect(await page.locator("a").evaluateAll((all) => all.map((link) => link.href))).toEqual([remote]);
    expect(await page.locator(".choice .label").textContent()).toBe(MARKUP);
    expect(await page.title()).toContain("Hi <img");
    expect(requests.filter((each) => !each.includes("/assets/"))).toEqual([]);
  });
});
