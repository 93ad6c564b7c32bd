import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { CONFIG, config, eventually } from "@neurospec/testing/mcp-servers";
import { runNode, startNode } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test, vi } from "vitest";
import { setUp, textOf } from "../../test/manager.js";
import { oauthServer } from "../../test/oauth-server.js";
import { cliScript } from "../../test/scripts.js";

const visit = (address: string) => fetch(address).then((response) => response.text());

async function withServer(options = {}) {
  const server = await oauthServer(options);
  const made = setUp({ global: [{ name: "wiki", url: server.url }] });
  const folder = join(made.folders.data, "mcp_sign_ins");
  return { ...server, ...made, file: () => join(folder, readdirSync(folder)[0]) };
}

test("a running manager connects once others have signed in, which takes one tab, and stops at the logout", async () => {
  const { manager, another, status, file } = await withServer();
  await manager.start();
  await manager.connect();
  expect(status("wiki")).toMatchObject({ state: "needs sign-in", error: expect.stringContaining("mcp login wiki") });

  const open = vi.fn(visit);
  await Promise.all([another().login("wiki", { open }), another().login("wiki", { open })]);
  expect(open).toHaveBeenCalledOnce();
  await eventually(() => expect(status("wiki")?.state).toBe("ready"));
  if (process.platform !== "win32") expect(statSync(file()).mode & 0o777).toBe(0o600);
  expect(textOf(await manager.call("mcp__wiki__fail"))).toContain("Broke on Bearer ***");

  expect(await another().logout("wiki")).toBe(true);
  expect(textOf(await manager.call("mcp__wiki__echo"))).toContain("[needs_sign_in]");
});

test("an expired token is refreshed once for all, and a revoked one needs a sign-in", async () => {
  const { manager, another, accessTokens, refreshTokens, grants } = await withServer();
  await manager.login("wiki", { open: visit });
  const managers = [manager, another(), another()];
  accessTokens.clear();
  const results = await Promise.all(managers.map((each) => each.call("mcp__wiki__echo")));
  expect(results.map(textOf)).toEqual(["done", "done", "done"]);
  expect(grants).toEqual(["authorization_code", "refresh_token"]);

  accessTokens.clear();
  refreshTokens.clear();
  expect(textOf(await manager.call("mcp__wiki__echo"))).toContain("[needs_sign_in]");
});

test("a wrong state is refused, and the human's refusal is reported", async () => {
  const { manager, grants } = await withServer();
  const statuses: number[] = [];
  async function open(address: string) {
    const query = new URL(address).searchParams;
    for (const answer of ["code=1&state=wrong", `error=access_denied&state=${query.get("state")}`]) {
      statuses.push((await fetch(`${query.get("redirect_uri")}?${answer}`)).status);
    }
  }
  await expect(manager.login("wiki", { open })).rejects.toThrow("answered: access_denied");
  await eventually(() => expect([statuses, grants]).toEqual([[400, 200], []]));
});

test("a server of 2025-03-26 may name an issuer of its own origin, and no other", async () => {
  const own = await withServer({ issuer: "/oauth" });
  await own.manager.login("wiki", { open: visit });
  own.accessTokens.clear();
  expect(textOf(await own.manager.call("mcp__wiki__echo"))).toBe("done");
  expect(own.grants).toEqual(["authorization_code", "refresh_token"]);

  const foreign = await withServer({ issuer: "https://other.invalid/oauth" });
  await expect(foreign.manager.login("wiki", { open: visit })).rejects.toThrow("Issuer mismatch");
});

test("tokens serve only their address, and a newer version's file is left alone", async () => {
  const { manager, another, status, url, file } = await withServer();
  await manager.login("wiki", { open: visit });
  await manager.install({ name: "near", url: `${url}?other` }, { scope: "global", approve: () => true });
  expect([status("wiki")?.state, status("near")?.state]).toEqual(["ready", "needs sign-in"]);

  await manager.logout("near");
  writeFileSync(file(), '{"version":2}');
  await expect(another().logout("wiki")).rejects.toMatchObject({ code: "newer_format" });
  expect(readFileSync(file(), "utf8")).toBe('{"version":2}');
});

test("the login and logout commands", async () => {
  const { url } = await oauthServer();
  const options = { cwd: scratchFolder(), env: { HOME: scratchFolder({ [CONFIG]: config({ name: "wiki", url }) }) } };
  const login = startNode([cliScript, "login", "wiki"], options);
  await eventually(() => expect(login.stderr()).toMatch(/Sign in at \S+\n/));
  await visit(login.stderr().trim().split(" ").at(-1) ?? "");
  expect(await login.finished).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Signed in.*4 tools/) });
  expect((await runNode([cliScript, "logout", "wiki"], options)).stdout).toBe("Signed out of wiki.\n");
});

describeInBrowser("the tab of a sign-in", () => {
  test.each([
    { button: "Allow", says: "You are signed in", status: 0 },
    { button: "Deny", says: "You are not signed in", status: 1 },
    { button: "Break", says: "You are not signed in", status: 1 },
  ])("says how it ended after $button", async ({ button, says, status }) => {
    const { url } = await oauthServer({ asks: true });
    const HOME = scratchFolder({ [CONFIG]: config({ name: "wiki", url }) });
    const opened = join(HOME, "opened address");
    const BROWSER = `"${process.execPath}" -e "fs.writeFileSync(...process.argv.slice(1))" "${opened}" %s`;
    const login = startNode([cliScript, "login", "wiki"], { cwd: scratchFolder(), env: { HOME, BROWSER } });
    await eventually(() => expect(readFileSync(opened, "utf8")).toContain("/authorize"));
    const page = await openTab(readFileSync(opened, "utf8"));
    await page.getByRole("link", { name: button }).click();
    await page.getByText(says).waitFor();
    expect((await login.finished).status).toBe(status);
  });
});
