import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const RULES_TESTS = "services/*/src/rules/**/*.test.ts";

export default defineConfig({
  test: {
    // An integration test keeps a dozen processes, but spends much of its time waiting for them.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      // Pure rules keep no state, so their many small files share one copy of the modules, and run in half the time.
      { test: { name: "rules", include: [RULES_TESTS], isolate: false, testTimeout: 60_000 } },
      {
        test: {
          name: "unit",
          include: ["{libs,services}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/*.integration.test.ts", RULES_TESTS],
          testTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        test: {
          name: "integration",
          include: ["{libs,services}/**/*.integration.test.ts", "e2e/**/*.test.ts"],
          exclude: ["**/node_modules/**", "e2e/deployment/**"],
          globalSetup: ["libs/testkit/src/servers-setup.ts"],
          testTimeout: 120_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
