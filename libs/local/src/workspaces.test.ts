import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspacesIn } from "./workspaces.ts";

test("a package.json with a slip in it is named", () => {
  using root = mkdtempDisposableSync(join(tmpdir(), "orrery-test-"));
  mkdirSync(join(root.path, "services/bids"), { recursive: true });
  writeFileSync(join(root.path, "services/bids/package.json"), '{ "orrery": {}, }');
  expect(() => workspacesIn(root.path)).toThrow("services/bids/package.json cannot be read");
});
