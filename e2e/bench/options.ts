import { parseArgs } from "node:util";
import { resolveTyped } from "@orrery/local";
import { wholeNumber } from "../harness/command.ts";
import { otherCheckout } from "./checkouts.ts";
import { MEASURES } from "./measures.ts";

const NAMES = Object.keys(MEASURES);

export const USAGE = `Measures Orrery on this machine, on loopback, with a PostgreSQL of its own that flushes to disk.

  npm run -s bench -- [--only a,b] [--seconds 5] [--runs 3] [--size 100] [--game NAME]
                      [--checkout FOLDER] [--profile FOLDER] [--json]

  --only      the measures to take; all when left out
  --seconds   the length of each timed run, up to 600
  --runs      how many runs each median is taken from, up to 25
  --size      the percentage of the sockets, events and tables; targets are judged only at 100
  --game      play only this game, where games are played
  --checkout  another checkout, already set up, to measure in turns with this one
  --profile   write a CPU profile of each of Orrery's processes there
  --json      print the figures as one JSON value

${NAMES.map((name) => `  ${name.padEnd(10)}  ${MEASURES[name]}`).join("\n")}`;

export type Options = ReturnType<typeof readOptions>;

function chooseMeasures(list: string): string[] {
  const asked = list.split(",").map((name) => name.trim());
  const unknown = asked.find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`There is no measure "${unknown}". --only takes ${NAMES.join(", ")}.`);
  return NAMES.filter((name) => asked.includes(name));
}

export function readOptions(args: string[]) {
  const text = (fallback?: string) => ({ type: "string", default: fallback }) as const;
  const flag = { type: "boolean" } as const;
  const options = {
    only: text(NAMES.join()),
    seconds: text("5"),
    runs: text("3"),
    size: text("100"),
    game: text(),
    checkout: text(),
    profile: text(),
    json: flag,
    help: { ...flag, short: "h" },
  };
  const { values } = parseArgs({ args, options });
  return {
    ...values,
    only: chooseMeasures(values.only),
    seconds: wholeNumber(values, "seconds", 600),
    runs: wholeNumber(values, "runs", 25),
    size: wholeNumber(values, "size", 100),
    checkout: values.checkout === undefined ? undefined : otherCheckout(resolveTyped(values.checkout)),
    profile: values.profile && resolveTyped(values.profile),
  };
}
