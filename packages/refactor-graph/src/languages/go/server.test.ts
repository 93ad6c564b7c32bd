import { languageTiers } from "@neurospec/refactor-graph";
import { scratchFolder } from "@neurospec/testing/project";
import { beforeEach, expect, test } from "vitest";
import { needs, project, SYNTAX_ONLY } from "../../../test/project.js";

const MODULE = "module shop\n\ngo 1.21\n";
const REQUIRES = `${MODULE}\nrequire example.com/money v1.0.0\n`;
const FILES = {
  "go.mod": MODULE,
  "cart/cart.go": "package cart\n\ntype Cart struct{}\n\nfunc (Cart) Total() int { return 1 }\n",
  "pay/pay.go": "package pay\n\ntype Priced interface{ Total() int }\n\nfunc Pay(p Priced) int { return p.Total() }\n",
  "main.go": 'package main\n\nimport (\n\t"shop/cart"\n\t"shop/pay"\n)\n\nfunc main() { pay.Pay(cart.Cart{}) }\n',
};
const REQUEST = { symbol: "Cart.Total", newName: "Sum", dryRun: true };

beforeEach((context) => needs("gopls", context));

test.each([
  ["a go.mod that is newer than the toolchain", { "go.mod": "module shop\n\ngo 1.999\n" }, "requires go >= 1.999"],
  ["a stale vendor folder", { "go.mod": REQUIRES, "vendor/modules.txt": "" }, "inconsistent vendoring"],
  ["a go.work that names a missing folder", { "go.work": "go 1.21\n\nuse (\n\t.\n\t./gone\n)\n" }, "gone"],
])("with %s, the cause is named and syntax decides", async (_case, broken, cause) => {
  const files = { ...FILES, ...broken };
  const refactorer = project(files);
  const { basis, status, occurrences, checks } = await refactorer.rename(REQUEST);
  expect(basis).toEqual([{ language: "Go", advice: expect.stringContaining(cause) }]);
  expect(await project(files, SYNTAX_ONLY).rename(REQUEST)).toMatchObject({ status, occurrences, checks });
  expect(occurrences.otherSymbols).toBe(0);

  const folders = { cache: scratchFolder(), data: scratchFolder() };
  const tiers = await languageTiers({ root: refactorer.root, folders, env: process.env });
  expect(tiers).toMatchObject([{ language: "Go", tier: "resolved", obstacle: expect.stringContaining(cause) }]);
});

test.each([
  ["without go.sum", {}],
  [
    "with go.sum",
    { "go.sum": ["", "/go.mod"].map((part) => `example.com/money v1.0.0${part} h1:${"A".repeat(43)}=\n`).join("") },
  ],
])("a module whose dependencies are not downloaded still gets gopls: %s", async (_case, sums) => {
  const user = 'package cart\n\nimport "example.com/money"\n\nvar Due = money.Of(Cart{}.Total())\n';
  const rename = await project({ ...FILES, ...sums, "go.mod": REQUIRES, "cart/due.go": user }).rename(REQUEST);
  expect(rename).toMatchObject({ basis: [{ server: "gopls" }], status: "preview", occurrences: { uses: 4 } });
});

test("an error's type may rename its other methods", async () => {
  const code =
    'package a\n\ntype Bad struct{}\n\nfunc (*Bad) Error() string { return "" }\nfunc (*Bad) Value() string { return "" }\n';
  const refactorer = project({ "go.mod": MODULE, "a.go": code });
  expect((await refactorer.rename({ symbol: "Value", newName: "Given" })).status).toBe("applied");
});
