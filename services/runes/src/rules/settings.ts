import { BotLevel, MapKind, type Settings } from "@orrery/protocol/runes/v1/arena";
import { type Random, type Refused, refuse } from "@orrery/rules";
import { MAPS_BY_LOT } from "./maps.ts";

/** Raise it when a stream started under these rules would play differently under the new ones. */
export const RULES_VERSION = 2;

export const SEATS = { min: 2, max: 4 } as const;
export const SIZE = { min: 9, max: 32, duel: 11, crowd: 13 } as const;
export const TURN_SECONDS = { min: 5, max: 120, usual: 30 } as const;

export function within(value: number, { min, max }: { readonly min: number; readonly max: number }): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** For the lobby too, so that a host hears of a bad setting before the match starts. */
export function settingsProblem(settings: Settings | undefined): Refused | undefined {
  if (settings?.size && !within(settings.size, SIZE)) {
    return refuse("invalid_settings", `An arena has from ${SIZE.min} to ${SIZE.max} cells to a side.`);
  }
  if (settings?.turnSeconds && !within(settings.turnSeconds, TURN_SECONDS)) {
    return refuse("invalid_settings", `A turn lasts from ${TURN_SECONDS.min} to ${TURN_SECONDS.max} seconds.`);
  }
  return undefined;
}

export type Level = Exclude<BotLevel, typeof BotLevel.UNSPECIFIED>;

export function levelOf(settings: Settings | undefined): Level {
  return !settings?.botLevel || settings.botLevel === BotLevel.UNSPECIFIED ? BotLevel.ADEPT : settings.botLevel;
}

export function settle(settings: Settings | undefined, players: number, random: Random): Settings {
  return {
    map: settings && settings.map !== MapKind.UNSPECIFIED ? settings.map : random.pick(MAPS_BY_LOT),
    size: settings?.size || (players > 2 ? SIZE.crowd : SIZE.duel),
    turnSeconds: settings?.turnSeconds || TURN_SECONDS.usual,
    botLevel: levelOf(settings),
  };
}
