import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { Fate, MapKind, Settings } from "@orrery/protocol/runes/v1/arena";
import { scenario } from "@orrery/testkit";
import { describe, expect, test } from "vitest";
import { book, match } from "../../../test/drawn-match.ts";
import { PASS } from "../../shared/steps.ts";
import { matchRules } from "./match.ts";
import { tableOf } from "./state.ts";

const seats = (...ids) => ids.map((playerId) => ({ playerId, bot: false }));
const start = (more) => ({
  type: "OpenMatch",
  matchId: "m1",
  roomId: "r1",
  contentHash: "hash",
  seats: seats("A", "B"),
  ...more,
});
const fresh = () => scenario(matchRules, { content: book });
const rewards = (game) => game.game.history.filter(({ kind }) => kind === RewardKind.EARN);

describe("starting", () => {
  test("a match records its rules, its spells and the settings that were settled on", () => {
    const game = fresh().when(start());
    game.thenEvents(
      { type: "MatchOpened", matchId: "m1", contentHash: "hash" },
      { type: "MatchStarted", rulesVersion: 2, contentHash: "hash", settings: { size: 11, turnSeconds: 30 } },
      { type: "TurnOpened", turn: 1, dueAtMs: game.nowMs + 30_000 },
    );
    expect(tableOf(game.state).settings.map).not.toBe(MapKind.UNSPECIFIED);
    expect(matchRules.understands(game.state)).toBe(true);
    expect(matchRules.understands({ rulesVersion: 3 })).toBe(false);
    game.when(start()).thenRefused("already_started");
  });

  test.each([["A"], ["A", "B", "C", "D", "E"], ["A", "A"], ["A", ""]])(
    "it needs two to four different players (%#)",
    (...ids) => {
      fresh()
        .when(start({ seats: seats(...ids) }))
        .thenRefused("invalid_seats");
    },
  );

  test.each([{ size: 8 }, { size: 33 }, { size: 9.5 }, { turnSeconds: 4 }, { turnSeconds: 121 }])(
    "%o is refused",
    (settings) => {
      fresh()
        .when(start({ settings: Settings.fromPartial(settings) }))
        .thenRefused("invalid_settings");
    },
  );
});

describe("choosing", () => {
  test("the last choice that a player makes before the turn resolves is the one played", () => {
    const game = match("A...B");
    game.choose("A", "east");
    game.play({ A: "south" }).shows("....B\nA....");
  });

  test("a player may choose ten times in a turn", () => {
    const game = match("A...B");
    game.game.after(...Array(10).fill(game.command("A", "east")));
    game.choose("A", "south").thenRefused("too_many_changes");
  });

  test("a choice or a resignation for another turn is refused", () => {
    const game = match("A...B");
    const late = game.command("A", "east");
    game.play().game.when(late).thenRefused("wrong_turn");
    game.game.when({ type: "Play", move: "resign", playerId: "A", turn: 1 }).thenRefused("wrong_turn");
  });

  test("unknown spells, and targets that are no cell, are refused", () => {
    const game = match("A...B");
    game.choose("A", "constructor a1").thenRefused("spell_not_found");
    const command = game.command("A", "Fire a1");
    for (const target of [25, -1, 1.5])
      game.game.when({ ...command, move: { ...command.move, target } }).thenRefused("invalid_target");
  });
});

describe("the clock", () => {
  test("when time runs out, whoever has not chosen passes", () => {
    const game = match("A...B");
    game.choose("A", "east").whenDue("turn:1").thenIncludes({ type: "TurnOpened", turn: 2 });
    game.shows(".A..B");
  });

  test("an outage gives a whole turn back, and the old turn's deadline then does nothing", () => {
    const { game } = match("A...B");
    game.given(matchRules.clock.extend("turn:1", game.nowMs + 90_000));
    expect(matchRules.clock.deadlines(game.state)).toEqual([
      { step: "turn:1", dueAtMs: game.nowMs + 90_000, graceMs: 30_000 },
    ]);
    expect(matchRules.clock.expire(game.whenDue().state, "turn:1", {})).toEqual([]);
  });

  test("a player who lets four turns in a row run out has left", () => {
    const game = match("A...B");
    const miss = (turns) => {
      for (let turn = 0; turn < turns; turn++) game.choose("A").whenDue();
    };
    miss(3);
    game.play();
    miss(3);
    expect(game.mage("B").fate).toBe(Fate.UNSPECIFIED);
    miss(1);
    expect([game.mage("B").fate, game.view("A").outcome.winnerSeat]).toEqual([Fate.ABSENT, 0]);
  });

  test("bots choose after a short pause, and the turn then waits for the player alone", () => {
    const game = match("A.B.C", { bots: "BC" });
    game.game.whenDue().thenIncludes({ type: "ChoiceMade", seat: 1 }).thenIncludes({ type: "ChoiceMade", seat: 2 });
    expect(matchRules.clock.deadlines(game.game.state).map(({ step }) => step)).toEqual(["turn:1"]);
    game.choose("A").thenIncludes({ type: "TurnOpened", turn: 2 });
  });

  test.each([true, false])(
    "a bot loses no turn when the turn's own deadline fires first (player ready: %s)",
    (ready) => {
      const game = match("A...B", { bots: "B" });
      if (ready) game.choose("A");
      game.game.whenDue("turn:1").thenIncludes({ type: "ChoiceMade", seat: 1 });
      expect(game.table.turn).toBe(2);
    },
  );
});

