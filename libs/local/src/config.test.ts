import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "./config.ts";

test.each([
  ['export default {\n  name: "Bids" colours: {} };', "orrery.config.ts:2: Expected"],
  ["export default {\n  name: Bids };", "orrery.config.ts:2: Bids is not defined"],
  ['export const config = { name: "Bids" };', "orrery.config.ts needs a default export"],
  ['export default { name: "Bids", colours: { accent: "red" } };', "must be a colour"],
])("a slip in the configuration is placed (%#)", (text, message) => {
  using project = mkdtempDisposableSync(join(tmpdir(), "orrery-test-"));
  writeFileSync(join(project.path, "orrery.config.ts"), text);
  expect(() => readConfig(project.path)).toThrow(message);
});
