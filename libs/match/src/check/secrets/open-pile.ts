import type { AnyTrial } from "../../rules/trial/trial.ts";
import { differences, fieldsGaining, isComposite, isSame, leavesOf } from "../leaves.ts";
import { seatsUpTo } from "../subject.ts";
import { isMeant, viewOf } from "./sight.ts";
import type { Change, Original } from "./twins.ts";

const MIN_PILE = 4;

/**
 * A shuffled pile that every view lists in order, although it is only drawn from the top, and into hidden hands. The
 * change swaps the two items at its ends.
 */
export function openPile(original: Original): { change: Change; field: string } | undefined {
  const { subject, positions } = original;
  for (const [step, match] of positions.entries()) {
    for (const [draw, { method, value }] of match.draws.entries()) {
      const view = method === "shuffled" && viewOf(subject, match, 0);
      for (const [field, pile] of isComposite(view) ? Object.entries(view) : []) {
        if (!Array.isArray(pile) || pile.length < MIN_PILE || isMeant(subject, field)) continue;
        const shuffled = value as unknown[];
        const from = [0, shuffled.length - pile.length].find((at) =>
          isSame(shuffled.slice(at, at + pile.length), pile),
        );
        if (from === undefined || !feedsHiddenHands(original, field, positions.slice(step))) continue;
        return { change: { step, draw, swap: [from, from + pile.length - 1] }, field };
      }
    }
  }
  return undefined;
}

function feedsHiddenHands({ subject, script }: Original, field: string, positions: readonly AnyTrial[]): boolean {
  const seats = seatsUpTo(script.seats);
  const pileOf = (match: AnyTrial, seat = 0): unknown[] =>
    (viewOf(subject, match, seat) as Record<string, unknown[]>)[field] ?? [];
  const ends = new Set<number>();
  let hiddenDraws = 0;
  for (const [at, after] of positions.slice(1).entries()) {
    const before = positions[at] as AnyTrial;
    const [was, is] = [pileOf(before), pileOf(after)];
    if (is.length > was.length || is.length < 2) break;
    if (isSame(was, is)) continue;
    const end = [was.slice(-is.length), was.slice(0, is.length)].findIndex((rest) => isSame(rest, is));
    if (end < 0 || seats.some((seat) => !isSame(pileOf(after, seat), is))) return false;
    ends.add(end);
    const drawn = leavesOf(was.at(-end)).map(({ value }) => value);
    const gains = seats.map((seat) =>
      fieldsGaining(differences(viewOf(subject, before, seat), viewOf(subject, after, seat)), drawn),
    );
    if (gains.some((gain) => !isSame(gain, gains[0]))) hiddenDraws++;
  }
  // A row that players choose from could lose its first item a few times by chance.
  return ends.size === 1 && hiddenDraws >= MIN_PILE;
}
