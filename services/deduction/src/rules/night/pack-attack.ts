import { AttackResult, Cause } from "@orrery/protocol/deduction/v1/journal";
import { mostFrequent, required } from "../lists.ts";
import { type Seat, seatAt } from "../match.ts";
import type { Night, Post } from "./night.ts";

export function resolveAttack(night: Night): void {
  const { draft } = night;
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
