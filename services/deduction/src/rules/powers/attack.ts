import { Power } from "@orrery/protocol/deduction/v1/play";
import { inPack } from "../camps.ts";
import { everyone, seatAt } from "../match.ts";
import type { PowerRule } from "../role.ts";
import { AT_NIGHT, aimAt, ERRAND, targetOf } from "./kit.ts";

export const attack: PowerRule = {
  id: Power.ATTACK,
  steps: AT_NIGHT,
  ballot: "open",
  group: () => ERRAND,
  options: (match) => ({ targets: everyone(match).filter((id) => !inPack(seatAt(match, id))) }),
  night: { post: (night, actor, action) => night.packBallots.push({ voter: actor.id, target: targetOf(action) }) },
  bot: (mind, { targets }) => aimAt(mind.packsChoice() ?? mind.threat(targets)),
};
