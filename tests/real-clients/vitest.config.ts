import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test is timed: this only stops one that hangs.
  test: { include: ["tests/real-clients/*.e2e.ts"], testTimeout: 600_000, reporters: ["verbose"] },
});
