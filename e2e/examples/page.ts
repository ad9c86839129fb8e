import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";

export interface Example {
  readonly heading: string;
  readonly language: string;
  readonly code: string;
  /** What its comments say that it prints, however that is spaced. */
  readonly output: RegExp;
}

export const readPage = (name: string): string => readFileSync(join(CHECKOUT, "docs", name), "utf8");

export const STARTER = { name: "starter", entry: join(CHECKOUT, "libs/starter/src/main.ts") };

/** `orrery new game bids` would only rename the template, so the template stands in for it. */
export const asStarter = (page: string): string => page.replaceAll("bids", "starter").replaceAll("Bids", "Starter");

export function examplesIn(page: string): Example[] {
  return page.split(/^## /m).flatMap((section) =>
    Array.from(section.matchAll(/^```(\w*)\n(.*?)^```/gms), ([, language, code]) => {
      const words = Array.from(code.matchAll(/^(?:#|\/\/) (.*)/gm), ([, line]) => line.trim().split(/\s+/)).flat();
      const patterns = words.map((word) => word.split("…").map(RegExp.escape).join(".+?"));
      const output = new RegExp(`^\\s*${patterns.join("\\s*")}\\s*$`, "s");
      return { heading: section.split("\n", 1)[0], language, code, output };
    }),
  );
}
