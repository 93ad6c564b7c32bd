import { ManagerPool } from "@neurospec/mcp-manager/operations";
import { eventually, fake } from "@neurospec/testing/mcp-servers";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";
import { setUp } from "../../test/manager.js";

test("clients of one project share its servers, which stop when the last one leaves", async () => {
  const server = fake("a", {}, { tier: "eager" });
  const { home, root, folders } = setUp({ global: [server.entry] });
  const pool = new ManagerPool({ home, folders, env: process.env });
  onTestFinished(() => pool.close());
  const lease = (project: string) => pool.lease(project, () => {});
  const [first, second, elsewhere] = [lease(root), lease(root), lease(scratchFolder())];
  await Promise.all([first.ready, second.ready, elsewhere.ready]);
  expect(server.alive()).toHaveLength(2);

  first.release();
  expect(await second.manager()?.call("mcp__a__echo")).not.toHaveProperty("isError");
  second.release();
  await eventually(() => expect(server.alive()).toHaveLength(1));
  await pool.close();
  expect([server.pids().length, server.alive()]).toEqual([2, []]);
});
