// Turns the server's compiled dist into the product: a few files that hold the libraries and all plain JavaScript that
// they use. Node starts those faster than a thousand small ones, and users install no package's types or source maps.
// Only the server's `dependencies` stay outside, because they bring a binary or find their own files at run time.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { rolldown } from "rolldown";

/** `new URL("../grammars/${name}", import.meta.url)`, up to the end of the path's fixed part. */
const FILE_URL = /(?<=new URL\(["`])[^"`$]+(?=.*?["`], import\.meta\.url\))/g;
const LAZY_REQUIRE = /createRequire\(import\.meta\.url\)\("(?!node:)([^"]+)"\)/g;

const dist = resolve("dist");
const installed = Object.keys(manifestIn(".").dependencies);
/** The files and folders that modules read, by their place in dist. @type {Map<string, string>} */
const assets = new Map();
/** The main file of each package that is loaded on first use. @type {Map<string, string>} */
const lazyPackages = new Map();

/** @type {import("rolldown").Plugin} */
const relocateFiles = {
  name: "relocate-files",
  transform: {
    filter: { id: { exclude: /[\\/]node_modules[\\/]/ }, code: "import.meta.url" },
    handler(code, module) {
      for (const [, name = ""] of code.matchAll(LAZY_REQUIRE))
        if (!installed.includes(name)) lazyPackages.set(name, createRequire(module).resolve(name));
      // Every chunk lies directly in dist, so each path is rewritten to start there.
      return code.replace(FILE_URL, (path) => {
        const target = resolve(dirname(module), path);
        if (module.startsWith(dist + sep)) return `./${relative(dist, target).replaceAll(sep, "/")}`;
        const name = `${basename(packageOf(module))}-${basename(target)}`;
        // A script is a worker or a child process.
        if (target.endsWith(".js")) this.emitFile({ type: "chunk", id: target, fileName: name });
        else assets.set(name, target);
        return `./${name}${path.endsWith("/") ? "/" : ""}`;
      });
    },
  },
};

/** @param {string} folder */
function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/**
 * The folder of the package that a file belongs to.
 * @param {string} file
 * @returns {string}
 */
function packageOf(file) {
  const folder = dirname(file);
  return existsSync(join(folder, "package.json")) && manifestIn(folder).version ? folder : packageOf(folder);
}

/**
 * @param {string} input
 * @param {import("rolldown").OutputOptions} options
 */
async function bundle(input, options) {
  const build = await rolldown({
    input,
    platform: "node",
    external: installed,
    // A package's CommonJS build may hide its imports in a UMD wrapper.
    resolve: { mainFields: ["module", "main"] },
    plugins: [relocateFiles],
    preserveEntrySignatures: "allow-extension",
    // An import that is not found would otherwise be left to fail at run time.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
  });
  const { output } = await build.generate({ ...options, comments: false });
  return output.filter((file) => file.type === "chunk");
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
}

const chunks = await bundle("dist/cli.js", { format: "esm" });
for (const [name, main] of lazyPackages)
  chunks.push(...(await bundle(main, { format: "cjs", entryFileNames: `node_modules/${name}/index.js` })));

rmSync(dist, { recursive: true });
for (const { fileName, code } of chunks) {
  mkdirSync(dirname(join(dist, fileName)), { recursive: true });
  writeFileSync(join(dist, fileName), code);
}
for (const [name, source] of assets) cpSync(source, join(dist, name), { recursive: true });
const foreign = chunks
  .flatMap(({ moduleIds }) => moduleIds)
  .filter((file) => file.includes(`${sep}node_modules${sep}`));
const notices = new Set([...new Set(foreign.map(packageOf))].map(noticeOf));
writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), [...notices].sort().join(`\n${"-".repeat(80)}\n\n`));
