// Prints how often crews of bots arrive, for whoever changes the sky or the bot.
import { Trial } from "@orrery/match/rules";
import { Voyage } from "@orrery/protocol/aloft/v1/game";
import { bot } from "./rules/bot.ts";
import { game } from "./rules/game.ts";
import { content } from "./seeds/content.ts";

const MATCHES = 500;

function arrives(seats: number, voyage: Voyage, seed: number): boolean {
  const match = new Trial(game, { seats, seed, content, settings: { voyage } });
  while (!match.winners) for (const seat of match.match.waiting) match.play(seat, bot(match.view(seat)));
  return match.winners.length > 0;
}

for (const voyage of [Voyage.FOOTHILLS, Voyage.HIGH_PASS, Voyage.TEMPEST]) {
  const rates = [2, 3, 4].map((seats) => {
    const wins = [...Array(MATCHES).keys()].filter((seed) => arrives(seats, voyage, seed)).length;
    return `${seats} seats ${Math.round((100 * wins) / MATCHES)}%`;
  });
  process.stdout.write(`${voyage}: ${rates.join(", ")}\n`);
}
