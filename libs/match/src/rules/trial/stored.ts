import { encode } from "@orrery/protocol";
import type { Tagged } from "@orrery/rules";
import type { EventTable } from "../lifecycle/definition.ts";

/** An event as the log would give it back. It throws if the log would refuse it, or lose a part of it. */
export function asStored(events: EventTable, { type, ...fields }: Tagged): Tagged {
  const codec = events[type];
  if (!codec) throw new Error(`The log cannot store ${type}: it is not among the game's events`);
  let kept: object;
  try {
    kept = codec.decode(encode(codec, fields)) as object;
  } catch (cause) {
    throw new Error(`The log cannot store ${type}: a field is missing, or does not fit its type (${cause})`, { cause });
  }
  const lost = firstLoss(fields, kept, type);
  if (lost) throw new Error(`The log cannot store ${lost}: the contract has no such field, or gives it another type`);
  return { ...kept, type };
}

function firstLoss(given: unknown, kept: unknown, path: string): string | undefined {
  if (given === undefined || given === kept || (typeof given === "number" && Math.fround(given) === kept))
    return undefined;
  if (typeof given !== "object" || given === null || typeof kept !== "object" || kept === null) return path;
  const losses = Object.entries(given).map(([key, value]) => firstLoss(value, (kept as never)[key], `${path}.${key}`));
  return losses.find((loss) => loss !== undefined);
}
