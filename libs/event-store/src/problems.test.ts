import pg from "pg";
import { expect, test } from "vitest";
import { isOutage } from "./connection/refusals.ts";
import { diagnose, outage } from "./problems.ts";

test.each([
  ["53100", "could not extend file", "disk_full"],
  ["XX000", "could not write init file", "disk_full"],
  ["25006", "cannot execute DELETE in a read-only transaction", "read_only"],
  ["58030", "could not read block 0", "failing"],
  ["53300", "too many clients already", "unreachable"],
])("error %s, %s, is waited out and reported as %s", (code, detail, problem) => {
  const error = Object.assign(new pg.DatabaseError(detail, 0, "error"), { code });
  expect(isOutage(error)).toBe(true);
  expect(diagnose(outage(error))).toMatchObject({ problem, detail });
});
