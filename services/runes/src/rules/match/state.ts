import type { TurnMatch } from "@orrery/match/rules";
import { SeatTakenOver, TurnOpened } from "@orrery/protocol/platform/v1/match";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { type Choice, Fate, type Mage, Settings } from "@orrery/protocol/runes/v1/arena";
import {
  ChoiceMade,
  CombinationDiscovered,
  MatchStarted,
  PlayerResigned,
  TurnResolved,
} from "@orrery/protocol/runes/v1/events";
import type { MessageOf } from "@orrery/rules";
import { isStanding } from "../../shared/index.ts";
import { newTable, type Table, withDiscovery, withJournal, withTurn } from "../table.ts";

export const BOUT_EVENTS = {
  MatchStarted,
  ChoiceMade,
  TurnResolved,
  PlayerResigned,
  CombinationDiscovered,
  RewardEarned,
  TurnOpened,
  SeatTakenOver,
};
export type BoutEvent = MessageOf<typeof BOUT_EVENTS>;

/** The game's part of a match. */
export interface Bout {
  readonly table: Table;
  /** This turn's, by seat: the only secret. */
  readonly choices: readonly (Choice | undefined)[];
}

export type Match = TurnMatch<Bout>;

export const NO_BOUT: Bout = { table: newTable(MatchStarted.create({ settings: Settings.create() }), []), choices: [] };

export function tableOf(match: Match): Table {
  return match.state.game.table;
}

export function standingIn({ table }: Bout): Mage[] {
  return table.arena.mages.filter(isStanding);
}

export function evolveBout(bout: Bout, event: BoutEvent): Bout {
  const { table, choices } = bout;
  switch (event.type) {
    case "MatchStarted":
      return { table: newTable(event, event.mages), choices: event.mages.map(() => undefined) };
    case "TurnOpened":
      return { choices, table: { ...table, turn: event.turn } };
    case "ChoiceMade":
      return { table, choices: choices.with(event.seat, event.choice) };
    case "TurnResolved":
      return { table: withTurn(table, event), choices: choices.map(() => undefined) };
    case "PlayerResigned":
      return { table: withResignation(table, event.seat), choices: choices.with(event.seat, undefined) };
    case "SeatTakenOver":
      return { table: withHolder(table, event), choices: choices.with(event.seat, undefined) };
    case "CombinationDiscovered":
      return { choices, table: withDiscovery(table, event) };
    case "RewardEarned":
      return bout;
  }
}

function withHolder(table: Table, { seat, playerId, bot }: SeatTakenOver): Table {
  const mages = table.arena.mages.map((mage) =>
    mage.seat === seat ? { ...mage, playerId, bot, missedTurns: 0 } : mage,
  );
  const former = table.arena.mages[seat] as Mage;
  const lastTurn = isStanding(former) ? table.turn - 1 : table.turn;
  return {
    ...table,
    arena: { ...table.arena, mages },
    formerHolders: [...table.formerHolders, { seat, playerId: former.playerId, lastTurn }],
    combinations: table.combinations.with(seat, []),
  };
}

function withResignation(table: Table, seat: number): Table {
  const mages = table.arena.mages.map((mage): Mage => (mage.seat === seat ? { ...mage, fate: Fate.RESIGNED } : mage));
  return withJournal({ ...table, arena: { ...table.arena, mages } }, [
    { turn: table.turn, seat, spellId: "", healthChange: 0, fate: Fate.RESIGNED },
  ]);
}