describe("a seat that changes hands", () => {
  const give = (game, seat, playerId, bot = false) =>
    game.game.when({ type: "ReissueSeat", seat, to: { playerId, bot } });

  test("its last holder loses it, and the next learns neither their choice nor their discoveries", () => {
    const game = match("A...B", { runes: { c1: "Fire" } }).play({ B: "Frost c1" });
    game.choose("B", "west");
    give(game, 1, "E");
    expect(game.view("B")).toBeUndefined();
    game.choose("B").thenRefused("match_not_found");
    expect(game.view("E")).toMatchObject({ choice: undefined, readySeats: [], arena: { seat: 1, combinations: [] } });
    game.play({ E: "south" }).shows("A....\n....E");
  });

  test("a bot plays it from this very turn", () => {
    const game = match("A...B");
    game.choose("A");
    give(game, 1, "bot-1", true).whenDue("bots:1").thenIncludes({ type: "TurnOpened", turn: 2 });
  });

  test("no bot replaces a player who is out", () => {
    const game = match("A.B.C", { mages: { C: { fate: Fate.SLAIN } } });
    give(game, 2, "bot-1", true).thenEvents();
  });

  test("nobody gets a second seat, a seat that does not exist, or one in a finished match", () => {
    const game = match("A...B");
    give(game, 1, "A").thenRefused("invalid_seats");
    give(game, 2, "E").thenRefused("invalid_seats");
    game.resign("A");
    give(game, 1, "E").thenRefused("match_over");
  });
});

