import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  base: "/assets/",
  logLevel: "warn",
  oxc: { jsx: { development: false } },
  build: {
    outDir: "../dist/page",
    emptyOutDir: true,
    assetsDir: "",
    modulePreload: { polyfill: false },
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      // Views from other packages import the kit by its URL, so it keeps its name and its exports.
      input: { index: "page/index.html", kit: "page/kit.ts" },
      preserveEntrySignatures: "allow-extension",
      output: { entryFileNames: "[name].js" },
    },
  },
});
