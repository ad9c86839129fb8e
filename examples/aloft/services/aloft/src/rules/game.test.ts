import { checkGame } from "@orrery/match/check";
import { Trial } from "@orrery/match/rules";
import { Ending, Voyage } from "@orrery/protocol/aloft/v1/game";
import { Random } from "@orrery/rules";
import { describe, expect, test } from "vitest";
import { content } from "../seeds/content.ts";
import { bot, legalMoves } from "./bot.ts";
import { game } from "./game.ts";
import { launch } from "./launch.ts";

const OPEN = { low: 1, high: 7, lantern: 0 };
const LEVEL = [0, 0, 0, 0];
const fly = (value) => ({ action: { $case: "fly", value } });
const flash = (signal, to) => ({ action: { $case: "flash", value: { signal, to } } });
const rest = { action: { $case: "rest", value: {} } };

/** The balloon is at height 4, with Climbs, Dives and Gentle on offer. Seat 0 is the pilot, and the last seat looks out. */
function flight({ hands = [LEVEL, LEVEL], route = [OPEN, OPEN, OPEN], patches = 3, lanterns = 2 } = {}) {
  const deck = [...hands.flat(), ...route.map(() => 0)];
  const launched = { seats: hands.length, handSize: 4, signals: content.signals, deck, route, patches, lanterns };
  const start = () => [{ type: "BalloonLaunched", ...launched }];
  return new Trial({ ...game, start }, { seats: hands.length, content });
}

function play(match, ...moves) {
  for (const move of moves) expect(match.play(match.match.waiting[0], move)).toBe("ok");
  return match;
}

const known = (match, seat) => match.view(seat).hands[seat].cards.map(({ could }) => could);
const lifts = (view) => view.hands.map(({ cards }) => cards.map(({ lift }) => lift));

describe("flying", () => {
  test("a card moves the balloon by its lift, and its pilot looks out for the next", () => {
    const match = play(flight({ hands: [[0, 2, 0, 0], LEVEL, LEVEL] }), rest, fly(1));
    expect(match.view(0)).toMatchObject({ height: 6, patches: 3, pilot: 1, lookout: 0 });
  });

  test.each([
    ["rock", -3, 3],
    ["storm", 3, 5],
  ])("%s costs a patch and turns the balloon back, with no catch", (_, lift, height) => {
    const route = [{ low: 3, high: 5, lantern: height }, OPEN];
    const match = play(flight({ hands: [[lift, 0, 0, 0], LEVEL], route }), rest, fly(0));
    expect(match.view(0)).toMatchObject({ height, patches: 2, lanterns: 2, score: 0 });
  });

  test("a lantern is caught at its very height", () => {
    const route = [4, 5, 0].map((lantern) => ({ ...OPEN, lantern }));
    expect(play(flight({ route }), rest, fly(0), rest, fly(0)).view(0)).toMatchObject({ lanterns: 3, score: 4 });
  });

  test("the crew arrives together, with one score", () => {
    const match = play(flight({ route: [OPEN] }), rest, fly(0));
    expect(match.match.results).toMatchObject(Array(2).fill({ won: true, score: 1 + 3 * 3 + 2 }));
  });

  test("the last patch loses for all, even on the last leg", () => {
    const match = play(flight({ route: [{ low: 6, high: 7, lantern: 0 }], patches: 1 }), rest, fly(0));
    expect(match.view(0).ending).toBe(Ending.WRECKED);
    expect(match.match.results).toMatchObject(Array(2).fill({ won: false, drew: false }));
  });
});

describe("signals", () => {
  const hands = [[3, 1, 0, -2], LEVEL];

  test("every card answers, and a no tells as much as a yes", () => {
    const [yes, no] = ["1,2,3", "-3,-2,-1,0"];
    expect(known(play(flight({ hands }), flash("Climbs", 0)), 0).map(String)).toEqual([yes, yes, no, no]);
  });

  test("answers add up, and a new card starts unknown", () => {
    const match = play(flight({ hands }), flash("Climbs", 0), fly(2), rest, fly(0), flash("Gentle", 0));
    expect(known(match, 0).map(String)).toEqual(["2,3", "1", "-1,0,1", "-3,-2"]);
  });

  test("a signal costs a lantern, and another takes its place", () => {
    const { lanterns, signals } = play(flight(), flash("Dives", 0)).view(0);
    expect([lanterns, signals.map(({ name }) => name)]).toEqual([1, ["Climbs", "Soars", "Gentle"]]);
  });

  test("with no lantern there is no lookout", () => {
    expect(play(flight({ lanterns: 1 }), flash("Dives", 0), fly(0)).match).toMatchObject({
      window: "pilot",
      waiting: [1],
    });
  });

  test("the lookout flashes what is on offer, at someone else, and does not fly", () => {
    const answers = [flash("Soars", 0), flash("Dives", 1), flash("Dives", 2), fly(0)].map((move) =>
      flight().check(1, move),
    );
    expect(answers).toEqual(["no_such_signal", "no_such_crewmate", "no_such_crewmate", "not_the_pilot"]);
  });
});

