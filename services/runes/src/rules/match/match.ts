import { lifecycle, type MatchRules, type Play, type Turn, turns, viewerAt } from "@orrery/match/rules";
import type { GetMatchResponse, ReplayFrame } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { game, type Move } from "../game.ts";
import type { Bout, Match } from "./state.ts";
import { EARLIER_EVENTS, upcast } from "./upcast.ts";
import { answerOf } from "./view.ts";

const inTurns = turns(game);

/** The game of turns, with the views of its own contract. */
export const runes: MatchRules<Turn<Bout>, Play<Move>, Match["settings"], SpellBook, GetMatchResponse, ReplayFrame> = {
  ...inTurns,
  events: { ...inTurns.events, ...EARLIER_EVENTS },
  upcast,
  view: (match, viewer) => answerOf(inTurns.view(match, viewer, "")),
  exported: (_match, view) => ({ seat: view?.arena?.seat, outcome: view?.outcome }),
  replay: {
    // Choices are the only secret, so all the seats' views together are everything.
    frame: (match, { sees }) => ({
      views: [...match.seats.keys()].filter(sees).map((seat) => runes.view(match, viewerAt(seat), "")),
    }),
    // The last choice of a turn resolves it, and would otherwise never be seen.
    beginsMove: ({ type }) => type === "TurnResolved",
    chapter: ({ game: { table } }) => table.reportNumber,
  },
};

/** Today's rules, for simulations and tests. A served match has its own. */
export const matchRules = lifecycle("runes", runes);
