// Measures the game with seeded matches: node services/quayside/test/balance.ts [matches]
import { Trial } from "@orrery/match/rules";
import { Action, type Move, type View } from "@orrery/protocol/quayside/v1/game";
import { Random } from "@orrery/rules";
import { bot } from "../src/rules/bot.ts";
import { game } from "../src/rules/game.ts";
import { CALL, fishFor, isTrue, movesOf, PASS } from "../src/rules/moves.ts";
import type { Event } from "../src/rules/state.ts";
import { content } from "../src/seeds/content.ts";

type Habit = (view: View, random: Random) => Move;

const MATCHES = Number(process.argv[2] ?? 1000);
const legal = (view: View): Move[] => movesOf(view, view.seat);
const but =
  (change: (move: Move, view: View) => Move | undefined): Habit =>
  (view, random) => {
    const move = bot(view, random);
    return change(move, view) ?? move;
  };

/** Each plays as the bot does, but for one thing. None should do better than the bot. */
const HABITS: Record<string, Habit> = {
  "never bluffs": but((move, view) => (isTrue(move) ? move : legal(view)[0])),
  "always raids the richest pile": but((_, view) =>
    view.claim ? undefined : legal(view).sort((a, b) => fishFor(view, b.animal) - fishFor(view, a.animal))[0],
  ),
  "never calls": but(({ action }) => (action === Action.CALL ? PASS : undefined)),
  "always calls": but((_, view) => legal(view).find((move) => move === CALL)),
  "never chases": but(({ action }) => (action === Action.CHASE ? PASS : undefined)),
  "moves at random": (view, random) => random.pick(legal(view)),
};

/** Seat 0 has the habit. A shared win is split. */
function played(seats: number, habit: Habit = bot) {
  return Array.from({ length: MATCHES }, (_, seed) => {
    const [trial, random] = [new Trial(game, { seats, seed, content }), new Random(`balance ${seed}`)];
    for (let move = 0; !trial.winners; move++) {
      const [seat = 0] = trial.match.waiting;
      trial.play(seat, (seat === 0 ? habit : bot)(trial.view(seat), random.fork(move)));
    }
    const winners = trial.winners.length > 0 ? trial.winners : [...Array(seats).keys()];
    const shareOf = (seat: number): number => Number(winners.includes(seat)) / winners.length;
    return { shareOf, first: trial.state.first, turns: trial.match.turn, events: trial.events as Event[] };
  });
}

const sum = (numbers: number[]): number => numbers.reduce((total, next) => total + next, 0);
const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
const print = (line: string): boolean => process.stdout.write(`${line}\n`);

for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
  const matches = played(seats);
  const wins = Array.from({ length: seats }, (_, order) =>
    percent(sum(matches.map(({ shareOf, first }) => shareOf((first + order) % seats))), MATCHES),
  );
  const events = matches.flatMap((match) => match.events);
  const claims = events.filter((event) => event.type === "PileRaided" || event.type === "ClaimChased");
  const ofClaims = (test: (event: Event) => boolean): string => percent(events.filter(test).length, claims.length);
  const animals = content.animals.map(
    ({ name }) => `${name} ${percent(claims.filter(({ animal }) => animal === name).length, claims.length)}`,
  );
  print(`${seats} seats: ${Math.round(sum(matches.map(({ turns }) => turns)) / MATCHES)} turns`);
  print(`  wins, from the first to raid: ${wins.join(" ")}`);
  print(`  claims: ${animals.join(", ")}`);
  print(`  bluffs ${percent(claims.filter(({ animal, card }) => animal !== card).length, claims.length)}`);
  print(`  called ${ofClaims(({ type }) => type === "ClaimCalled")}`);
  print(`  chased ${ofClaims(({ type }) => type === "ClaimChased")}`);
}

print("Wins against three bots, of one who");
for (const [name, habit] of Object.entries(HABITS)) {
  print(`  ${name}: ${percent(sum(played(4, habit).map(({ shareOf }) => shareOf(0))), MATCHES)}`);
}