describe("the clock", () => {
  const route = [{ low: 5, high: 7, lantern: 0 }, OPEN];
  const hands = [[-1, 2, 0, 0], LEVEL];

  test("flies a card that the pilot knows to be safe", () => {
    expect(play(flight({ hands, route }), flash("Climbs", 0)).timeOut().view(0)).toMatchObject({
      height: 6,
      patches: 3,
    });
  });

  test("spends nothing and risks nothing: the next seat takes over", () => {
    expect(flight({ hands, route }).timeOut().timeOut().view(0)).toMatchObject({ trail: [], lanterns: 2, pilot: 1 });
  });

  test("ends a flight that the whole crew has left", () => {
    expect(flight({ route }).playOut().view(0)).toMatchObject({ ending: Ending.ADRIFT, patches: 3 });
  });
});

describe("your own hand", () => {
  const hidden = Array(4).fill(undefined);

  test("is the only one that you cannot see, until the end", () => {
    const match = flight({ hands: [[1, 2, 3, -1], LEVEL], route: [OPEN] });
    expect(lifts(match.view(0))).toEqual([hidden, LEVEL]);
    expect(lifts(match.view("everything"))).toEqual([[1, 2, 3, -1], LEVEL]);
    expect(lifts(play(match, rest, fly(0)).view(0))).toEqual([[0, 2, 3, -1], LEVEL]);
  });

  test("cannot be seen from a second tab: a spectator sees no hand", () => {
    expect(lifts(flight().view("spectator"))).toEqual([hidden, hidden]);
  });

  test("shows in no view, legal move, refusal or timeout", () => {
    const [safe, fatal] = [LEVEL, [3, -3, 3, -3]].map((hand) => {
      const match = play(flight({ hands: [hand, LEVEL], route: [{ low: 3, high: 5, lantern: 0 }] }), rest);
      const answers = [fly(0), fly(4), flash("Climbs", 0), rest, {}].map((move) => match.check(0, move));
      return [answers, match.view(0), legalMoves(match.view(0)), match.timeOut().view(0), match.match];
    });
    expect(safe).toEqual(fatal);
    expect(safe[0]).toEqual(["ok", "no_such_card", "not_the_lookout", "not_the_lookout", "not_the_lookout"]);
  });
});

describe("the bot", () => {
  test("flashes the signal that shows the pilot a safe card, and flies the one that it is shown", () => {
    const match = flight({ hands: [[0, 3, -2, 1], LEVEL], route: [{ low: 1, high: 3, lantern: 0 }, OPEN] });
    expect(bot(match.view(1))).toEqual(flash("Dives", 0));
    expect(bot(play(match, flash("Dives", 0)).view(0))).toEqual(fly(2));
  });

  test("keeps a scarce lantern when the pilot is in no danger", () => {
    expect(bot(flight({ lanterns: 1, route: Array(8).fill(OPEN) }).view(1))).toEqual(rest);
  });
});

test("on every route, each leg can be cleared from anywhere in the one before", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { route } = launch(2, Voyage.TEMPEST, content, new Random(String(seed)));
    for (const [at, { low, high }] of route.entries()) {
      const before = route[at - 1] ?? { low: 4, high: 4 };
      expect(Math.max(low - before.low, before.high - high)).toBeLessThanOrEqual(3);
    }
  }
});

test("whatever is played, the signals never rule out a card's true lift", { timeout: 60_000 }, () => {
  function invariant({ state }) {
    for (const { lift, could } of state.hands.flat()) expect(could).toContain(lift);
  }
  expect(checkGame(game, { matches: 6, content, invariant }).fault).toBeUndefined();
});
