import { Trial } from "@orrery/match/rules";
import { expect, test } from "vitest";
import { game } from "./game.ts";

function playRound(match, ...cards) {
  for (const [seat, card] of cards.entries()) expect(match.play(seat, { card })).toBe("ok");
}

test("the highest card that nobody else played takes the prize", () => {
  const match = new Trial(game, { seats: 4 });
  const { prize } = match.view(0);
  playRound(match, 5, 2, 5, 1);
  expect(match.view(0).places.map(({ points }) => points)).toEqual([0, prize, 0, 0]);
});

test("a card is played once", () => {
  const match = new Trial(game);
  playRound(match, 3, 4);
  expect(match.play(0, { card: 3 })).toBe("invalid_card");
});

test("the most points win, and nobody wins with none", () => {
  const [won, drawn] = [new Trial(game), new Trial(game)];
  for (const card of [1, 2, 3, 4, 5]) {
    playRound(won, card, (card % 5) + 1);
    playRound(drawn, card, card);
  }
  expect(won.winners).toEqual([1]);
  expect(drawn.winners).toEqual([]);
});

test("a rival cannot tell which card was sealed", () => {
  const [low, high] = [new Trial(game), new Trial(game)];
  low.play(0, { card: 1 });
  high.play(0, { card: 5 });
  expect(low.view(1)).toEqual(high.view(1));
  expect(low.view(0)).not.toEqual(high.view(0));
});

test("the bot plays legal moves to the end, at every size of table", () => {
  for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
    for (let seed = 0; seed < 20; seed++) expect(new Trial(game, { seats, seed }).playOut().state.prizes).toEqual([]);
  }
});
