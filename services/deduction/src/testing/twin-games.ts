import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { type Camp, Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import { type Context, fold, Random } from "@orrery/rules";
import { clock } from "../rules/clock.ts";
import { lycantyr, type Match, type MatchCommand, type MatchEvent, type Presets } from "../rules/index.ts";
import { required } from "../rules/lists.ts";
import { ROLES } from "../rules/roles/index.ts";
import { permitted } from "./permitted.ts";
import { randomMoves } from "./random-moves.ts";

export interface Moment {
  readonly twins: readonly [Match, Match];
  /** Also the host. */
  readonly playerId: string;
  readonly random: Random;
}

type Pair = readonly [Match, Match];

interface Search {
  readonly viewer: number | undefined;
  readonly random: Random;
  /** The chance that another player moves differently in the two games. */
  readonly divergence: number;
  agree(pair: Pair): boolean;
}

const SEATS = 13;
/** How often a step is played again in search of secret choices that come to the same for the viewer. */
const ATTEMPTS = 15;
const CONTEXT: Context<Presets> = { nowMs: 0, random: new Random("unused"), content: [] };

/** The answer to a command, and the match after it. */
export function send(match: Match, command: MatchCommand): [answer: unknown, Match] {
  const decision = lycantyr.decide(match, command, CONTEXT);
  return decision.accepted ? ["accepted", fold(lycantyr, match, decision.events)] : [decision, match];
}

/**
 * Plays two games that differ in their deal, their lots and their secret choices, for as long as they agree on all
 * that one viewer is permitted to know. The viewer starts in this camp, or is a spectator.
 */
export function* twinGames(seed: string, camp: Camp | undefined): Generator<Moment> {
  const random = new Random(seed);
  const { viewer, pair } = deal(random, camp);
  const playerId = viewer === undefined ? "spectator" : `p${viewer}`;
  const agree = ([left, right]: Pair): boolean =>
    JSON.stringify(permitted(left, viewer)) === JSON.stringify(permitted(right, viewer));

  let twins = pair;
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

function deal(random: Random, camp: Camp | undefined): { viewer: number | undefined; pair: Pair } {
  const some = (of: string, count: number): Role[] => {
    const roles = ROLES.filter((rule) => rule.camp === of && rule.maxDealt === undefined).map(({ id }) => id);
    return Array.from({ length: count }, () => random.pick(roles));
  };
  const fixed = [Role.MENEUR, Role.SORCIERE_LG, Role.VILLAGEOIS, Role.VILLAGEOIS];
  const deck = [...fixed, ...some("CAMP_WOLVES", 2), ...some("CAMP_SECT", 1), ...some("CAMP_VILLAGE", SEATS - 7)];
  const settings = TableSettings.create({ deck, houseRules: { falseRepenti: true, sacrifice: { evenOnly: true } } });
  const seats = deck.map((_, id) => ({ playerId: `p${id}`, bot: false }));
  const content = [{ name: "standard", seats: SEATS, deck, houseRules: undefined }];
  const command = { type: "StartMatch", matchId: "m", roomId: "", hostId: "host", seats, settings } as const;
  const decision = lycantyr.decide(lycantyr.initial, command, { nowMs: 0, random, content });
  const [started, opened] = decision.accepted ? decision.events : [];
  if (started?.type !== "MatchStarted" || !opened) throw new Error("The twins' table did not start");

  const ids = random.shuffled(seats.map((_, id) => id));
  const viewer = ids.find((id) => started.seats[id]?.camp === camp);
  const hostId = viewer === undefined ? "spectator" : `p${viewer}`;
  const strangers = ids.filter((id) => id !== viewer && started.seats[id]?.camp !== camp);
  const [one = 0, other = 0] = strangers;
  const swapped = started.seats.map((seat, id) => {
    const { role, camp, pseudo } = required(started.seats[id === one ? other : id === other ? one : id]);
    return { ...seat, role, camp, pseudo };
  });
  const begin = (changes: object): Match =>
    fold(lycantyr, lycantyr.initial, [{ ...started, hostId, ...changes }, opened] as MatchEvent[]);
  return { viewer, pair: [begin({}), begin({ seats: swapped, seed: random.token() })] };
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
  if (start[0].turn.step.kind !== StepKind.NIGHT_ACTIONS) return [twins, closed];
  const rest = playOn(closed, search);
  return rest.length > 0 ? [twins, closed, ...rest] : [];
}

function sendAll(match: Match, commands: readonly MatchCommand[]): Match {
  return commands.reduce((state, command) => send(state, command)[1], match);
}

function closeStep(match: Match): Match {
  return fold(lycantyr, match, clock.expire(match, required(clock.deadlines(match)[0]).step, CONTEXT));
}
