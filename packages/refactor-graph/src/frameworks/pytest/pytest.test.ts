import { beforeEach, expect, test } from "vitest";
import { checkRefusal, checkRename, needs, project } from "../../../test/project.js";

beforeEach((context) => needs("pyright", context));

const SHOP = "class Cart:\n    def «total»(self): ...\n\nclass Bill:\n    def total(self): ...\n";
const HEAD = "import pytest\nfrom shop import Bill, Cart\n";
const CONFTEST = `${HEAD}@pytest.fixture\ndef cart():\n    return Cart()\n`;

function withTests(text, more = {}) {
  return { "shop.py": SHOP, "tests/conftest.py": CONFTEST, "tests/unit/test_a.py": `${HEAD}${text}`, ...more };
}

test.each([
  ["of a conftest.py above", "def test_a(tmp_path, cart, size: int, *rest, flag=1):\n    cart.«total»()"],
  ["asked for by a method", "class TestA:\n    def test_a(self, cart):\n        cart.«total»()\n"],
  [
    "that yields, further down",
    "def test_a(bill):\n    bill.total()\n@pytest.fixture(scope='module')\ndef bill():\n    yield Bill()\n",
  ],
  [
    "under another name, made from a second one",
    "@pytest.fixture(name='full')\ndef make(cart):\n    return cart\ndef test_a(full):\n    full.«total»()\n",
  ],
  ["that overrides another", "@pytest.fixture\ndef cart():\n    return Bill()\ndef test_a(cart):\n    cart.total()\n"],
  ["beside a mark", "@pytest.mark.parametrize(('n', 'm'), [])\ndef test_a(n, m, cart):\n    cart.«total»()\n"],
])("a parameter has the type of a fixture %s", (_case, text) => checkRename("sum", withTests(text)));

test("a fixture of the same name in another test file changes nothing for a class that stays in its own", () =>
  checkRename(
    "sum",
    withTests("class TestA:\n    def test_a(self, cart):\n        cart.«total»()\n", {
      "tests/test_b.py": CONFTEST.replace("Cart()", "Bill()"),
    }),
  ));

test("the nearest conftest.py wins", () =>
  checkRename(
    "sum",
    withTests("def test_a(cart):\n    cart.total()\n", {
      "tests/unit/conftest.py": CONFTEST.replace("Cart()", "Bill()"),
    }),
  ));

test.each([
  ["a parametrised test", "@pytest.mark.parametrize('cart', load())\ndef test_a(cart):\n    cart.total()\n"],
  ["a mark for the file", "pytestmark = pytest.mark.parametrize('n,cart', [])\ndef test_a(cart):\n    cart.total()\n"],
  ["a patch", "from unittest import mock\n@mock.patch('shop.Bill')\ndef test_a(cart):\n    cart.total()\n"],
  ["an imported fixture", "from plugin import cart\ndef test_a(cart):\n    cart.total()\n"],
  [
    "a fixture of a class",
    "class TestA:\n    @pytest.fixture\n    def cart(self): ...\n    def test_a(self, cart):\n        cart.total()\n",
  ],
  ["a mark under a name", "both = pytest.mark.parametrize('cart', [])\n@both\ndef test_a(cart):\n    cart.total()\n"],
  ["computed names", "@pytest.mark.parametrize(NAMES, [])\ndef test_a(cart):\n    cart.total()\n"],
  ["a star import", "from plugin import *\ndef test_a(cart):\n    cart.total()\n"],
  ["generated tests", "def pytest_generate_tests(metafunc): ...\ndef test_a(cart):\n    cart.total()\n"],
  ["a base class", "from base import Base\nclass TestA(Base):\n    def test_a(self, cart):\n        cart.total()\n"],
  ["a helper", "def check(cart):\n    cart.total()\n"],
])("the type stays unknown with %s", (_case, text) => checkRefusal("unverified", "sum", withTests(text)));

test.each([
  ["a fixture", "@pytest.fixture\ndef due(cart):\n    return cart.total()\n"],
  ["an inherited method", "class TestA:\n    def test_a(self, cart):\n        cart.total()\nclass TestB(TestA): ...\n"],
])("the type stays unknown in %s, when a test elsewhere brings a value of its own", async (_case, text) => {
  for (const other of [
    CONFTEST.replace("Cart()", "Bill()"),
    "@pytest.mark.parametrize('cart', [])\ndef test_b(): ...",
  ]) {
    await checkRefusal("unverified", "sum", withTests(text, { "tests/test_b.py": other }));
  }
});

test("impact reaches a test through its fixture, and lists nothing that is not in the files", async () => {
  const files = withTests("def test_a(cart):\n    cart.total()\n", { "shop.py": SHOP.replace(/[«»]/g, "") });
  const refactorer = project(files);
  const method = await refactorer.impact({ symbol: "Cart.total" });
  expect(method.dependants).toMatchObject([{ path: "tests/unit/test_a.py", line: 4, column: 10, within: "test_a" }]);
  expect(method.unverified).toEqual([]);
  expect((await refactorer.impact({ symbol: "cart", path: "tests/conftest.py" })).dependants).toEqual([]);
});
