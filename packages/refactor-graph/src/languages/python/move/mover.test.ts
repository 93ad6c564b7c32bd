import { expect, test } from "vitest";
import { checkMove, refusalOf } from "../../../../test/move.js";
import { needs } from "../../../../test/project.js";

test("every form of import, and the dotted uses", async () => {
  await checkMove("src/shop/cart.py", "src/shop/sales/cart.py", {
    "pyproject.toml": '[project.scripts]\nshop = "shop.«|sales.»cart:main"\n',
    "src/shop/__init__.py": "from .«|sales.»cart import total\n",
    "«|src/shop/sales/__init__.py»": "",
    "src/shop/«|sales/»cart.py": "from «.|..» import tax\nfrom «.|..»tax import rate\nimport json\ndef total(): ...\n",
    "src/shop/tax.py":
      "rate = 1\ndef late():\n    from . import «cart, |»rules  # late«|\n    from .sales import cart»\n",
    "src/shop/rules.py": "name = main.__package__",
    "tests/test_a.py": `import shop.«|sales.»cart\nimport shop.«|sales.»cart as c\nfrom shop.«|sales.»cart import (\n    total,\n)
def test(x: "shop.«|sales.»cart.Cart"):\n    shop.«|sales.»cart.total(f"{shop.«|sales.»cart.total}")
    patch("shop.«|sales.»cart.total")\ndef other(shop):\n    return shop.cart, "cart"\n`,
  });
});

test("a renamed module is renamed in its uses, unless others rely on the name", async () => {
  await checkMove("shop/cart.py", "shop/basket.py", {
    "shop/__init__.py": "",
    "shop/«cart|basket».py": "def total(): ...",
    "shop/«cart|basket».pyi": "",
    "a.py": "from shop import «cart|basket»\n«cart|basket».total()",
    "b.py": "from shop import «|basket as »cart\nbasket = cart.total()",
    "c.py": "from shop import «|basket as »cart\ncart.total()",
    "test_c.py": 'patch("c.cart.total")',
  });
});

test("a module enters a package, and leaves one", async () => {
  await checkMove("util.py", "lib/util.py", { "«|lib/»util.py": "", "a.py": "«|from lib »import util\nutil.run()" });
  await checkMove("shop/util.py", "util.py", {
    "shop/__init__.py": "",
    "«shop/|»util.py": "from «.|shop.»tax import rate",
    "shop/tax.py": "«from . |»import util",
    "a.py": "import «shop.|»util«|\nimport shop»\n«shop.|»util.run(shop.name)",
  });
});

test("a package moves with the names in strings", async () => {
  await checkMove("blog", "apps/news", {
    "«|apps/__init__.py»": "",
    "«blog|apps/news»/__init__.py": "",
    "«blog|apps/news»/views.py":
      "from . import urls\nfrom .«.blog.|»urls import a\nfrom «blog|apps.news» import urls as u",
    "«blog|apps/news»/urls.py": "",
    "settings.py":
      'INSTALLED_APPS = ["«blog|apps.news»"]\nURLS = "«blog|apps.news».urls"\nTITLE = "blog"\nMODEL = "blog.Post"',
  });
});

test("a name that the package gives to a function is no module", async () => {
  await checkMove("shop/pay.py", "shop/payment.py", {
    "shop/__init__.py": "from .«pay|payment» import pay",
    "shop/«pay|payment».py": "def pay(): ...",
    "a.py": "from shop import pay",
  });
});

test("a file beside a standard module's name is not that module", async () => {
  await checkMove("app/logging.py", "app/logs.py", {
    "app/«logging|logs».py": "import logging",
    "app/main.py": "import logging\nfrom app.«logging|logs» import setup",
  });
});

test.each<[string, Record<string, string>, RegExp]>([
  ["json.py", { "b.py": "import json" }, /^capture/],
  ["my-lib/a.py", { "b.py": "import a" }, /^unsupported: .*no name/],
  ["shop/a.py", { "a.py": "open(__file__)" }, /^unverified.*where its file is/s],
  ["shop/a.py", { "shop/__init__.py": "a = 1" }, /^unsupported: shop already has/],
])("a.py cannot go to %s", async (to, files, expected) => {
  expect(await refusalOf("a.py", to, { "a.py": "", ...files })).toMatch(expected);
});

test("a package whose __init__.py would import in a circle is refused", async () => {
  const files = {
    "shop/__init__.py": "from .app import App",
    "shop/app.py": "from .base import Base\nclass App(Base): ...",
    "shop/base.py": "class Base: ...",
    "shop/admin/__init__.py": "from ..app import App",
  };
  expect(await refusalOf("shop/base.py", "shop/admin/base.py", files)).toContain(
    "circular import: shop/admin/__init__.py would import App",
  );
});

test("pyright checks the result, though it reads modules from the disk alone", async (context) => {
  needs("pyright", context);
  const files = { "«|lib/»cart.py": "due: int = 1", "a.py": "from «|lib.»cart import due\nold: str = due" };
  const { checks } = await checkMove("cart.py", "lib/cart.py", files, {});
  expect(checks.at(-1)).toEqual({ name: "compiler", status: "passed" });
});
