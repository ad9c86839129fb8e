import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";
import { toBot, toPlayer } from "../../test/rules.ts";
import { MAX_PAUSE_MS } from "./clock.ts";

const cast = { wolf: "LG_STANDARD" };

test.each(["PauseMatch", "ResumeMatch", "ExtendStep", "CloseStep"])("only the host may %s", (type) => {
  expect(new Game(cast).night().order(type, { seconds: 30 }, "ann")).toBe("not_host");
});

test("a pause stops the clock and all moves, and resuming gives back the time that was left", () => {
  const game = new Game(cast);
  expect(game.order("ResumeMatch")).toBe("not_paused");
  game.play.later(20_000);
  game.order("PauseMatch");
  expect(game.view()).toMatchObject({ dueAtMs: 0, pausedWithMs: 40_000 });
  expect([game.refusal("wolf attack ann"), game.order("PauseMatch")]).toEqual(["match_paused", "match_paused"]);
  game.play.later(3_600_000);
  game.order("ResumeMatch");
  expect(game.view().dueAtMs).toBe(game.play.nowMs + 40_000);
});

test("a pause that is forgotten ends after a day", () => {
  const game = new Game(cast);
  const pausedAtMs = game.play.nowMs;
  game.order("PauseMatch");
  game.play.whenDue();
  expect(game.view().dueAtMs).toBe(pausedAtMs + MAX_PAUSE_MS + 60_000);
});

test("the host extends or closes a step of the day, and never one of the night", () => {
  const game = new Game(cast);
  expect([game.order("ExtendStep", { seconds: 30 }), game.order("CloseStep")]).toEqual([
    "not_by_night",
    "not_by_night",
  ]);
  const { dueAtMs } = game.until("LYNCH").does("ann lynch bob").view();
  game.order("ExtendStep", { seconds: 30 });
  expect(game.view().dueAtMs).toBe(dueAtMs + 30_000);
  const step = game.step.number;
  game.order("CloseStep");
  expect([game.dead, game.order("CloseStep", { step })]).toEqual([["bob"], "step_closed"]);
});

test.each([0, 1.5, 200_000])("a step cannot be extended by %s seconds", (seconds) => {
  expect(new Game(cast).night().order("ExtendStep", { seconds })).toBe("invalid_extension");
});

test("a bot takes over a missing player's seat in the open step, and the host can give it back", () => {
  const game = new Game(cast);
  game.answer(toBot(0));
  expect(game.view("wolf")).toEqual(game.view());
  expect(game.answer({ ...toBot(0), to: toBot(1).to })).toBe("already_a_bot");
  expect(game.night().dead).toHaveLength(1);
  game.answer(toPlayer(0, "wolf"));
  expect(game.card("wolf").role).toBe("ROLE_LG_STANDARD");
});

test("a reissued seat goes on as it was, and its last holder sees and does nothing", () => {
  const game = new Game(cast).does("wolf attack ann");
  const { me, prompt } = game.view("wolf");
  game.answer(toPlayer(0, "phone"));
  expect(game.view("phone")).toMatchObject({ me, prompt });
  expect(game.view("wolf")).toEqual({
    viewer: "VIEWER_REPLACED",
    seats: [],
    dueAtMs: 0,
    ready: [],
    motions: [],
    journal: [],
    chats: [],
  });
  expect(game.refusal("wolf attack bob")).toBe("not_seated");
  expect(game.told("ann", "reissued")).toEqual([{ seats: ["wolf"] }]);
});

test("nobody is given a second seat, so nobody can read a second card", () => {
  const game = new Game(cast);
  const reissue = (seat, toPlayerId) => game.answer(toPlayer(seat, toPlayerId));
  expect([reissue(0, "ann"), reissue(1, "phone"), reissue(0, "ann")]).toEqual([
    "invalid_seats",
    undefined,
    "already_seated",
  ]);
});

test("the host's office can be handed over, also to someone with no seat", () => {
  const game = new Game(cast);
  game.answer({ type: "ReplaceHost", hostId: "narrator" });
  expect([game.order("PauseMatch"), game.order("PauseMatch", {}, "narrator")]).toEqual(["not_host", undefined]);
});
