import { afterEach, expect, test, vi } from "vitest";
import { countRules, sessionAfter } from "./count.fixtures.ts";
import { Pacer } from "./pacer.ts";
import { withinTimeLimit } from "./time-limit.ts";

const thrower = () => {
  throw new Error("Broken");
};

afterEach(() => vi.useRealTimers());

test("new rules replay the moves that stay legal, say why they stopped, and keep the rest for mended ones", () => {
  const session = sessionAfter([1, 2, 3, 1]);
  session.useRules(countRules({ highest: 2 }));
  expect([session.position, session.shown.state.total]).toEqual([2, 3]);
  expect(session.timeline.stop.reason).toBe("That card is too high. (too_high)");
  session.useRules(countRules());
  expect([session.position, session.shown.state.total]).toEqual([4, 7]);
});

test.each(["start", "decide", "evolve", "view", "legalMoves"])("a throw in %s is shown, and loses no move", (rule) => {
  const session = sessionAfter([1, 2]);
  session.useRules(countRules({ [rule]: thrower }));
  expect(session.fault.message).toBe("Broken");
  session.useRules(countRules());
  expect([session.fault, session.position]).toEqual([undefined, 2]);
});

test("a move in the past takes the place of what came next, and a refused one does not", () => {
  const session = sessionAfter([1, 2, 3]);
  session.goTo(1);
  expect(() => session.play(1, { card: 9 })).toThrow("too high");
  expect(session.steps).toHaveLength(3);
  session.play(1, { card: 1 });
  expect(session.steps.map(({ move }) => move.card)).toEqual([1, 1]);
});

test("a seed draws the same again, and another does not", () => {
  const session = sessionAfter([]);
  const drawn = [1, 2, 1].map((seed) => {
    session.restart({ seed });
    return session.shown.state.prizes[0];
  });
  expect([drawn[0] === drawn[1], drawn[0] === drawn[2]]).toEqual([false, true]);
});

test("a bot whose move is refused is a fault, and moves no more", () => {
  const session = sessionAfter([]);
  session.useRules(countRules({ bot: () => ({ card: 9 }) }));
  expect(() => session.moveAsBot(0)).toThrow(`Seat 0's bot chose {"card":9}`);
  expect([session.position, session.fault]).toEqual([0, expect.any(Error)]);
});

test("a rule that never returns is stopped", () => {
  const spin = () => {
    for (;;);
  };
  expect(() => withinTimeLimit(spin, 0.05)).toThrow("a loop that never ends");
});

test("a paused clock keeps the time that was left, and bots wait while the match is wound back", () => {
  vi.useFakeTimers();
  const [pacer, session] = [new Pacer(), sessionAfter([])];
  const pass = (seconds, changes = {}) => {
    Object.assign(pacer, changes).follow(session);
    vi.advanceTimersByTime(seconds * 1000);
    return session.steps.map(({ kind }) => kind);
  };
  pass(20, { isClockPaused: false });
  expect(pass(600, { isClockPaused: true })).toEqual([]);
  expect(pass(9, { isClockPaused: false })).toEqual([]);
  expect(pass(1)).toEqual(["timeOut"]);

  session.bots.add(0).add(1);
  session.goTo(0);
  expect([pass(600), session.position]).toEqual([["timeOut"], 0]);
  session.goTo(1);
  expect(pass(1)).toEqual(["timeOut", "move"]);
});
