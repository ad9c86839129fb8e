import type { BalloonLaunched, Leg, Signal, Voyage } from "@orrery/protocol/aloft/v1/game";
import type { Random } from "@orrery/rules";
import { LIFTS } from "./flight.ts";

interface Plan {
  /** The kind of each stretch of the route, in order. */
  readonly terrain: readonly string[];
  readonly patches: number;
  /** Besides one for each of the crew, since a larger crew has more hands to learn. */
  readonly lanterns: number;
}

export interface Content {
  readonly copiesOfEachLift: number;
  readonly signals: readonly Signal[];
  readonly voyages: Readonly<Record<string, Plan>>;
  /** By kind of terrain. */
  readonly stretches: Readonly<Record<string, readonly Leg[][]>>;
}

export function launch(seats: number, voyage: Voyage, content: Content, random: Random): BalloonLaunched {
  const { terrain, patches, lanterns } = content.voyages[voyage] as Plan;
  const piles = new Map(Object.entries(content.stretches).map(([kind, pile]) => [kind, random.shuffled(pile)]));
  return {
    seats,
    handSize: 4,
    deck: random.shuffled(LIFTS.flatMap((lift) => Array<number>(content.copiesOfEachLift).fill(lift))),
    signals: random.shuffled(content.signals),
    route: terrain.flatMap((kind) => piles.get(kind)?.pop() ?? []),
    patches,
    lanterns: lanterns + seats,
  };
}
