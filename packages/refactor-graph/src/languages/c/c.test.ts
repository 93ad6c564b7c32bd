import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project } from "../../../test/project.js";

describe("C", () => {
  test.each<[string, Record<string, string>]>([
    [
      "a call in a macro, beside a parameter, a string and a comment",
      {
        "a.h": `int «total»(void);
        #define TWICE («total»() * 2) /* total */
        #define SHOW(total) do { /* first */ \\
          puts("total" #total); show(total); } while (0)`,
      },
    ],
    [
      "a field in a macro, by what its calls pass",
      {
        "a.h": "struct cart { int «total»; };\nstruct order { int total; };\n#define TOTAL(c) ((c)->«total»)",
        "a.c": '#include "a.h"\nint f(struct cart *cart, struct order *order) { return TOTAL(cart) + order->total; }',
      },
    ],
    [
      "a field through arrays, casts, callbacks and initialisers",
      {
        "a.c": `struct cart { union { int «total»; }; struct cart *(*next)(int total); };
        struct cart all[] = { { .«total» = 1 }, [1] = { .«total» = 2 } };
        int f(void *p, struct cart **both) {
          return all[0].next(1)->«total» + ((struct cart *)p)->«total» + (*both)->«total» + offsetof(struct cart, «total»);
        }`,
      },
    ],
    [
      "a tag beside a variable of its name",
      { "a.c": "struct «cart» { int n; };\nint f(struct «cart» cart) { struct «cart» *p = &cart; return p->n; }" },
    ],
    ["a typedef", { "a.c": "typedef int «id_type»;\nint main(void) { «id_type» e = 1; return e; }" }],
    [
      "a constant that is declared inside a struct",
      { "a.h": "struct cart { enum { «FULL» } state; };", "a.c": '#include "a.h"\nint n = «FULL»;' },
    ],
    [
      "a macro in conditions",
      { "a.c": "#define «FAST» 1\n#if defined(«FAST») && «FAST» // FAST\nint n;\n#endif\n#undef «FAST»" },
    ],
    [
      "a local that each branch declares",
      { "a.c": "int f(void) {\n#ifdef WIDE\nlong «n»;\n#else\nint «n»;\n#endif\nreturn «n»; }" },
    ],
    [
      "a global that a function declares again",
      { "a.c": "int «total» = 1;", "b.c": "int f(void) { extern int «total»; return «total»; }" },
    ],
    [
      "the function of one of two programs",
      {
        "one/util.c": '#include "util.h"\nint «total»(void) { return 1; }',
        "one/util.h": "int «total»(void);",
        "one/main.c": '#include "util.h"\nint main(void) { return «total»(); }',
        "two/main.c": "int total(void) { return 2; }\nint main(void) { return total(); }",
      },
    ],
    [
      "a function with a variant for each system",
      {
        "net.h": "int «total»(void);",
        "posix.c": '#include "net.h"\nint «total»(void) { return 1; }',
        "windows.c": '#include "net.h"\nint «total»(void) { return 2; }',
      },
    ],
  ])("renames %s", (_case, files) => checkRename("symbol", files));

  test.each<[string, Record<string, string>]>([
    ["a name that a macro pastes together", { "a.c": "int «cart_total»(void);\n#define CALL(what) cart_##what()" }],
    ["a local that a macro uses", { "a.c": "#define LAST items[n]\nint f(int *items, int «n») { return LAST; }" }],
    ["a field of whatever a macro is given", { "a.h": "struct cart { int «total»; };\n#define TOTAL(c) ((c)->total)" }],
    ["a macro that is not made of statements", { "a.c": "int «total»(void);\n#define OPEN if (total()) {" }],
    [
      "a static function of an included file",
      { "a.c": "static int «total»(void) { return 1; }", "b.c": '#include "a.c"\nint f(void) { return total(); }' },
    ],
    [
      "a stand-in for a function of another system",
      { "a.c": "#ifdef _WIN32\n#define «close»(fd) _close(fd)\n#endif\nvoid f(void) { close(1); }" },
    ],
  ])("refuses %s", (_case, files) => checkRefusal("unverified", "sum", files));

  test("tells two functions on one line apart", async () => {
    const files = { "a.c": "int total(void);\nint first(void) { return total(); } int second(void) { return 2; }\n" };
    expect(await project(files).impact({ symbol: "total" })).toMatchObject({ dependants: [{ within: "first" }] });
  });

  test("lists a call from Go", async () => {
    const files = {
      "go.mod": "module example.com/app\n",
      "sum.c": "int total(int n) { return n; }\n",
      "main.go": 'package main\n\nimport "C"\n\nfunc main() { println(C.total(1)) }\n',
    };
    expect(await project(files).impact({ symbol: "total" })).toMatchObject({
      dependants: [{ path: "main.go", line: 5 }],
    });
  });
});

