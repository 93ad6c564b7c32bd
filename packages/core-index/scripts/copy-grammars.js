// Ships each grammar's .wasm and licence, so that users install none of the grammars' native sources.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const target = join("dist", "grammars");
mkdirSync(target, { recursive: true });

for (const name of Object.keys(devDependencies).filter((name) => name.startsWith("tree-sitter-"))) {
  const source = join("node_modules", name);
  copyFileSync(join(source, "LICENSE"), join(target, `${name}.LICENSE`));
  for (const file of readdirSync(source).filter((file) => file.endsWith(".wasm"))) {
    copyFileSync(join(source, file), join(target, file));
  }
}
