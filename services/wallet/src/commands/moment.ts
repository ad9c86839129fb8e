import { InvalidArgumentError } from "@orrery/cli";

const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** An ISO day or time, in this machine's zone unless it names one. A day alone means its start or its end. */
export function readMoment(text: string, edge: "start" | "end"): number {
  const [, day = "", time = edge === "start" ? "00:00" : "24:00", zone = ""] = MOMENT.exec(text.trim()) ?? [];
  const atMs = Date.parse(`${day}T${time}${zone}`);
  // The parser would take the 30th of February for a day in March.
  if (day && !Number.isNaN(atMs) && new Date(day).toISOString().startsWith(day)) return atMs;
  throw new InvalidArgumentError("It must be a real day or time, as in 2031-10-06 or 2031-10-06T09:00+02:00.");
}
