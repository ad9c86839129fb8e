import { Fate, type Mage, type Settings } from "@orrery/protocol/runes/v1/arena";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { type Context, peopleIn } from "@orrery/rules";
import { isStanding, playTurn, shrink } from "../../shared/index.ts";
import { discoveries } from "../codex.ts";
import { SHORTEST_CONTEST_TURNS, winReward } from "../rewards.ts";
import { achievements } from "./achievements.ts";
import { evolveMatch, type Match, type MatchEvent, type MatchState, yetToChoose } from "./state.ts";

/** Long enough to watch the last turn play out, and short enough that nobody waits for a bot. */
export const BOT_PAUSE_MS = 1500;
/** A phone that was locked for a minute comes back to its match, and nobody waits long for one that has gone. */
const MAX_MISSED_TURNS = 4;

export function beginTurn(turn: number, settings: Settings, nowMs: number): MatchEvent {
  return { type: "TurnBegan", turn, dueAtMs: nowMs + settings.turnSeconds * 1000, botsAtMs: nowMs + BOT_PAUSE_MS };
}

/** A choice or a resignation, with the end of the turn or of the match that it brings about. */
export function withConsequences(before: Match, event: MatchEvent, context: Context<SpellBook>): MatchEvent[] {
  const match = evolveMatch(before, event);
  const standing = match.table.arena.mages.filter(isStanding);
  if (standing.length === 1) return [event, ...end(match, standing[0], [])];
  return yetToChoose(match).length === 0 ? [event, ...resolve(match, context)] : [event];
}

/** Whoever has not chosen passes. */
export function resolve(match: Match, { content, nowMs }: Context<SpellBook>): MatchEvent[] {
  const { table, choices } = match;
  const chosen = choices.map((sealed) => sealed?.choice);
  const draft = playTurn(table.arena, table.turn, chosen, content);
  shrink(draft);
  for (const mage of draft.standing) {
    mage.missedTurns = choices[mage.seat] ? 0 : mage.missedTurns + 1;
    if (mage.missedTurns >= MAX_MISSED_TURNS) draft.eliminate(mage, Fate.ABSENT);
  }
  const { standing, report } = draft;
  const fallen = report.eliminations.map(({ seat }) => seat).sort((one, other) => one - other);
  return [
    { type: "TurnResolved", ...draft.outcome() },
    ...discoveries(table, report, nowMs),
    ...(standing.length > 1 ? [beginTurn(table.turn + 1, table.settings, nowMs)] : end(match, standing[0], fallen)),
  ];
}

/** Ends a match whose turn cannot be resolved. */
export function abort(match: MatchState): MatchEvent[] {
  if (!match) return [];
  const { roomId, matchId, table } = match;
  const seats = peopleIn(table.arena.mages).map((playerId) => ({ playerId, drew: true }));
  return [
    { type: "MatchEnded", drawnSeats: [], aborted: true },
    { type: "RoomMatchEnded", roomId, matchId, winnerIds: [], report: { seats, ranked: false } },
  ];
}

function end({ matchId, roomId, table }: Match, winner: Mage | undefined, fallen: number[]): MatchEvent[] {
  const { mages } = table.arena;
  // The lobby allows for bots: only it knows who left, and who was sent away.
  const ranked = table.turn >= SHORTEST_CONTEST_TURNS;
  const seats = mages.flatMap(({ playerId, bot, seat }) =>
    bot ? [] : { playerId, drew: !winner && fallen.includes(seat) },
  );
  const winnerIds = winner && !winner.bot ? [winner.playerId] : [];
  const ended: MatchEvent[] = [
    { type: "MatchEnded", winnerSeat: winner?.seat, drawnSeats: winner ? [] : fallen },
    { type: "RoomMatchEnded", roomId, matchId, winnerIds, report: { seats, ranked } },
  ];
  if (!winner || winner.bot) return ended;
  return [...ended, ...achievements(table, winner), winReward(winner.playerId, matchId)];
}
