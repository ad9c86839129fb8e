import { checkGame } from "@orrery/match/check";
import { Trial } from "@orrery/match/rules";
import { Action, Outcome } from "@orrery/protocol/quayside/v1/game";
import { Random } from "@orrery/rules";
import { describe, expect, test } from "vitest";
import { content } from "../seeds/content.ts";
import { bot } from "./bot.ts";
import { game } from "./game.ts";
import { CALL, PASS } from "./moves.ts";

const raid = (animal, card = animal) => ({ action: Action.RAID, animal, card });
const chase = (animal, card = animal) => ({ action: Action.CHASE, animal, card });
const HANDS = ["cat crab crab", "dog dog gull", "crab dog gull"];

/** Seat 0 is to raid. Everybody has 3 fish, the cat's pile has `catFish`, and the others have 2. */
function quay({ hands = HANDS, catFish = 7, ...settings } = {}) {
  const start = (seats, context) => [
    { ...game.start(seats, context)[0], first: 0 },
    ...hands.map((hand, seat) => ({ type: "CardsDrawn", seat, cards: hand.split(" ") })),
    { type: "TideCame", fish: Array(catFish - 2).fill("cat") },
  ];
  return new Trial({ ...game, start }, { seats: hands.length, content, settings });
}

/** Each of `moves` is a seat and its move. */
function play(match, ...moves) {
  for (const [seat, move] of moves) expect(match.play(seat, move)).toBe("ok");
  return match;
}

const fishOf = (match) => match.state.places.map(({ fish }) => fish);
const newsOf = (match) => match.view("spectator").news.at(-1);

describe("a raid", () => {
  test("that everybody lets go wins the pile, even with the wrong card, which nobody sees", () => {
    const match = play(quay(), [0, raid("cat", "crab")], [1, PASS], [2, PASS]);
    expect(fishOf(match)).toEqual([10, 3, 3]);
    expect(newsOf(match)).toMatchObject({ outcome: Outcome.PASSED, card: "" });
  });

  test("needs a pile that is there, and a card that the raider holds", () => {
    expect(quay().play(0, raid("otter", "cat"))).toBe("invalid_move");
    expect(quay().play(0, raid("dog"))).toBe("invalid_move");
  });

  test("ends with the raider's hand full, no pile bare and the next seat to raid", () => {
    const match = play(quay(), [0, raid("cat")]).timeOut();
    expect(match.state.places[0].hand).toHaveLength(3);
    expect(match.state.piles.map(({ fish }) => fish)).not.toContain(0);
    expect(match.match).toMatchObject({ window: "raid", waiting: [1] });
  });
});

describe("a call", () => {
  test("on a bluff takes the haul, and the bluffer throws two fish back on the pile", () => {
    const match = play(quay(), [0, raid("cat", "crab")], [1, PASS], [2, CALL]);
    expect(fishOf(match)).toEqual([1, 3, 10]);
    expect(newsOf(match)).toMatchObject({ outcome: Outcome.CAUGHT, card: "crab", rival: 2, fish: 7, forfeit: 2 });
    const tide = match.events.findLast(({ type }) => type === "TideCame").fish.filter((pile) => pile === "cat");
    expect(match.state.piles.find(({ animal }) => animal === "cat").fish).toBe(2 + tide.length);
  });

  test("on the truth costs two fish, and whoever has fewer left cannot call again", () => {
    const match = play(quay(), [0, raid("cat")], [1, PASS], [2, CALL]);
    expect(fishOf(match)).toEqual([10, 3, 1]);
    expect(play(match, [1, raid("dog")]).check(2, CALL)).not.toBe("ok");
  });

  test("is the nearest seat's, however quick the others were", () => {
    expect(fishOf(play(quay(), [0, raid("cat", "crab")], [2, CALL], [1, CALL]))).toEqual([1, 10, 3]);
  });

  test("goes before a chase, whose card is not spent", () => {
    const match = play(quay(), [0, raid("cat")], [1, chase("dog")], [2, CALL]);
    expect(newsOf(match).outcome).toBe(Outcome.CLEARED);
    expect(match.state.places[1].hand).toHaveLength(3);
  });
});

