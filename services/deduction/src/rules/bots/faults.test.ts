import { fold, Random } from "@orrery/rules";
import { afterEach, expect, test, vi } from "vitest";
import { Game } from "../../../test/game.ts";
import { lycantyr } from "../../../test/rules.ts";
import { viewFor } from "../index.ts";
import { attack } from "../powers/attack.ts";

afterEach(() => vi.restoreAllMocks());

function served() {
  const faults = [];
  return { faults, nowMs: 0, random: new Random("faults"), content: [], report: (fault) => faults.push(fault) };
}

const throwing = () => {
  throw new Error("No idea");
};

test.each([
  ["is refused", () => ({ targets: [0] }), { move: { type: "Choose" }, message: /invalid_action/ }],
  ["throws", throwing, { move: undefined, message: /No idea/ }],
])("a bot whose move %s passes, says nothing, and is reported", (_, bot, { move, message }) => {
  vi.spyOn(attack, "bot").mockImplementation(bot);
  const { state } = new Game({ wolf: "LG_STANDARD", fang: "LG_STANDARD" }, { bots: ["wolf"] }).play;
  const context = served();
  expect(lycantyr.clock.expire(state, lycantyr.clock.deadlines(state)[0].step, context)).toEqual([
    { type: "BotTurnTaken" },
    { type: "ChoiceMade", seat: 0, actions: [], ready: true },
  ]);
  expect(context.faults).toMatchObject([{ seat: 0, move, message: expect.stringMatching(message) }]);
});

test("a person's move stands when a bot fails to answer it", () => {
  const game = new Game({ wolf: "LG_STANDARD", fang: "LG_STANDARD" }, { bots: ["wolf"] });
  game.play.whenDue();
  vi.spyOn(attack, "bot").mockImplementation(throwing);
  const { events } = lycantyr.decide(game.play.state, game.command(["fang attack ann"]), served());
  expect(events).toMatchObject([{ type: "ChoiceMade", seat: 1 }]);
});

test("a match whose step cannot close ends in an unranked draw, and frees its room", () => {
  const { state } = new Game({ wolf: "LG_STANDARD" }).does("wolf attack ann").play;
  const events = lycantyr.clock.abort(state, "close:1", served());
  const ended = fold(lycantyr, state, events);
  expect(viewFor(ended, "ann").account.ending).toEqual({ outcome: "OUTCOME_ABORTED", winners: [] });
  expect(lycantyr.clock.deadlines(ended)).toEqual([]);
  expect(events.at(-1)).toMatchObject({ type: "RoomMatchEnded", winnerIds: [], report: { ranked: false } });
});
