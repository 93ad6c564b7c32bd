import { beforeEach, describe, expect, test } from "vitest";
import { checkRefusal, checkRename, needs, project, SYNTAX_ONLY } from "../../test/project.js";

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (_basis, env) => {
  const USER = "export interface U { «nm»: string; id: 1 }\n";

  test.each([
    "type P = Omit<U, '«nm»'>;",
    'type P = Omit<\n  U,\n  | "id"\n  | "«nm»"\n>;',
    "interface P extends Omit<U, '«nm»'> {}",
    "type P = Pick<U, '«nm»'>;",
    "type P = Exclude<keyof U, '«nm»'>;",
    "type Mode = 'nm' | 'km'; type P = Exclude<Mode, 'nm'>; type R = Record<'nm', 1>;",
    "interface V { nm: 1; v: 1 }\ntype P = Omit<V, 'nm'>;",
    "type P = Omit<Partial<U>, '«nm»'>;",
    "interface V extends U {}\ntype P = Omit<V, '«nm»'>;",
  ])("tells the keys of a type from other strings: %s", (text) => checkRename("name", { "a.ts": USER + text }, env));

  test.each([
    "import type { Draft } from 'drafts';\ntype P = Omit<Draft<U>, 'nm'>;",
    "type Hidden = 'nm';\ntype P = Omit<U, Hidden>;",
    "type P = { [K in keyof U as K extends 'nm' ? never : K]: 1 };",
  ])("doubts a key whose type is not plain: %s", (text) =>
    checkRefusal("unverified", "name", { "a.ts": USER + text }, env),
  );

  const MODULES = { "a.ts": "export function «mocked»() {}", "b.ts": "export function mocked() {}" };

  test.each([
    "vi.mock('./a', () => ({ «mocked»: () => 1 }));",
    "jest.mock('./a', function () { return { «mocked»() {} }; });",
    "vi.doMock(import('./a'), async () => ({ '«mocked»': 1 }));",
    "const mocked = 1; vi.mock('./a', () => ({ «mocked|real: mocked» }));",
    "vi.mock('./b', () => ({ mocked: () => 1 }));",
  ])("follows an export into the mock of its module: %s", (text) =>
    checkRename("real", { ...MODULES, "a.test.ts": text }, env),
  );

  test.each(["vi.mock('./a', () => { const all = { mocked: 1 }; return all; });"])(
    "doubts the other keys of a mock: %s",
    (text) => checkRefusal("unverified", "real", { ...MODULES, "a.test.ts": text }, env),
  );

  test.each(['"g.js"', "'g.js?v=1'", "g.js", '"./g.js"'])("doubts a handler in a page that loads %s", (source) => {
    const page = `<script src=${source}></script><a onclick="clicked()">`;
    return checkRefusal("unverified", "pressed", { "g.js": "function «clicked»() {}", "page.html": page }, env);
  });
});

describe.each([
  ["pyright", {}],
  ["Python's syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  if (basis === "pyright") beforeEach((context) => needs(basis, context));

  test("a string in an annotation is a name, unless it is a value", () =>
    checkRename(
      "Link",
      {
        "a.py": `import typing
from typing import Annotated, Literal, Optional
class «Node»:
    nxt: Optional["«Node»"]
    kind: Literal["Node"] = "Node"
    sort: typing.Literal["Node"]
    inner: "Literal['Node']"
    noted: Annotated["«Node»", "Node"]
    def copy(self, others: "list[«Node»] | None", label: str = "Node") -> "«Node»":
        return print("Node")
`,
        "b.py": 'from a import «Node»\ndef f(node: "«Node»"): ...\n',
      },
      env,
    ));

  test("__all__ is edited where it means the symbol", () =>
    checkRename(
      "amount",
      {
        "shop/a.py": '__all__=["«total»"]\ndef «total»(): ...\n',
        "shop/__init__.py": 'from .a import «total»\n__all__ = []\n__all__ += ["«total»"]\n',
        "other.py": '__all__ = ("total",)\ndef total(): ...\n',
      },
      env,
    ));

  const CONFTEST = { "tests/conftest.py": "import pytest\n@pytest.fixture\ndef «db»(): ...\n" };

  test.each([
    "def test_a(db): ...",
    "class TestA:\n    def test_a(self, db: int): ...",
    "import pytest\n@pytest.fixture(scope='module')\ndef user(db): ...",
    "import pytest\n@pytest.mark.usefixtures('db')\ndef test_a(): ...",
  ])("a fixture is not renamed without what asks for it: %s", (text) =>
    checkRefusal("unverified", "store", { ...CONFTEST, "tests/unit/test_a.py": `${text}\n` }, env),
  );

  test("a test's parameter is tied to its fixture, and a helper's is not", async () => {
    await checkRefusal("unverified", "store", { "tests/test_a.py": "def test_a(«db»): ...\n" }, env);
    await checkRename("store", { ...CONFTEST, "tests/test_a.py": "def helper(db): ...\n" }, env);
  });
});

describe.each([
  ["rust-analyzer", {}],
  ["Rust's syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  if (basis === "rust-analyzer") beforeEach((context) => needs(basis, context));

  test("follows a width and a precision, and leaves the variables of a macro alone", () =>
    checkRename(
      "n",
      {
        "src/lib.rs": `pub fn f(«width»: usize, x: f32) { println!("{:«width»$} {x:>0«width»$} {x:.«width»$} width$", x); }
        macro_rules! same { ($width:expr) => { $width }; }`,
        "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      },
      env,
    ));
});

test.each(["«Len»() int", "«Close»() error", "«Push»(x any)", "«Scan»(src interface{}) error"])(
  "Go without gopls: %s may implement a standard interface",
  async (method) => {
    const files = { "a.go": `package a\ntype A []int\nfunc (a A) ${method} { panic(0) }\n` };
    await checkRefusal("unverified", "Other", files, SYNTAX_ONLY);
  },
);

test("impact lists a quoted annotation as a use of a type", async () => {
  const files = { "a.py": 'class Node: ...\ndef first() -> "Node": ...\n' };
  const { dependants } = await project(files, SYNTAX_ONLY).impact({ symbol: "Node" });
  expect(dependants).toMatchObject([{ line: 2, kind: "type", within: "first" }]);
});
