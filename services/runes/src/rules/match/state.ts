import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { RoomMatchEnded, type RoomSeat, type RoomStarted } from "@orrery/protocol/platform/v1/rooms";
import { type Choice, Fate, type Mage, type Settings } from "@orrery/protocol/runes/v1/arena";
import {
  ChoiceMade,
  CombinationDiscovered,
  MatchEnded,
  MatchStarted,
  PlayerResigned,
  SeatReissued,
  TurnBegan,
  TurnExtended,
  TurnResolved,
} from "@orrery/protocol/runes/v1/events";
import type { ChooseRequest, ResignRequest } from "@orrery/protocol/runes/v1/runes";
import type { MessageOf } from "@orrery/rules";
import { isStanding } from "../../shared/index.ts";
import { newTable, type Table, withDiscovery, withJournal, withTurn } from "../table.ts";

export const MATCH_EVENTS = {
  MatchStarted,
  TurnBegan,
  TurnExtended,
  ChoiceMade,
  TurnResolved,
  PlayerResigned,
  SeatReissued,
  CombinationDiscovered,
  MatchEnded,
  RewardEarned,
  RoomMatchEnded,
};
export type MatchEvent = MessageOf<typeof MATCH_EVENTS>;

export interface StartMatch extends Pick<RoomStarted, "matchId" | "roomId" | "seats"> {
  readonly type: "StartMatch";
  readonly contentHash: string;
  readonly settings: Settings | undefined;
}
export type Choose = { readonly type: "Choose"; readonly playerId: string } & Omit<ChooseRequest, "matchId">;
export type Resign = { readonly type: "Resign"; readonly playerId: string } & Omit<ResignRequest, "matchId">;
export type ReissueSeat = { readonly type: "ReissueSeat"; readonly seat: number; readonly to: RoomSeat };
export type MatchCommand = StartMatch | Choose | Resign | ReissueSeat;

export interface Match {
  readonly matchId: string;
  readonly roomId: string;
  readonly table: Table;
  readonly dueAtMs: number;
  readonly botsAtMs: number;
  /** This turn's, by seat: the only secret. */
  readonly choices: readonly (Sealed | null)[];
  readonly ending: MatchEnded | undefined;
  /** What the winner was granted. */
  readonly prizes: readonly RewardEarned[];
}

interface Sealed {
  readonly choice: Choice | undefined;
  readonly times: number;
}

/** Null until it starts. */
export type MatchState = Match | null;

export function yetToChoose(match: Match): Mage[] {
  return match.table.arena.mages.filter((mage) => isStanding(mage) && !match.choices[mage.seat]);
}

export function evolveMatch(match: MatchState, event: MatchEvent): Match {
  if (event.type === "MatchStarted") {
    const { matchId, roomId, mages } = event;
    const choices = mages.map(() => null);
    return {
      matchId,
      roomId,
      table: newTable(event, mages),
      dueAtMs: 0,
      botsAtMs: 0,
      choices,
      ending: undefined,
      prizes: [],
    };
  }
  if (!match) throw new Error(`${event.type} came before the match started`);
  const { table, choices } = match;
  switch (event.type) {
    case "TurnBegan":
      return { ...match, table: { ...table, turn: event.turn }, dueAtMs: event.dueAtMs, botsAtMs: event.botsAtMs };
    case "TurnExtended":
      return { ...match, dueAtMs: event.dueAtMs };
    case "ChoiceMade": {
      const times = (choices[event.seat]?.times ?? 0) + 1;
      return { ...match, choices: choices.with(event.seat, { choice: event.choice, times }) };
    }
    case "TurnResolved":
      return { ...match, table: withTurn(table, event), choices: choices.map(() => null) };
    case "PlayerResigned":
      return { ...match, table: withResignation(table, event.seat), choices: choices.with(event.seat, null) };
    case "SeatReissued":
      return { ...match, table: withHolder(table, event), choices: choices.with(event.seat, null) };
    case "CombinationDiscovered":
      return { ...match, table: withDiscovery(table, event) };
    case "MatchEnded":
      return { ...match, ending: event, dueAtMs: 0 };
    case "RewardEarned":
      return match.ending ? { ...match, prizes: [...match.prizes, event] } : match;
    case "RoomMatchEnded":
      return match;
  }
}

function withHolder(table: Table, { seat, playerId, bot }: SeatReissued): Table {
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
