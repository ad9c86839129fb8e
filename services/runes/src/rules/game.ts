import type { Game, Result } from "@orrery/match/rules";
import { type Choice, Fate, type Mage, Settings } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { accept, type Context } from "@orrery/rules";
import { isStanding, newMage, PASS, playTurn, shrink } from "../shared/index.ts";
import { chooseAsBot } from "./bots/bot.ts";
import { choiceProblem, flowerProblem } from "./choice.ts";
import { discoveries } from "./codex.ts";
import { generateMap, startingCells } from "./maps.ts";
import { achievements } from "./match/achievements.ts";
import { BOUT_EVENTS, type Bout, type BoutEvent, evolveBout, NO_BOUT, standingIn } from "./match/state.ts";
import { boutView } from "./match/view.ts";
import { COINS, SHORTEST_CONTEST_TURNS } from "./rewards.ts";
import { RULES_VERSION, SEATS, settingsProblem, settle, TURN_SECONDS } from "./settings.ts";

export type Move = Choice | "resign";

/** A phone that was locked for a minute comes back to its match, and nobody waits long for one that has gone. */
const MAX_MISSED_TURNS = 4;

export const game: Game<Bout, typeof BOUT_EVENTS, Move, GetMatchResponse, Settings, SpellBook> = {
  version: RULES_VERSION,
  seats: { ...SEATS, againstBots: SEATS.min },
  turnSeconds: TURN_SECONDS.usual,
  // Long enough to watch the last turn play out.
  botPauseMs: 1500,
  coins: COINS.win,
  achievements,
  events: BOUT_EVENTS,
  initial: NO_BOUT,
  settings: { message: Settings, shown: "all" },
  tableProblem: (_seats, settings) => settingsProblem(settings),

  start(count, { random, settings: chosen, match: { seats, contentHash } }) {
    const settings = settle(chosen, count, random);
    const terrain = generateMap(settings.map, settings.size, random);
    const cells = startingCells(count, settings.size, random);
    const mages = seats.map((holder, seat) => newMage(seat, holder, cells[seat] as number));
    const opening = { matchId: "", roomId: "", rulesVersion: RULES_VERSION, contentHash };
    return [{ type: "MatchStarted", ...opening, settings, terrain, mages }];
  },

  toMove: (bout) => standingIn(bout).flatMap(({ seat }) => (bout.choices[seat] ? [] : [seat])),
  window: () => ({ name: "", revisable: true }),
  isOut: ({ table }, seat) => !isStanding(table.arena.mages[seat] as Mage),
  isOutOfTurn: (move) => move === "resign",

  decide({ table: { arena, turn } }, seat, choice, { content }) {
    if (choice === "resign") return accept({ type: "PlayerResigned", seat });
    const mage = arena.mages[seat] as Mage;
    const problem = choiceProblem(arena, mage, choice, content) ?? flowerProblem(arena, mage, choice, content);
    return problem ?? accept({ type: "ChoiceMade", turn, seat, choice });
  },

  step: resolve,
  timeOut: (bout, _seats, context) => resolve(bout, context),
  evolve: evolveBout,
  result,
  view: boutView,
  // Spells are too many to list, so a bot that fails casts none.
  legalMoves: ({ arena }) => [PASS, ...(arena?.steps ?? []).map((step) => ({ ...PASS, step }))],
  bot: (view, random, book) => chooseAsBot(view, book, random),
};

/** Whoever has not chosen passes. */
function resolve({ table, choices }: Bout, { content, nowMs }: Context<SpellBook>): BoutEvent[] {
  const draft = playTurn(table.arena, table.turn, choices, content);
  shrink(draft);
  for (const mage of draft.standing) {
    mage.missedTurns = choices[mage.seat] ? 0 : mage.missedTurns + 1;
    if (mage.missedTurns >= MAX_MISSED_TURNS) draft.eliminate(mage, Fate.ABSENT);
  }
  return [{ type: "TurnResolved", ...draft.outcome() }, ...discoveries(table, draft.report, nowMs)];
}

/** With nobody left, those who fell last draw. A win is paid even when it was handed over before the winner's move. */
function result(bout: Bout): Result | undefined {
  const [winner, rival] = standingIn(bout);
  if (rival) return undefined;
  const { arena, report, turn } = bout.table;
  const seats = arena.mages.map(({ seat, fate }) => ({
    won: seat === winner?.seat,
    gaveUp: fate === Fate.RESIGNED || fate === Fate.ABSENT || undefined,
    drew: !winner && report?.eliminations.some((fallen) => fallen.seat === seat),
    idle: false,
  }));
  return { seats, ranked: turn >= SHORTEST_CONTEST_TURNS };
}
