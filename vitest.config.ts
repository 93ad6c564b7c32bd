import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts", "tests/**/*.test.ts"],
    // Tests import the built packages, and Node must load those itself for workers and assets to resolve.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // No test is timed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // Most tests wait for child processes, so no core needs to be kept free.
    maxWorkers: "100%",
    env: { BROWSER: "none" },
  },
});
