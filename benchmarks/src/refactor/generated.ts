// Projects of a chosen size for the scaling benchmark, each with the call to time and a check of its result.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const IMPACT = "neurospec_graph_impact_analysis";

export interface Job {
  title: string;
  files: Record<string, string>;
  tool: string;
  args: Record<string, unknown>;
  isRight(answer: string, root: string): boolean;
}

/** Every project has these, for the small requests that warm it up and that are sent beside the large one. */
export const BYSTANDERS: Record<string, string> = {
  "lamp/lamp.ts": "export function lightLamp() {\n  return 1;\n}\n",
  "lamp/room.ts": 'import { lightLamp } from "./lamp";\n\nexport const brightness = lightLamp();\n',
};

export function manyUses(count: number): Job {
  const callers = Array.from({ length: count }, (_, at) => `export const pay${at} = (cart: Cart) => cart.total();\n`);
  return {
    title: `impact, ${count.toLocaleString("en-US")} uses`,
    files: {
      "cart.ts": "export class Cart {\n  total() {\n    return 1;\n  }\n}\n",
      "pay.ts": `import { Cart } from "./cart";\n\n${callers.join("")}`,
    },
    tool: IMPACT,
    args: { symbol_name: "Cart.total" },
    isRight: (answer) => answer.includes(`## Uses (${count})`),
  };
}

export function manyNamesakes(kilobytes: number): Job {
  const scale = (at: number, name: string) =>
    `export function scale${at}(${name}: number) {\n  return ${name} * ${at} + ${name};\n}\n`;
  let others = "";
  for (let at = 1; others.length < kilobytes * 1000; at++) others += scale(at, "value");
  return {
    title: `rename, ${kilobytes.toLocaleString("en-US")} KB`,
    files: { "scale.ts": scale(0, "value") + others },
    tool: "neurospec_refactor_rename",
    args: { old_name: "value", new_name: "amount", file_path: "scale.ts", line: 1 },
    isRight: (_, root) => readFileSync(join(root, "scale.ts"), "utf8") === scale(0, "amount") + others,
  };
}

/** Folders of a hundred files. Each file imports one of its own folder and one of an earlier folder. */
export function manyFiles(count: number): Job {
  const pathOf = (at: number) => `area${Math.floor(at / 2000)}/part${Math.floor(at / 100)}/unit${at}`;
  const files = Array.from({ length: count }, (_, at) => {
    const used = [...new Set([at - 1, at >> 1])].filter((other) => other >= 0 && other < at);
    const imports = used.map((other) => `import { Unit${other} } from "../../${pathOf(other)}";\n`).join("");
    const parts = used.map((other) => `new Unit${other}()`).join(", ");
    return [`${pathOf(at)}.ts`, `${imports}export class Unit${at} {\n  parts() {\n    return [${parts}];\n  }\n}\n`];
  });
  return {
    title: `overview, ${count.toLocaleString("en-US")} files`,
    files: Object.fromEntries(files),
    tool: "search",
    args: { mode: "structure" },
    isRight: (answer) => answer.includes("area0") && !answer.includes("Indexing"),
  };
}
