import { beforeEach, describe, test } from "vitest";
import { checkRefusal, checkRename, needs, SYNTAX_ONLY } from "../../../test/project.js";

describe.each([
  ["pyright", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  if (basis === "pyright") beforeEach((context) => needs(basis, context));

  test.each(["threading", "not_installed"])(
    "a base from %s that is imported under another name keeps its members",
    (from) =>
      checkRefusal(
        basis === "pyright" && from === "threading" ? "library_member" : "unverified",
        "go",
        { "job.py": `from ${from} import Thread as Base\n\nclass Job(Base):\n    def «run»(self):\n        pass\n` },
        env,
      ),
  );

  test("follows imports, modules and aliases, and leaves other scopes alone", () =>
    checkRename(
      "read",
      {
        "shop/io.py": 'def «load»():\n    """load it"""\n\ndef load_all():\n    return «load»()\n',
        "shop/__init__.py": "from .io import «load»\n",
        "main.py":
          "import json\nfrom shop import «load» as l, io\n\nl()\nio.«load»()\njson.load(None)\ndef f(load):\n    return load\n",
      },
      env,
    ));

  test("renames a method with its overrides", () =>
    checkRename(
      "store",
      {
        "a.py":
          "class Sink:\n    def «save»(self): ...\n    def run(self):\n        self.«save»()\n\nclass Other:\n    def save(self): ...\n",
        "b.py":
          "from a import Sink\n\nclass Store(Sink): ...\n\nclass Disk(Store):\n    def «save»(self): ...\n\ndef f(disk: Disk):\n    disk.«save»()\n",
      },
      env,
    ));

  test.each([
    ["a built-in that is in use", "capture", "len", "def «size»(x):\n    return len(x)\n"],
    ["a name that is taken", "collision", "other", "def «size»(): ...\ndef other(): ...\n"],
    ["a name that an attribute has", "collision", "other", "class A:\n    def «size»(self):\n        self.other = 1\n"],
    [
      "a call on a value of unknown type",
      "unverified",
      "other",
      "class A:\n    def «size»(self): ...\ndef f(a):\n    a.size()\n",
    ],
    [
      "a use through getattr",
      "unverified",
      "other",
      'class A:\n    def «size»(self): ...\nf = lambda a: getattr(a, "size")\n',
    ],
    [
      "the override of a library's method",
      basis === "syntax alone" ? "unverified" : "library_member",
      "other",
      "class A(dict):\n    def «get»(self, key): ...\n",
    ],
    [
      "a method whose base is not installed",
      "unverified",
      "other",
      "from web import View\nclass A(View):\n    def «get»(self): ...\n",
    ],
    ["the name of a library's method", "collision", "clear", "class A(dict):\n    def «wipe»(self): ...\n"],
    ["a special method", "invalid_name", "other", "class A:\n    def «__len__»(self): ...\n"],
  ])("refuses %s", (_case, code, name, text) => checkRefusal(code, name, { "a.py": text }, env));
});

test("pyright follows keyword arguments and __all__", async (context) => {
  needs("pyright", context);
  await checkRename("n", { "a.py": "def f(«size»):\n    return «size»\n", "b.py": "from a import f\nf(«size»=1)\n" });
  await checkRename("g", { "a.py": 'def «f»(): ...\n__all__ = [\n    "«f»",\n]\n' });
});
