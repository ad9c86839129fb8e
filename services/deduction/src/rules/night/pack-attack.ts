import { AttackResult, Cause } from "@orrery/protocol/deduction/v1/journal";
import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { isStillAway } from "../absence.ts";
import { inPack } from "../camps.ts";
import { mostFrequent, required } from "../lists.ts";
import { idsOf, type Seat, seatAt } from "../match.ts";
import type { Night, Post } from "./night.ts";

export function resolveAttack(night: Night): void {
  const { draft } = night;
  if (night.packBallots.length === 0) huntForAbsent(night);
  night.victim = draft.draw("victim", mostFrequent(night.packBallots.map(({ target }) => target)));
  if (night.victim === undefined) return;

  const victim = seatAt(draft.match, night.victim);
  const { district } = victim;
  const posts = night.posts.filter((post) => post.district === district);
  const defenders = posts.filter((post) => post.defence > 0);
  const inTheWay = defenders.length > 0 ? defenders : [draft.draw("interceptor", posts) ?? []].flat();
  const result = clash(night, victim, inTheWay);
  const attack = { victim: victim.id, district, result, defenders: inTheWay.map(({ seat }) => seat) };
  draft.confide([], { $case: "attack", value: attack });
}

/** Or a quiet night would tell the village that whoever is absent is the pack. */
function huntForAbsent({ draft, present, barricaded, packBallots }: Night): void {
  if (draft.match.turn.step.kind !== StepKind.NIGHT_ACTIONS) return;
  const hunter = present.find(
    (seat) => isStillAway(draft.match, seat) && inPack(seat) && !seat.wounded && !barricaded.has(seat.id),
  );
  const target = hunter && draft.draw("prey", idsOf(present.filter((seat) => !inPack(seat))));
  if (hunter && target !== undefined) packBallots.push({ voter: hunter.id, target });
}

function clash(night: Night, victim: Seat, inTheWay: readonly Post[]): AttackResult {
  const [first] = inTheWay;
  if (!first) {
    if (night.barricaded.has(victim.id)) return AttackResult.BARRICADED;
    if (night.whereIs(victim) !== victim.district) return AttackResult.AWAY;
    night.harm(victim.id, Cause.PACK);
    return AttackResult.STRUCK;
  }

  const defence = inTheWay.reduce((sum, post) => sum + post.defence, 0);
  if (defence > 0) night.harm(required(night.draft.draw("attacker", night.packBallots)).voter, Cause.REPELLED);
  if (defence > 1) return AttackResult.ROUTED;

  const standingIn = defence === 1 ? Cause.DEFENDING : Cause.INTERCEPTION;
  night.harm(first.seat, first.seat === victim.id ? Cause.PACK : standingIn);
  return defence === 1 ? AttackResult.FOUGHT : AttackResult.INTERCEPTED;
}
