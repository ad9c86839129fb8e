import type { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import {
  ANY_SIZE_AFTER_MS,
  FIRST_REACH,
  MAX_NEIGHBOURS_TRIED,
  MAX_TABLES_PER_ROUND,
  MIX_WITH_GUESTS_AFTER_MS,
  REACH_PER_SECOND,
} from "./limits.ts";
import { type Party, type Waiting, wholeParties } from "./parties.ts";

export interface Table {
  readonly playerIds: readonly string[];
  readonly bots: number;
}

export interface Round {
  readonly game: Pick<GameRegistered, "minSeats" | "maxSeats" | "seatsAgainstBots">;
  readonly nowMs: number;
  readonly blocks: readonly (readonly [string, string])[];
  /** Otherwise each party has a table to itself. */
  readonly strangersMeet: boolean;
}

const peopleAt = (parties: readonly Party[]): string[] => parties.flatMap(({ playerIds }) => playerIds);

/** Whoever has waited longest chooses first, among the nearest ratings within their reach. Nobody is at two tables. */
export function findTables(waiting: readonly Waiting[], { game, nowMs, blocks, strangersMeet }: Round): Table[] {
  const fewest = Math.max(2, game.minSeats);
  const usual = Math.max(fewest, game.seatsAgainstBots);
  const blocked = new Set(blocks.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  const clash = (one: Party, other: Party): boolean =>
    one.playerIds.some((id) => other.playerIds.some((otherId) => blocked.has(`${id} ${otherId}`)));
  const shunsGuests = (party: Party): boolean => party.isLasting && nowMs - party.sinceMs < MIX_WITH_GUESTS_AFTER_MS;
  const mix = (one: Party, other: Party): boolean =>
    one.isLasting === other.isLasting || !(shunsGuests(one) || shunsGuests(other));

  const parties = wholeParties(waiting).filter((party) => !clash(party, party));
  const byRating = parties.toSorted((one, other) => one.rating - other.rating);
  const places = new Map(byRating.map((party, at) => [party, at]));
  const seated = new Set<Party>();
  const tables: Table[] = [];

  function gather(first: Party, reach: number, most: number, fits: (one: Party, other: Party) => boolean): Party[] {
    const table = [first];
    let [size, tried] = [first.playerIds.length, 0];
    for (const next of strangersMeet ? nearest(byRating, places.get(first) as number, reach) : []) {
      if (size >= usual) break;
      if (seated.has(next)) continue;
      if (++tried > MAX_NEIGHBOURS_TRIED) break;
      if (size + next.playerIds.length > most || !table.every((at) => fits(at, next) && !clash(at, next))) continue;
      table.push(next);
      size += next.playerIds.length;
    }
    return table;
  }

  function seat(table: readonly Party[], bots: number): void {
    for (const party of table) seated.add(party);
    tables.push({ playerIds: peopleAt(table), bots });
  }

  for (const party of parties) {
    if (tables.length === MAX_TABLES_PER_ROUND) break;
    if (seated.has(party)) continue;
    const waitedMs = Math.max(0, nowMs - party.sinceMs);
    const [least, most] = waitedMs < ANY_SIZE_AFTER_MS ? [usual, usual] : [fewest, game.maxSeats];
    const table = gather(party, FIRST_REACH + (REACH_PER_SECOND * waitedMs) / 1000, most, mix);
    if (peopleAt(table).length >= least) seat(table, 0);
    else if (party.acceptsBots) {
      const willing = gather(party, Number.POSITIVE_INFINITY, usual, (_, other) => other.acceptsBots);
      seat(willing, usual - peopleAt(willing).length);
    }
  }
  return tables;
}

function* nearest(byRating: readonly Party[], from: number, reach: number): Generator<Party> {
  const { rating } = byRating[from] as Party;
  const gap = (at: number): number => Math.abs((byRating[at]?.rating ?? Number.POSITIVE_INFINITY) - rating);
  for (let [below, above] = [from - 1, from + 1]; below >= 0 || above < byRating.length; ) {
    const at = gap(below) <= gap(above) ? below-- : above++;
    if (gap(at) > reach) return;
    yield byRating[at] as Party;
  }
}
