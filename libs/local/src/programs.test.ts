import { expect, test } from "vitest";
import { isNewEnough } from "./programs.js";

test("a Node that lacks what the gateway needs is not used", () => {
  const versions = ["v22.20.0", "v24.0.0", "v24.8.1", "v24.9.0", "v24.16.0", "v25.0.0", ""];
  expect(versions.filter((version) => isNewEnough("node", version))).toEqual(["v24.9.0", "v24.16.0", "v25.0.0"]);
});
