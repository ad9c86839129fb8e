import * as tools from "@orrery/match/check";
import { Trial } from "@orrery/match/rules";
import { expect } from "vitest";

/** Runs the test that a fault was printed as, on these rules. */
export function runPrinted({ test: text }, game, content) {
  const given = { ...tools, Trial, expect, game, content, test: (_title, body) => body() };
  new Function(...Object.keys(given), text.replace(/^import .*$/gm, ""))(...Object.values(given));
}

/** The fault is found, and its test fails on the faulty rules and passes on the sound ones. */
export function expectCaught(sound, mistake, { kind, message, content }) {
  const faulty = { ...sound, ...mistake };
  const { fault } = tools.checkGame(faulty, { content });
  expect(fault).toMatchObject({ kind, message: expect.stringMatching(message) });
  expect(() => runPrinted(fault, faulty, content)).toThrow();
  runPrinted(fault, sound, content);
  return fault;
}

export function expectSound(game, options = {}) {
  const { fault, twins } = tools.checkGame(game, { matches: 8, ...options });
  expect(fault && `${fault.message}\n${fault.test}`).toBeUndefined();
  expect(twins).toBeGreaterThan(0);
}

const asJson = (name) => ({
  $type: name,
  encode: (fields) => ({ finish: () => new TextEncoder().encode(JSON.stringify(fields)) }),
  decode: (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
});

/** A game with no contract, whose events are changes to its state. */
export function sketch({ deal, move, ...rules }) {
  return {
    ...{ version: 1, seats: { min: 2, max: 4, againstBots: 3 }, turnSeconds: 30, coins: 0, allowsSpectators: true },
    events: { Changed: asJson("Changed") },
    initial: {},
    start: (seats, { random }) => [{ type: "Changed", seats, turn: 0, ...deal(seats, random) }],
    decide(state, seat, made, context) {
      const change = move(state, seat, made, context);
      if (typeof change === "string") return { accepted: false, code: change, message: "No." };
      return { accepted: true, events: [{ type: "Changed", turn: state.turn + 1, ...change }] };
    },
    evolve: (state, { type: _, ...change }) => ({ ...state, ...change }),
    toMove: ({ turn, seats }) => [turn % seats],
    winners: ({ turn }) => (turn >= 10 ? [0] : undefined),
    ...rules,
  };
}
