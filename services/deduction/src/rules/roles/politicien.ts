import { Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { motionsLeft } from "../day/motions.ts";
import { accusable } from "../powers/ballots.ts";
import { aimAt, IN_LYNCH } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const extraBallot: PowerRule = {
  id: Power.EXTRA_BALLOT,
  steps: IN_LYNCH,
  ballot: "anonymous",
  options: accusable,
  bot: (mind, { targets }) => aimAt(mind.accused(targets)),
};

const motion: PowerRule = {
  id: Power.MOTION,
  steps: [StepKind.TWILIGHT],
  ballot: "secret",
  options: (match) => ({ motions: motionsLeft(match) }),
  bot: (mind, { motions }) => (mind.random.chance(0.6) ? { motion: mind.random.pick(motions) } : undefined),
};

export const politicien: RoleRule = {
  id: Role.POLITICIEN,
  family: Family.POLITICIEN,
  camp: Camp.VILLAGE,
  powers: [extraBallot, motion],
};
