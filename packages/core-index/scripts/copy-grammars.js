// Ships each language's grammar, compressed and with its licence, so that users install none of their native sources.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { LANGUAGES } from "../dist/languages/languages.js";

/** The highest quality would save a fifth of the size, and add minutes to the build. */
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 20 };
const LICENCE_TEXTS = { MIT: /Permission is hereby granted/, "Apache-2.0": /Apache License\s+Version 2\.0/ };

const target = join("dist", "grammars");
mkdirSync(target, { recursive: true });

async function ship({ name, package: source, licence, upstream }) {
  const folder = join("node_modules", source);
  const files = readdirSync(folder, { recursive: true }).filter((file) => !file.includes("node_modules"));
  const find = (wanted, isWanted) => {
    const file = files.find(isWanted);
    if (!file) throw new Error(`The package ${source} has no ${wanted}.`);
    return join(folder, file);
  };
  const wasm = find(`grammar ${name}`, (file) => basename(file) === `tree-sitter-${name}.wasm`);
  const notice = upstream ? join("licences", `${name}.txt`) : find("licence", (file) => /^LICENSE/.test(file));
  if (!LICENCE_TEXTS[licence].test(readFileSync(notice, "utf8"))) throw new Error(`${notice} is not ${licence}.`);
  copyFileSync(notice, join(target, `${name}.LICENSE`));
  writeFileSync(join(target, `${name}.wasm.br`), await promisify(brotliCompress)(readFileSync(wasm), { params }));
}

const grammars = new Map(LANGUAGES.flatMap(({ grammar }) => (grammar ? [[grammar.name, grammar]] : [])));
await Promise.all([...grammars.values()].map(ship));