describe("C++", () => {
  test.each<[string, Record<string, string>]>([
    [
      "a class with its constructors and destructor",
      {
        "a.h": "namespace shop { class «Cart» {\npublic:\n«Cart»(int n);\n~«Cart»();\n}; }",
        "a.cpp":
          '#include "a.h"\nshop::«Cart»::«Cart»(int n) {}\nusing namespace shop;\n«Cart»::~«Cart»() {}\nvoid f() { «Cart» cart(1); }',
      },
    ],
    [
      "a function whose prototype has an export macro",
      {
        "a.cpp": '#include "a.h"\ndouble «total»(double v) { return v; }',
        "a.h": "#define SHOP_API\nSHOP_API double «total»(double v);\n",
        "main.cpp": '#include "a.h"\nint main() { return «total»(1); }',
      },
    ],
    ["an export macro", { "a.h": "#define «SHOP_API»\n«SHOP_API» double total(double v);\nclass «SHOP_API» Cart {};" }],
    [
      "a function beside a macro that its file does not include",
      {
        "b.cpp": "void «note»(int) {}\nvoid other() { «note»(2); }",
        "log.hpp": "#define note(x) ((void)(x))\n",
        "a.cpp": '#include "log.hpp"\nvoid work() { note(1); }',
      },
    ],
    [
      "a function that is defined outside its namespace",
      {
        "a.cpp": '#include "a.h"\nint shop::«total»() { return 1; }\nint n = shop::«total»();',
        "a.h": "namespace shop { int «total»(); }",
      },
    ],
    [
      "a type beside a template's parameter",
      { "a.cpp": "struct «Item» {};\ntemplate <class Item> Item first(Item item);\n«Item» item;" },
    ],
    [
      "a method behind pointers, and not that of the smart pointer",
      {
        "a.cpp": `struct Cart { enum { FULL }; void «reset»(); };
        template <class T> struct Box { T *get(); };
        void f(std::unique_ptr<Cart> owned, std::vector<Cart *> all, Box<Cart> box, void *any) {
          owned->«reset»(); owned.reset(); all[0]->«reset»(); box.get()->«reset»();
          for (auto *cart : all) cart->«reset»();
          static_cast<Cart *>(any)->«reset»(); std::make_shared<Cart>()->«reset»();
        }`,
      },
    ],
    [
      "a field in an initialiser and in a test of its fixture",
      {
        "a.cpp":
          "struct CartTest { int «total»; CartTest(int total) : «total»(total) {} };\nTEST_F(CartTest, total) { «total»++; }",
      },
    ],
    [
      "a global beside bindings, captures and a constructor's argument",
      {
        "a.cpp": `int «total»;
        void f(Pair pair) { Cart cart(«total»); { auto [total, n] = pair; use(total); } [total = «total»] { use(total); }; }`,
      },
    ],
    [
      "a nested class that is defined outside",
      { "a.cpp": '#include "a.h"\nclass Cart::«Line» {};', "a.h": "class Cart { class «Line»; «Line» *first; };" },
    ],
  ])("renames %s", (_case, files) => checkRename("SUM_ALL", files));
});
