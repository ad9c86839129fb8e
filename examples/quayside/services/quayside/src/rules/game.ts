// Lay a card face down, say which animal it is, and raid that animal's pile of fish. Rivals may call the claim, or
// chase it with a claim of their own. The most fish after the last round win.
import type { Game } from "@orrery/match/rules";
import { Action, type Move, Settings, type View } from "@orrery/protocol/quayside/v1/game";
import { accept, refuse } from "@orrery/rules";
import { bot } from "./bot.ts";
import { evolve } from "./evolve.ts";
import { movesOf } from "./moves.ts";
import { type Content, type Event, events, fishOf, initial, isOver, raiderOf, type State } from "./state.ts";
import { draws, settle, tide } from "./steps.ts";
import { view } from "./view.ts";

/** Time to take in how the last claim ended, before a bot makes the next. */
const PAUSE_BEFORE_RAID_MS = 2800;

function eventOf(seat: number, { action, animal, card }: Move): Event {
  if (action === Action.RAID) return { type: "PileRaided", seat, animal, card };
  return { type: "AnswerSealed", seat, action, animal, card };
}

export const game: Game<State, typeof events, Move, View, Settings, Content> = {
  version: 1,
  seats: { min: 2, max: 6, againstBots: 4 },
  turnSeconds: 30,
  coins: 20,
  allowsSpectators: true,
  ...{ events, initial, evolve, view, bot },

  settings: {
    message: Settings,
    defaults: { answerSeconds: 12, rounds: 4, teams: false },
    ranges: { answerSeconds: { min: 5, max: 60 }, rounds: { min: 2, max: 7 } },
    shown: "all",
  },

  achievements: {
    straightFace: { coins: 30, isEarned: ({ places }, seat, { won }) => won && (places[seat]?.bluffs ?? 0) >= 3 },
    keenNose: { coins: 30, isEarned: ({ places }, seat) => (places[seat]?.catches ?? 0) >= 3 },
    cleanPaws: {
      coins: 20,
      isEarned: ({ places }, seat, { won }) => won && places[seat]?.bluffs === 0 && places[seat].caught === 0,
    },
  },

  tableProblem: (seats, { teams }) =>
    teams && seats !== 4 && seats !== 6 ? refuse("uneven_teams", "Teams need four or six players.") : undefined,

  start(seats, { random, settings: { rounds, teams, answerSeconds }, content }) {
    const piles = content.animals.map(({ name, chasedBy, copies }) => ({ animal: name, chasedBy, copies, fish: 2 }));
    return [{ type: "QuayOpened", seats, first: random.below(seats), rounds, teams, answerSeconds, piles }];
  },

  // Everybody sees this list. It leaves out who can only pass, which follows from what they all know.
  toMove(state) {
    if (!state.claim) return state.tides > state.settled ? [raiderOf(state)] : [];
    return state.places.flatMap(({ answer }, seat) => (!answer && movesOf(state, seat).length > 1 ? [seat] : []));
  },

  window: ({ claim, answerSeconds }) =>
    claim ? { name: "answer", seconds: answerSeconds } : { name: "raid", botPauseMs: PAUSE_BEFORE_RAID_MS },

  legalMoves: (seen) => movesOf(seen, seen.seat),

  decide(state, seat, { action, animal, card }) {
    const isMeant = (legal: Move): boolean => legal.action === action && legal.animal === animal && legal.card === card;
    const move = movesOf(state, seat).find(isMeant);
    return move ? accept(eventOf(seat, move)) : refuse("invalid_move", "You cannot make that move now.");
  },

  // The safest move, because a bot would bluff and call with the absent player's fish.
  timeOut: (state, seats) =>
    seats.flatMap((seat) =>
      movesOf(state, seat)
        .slice(0, 1)
        .map((move) => eventOf(seat, move)),
    ),

  step: (state, { random, content }) =>
    state.claim ? [settle(state, state.claim)] : [...draws(state, random), tide(state, random, content)],

  result(state) {
    if (!isOver(state)) return undefined;
    const { places, teams } = state;
    const scores = places.map(({ team }) => fishOf(places, team));
    const [best, isLevel] = [Math.max(...scores), new Set(scores).size === 1];
    return {
      seats: places.map(({ team }) => ({
        won: !isLevel && fishOf(places, team) === best,
        drew: isLevel,
        score: fishOf(places, team),
        ...(teams && { team }),
      })),
    };
  },

  chat: ({ teams }, { seat }) => (teams && seat !== undefined ? [{ channel: `team${seat % 2}`, canPost: true }] : []),
};
