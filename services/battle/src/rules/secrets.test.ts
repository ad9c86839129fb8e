import { scenario, twins } from "@orrery/testkit";
import { expect, test } from "vitest";
import { arena, mystic, seal } from "../../test/arena.ts";
import { casting, END_TURN } from "./bot/moves.ts";
import { runRules } from "./run.ts";
import { runView } from "./views/run.ts";

const innate = { keywords: ["innate"] };
const deck = [
  mystic("seek", [{ do: "seek", only: "dragon" }], innate),
  mystic("curse", [{ do: "conjure", card: "doubt", into: "discard" }], innate),
  ...Array.from({ length: 13 }, (_, index) => seal(`seal-${index}`, { tribe: index % 2 ? "dragon" : "beast" })),
];

/** Two runs that differ only in the order of the bottom cards of the deck. */
function twinRuns(cardsReversed, observe = runView) {
  const left = arena({ deck });
  const { content } = left;
  const order = left.game.state.combat.deck;
  const cardIds = [...order.slice(0, cardsReversed).toReversed(), ...order.slice(cardsReversed)];
  const last = left.game.history.at(-1);
  const reordered = { ...last, changes: [...last.changes, { what: { $case: "deckOrdered", value: { cardIds } } }] };
  const right = scenario(runRules, { content }).given(...left.game.history.slice(0, -1), reordered);
  return { left, pair: twins(left.game, right, (run) => observe(run, content)) };
}

test("twin runs look the same until a differing card is drawn", () => {
  const { left, pair } = twinRuns(5);
  pair.outsiderSends(left.command(casting(left.cardId("curse"))));
  pair.outsiderSends(left.command(casting(left.game.state.combat.deck[0])));
  pair.outsiderSends(left.command(END_TURN)).thenSecretDiffers();
  expect(() => pair.outsiderSends(left.command(END_TURN))).toThrow("tells the twins apart");
});

test("a search of the deck says nothing of its order", () => {
  const { left, pair } = twinRuns(10);
  pair.outsiderSends(left.command(casting(left.cardId("seek")))).thenSecretDiffers();
  expect(left.hand).toHaveLength(5);
});

test("a view that showed the deck as it lies would be caught", () => {
  expect(() => twinRuns(5, (run) => run.combat.deck)).toThrow("tells the twins apart");
});
