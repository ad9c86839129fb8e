import type { Action } from "@orrery/protocol/deduction/v1/play";
import type { Draft } from "../draft.ts";
import type { Seat } from "../match.ts";
import { powerRule } from "../offers.ts";
import type { PowerRule } from "../role.ts";
import { Night, STAGES } from "./night.ts";
import { resolveAttack } from "./pack-attack.ts";

interface Attempt {
  readonly actor: Seat;
  readonly action: Action;
  readonly rule: PowerRule;
}

export function resolveActions(draft: Draft): void {
  const outcome = resolve(new Night(draft)).outcome();
  draft.emit({ type: "NightResolved", ...outcome });
  for (const peril of outcome.dying) draft.confide([], { $case: "peril", value: peril });
}

export function resolveReactions(draft: Draft): Night<Draft> {
  return resolve(new Night(draft, draft.match.night));
}

function resolve(night: Night<Draft>): Night<Draft> {
  const { draft } = night;
  let attempts = attemptsIn(night);
  for (const stage of STAGES) {
    for (const { actor, action, rule } of attempts) rule.night?.[stage]?.(night, actor, action);
    if (stage === "barricade") attempts = withoutBlocked(night, attempts);
    if (stage === "attack") resolveAttack(night);
  }
  for (const { actor, action, rule } of attempts) {
    if (!rule.ballot) draft.emit({ type: "PowerUsed", seat: actor.id, action });
  }
  return night;
}

function attemptsIn({ draft: { match }, present }: Night): Attempt[] {
  const attempts: Attempt[] = [];
  for (const actor of present) {
    for (const action of match.turn.choices[actor.id]?.actions ?? []) {
      const rule = powerRule(match, actor, action.power);
      if (rule.night) attempts.push({ actor, action, rule });
    }
  }
  return attempts;
}

/** Barricades do not block each other. */
function withoutBlocked(night: Night, attempts: readonly Attempt[]): Attempt[] {
  const blocked = attempts.filter(({ actor, rule }) => night.barricaded.has(actor.id) && !rule.night?.barricade);
  for (const [actor, lost] of Map.groupBy(blocked, (attempt) => attempt.actor)) {
    night.tell(actor, { $case: "blocked", value: { seat: actor.id, powers: lost.map(({ rule }) => rule.id) } });
  }
  return attempts.filter((attempt) => !blocked.includes(attempt));
}
