import { Action, Chat, Claim, type Offer, Power, Statement } from "@orrery/protocol/deduction/v1/play";
import type { Random } from "@orrery/rules";
import type { Match } from "../src/rules/index.ts";
import type { Seat } from "../src/rules/match.ts";
import { offersTo } from "../src/rules/offers.ts";
import { type Command, toBot, toPlayer } from "./rules.ts";

const PRIVATE_CHATS = [Chat.PACK, Chat.SECT, Chat.DEAD];

function anyAction(offer: Offer, random: Random): Action {
  const any = <Value>(values: Value[]): Value | undefined => (values.length > 0 ? random.pick(values) : undefined);
  return Action.create({
    power: offer.power,
    targets: random.shuffled(offer.targets).slice(0, offer.targetCount),
    district: any(offer.districts),
    pseudo: any(offer.pseudos),
    camp: any(offer.camps),
    motion: any(offer.motions),
    lynch: any(offer.lynches),
  });
}

function say(match: Match, playerId: string, chat: Chat): Command {
  const statement = Statement.create({ claim: Claim.INNOCENT });
  return {
    type: "Say",
    playerId,
    step: match.turn.step.number,
    chat,
    statement,
    signedAs: match.setup.pseudos[0] ?? "",
  };
}

/** What a careless player might do in the open step. Some of it may be refused. */
export function randomMoves(match: Match, seat: Seat, random: Random): Command[] {
  const from = { playerId: seat.playerId, step: match.turn.step.number };
  const moves: Command[] = [];
  const actions: Action[] = [];
  for (const offer of random.shuffled(offersTo(match, seat))) {
    const ballot = offer.power === Power.LYNCH || offer.power === Power.ELECT;
    if (!random.chance(offer.instant ? 0.1 : ballot ? 0.25 : 0.6)) continue;
    if (offer.instant) moves.push({ type: "UsePower", ...from, action: anyAction(offer, random) });
    else if (!actions.some(({ power }) => offer.excludes.includes(power))) actions.push(anyAction(offer, random));
  }
  if (random.chance(0.3)) moves.push(say(match, seat.playerId, random.pick(PRIVATE_CHATS)));
  return [...moves, { type: "Choose", ...from, actions, ready: random.chance(0.3) }];
}

/** What a player might send only to see how it is answered. */
export function probes(match: Match, playerId: string, random: Random): Command[] {
  const from = { playerId, step: match.turn.step.number };
  const seat = random.below(match.seats.length);
  const powers = [Power.ATTACK, Power.HEAL, Power.CORRUPT, Power.LYNCH, random.pick(Object.values(Power))];
  const actions = powers.map((power) => Action.create({ power, targets: [seat] }));
  return [
    ...actions.map((action): Command => ({ type: "Choose", ...from, actions: [action], ready: false })),
    { type: "UsePower", ...from, action: actions.at(-1) },
    ...Object.values(Chat).map((chat) => say(match, playerId, chat)),
    toBot(seat),
    toPlayer(seat, "phone"),
    { type: "ExtendStep", ...from, seconds: 10 },
  ];
}
