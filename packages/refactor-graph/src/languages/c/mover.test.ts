import { test } from "vitest";
import { checkMove } from "../../../test/move.js";

test("includes keep the folder that they start from", async () => {
  await checkMove("include/shop/cart.h", "include/shop/sales/cart.h", {
    "include/shop/«|sales/»cart.h": '#include "«|../»tax.h"\n#include <string.h>\n',
    "include/shop/tax.h": '#include "«|sales/»cart.h"\n',
    "src/a.c": '#include <shop/«|sales/»cart.h>\n# include "shop/«|sales/»cart.h"\n// #include "shop/cart.h"\n',
    "src/b.cpp": '#include "../include/shop/«|sales/»cart.h"\n',
  });
});

test("a header beside a moved file is not taken for the one that it meant", async () => {
  await checkMove("a/main.c", "b/main.c", {
    "«a|b»/main.c": '#include "«|../a/»util.h"\n',
    "a/util.h": "",
    "b/util.h": "",
  });
});
