import type { Name } from "../../languages/model/model.js";
import type { SyntaxResolver } from "../../resolvers/syntax/syntax-resolver.js";

/** The files of the module that a name hands on as a value, so that any of their exports may be read. `text` is its file's. */
export async function modulesHandedOn(syntax: SyntaxResolver, name: Name, text: string): Promise<string[]> {
  if (name.declaration || name.use === "import" || name.use === "re-export") return [];
  const end = name.offset + name.text.length;
  // What follows may pick one export, as in `cart.total` and `getattr(cart, "total")`.
  if (/^\s*\??\.\w|^, ["']\w+["']/.test(text.slice(end, end + 80))) return [];
  return (await syntax.evaluate(name, name.scope)).flatMap((each) => (each.kind === "module" ? each.paths : []));
}
