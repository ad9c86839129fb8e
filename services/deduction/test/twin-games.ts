import { StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Camp } from "@orrery/protocol/deduction/v1/table";
import { type Context, fold, Random } from "@orrery/rules";
import type { Match, Presets } from "../src/rules/index.ts";
import { required } from "../src/rules/lists.ts";
import { permitted } from "./permitted.ts";
import { randomMoves } from "./random-moves.ts";
import { type Command, lycantyr } from "./rules.ts";
import { dealTwins, type Pair } from "./twin-deal.ts";

export interface Moment {
  readonly twins: readonly [Match, Match];
  /** Also the host. */
  readonly playerId: string;
  readonly random: Random;
}

interface Search {
  readonly viewer: number | undefined;
  readonly random: Random;
  /** The chance that another player moves differently in the two games. */
  readonly divergence: number;
  agree(pair: Pair): boolean;
}

/** How often a step is played again in search of secret choices that come to the same for the viewer. */
const ATTEMPTS = 15;
const CONTEXT: Context<Presets> = { nowMs: 0, random: new Random("unused"), content: [] };

/** The answer to a command, and the match after it. */
export function send(match: Match, command: Command): [answer: unknown, Match] {
  const decision = lycantyr.decide(match, command, CONTEXT);
  return decision.accepted ? ["accepted", fold(lycantyr, match, decision.events)] : [decision, match];
}

/**
 * Plays two games that differ in their deal, their lots and their secret choices, for as long as they agree on all
 * that one viewer is permitted to know. The viewer starts in this camp, or is a spectator.
 */
export function* twinGames(seed: string, camp: Camp | undefined): Generator<Moment> {
  const random = new Random(seed);
  const { viewer, pair, firstNight } = dealTwins(random, camp);
  const playerId = viewer === undefined ? "spectator" : `p${viewer}`;
  const agree = ([left, right]: Pair): boolean =>
    JSON.stringify(permitted(left, viewer)) === JSON.stringify(permitted(right, viewer));

  const staged: Pair = [
    closeStep(closeStep(sendAll(pair[0], firstNight[0]))),
    closeStep(closeStep(sendAll(pair[1], firstNight[1]))),
  ];
  let twins = firstNight[0].length > 0 && agree(staged) ? staged : pair;
  while (!twins[0].end) {
    let moments: Pair[] = [];
    for (let attempt = 0; attempt < ATTEMPTS && moments.length === 0; attempt++) {
      const dice = random.fork(`${twins[0].turn.step.number}/${attempt}`);
      moments = playOn(twins, { viewer, agree, random: dice, divergence: 0.6 / (attempt + 1) });
    }
    for (const moment of [twins, ...moments.slice(0, -1)]) yield { twins: moment, playerId, random };
    if (moments.length === 0) return;
    twins = required(moments.at(-1));
  }
}

/**
 * Plays a step of the day, or a whole night, since only dawn shows whether two nights agree. Returns the twins before
 * and after each close, or nothing if the viewer would rightly have told them apart.
 */
function playOn(start: Pair, search: Search): Pair[] {
  const { viewer, agree, random, divergence } = search;
  let twins = start;
  for (const { id } of start[0].seats) {
    const moves = randomMoves(twins[0], required(twins[0].seats[id]), random);
    const differs = id !== viewer && random.chance(divergence);
    const otherMoves = differs ? randomMoves(twins[1], required(twins[1].seats[id]), random) : moves;
    const moved: Pair = [sendAll(twins[0], moves), sendAll(twins[1], otherMoves)];
    if (moved[0].turn.step === start[0].turn.step && agree(moved)) twins = moved;
  }
  const closed: Pair = [closeStep(twins[0]), closeStep(twins[1])];
  if (!agree(closed)) return [];
  if (closed[0].end || closed[0].turn.step.kind !== StepKind.NIGHT_REACTIONS) return [twins, closed];
  const rest = playOn(closed, search);
  return rest.length > 0 ? [twins, closed, ...rest] : [];
}

function sendAll(match: Match, commands: readonly Command[]): Match {
  return commands.reduce((state, command) => send(state, command)[1], match);
}

function closeStep(match: Match): Match {
  const { clock } = lycantyr;
  return fold(lycantyr, match, clock.expire(match, required(clock.deadlines(match).at(-1)).step, CONTEXT));
}
