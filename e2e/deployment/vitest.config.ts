import { defineConfig } from "vitest/config";

const MINUTE_MS = 60_000;

// These tests need a container engine or a cluster, so `npm test` leaves them out. Each builds on the one before.
export default defineConfig({
  test: {
    include: ["e2e/deployment/*.test.ts"],
    reporters: ["verbose"],
    bail: 1,
    testTimeout: 10 * MINUTE_MS,
    hookTimeout: 20 * MINUTE_MS,
    expect: { poll: { timeout: 2 * MINUTE_MS, interval: 500 } },
  },
});
