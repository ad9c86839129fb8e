import { Chat, Claim, Statement } from "@orrery/protocol/deduction/v1/play";
import { fold, Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { randomMoves } from "../../../test/random-moves.ts";
import { lycantyr, toBot, toPlayer } from "../../../test/rules.ts";
import { loadPresets } from "../../seeds/presets.ts";
import { brokenInvariant } from "./invariants.ts";

const presets = loadPresets();
const GAMES = Number(process.env.MIXED_GAMES ?? 20);
const MAX_ROUNDS = 5000;

function anyPhrase(match, playerId, random) {
  const { pseudos } = match.setup;
  const statement = Statement.create({
    claim: random.pick(Object.values(Claim)),
    seats: random.shuffled(match.seats.map(({ id }) => id)).slice(0, random.below(3)),
    pseudo: random.chance(0.3) ? random.pick(pseudos) : "",
  });
  const chat = random.pick(Object.values(Chat));
  return { type: "Say", playerId, step: match.turn.step.number, chat, statement, signedAs: pseudos[0] };
}

function anyOrder(match, random) {
  const { id: seat, playerId } = random.pick(match.seats);
  const type = random.pick(["GiveSeatToBot", "ReissueSeat", "PauseMatch", "ResumeMatch", "ExtendStep", "CloseStep"]);
  if (type === "GiveSeatToBot") return toBot(seat);
  if (type === "ReissueSeat") return toPlayer(seat, playerId);
  return { type, playerId: "host", step: match.turn.step.number, seconds: 30 };
}

// A bot whose move is refused throws, which would leave its match on a timer that can never fire.
test.each(Array.from({ length: GAMES }, (_, game) => game))(
  "bots, careless people and a meddling host bring game %i to an end",
  (game) => {
    const random = new Random(`mixed-${game}`);
    const context = { nowMs: 0, random, content: presets };
    let match = lycantyr.initial;
    const apply = (events) => {
      const before = match;
      match = fold(lycantyr, match, events);
      expect(brokenInvariant(before, events, match)).toBeUndefined();
    };
    const send = (command) => apply(lycantyr.decide(match, command, context).events ?? []);

    const seats = Array.from({ length: random.between(6, 24) }, (_, id) => ({ playerId: `p${id}`, bot: id % 2 > 0 }));
    send({ type: "OpenMatch", matchId: "m", roomId: "r", hostId: "host", seats, settings: undefined });
    for (let round = 0; round < MAX_ROUNDS && !match.end; round++) {
      const seat = random.pick(match.seats);
      for (const move of [...randomMoves(match, seat, random), anyPhrase(match, seat.playerId, random)]) send(move);
      if (random.chance(0.1)) send(anyOrder(match, random));
      const [deadline] = lycantyr.clock.deadlines(match);
      if (!deadline || random.chance(0.6)) continue;
      context.nowMs = Math.max(context.nowMs, deadline.dueAtMs);
      apply(lycantyr.clock.expire(match, deadline.step, context));
    }
    expect(match.end).toBeDefined();
  },
);
