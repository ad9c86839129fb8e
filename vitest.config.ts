import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const RULES_TESTS = [
  "services/*/src/{rules,shared,seeds,importing,commands}/**/*.test.ts",
  "libs/{files,rules}/src/**/*.test.ts",
];
const INTEGRATION_TESTS = "{{libs,services}/**/*.integration,services/*/test/browser/*}.test.ts";
const SLOW_TESTS = "{libs,services,e2e}/**/*.slow.test.ts";
const NEVER = ["**/node_modules/**", "e2e/deployment/**"];

const WITH_SERVERS = {
  globalSetup: ["libs/testkit/src/servers-setup.ts"],
  // Node loads these files itself, as it does the services.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000 } },
};

/** Vitest starts the largest files first. Those that install the package are small, and take the longest. */
class LongestFirst extends BaseSequencer {
  override async sort(files: Parameters<BaseSequencer["sort"]>[0]) {
    const installs = ({ moduleId }: (typeof files)[number]): number => Number(moduleId.includes("/e2e/package/"));
    return (await super.sort(files)).toSorted((one, other) => installs(other) - installs(one));
  }
}

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  test: {
    // An integration test keeps a dozen processes, but spends so much of its time waiting that two leave two cores idle.
    maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
    sequence: { sequencer: LongestFirst },
    projects: [
      // Rules and what feeds them keep no state, so their many small files share one copy of the modules.
      {
        test: {
          name: "rules",
          include: RULES_TESTS,
          exclude: [...NEVER, SLOW_TESTS, INTEGRATION_TESTS],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "unit",
          include: ["{libs,services}/**/*.test.ts"],
          exclude: [...NEVER, SLOW_TESTS, INTEGRATION_TESTS, ...RULES_TESTS],
          testTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        test: {
          ...WITH_SERVERS,
          name: "integration",
          include: [INTEGRATION_TESTS, "e2e/**/*.test.ts"],
          exclude: [...NEVER, SLOW_TESTS],
        },
      },
      { test: { ...WITH_SERVERS, name: "slow", include: [SLOW_TESTS], exclude: NEVER } },
    ],
  },
});