describe("a chase", () => {
  const chased = (card) => play(quay(), [0, raid("cat")], [1, chase("dog", card)], [2, PASS]);

  test("leaves the raider the bigger half, and claims the rest", () => {
    const match = chased("dog");
    expect(match.match).toMatchObject({ window: "answer", waiting: [0, 2] });
    expect(fishOf(play(match, [0, PASS], [2, PASS]))).toEqual([7, 6, 3]);
  });

  test("can be a bluff, and be called", () => {
    expect(fishOf(play(chased("gull"), [0, CALL], [2, PASS]))).toEqual([10, 1, 3]);
  });

  test("must claim the right animal, and needs four fish at stake", () => {
    expect(play(quay(), [0, raid("cat")]).play(1, chase("gull"))).toBe("invalid_move");
    expect(play(quay({ catFish: 3 }), [0, raid("cat")]).play(1, chase("dog"))).toBe("invalid_move");
  });

  test("can be chased in turn, but never with a last card", () => {
    const match = play(quay({ catFish: 16 }), [0, raid("cat")], [1, chase("dog")], [2, PASS]);
    play(match, [0, chase("crab")], [2, PASS], [1, chase("gull")], [2, PASS]);
    expect(match.state.claim).toMatchObject({ seat: 1, animal: "gull", haul: 2 });
    const short = play(quay({ hands: ["cat cat cat", "dog"] }), [0, raid("cat")]);
    expect(short.play(1, chase("dog"))).toBe("invalid_move");
  });
});

test("a rival can tell neither a bluff from the truth, nor a call from a pass", () => {
  const honest = play(quay(), [0, raid("cat")], [1, PASS]);
  const sly = play(quay(), [0, raid("cat", "crab")], [1, CALL]);
  expect([sly.view(2), sly.match]).toEqual([honest.view(2), honest.match]);
  expect(sly.view(0).claim.card).toBe("crab");
});

test("who runs out of time makes their best true raid, or lets the claim go", () => {
  const match = quay({ answerSeconds: 7 }).timeOut();
  expect(match.state.claim).toMatchObject({ animal: "cat", card: "cat" });
  expect(match.match.turnSeconds).toBe(7);
  expect(fishOf(match.timeOut())).toEqual([10, 3, 3]);
});

test("everybody raids once in each round, and then the most fish win", () => {
  const match = quay({ rounds: 2 }).playOut();
  expect(match.events.filter(({ type }) => type === "PileRaided").map(({ seat }) => seat)).toEqual([0, 1, 2, 0, 1, 2]);
  expect(match.winners.map((seat) => fishOf(match)[seat])).toEqual([Math.max(...fishOf(match))]);
});

describe("teams", () => {
  const teams = () => quay({ hands: [...HANDS, "cat cat gull"], teams: true, rounds: 2 });

  test("need four or six players", () => {
    expect(() => quay({ teams: true })).toThrow("four or six");
  });

  test("share their cards and a chat, and do not answer each other", () => {
    const match = play(teams(), [0, raid("cat", "crab")]);
    expect(match.view(2).places.map(({ hand }) => hand[0])).toEqual(["cat", "", "crab", ""]);
    expect([0, 1, 2].map((seat) => match.chat(seat)[0].channel)).toEqual(["team0", "team1", "team0"]);
    expect(match.match.waiting).toEqual([1, 3]);
  });

  test("add up their fish, and win together", () => {
    const match = teams().playOut();
    const [a, b, c, d] = fishOf(match);
    expect(match.match.results.map(({ score }) => score)).toEqual([a + c, b + d, a + c, b + d]);
    expect(match.winners).toEqual(a + c > b + d ? [0, 2] : [1, 3]);
  });
});

test("achievements tell a straight face from clean paws", () => {
  function earnedBy(pick) {
    const match = quay({ hands: HANDS.slice(0, 2), catFish: 50 });
    while (!match.winners) {
      if (match.match.window === "raid" && match.match.waiting[0] === 0) {
        play(match, [0, game.legalMoves(match.view(0)).find(pick)]);
      }
      match.timeOut();
    }
    return match.events.map(({ reason }) => reason?.split("achievement.")[1]).filter(Boolean);
  }
  expect(earnedBy(({ animal, card }) => animal !== card)).toEqual(["straightFace"]);
  expect(earnedBy(({ animal, card }) => animal === card)).toEqual(["cleanPaws"]);
});

test("a bot calls a rich claim whose cards it holds, and lets a poor, likely one go", () => {
  const answers = (match) => [1, 2, 3, 4, 5].map((seed) => bot(match.view(1), new Random(String(seed))).action);
  const hands = ["crab crab gull", "cat cat cat"];
  expect(new Set(answers(play(quay({ hands, catFish: 12 }), [0, raid("cat", "gull")])))).toEqual(
    new Set([Action.CALL]),
  );
  expect(new Set(answers(play(quay({ hands }), [0, raid("crab")])))).toEqual(new Set([Action.PASS]));
});

test.each([false, true])(
  "in random matches, fish come only with the tide (teams: %s)",
  { timeout: 60_000 },
  (teams) => {
    function invariant({ state: { seats, piles, places, claim }, events }) {
      const came = events.flatMap(({ type, fish }) => (type === "TideCame" ? fish : [])).length;
      const held = [...piles, ...places].reduce((sum, { fish }) => sum + fish, claim?.haul ?? 0);
      expect(held).toBe(3 * seats + 2 * piles.length + came);
    }
    expect(checkGame(game, { content, seats: 4, settings: { teams }, matches: 3, invariant }).fault).toBeUndefined();
  },
);
