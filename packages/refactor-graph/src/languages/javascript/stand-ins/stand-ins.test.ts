// No library is installed in these projects. Each has a decoy, and a use that only the library's types lead to.
import { expect, test } from "vitest";
import { checkRefusal, checkRename, project } from "../../../../test/project.js";

const TYPES = "export interface Cart { «total»: number }\nexport interface Bill { total: number }\n";
const TSCONFIG = '{ "compilerOptions": { "jsx": "react-jsx", "strict": true } }';
const STATE =
  'import { useState } from "react";\nconst [cart, set] = useState<Cart>();\ncart?.«total»;\nset({ «total»: 1 });';

function application(library: string, code: string) {
  return {
    "a.tsx": TYPES + code,
    "package.json": JSON.stringify({ dependencies: { [library]: "1" } }),
    "tsconfig.json": TSCONFIG,
  };
}

test.each([
  ["react", `${STATE}\nuseState<Bill>()[0]?.total;`],
  [
    "react",
    `import React from "react";
    const Open = React.createContext<Cart | null>(null);
    export const page = <Open.Provider value={{ «total»: 1 }} />;
    React.useContext(Open)?.«total»;`,
  ],
  [
    "react",
    `import { forwardRef, useImperativeHandle } from "react";
    forwardRef<Cart, Bill>((props, ref) => useImperativeHandle(ref, () => ({ «total»: props.total })));`,
  ],
  [
    "zustand",
    `import { create } from "zustand";
    import { persist } from "zustand/middleware";
    const useCart = create<Cart>()(persist(() => ({ «total»: 0 }), { partialize: (cart) => ({ «total»: cart.«total» }) }));
    useCart((cart) => cart.«total»);
    useCart.setState({ «total»: 1 });`,
  ],
  [
    "@tanstack/react-query",
    `import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
    declare function load(): Promise<Cart>;
    useQuery({ queryKey: [], queryFn: load }).data.«total»;
    useQueryClient().setQueryData<Cart>([], (old) => ({ ...old, «total»: 0 }));
    useMutation({ mutationFn: async (bill: Bill) => load() }).mutate({ total: 1 }, { onSuccess: (cart) => cart.«total» });`,
  ],
  ["axios", 'import axios from "axios";\naxios.create().get<Cart>("/").then(({ data }) => data.«total»);'],
  ["valtio", 'import { proxy, useSnapshot } from "valtio";\nuseSnapshot(proxy<Cart>({ «total»: 0 })).«total»;'],
  [
    "mobx-react-lite",
    'import { observer } from "mobx-react-lite";\nconst Sum = observer((_: Cart) => null);\n<Sum «total»={1} />;',
  ],
  ["vue", 'import { ref } from "vue";\nconst carts = ref<Cart[]>([]);\ncarts.value.push({ «total»: 1 });'],
  ["zod", 'import { z } from "zod";\nz.object({ total: z.number().min(1) }).parse(0).total;'],
])("a type is followed through %s (%#)", (library, code) => checkRename("sum", application(library, code)));

test("the key of a schema leads to the uses of what it parses", async () => {
  const code =
    'import { z } from "zod";\nconst cart = z.object({ paid: z.boolean().optional() });\nexport const f = (x: z.infer<typeof cart>) => x.paid;';
  const files = { ...application("zod", ""), "a.tsx": code };
  const { dependants, unverified } = await project(files).impact({ symbol: "paid", path: "a.tsx", line: 2, depth: 1 });
  expect([dependants.map(({ line }) => line), unverified]).toEqual([[3], []]);
});

test("an installed library speaks for itself", () =>
  checkRefusal("unverified", "sum", {
    ...application("react", STATE),
    "node_modules/@types/react/index.d.ts": "export function useState<T>(): any;",
  }));
