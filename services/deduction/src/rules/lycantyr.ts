import { lifecycle, type MatchRules, SLOW_TURN_SECONDS } from "@orrery/match/rules";
import type { GetMatchResponse, ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { type Context, type Decision, type Refused, refuse } from "@orrery/rules";
import { welcomeBack } from "./absence.ts";
import { achievements } from "./achievements.ts";
import { hear } from "./bots/turns.ts";
import { channelsFor } from "./chats.ts";
import { clock } from "./clock.ts";
import { Draft } from "./draft.ts";
import { evolve } from "./evolve.ts";
import { finishIfPeopleReady } from "./flow.ts";
import { obey } from "./host.ts";
import { everyone, halfDay, type Match, NO_MATCH, RULES_VERSION, seatAt, seatOf } from "./match.ts";
import { MATCH_EVENTS, type MatchCommand, type MatchEvent } from "./messages.ts";
import { play } from "./moves.ts";
import type { Presets } from "./table/preset.ts";
import { publicSettings } from "./table/public-settings.ts";
import { MAX_SEATS, MIN_SEATS } from "./table/settings.ts";
import { start } from "./table/start.ts";
import { secondsFor } from "./table/timers.ts";
import { EARLIER_EVENTS, upcast } from "./upcast.ts";
import { WIN_COINS } from "./victory.ts";
import { withOwnResult } from "./view/own-result.ts";
import { frameFrom, fullFrame } from "./view/replay.ts";
import { viewFor } from "./view/view.ts";

/** Only `start` reads the presets: its event holds the deck, the house rules and the timers. */
export const game: MatchRules<Match, MatchCommand, TableSettings, Presets, GetMatchResponse, ReplayFrame> = {
  version: RULES_VERSION,
  seats: { min: MIN_SEATS, max: MAX_SEATS, againstBots: 8 },
  allowsSpectators: true,
  closesChat: true,
  coins: WIN_COINS,
  winCause: "match",
  achievements,
  settings: { message: TableSettings, defaults: { preset: "first-game" }, shown: publicSettings },
  events: { ...MATCH_EVENTS, ...EARLIER_EVENTS },
  initial: NO_MATCH,
  evolve,
  upcast,

  start: (opened, context) => drafted(opened.state, context, (draft) => start(draft, opened, context.content)),
  decide: ({ state, hostId }, command, context) => drafted(state, context, (draft) => handle(draft, command, hostId)),
  handOver({ state }, seat, to, context) {
    const draft = new Draft(state, context);
    draft.announce({ $case: to.bot ? "givenToBot" : "reissued", value: { seats: [seat] } });
    return draft.events;
  },
  clock: {
    deadlines: ({ state }) => clock.deadlines(state),
    expire: ({ state }, step, context) => clock.expire(state, step, context),
    abort: ({ state }, step, context) => clock.abort(state, step, context),
    extend: clock.extend,
  },
  // Everyone who seems alive, for the whole step: who has a power, or has chosen, is a secret.
  slowTurn: ({ state }) =>
    secondsFor(state.setup.timers, state.turn.step.kind) < SLOW_TURN_SECONDS
      ? undefined
      : { turn: state.turn.step.number, seats: everyone(state), dueAtMs: state.turn.dueAtMs },

  view: ({ state, rewards }, _viewer, playerId) => ({
    view: withOwnResult(viewFor(state, playerId), state, rewards, playerId),
  }),
  chat: ({ state }, _viewer, playerId) => channelsFor(state, playerId),
  exported: (_match, { view } = { view: undefined }) => ({
    me: view?.me,
    journal: view?.journal,
    ending: view?.account?.ending,
  }),
  replay: {
    frame({ state }, { seat, sees }) {
      if (seat !== undefined) return frameFrom(state, seatAt(state, seat));
      return state.seats.every(({ id }) => sees(id)) ? fullFrame(state) : frameFrom(state, undefined);
    },
    // A seat keeps its player's name while a bot plays it.
    names: ({ seats }) => seats.map(({ playerId }) => playerId),
    // The last choices of a step close it, and would otherwise never be seen.
    beginsMove: ({ type }) => type === "StepClosed",
    chapter: ({ turn }) => halfDay(turn.step),
  },
};

/** Today's rules, for simulations and tests. A served match has its own. */
export const matchRules = lifecycle("deduction", game);

function drafted(
  match: Match,
  context: Context<Presets>,
  work: (draft: Draft) => Refused | undefined,
): Decision<MatchEvent> {
  const draft = new Draft(match, context);
  return work(draft) ?? { accepted: true, events: draft.events };
}

function handle(draft: Draft, command: MatchCommand, hostId: string): Refused | undefined {
  const { match } = draft;
  if (command.type !== "Choose" && command.type !== "UsePower" && command.type !== "Say") {
    return command.playerId === hostId ? obey(draft, command) : refuse("not_host", "Only the host can do that");
  }

  const seat = seatOf(match, command.playerId);
  if (!seat) return refuse("not_seated", "You have no seat in this match");
  const refusal = play(draft, seat, command);
  if (refusal) return refusal;
  const isBack = welcomeBack(draft, seat, command);
  hear(draft, seat, command);
  if (command.type === "Choose" || (isBack && match.turn.pausedAtMs === undefined)) finishIfPeopleReady(draft);
  return undefined;
}
