// Few tests with several steps each, because every one starts a server in four ways.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { connectBy, WAYS } from "@neurospec/testing/eras";
import { CONFIG, config, eventually, fake } from "@neurospec/testing/mcp-servers";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { describe, expect, test, vi } from "vitest";

describe.each(WAYS)("a $era client on $transport", (way) => {
  test("gives the project root and shows the form, within one call", async () => {
    const open = scratchFolder();
    const forms: string[] = [];
    const { client, call } = await connectBy(way, {
      capabilities: { roots: {}, elicitation: {} },
      prepare(client) {
        client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(open).href }] }));
        client.setRequestHandler("elicitation/create", ({ params }) => {
          forms.push(params.message);
          return { action: "accept", content: { user_input: "Friday" } };
        });
      },
    });
    expect(client.getProtocolEra()).toBe(way.era);
    expect(await call("mcp_tools", { action: "list" })).toContain(`0 MCP servers for ${open}`);
    const answer = JSON.parse(await call("interact", { message: "When?" }));
    expect(answer).toMatchObject({ status: "completed", user_input: "Friday", metadata: { source: "elicitation" } });
    expect(forms).toEqual(["When?"]);
  });

  test("is held, hears progress and new tools, cancels, and outlives a request over the limit", async () => {
    const other = fake("other", { tools: ["reply", "hang", "grow"] }, { tier: "eager" });
    const env = { HOME: scratchFolder({ [CONFIG]: config(other.entry) }) };
    const { client, call } = await connectBy(way, { env, args: ["--hold", "1"] });
    expect(JSON.parse(await call("interact", { message: "When?" })).status).toBe("pending");

    const onprogress = vi.fn();
    await call("mcp__other__reply", { steps: 2, result: { content: [] } }, { onprogress });
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 2, message: "step 1" });

    const cancellation = new AbortController();
    const hanging = call("mcp__other__hang", {}, { signal: cancellation.signal }).catch(() => "cancelled");
    await eventually(() => expect(other.events()).toContain("call hang"));
    cancellation.abort();
    expect(await hanging).toBe("cancelled");
    await eventually(() => expect(other.events()).toContain("cancelled"));

    const refusal = await call("search", { query: "x".repeat(11 * 1024 * 1024) }).catch(String);
    expect(refusal).toContain("[limit_exceeded]: The request is over the limit of 10 MB.");

    const changed = vi.fn();
    client.setNotificationHandler("notifications/tools/list_changed", changed);
    if (way.era === "modern") await client.listen({ toolsListChanged: true });
    await call("mcp__other__grow");
    await eventually(() => expect(changed).toHaveBeenCalled());
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("mcp__other__grown");
  });
});

test.each(WAYS.filter(({ transport }) => transport === "stdio"))(
  "a $era Codex gets our tools while an eager server is still starting",
  async (way) => {
    const slow = fake("slow", { silent: true }, { tier: "eager" });
    const env = { HOME: scratchFolder({ [CONFIG]: config(slow.entry) }) };
    const { client } = await connectBy(way, { env, clientName: "codex-mcp-client" });
    // Any other client would wait for the eager deadline of 8 seconds.
    const { tools } = await client.listTools(undefined, { timeout: 7500 });
    expect(tools.map(({ name }) => name)).toContain("search");
  },
);

test("a Codex that has been set up to wait gets a slow eager server's tools in its first list", async () => {
  const folder = scratchFolder();
  const slow = fake("slow", { waitFor: join(folder, "go") }, { tier: "eager" });
  const env = { HOME: scratchFolder({ [CONFIG]: config(slow.entry) }) };
  const { client } = await connectBy(WAYS[0], { env, args: ["--await-eager"], clientName: "codex-mcp-client" });
  const listed = client.listTools();
  await eventually(() => expect(slow.pids()).not.toEqual([]));
  // Longer than a hasty list waits.
  await sleep(500);
  writeFiles(folder, { go: "" });
  expect((await listed).tools.map(({ name }) => name)).toContain("mcp__slow__echo");
});
