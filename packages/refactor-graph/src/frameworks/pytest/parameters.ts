// `@pytest.mark.parametrize("cart", [Cart(), Gift()])` gives the parameter of a test each value of a list.
import type { Builder } from "../../languages/model/builder.js";
import { UNKNOWN } from "../../languages/model/model.js";
import { either } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { handTo, nameFinder, valueFinder } from "../reading.js";

const PARAMETRIZE = /^(?:pytest\.)?mark\.parametrize$/;

export function readParametrized(nodes: readonly Node[], builder: Builder): void {
  if (!builder.text.includes("parametrize")) return;
  const [nameAt, valueAt] = [nameFinder(builder), valueFinder(builder, ["function", "attribute"])];
  for (const decorator of nodes.filter(({ type }) => type === "decorator")) {
    const [call] = decorator.items;
    const [names, rows, ...options] = call?.get("arguments")?.items ?? [];
    const isPlain =
      PARAMETRIZE.test(call?.get("function")?.text ?? "") && !options.some(({ text }) => text.startsWith("indirect"));
    if (!isPlain || !names || !rows || !/^(?:list|tuple)$/.test(rows.type)) continue;
    const columns: string[] = names.text.match(/(?<=["',\s])\w+(?=["',\s])/g) ?? [];
    const hasColumns = columns.length > 1 || names.type !== "string";
    const test = nameAt(decorator.parent?.get("definition")?.get("name"))?.declaration;
    for (const parameter of test?.parameters?.filter(({ name }) => columns.includes(name)) ?? []) {
      const cells = rows.items.map((row) => cellsOf(row, hasColumns)[columns.indexOf(parameter.name)]);
      handTo(parameter, () => either(...cells.map((cell) => (cell ? valueAt(cell) : UNKNOWN))));
    }
  }
}

function cellsOf(row: Node, hasColumns: boolean): Node[] {
  if (/^(?:pytest\.)?param$/.test(row.get("function")?.text ?? "")) return row.get("arguments")?.items ?? [];
  return hasColumns ? (/^(?:list|tuple)$/.test(row.type) ? row.items : []) : [row];
}
