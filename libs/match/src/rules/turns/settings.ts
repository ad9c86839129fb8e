import { MatchSettings } from "@orrery/protocol/platform/v1/match";
import { type Refused, refuse } from "@orrery/rules";
import type { AnyGame, GameSettings, Range } from "./game.ts";

/** From longer than a bot's pause, to a day for games that are played by correspondence. */
const TURN_SECONDS: Range = { min: 2, max: 86_400 };

export type Values = Readonly<Record<string, unknown>>;
type Settable = Pick<AnyGame<unknown>, "settings" | "turnSeconds">;

/** A game's settings, with the length of a turn among their defaults and ranges. */
export function settingsOf({ settings, turnSeconds }: Settable): GameSettings<Values> {
  const { defaults, ranges, ...rest } = (settings ?? { message: MatchSettings, shown: "all" }) as GameSettings<Values>;
  return { ...rest, defaults: { turnSeconds, ...defaults }, ranges: { turnSeconds: TURN_SECONDS, ...ranges } };
}

/** A field is unset when it is as in an empty message, so only an `optional` one can be set to 0 or false. */
export function withDefaults({ message, defaults }: GameSettings<Values>, chosen: Values): Values {
  const unset = message.fromPartial({} as never);
  const set = Object.entries(chosen).filter(([field, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== unset[field],
  );
  return { ...unset, ...defaults, ...Object.fromEntries(set) };
}

/** What the others in a room see, the defaults included. */
export function shownOf(settings: GameSettings<Values>): GameSettings<Values>["shown"] {
  const { shown } = settings;
  return typeof shown === "function" ? (chosen) => shown(withDefaults(settings, chosen)) : shown;
}

export function rangeProblem({ message, ranges = {} }: GameSettings<Values>, chosen: Values): Refused | undefined {
  const unset = message.fromPartial({} as never);
  for (const [field, { min, max }] of Object.entries(ranges) as [string, Range][]) {
    const value = chosen[field] as number;
    if (value === undefined || value === unset[field] || (Number.isInteger(value) && value >= min && value <= max))
      continue;
    return refuse("invalid_settings", `The setting ${field} goes from ${min} to ${max}.`);
  }
  return undefined;
}
