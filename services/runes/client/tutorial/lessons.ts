import { Element } from "@orrery/protocol/runes/v1/elements";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import { burstOf, NOTHING } from "../../src/shared/index.ts";

export const LESSON_SIZE = 9;
const CENTRE = 40;
const THREE_NORTH = CENTRE - 3 * LESSON_SIZE;

export interface Lesson {
  readonly id: "dodge" | "cast" | "counter" | "merge" | "single" | "triple";
  /** Where Fire is about to go off when the lesson starts. */
  readonly fire: readonly number[];
  /** What to point out. */
  readonly element?: Element;
  readonly cell?: number;
  isLearnt(report: TurnReport): boolean;
}

const makes = (result: Element) => (report: TurnReport) =>
  report.merges.some(({ combination }) => combination?.result === result);
const isUnhurt = ({ hits }: TurnReport): boolean => hits.every(({ damage }) => damage === 0);

export const LESSONS: readonly Lesson[] = [
  { id: "dodge", fire: [CENTRE, CENTRE - 1], isLearnt: isUnhurt },
  { id: "cast", fire: [], element: Element.FIRE, cell: THREE_NORTH, isLearnt: ({ casts }) => casts.length > 0 },
  {
    id: "counter",
    fire: burstOf(CENTRE, LESSON_SIZE),
    element: Element.FROST,
    cell: CENTRE,
    isLearnt: (report) => makes(NOTHING)(report) && isUnhurt(report),
  },
  { id: "merge", fire: [THREE_NORTH], element: Element.DECAY, cell: THREE_NORTH, isLearnt: makes(Element.PHANTOM) },
  { id: "single", fire: [THREE_NORTH], element: Element.WATER, cell: THREE_NORTH, isLearnt: makes(Element.CREATION) },
  // The last is left for the player to work out.
  { id: "triple", fire: [THREE_NORTH], cell: THREE_NORTH, isLearnt: makes(Element.MADNESS) },
];
