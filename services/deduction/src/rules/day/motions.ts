import { Motion } from "@orrery/protocol/deduction/v1/play";
import { mostFrequent } from "../lists.ts";
import type { Match } from "../match.ts";
import type { RoleDraft } from "../role-draft.ts";

/** How a day's lynch is held. */
export interface Procedure {
  readonly lynches: number;
  readonly quorumPercent: number;
  readonly punishesAbstention: boolean;
  readonly singleRound: boolean;
  readonly timeShare: number;
  /** There is always a second round, and the accused plead before it. */
  readonly plea: boolean;
}

const USUAL: Procedure = {
  lynches: 1,
  quorumPercent: 0,
  punishesAbstention: false,
  singleRound: false,
  timeShare: 1,
  plea: false,
};

const PROCEDURES = new Map<Motion, Procedure>([
  [Motion.AJOURNEMENT, { ...USUAL, lynches: 2 }],
  [Motion.QUORUM, { ...USUAL, quorumPercent: 85 }],
  [Motion.DISCIPLINE, { ...USUAL, punishesAbstention: true }],
  [Motion.URGENCE, { ...USUAL, singleRound: true, timeShare: 0.5 }],
  [Motion.DEFENSE, { ...USUAL, plea: true }],
]);

export function procedureOf({ motions, turn }: Match): Procedure {
  const inForce = motions.find(({ day }) => day === turn.step.day);
  return (inForce && PROCEDURES.get(inForce.motion)) ?? USUAL;
}

export function motionsLeft({ motions }: Match): Motion[] {
  return [...PROCEDURES.keys()].filter((motion) => !motions.some((carried) => carried.motion === motion));
}

export function closeTwilight(draft: RoleDraft): void {
  const { choices, step } = draft.match.turn;
  const proposed = choices.flatMap(({ actions }) => actions.map(({ motion }) => motion));
  const [motion, tied] = mostFrequent(proposed.filter((one) => PROCEDURES.has(one)));
  if (!motion || tied) return;
  draft.emit({ type: "MotionCarried", motion, day: step.day + 1 });
  draft.announce({ $case: "motion", value: { motion } });
}
