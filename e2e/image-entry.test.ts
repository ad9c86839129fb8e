import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT, findRunnables } from "@orrery/local";
import { startPlatform } from "@orrery/testkit/platform";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { statusAt } from "./deployment/programs.ts";

const IMAGE_ENTRY = pathToFileURL(join(CHECKOUT, "libs/cli/src/container/main.ts"));

test("every service starts through the image's entry point, and finds its own rules", async () => {
  const { path: folder, remove } = scratchFolder();
  onTestFinished(remove);
  const platform = await startPlatform({
    entryOf({ name }) {
      const entry = join(folder, `${name}.mjs`);
      writeFileSync(entry, `process.argv.splice(2, 0, "${name}");\nawait import("${IMAGE_ENTRY}");\n`);
      return entry;
    },
  });
  onTestFinished(() => platform.stop());
  const services = findRunnables().filter(({ role }) => role === "service");
  expect(await statusAt(platform.gatewayUrls[0])).toEqual(Object.fromEntries(services.map(({ name }) => [name, 1])));
});