describe("ending", () => {
  const lethal = { turn: 8, runes: { e1: "Fire" }, mages: { B: { health: 4 } } };

  test("a win against a bot earns fewer achievements, and one handed over is unranked too", () => {
    const summary = (options) => {
      const { history } = match("A...B", { ...lethal, ...options }).play().game;
      const bonuses = history
        .filter(({ kind }) => kind === RewardKind.BONUS)
        .map(({ cause }) => cause.replace("runes:achievement:", ""));
      return [history.find(({ type }) => type === "RoomMatchEnded").report.ranked, ...bonuses];
    };
    expect(summary({})).toEqual([true, "victory", "rival", "unscathed"]);
    expect(summary({ bots: "B" })).toEqual([true, "victory", "unscathed"]);
    expect(summary({ turn: 4 })).toEqual([false, "victory"]);
    expect(summary({ bots: "A" })).toEqual([true]);
  });

  test("the last one standing wins and is paid, and nothing more is accepted", () => {
    const game = match("A...B", lethal).play();
    game.game
      .thenIncludes({ type: "RoomMatchEnded", winnerIds: ["A"] })
      .thenIncludes({ type: "RoomMatchEnded", matchId: "m1", roomId: "r1" });
    expect(rewards(game)).toEqual([
      {
        type: "RewardEarned",
        playerId: "A",
        cause: "runes:win:m1",
        coins: 50,
        kind: RewardKind.EARN,
        reason: "runes.win",
        capped: true,
      },
    ]);
    expect([game.view("A").outcome.coins, game.view("B").outcome.coins]).toEqual([50, 0]);
    expect(game.view("B").arena.journal.at(-1)).toEqual({
      turn: 8,
      seat: 1,
      spellId: "",
      healthChange: -4,
      fate: Fate.SLAIN,
    });
    expect(matchRules.clock.deadlines(game.game.state)).toEqual([]);
    game.choose("A").thenRefused("match_over");
  });

  test("a win against a bot, or in the first turns, is paid, and a bot is never paid", () => {
    expect(rewards(match("A...B", { ...lethal, bots: "B" }).play())).toMatchObject([{ coins: 50 }]);
    expect(rewards(match("A...B", { ...lethal, turn: 4 }).play())).toMatchObject([{ coins: 50 }]);
    expect(rewards(match("A...B", { ...lethal, bots: "A" }).play())).toEqual([]);
  });

  test("a view shows the coins and achievements that its viewer was granted, and none to a bot", () => {
    expect(
      match("A...B", { ...lethal, bots: "A" })
        .play()
        .view("A").outcome.coins,
    ).toBe(0);
    const game = match("A...B", { ...lethal, turn: 4 }).play();
    expect(game.view("A").outcome.feats).toEqual({ reasons: ["runes.achievement.victory"], sinceMs: game.game.nowMs });
    expect(game.view("B").outcome.feats).toBeUndefined();
  });

  test("the last players to fall in one turn draw, whatever felled each", () => {
    const game = match("A..B.\n.....\n..C..", {
      turn: 16,
      runes: { c3: "Fire" },
      mages: { A: { fate: Fate.RESIGNED }, C: { health: 1 } },
    });
    expect(game.play().view("B").outcome).toEqual({ winnerSeat: undefined, drawnSeats: [1, 2], coins: 0 });
    expect(rewards(game)).toEqual([]);
  });

  test("resigning hands a duel over at once", () => {
    match("A...B")
      .resign("A")
      .thenIncludes({ type: "RoomMatchEnded", winnerIds: ["B"] });
  });

  test("resigning drops the player's choice, and resolves a turn that waited only for them", () => {
    const game = match("A.B.C\nD....");
    game.choose("D", "Fire c1");
    game.resign("D");
    game.choose("D").thenRefused("eliminated");
    game.choose("A", "south");
    game.choose("B");
    game.resign("C");
    expect(game.shows("..B..\nA....").table).toMatchObject({ turn: 2, arena: { runes: [] } });
  });

  test("from turn 16 a ring falls every third turn, with notice, until nothing is left", () => {
    const game = match(".....\n.A...\n..B..\n...C.\n.....", { turn: 15, runes: { a1: { of: "Fire", countdown: 5 } } });
    expect(game.view("A").shrink).toEqual({ ring: 0, turn: 16 });
    game.play().shows(".....").play().shows("_____\n_A.._\n_.B._\n_..C_\n_____");
    expect([game.rune("a1"), game.view("A").shrink]).toEqual([undefined, { ring: 1, turn: 19 }]);
    game.play().play().play().shows("_____\n_____\n__B__");
    expect(game.view("B").outcome.winnerSeat).toBe(1);
  });

  test("when the edge would take everyone, it spares the one who is healthiest", () => {
    const ending = (mages, drawing = "A...B") => match(drawing, { turn: 16, mages }).play();
    expect(
      ending({ A: { health: 11 } })
        .shows("____B")
        .view("A").outcome.winnerSeat,
    ).toBe(1);
    expect(ending({}).view("A").outcome.drawnSeats).toEqual([0, 1]);
    expect(ending({ A: { health: 1 } }, "....B\n.A...").view("A").outcome.winnerSeat).toBe(0);
  });

  test("shrinking comes after pushes, so a push can save a mage", () => {
    match("..A..\n.....\n..B..", { turn: 16, runes: { c1: { of: "Order", push: { x: 0, y: 1 } } } })
      .play()
      .shows("_____\n_.A._");
  });
});

test("a match that release 0.1.0 left in the middle of a turn goes on from there", () => {
  const [, started, resolved] = match("A.B.C").game.history;
  const old = fresh().given(
    { ...started, matchId: "m1", roomId: "r1" },
    resolved,
    { type: "TurnBegan", turn: 6, dueAtMs: 30, botsAtMs: 10 },
    { type: "ChoiceMade", turn: 6, seat: 0, choice: PASS },
    { type: "ChoiceMade", turn: 6, seat: 1, choice: PASS },
    { type: "SeatReissued", seat: 1, playerId: "bot-1", bot: true },
    { type: "PlayerResigned", seat: 2 },
    { type: "TurnExtended", dueAtMs: 90 },
  );
  expect(matchRules.clock.deadlines(old.state)).toEqual([
    { step: "bots:6", dueAtMs: 10 },
    { step: "turn:6", dueAtMs: 90, graceMs: 30_000 },
  ]);
  expect(matchRules.view(old.state, "A")).toMatchObject({ roomId: "r1", readySeats: [0], choice: PASS });
  old.whenDue().thenIncludes({ type: "TurnOpened", turn: 7, waiting: [0, 1] });
});
