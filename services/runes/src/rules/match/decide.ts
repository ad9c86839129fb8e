import type { Mage } from "@orrery/protocol/runes/v1/arena";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { accept, type Context, type Decision, refuse, SHARED_SEAT, seatsProblem } from "@orrery/rules";
import { isStanding, newMage } from "../../shared/index.ts";
import { choiceProblem, flowerProblem, PASS, turnProblem } from "../choice.ts";
import { generateMap, startingCells } from "../maps.ts";
import { RULES_VERSION, SEATS, settingsProblem, settle } from "../settings.ts";
import { mageOf } from "../table.ts";
import { beginTurn, withConsequences } from "./progress.ts";
import type { Choose, Match, MatchCommand, MatchEvent, MatchState, ReissueSeat, StartMatch } from "./state.ts";

/** Each is an event, so a stream's length needs this bound. */
const MAX_CHOICES_PER_TURN = 10;

export function decideMatch(
  match: MatchState,
  command: MatchCommand,
  context: Context<SpellBook>,
): Decision<MatchEvent> {
  if (command.type === "StartMatch") {
    return match ? refuse("already_started", "This match has already started.") : start(command, context);
  }
  if (command.type === "ReissueSeat") return reissue(match, command);
  const mage = match && mageOf(match.table, command.playerId);
  if (!match || !mage) return refuse("match_not_found", "You have no seat in such a match.");
  if (match.ending) return refuse("match_over", "The match is over.");
  if (!isStanding(mage)) return refuse("eliminated", "You are out of this match.");
  const wrongTurn = turnProblem(command.turn, match.table.turn);
  if (wrongTurn) return wrongTurn;
  if (command.type === "Choose") return choose(match, mage, command, context);
  return accept<MatchEvent>(...withConsequences(match, { type: "PlayerResigned", seat: mage.seat }, context));
}

function start(command: StartMatch, { random, nowMs }: Context<SpellBook>): Decision<MatchEvent> {
  const { matchId, roomId, contentHash, seats } = command;
  const problem = seatsProblem(seats, SEATS) ?? settingsProblem(command.settings);
  if (problem) return problem;
  const settings = settle(command.settings, seats.length, random);
  const terrain = generateMap(settings.map, settings.size, random);
  const cells = startingCells(seats.length, settings.size, random);
  const mages = seats.map((seat, index) => newMage(index, seat, cells[index] as number));
  return accept<MatchEvent>(
    { type: "MatchStarted", matchId, roomId, rulesVersion: RULES_VERSION, contentHash, settings, terrain, mages },
    beginTurn(1, settings, nowMs),
  );
}

function reissue(match: MatchState, { seat, to: { playerId, bot } }: ReissueSeat): Decision<MatchEvent> {
  const mage = match?.table.arena.mages[seat];
  if (!match || !mage) return refuse("match_not_found", "There is no such match, or no such seat in it.");
  if (match.ending) return refuse("match_over", "The match is over.");
  const held = mageOf(match.table, playerId);
  if (held && held !== mage) return SHARED_SEAT;
  // A bot in the seat of someone who is out would play nothing, and only keep the match from ranking.
  if (held || (bot && !isStanding(mage))) return accept();
  return accept<MatchEvent>({ type: "SeatReissued", seat, playerId, bot });
}

function choose(match: Match, mage: Mage, command: Choose, context: Context<SpellBook>): Decision<MatchEvent> {
  const { arena, turn } = match.table;
  const choice = command.choice ?? PASS;
  if ((match.choices[mage.seat]?.times ?? 0) >= MAX_CHOICES_PER_TURN) {
    return refuse(
      "too_many_changes",
      `You can choose ${MAX_CHOICES_PER_TURN} times in a turn. Your last choice stands.`,
    );
  }
  return (
    choiceProblem(arena, mage, choice, context.content) ??
    flowerProblem(arena, mage, choice, context.content) ??
    accept<MatchEvent>(...withConsequences(match, { type: "ChoiceMade", turn, seat: mage.seat, choice }, context))
  );
}
