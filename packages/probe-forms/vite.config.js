import { defineConfig } from "vite";

/** The page that hosts this view supplies these. */
const fromKit = ["@neurospec/interact-ui/page", "preact/jsx-runtime"];

export default defineConfig({
  logLevel: "warn",
  // The kit has only the production runtime, whatever NODE_ENV says.
  oxc: { jsx: { development: false } },
  build: {
    outDir: "dist/page",
    lib: { entry: "page/view.tsx", formats: ["es"], fileName: "view" },
    rolldownOptions: { external: fromKit, output: { paths: () => "/assets/kit.js" } },
  },
});
