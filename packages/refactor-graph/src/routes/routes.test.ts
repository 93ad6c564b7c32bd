import { describe, expect, test } from "vitest";
import { project, SYNTAX_ONLY } from "../../test/project.js";
import { webApplications } from "../../test/web-applications.js";

const linesOf = (places: { path: string; line: number }[]) => places.map(({ path, line }) => `${path}:${line}`).sort();

function markedLines(files: Record<string, string>, mark: string): string[] {
  return Object.entries(files)
    .flatMap(([path, text]) =>
      text.split("\n").flatMap((line, index) => (`${line} `.includes(`${mark} `) ? `${path}:${index + 1}` : [])),
    )
    .sort();
}

describe.each(webApplications)("$name", ({ files, routes, renames }) => {
  test("has these routes, each with its handler and its requests", async () => {
    const refactorer = project(files, SYNTAX_ONLY);
    const listed = (await refactorer.routes()).routes.map(({ method, url }) => `${method} ${url}`);
    expect.soft(listed.sort()).toEqual(routes.map(({ route }) => route).sort());
    for (const { route, handler } of routes) {
      const { symbols, dependants, unverified } = await refactorer.impact({ symbol: route, depth: 1 });
      expect
        .soft(
          {
            handlers: symbols.map(({ name }) => name),
            confirmed: linesOf(dependants),
            unverified: linesOf(unverified),
          },
          route,
        )
        .toEqual({
          handlers: [handler === "-" ? route : handler],
          confirmed: markedLines(files, `=> ${route}`),
          unverified: markedLines(files, `?> ${route}`),
        });
    }
  });

  test.each(renames)("a rename of $symbol is $status", async ({ status, ...query }) => {
    const refactorer = project(files, SYNTAX_ONLY);
    const { routes: before } = await refactorer.routes();
    const result = await refactorer.rename({ ...query, newName: `${query.symbol}2` });
    expect(result.status, JSON.stringify([result.refusal, result.unverified])).toBe(status);
    expect(result.refusal?.code).toBe(status === "refused" ? "unverified" : undefined);
    expect((await refactorer.routes()).routes).toEqual(before);
  });
});
