import type { Ballot } from "@orrery/protocol/deduction/v1/journal";
import { type Deed, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { Match } from "../match.ts";
import { BY_DAY, targetOf } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

/** For the office, however many hold it in turn. */
const PUBLICATIONS = 2;

function published({ journal }: Match): number[] {
  const lynches: number[] = [];
  for (const { entry } of journal) if (entry.fact?.$case === "publication") lynches.push(entry.fact.value.lynch);
  return lynches;
}

/** Anonymous ballots come last and by target, as their place in the list would name their voter. */
function ballotsAmong(deeds: readonly Deed[]): Ballot[] {
  const cast = (power: Power): Required<Ballot>[] =>
    deeds.flatMap(({ seat, action }) => (action?.power === power ? { voter: seat, target: targetOf(action) } : []));
  const anonymous = cast(Power.EXTRA_BALLOT).map(({ target }) => ({ voter: undefined, target }));
  return [...cast(Power.LYNCH), ...anonymous.sort((one, other) => one.target - other.target)];
}

const publish: PowerRule = {
  id: Power.PUBLISH,
  steps: BY_DAY,
  signed: true,
  usesLeft: (match) => PUBLICATIONS - published(match).length,
  options(match) {
    const excluded = [0, match.turn.step.lynch, ...published(match)];
    const held = new Set(match.closed.map(({ step }) => step.lynch));
    return { lynches: [...held].filter((lynch) => !excluded.includes(lynch)) };
  },
  instant(draft, _mayor, { lynch }) {
    const held = draft.match.closed.filter(({ step }) => step.lynch === lynch && !step.plea);
    const rounds = held.map(({ deeds }) => ({ ballots: ballotsAmong(deeds) }));
    draft.announce({ $case: "publication", value: { lynch, day: required(held[0]).step.day, rounds } });
  },
  // In any camp, or a publication would clear the Mayor.
  bot: (mind, { lynches }) => (mind.random.chance(0.5) ? { lynch: lynches.at(-1) } : undefined),
};

export const maire: RoleRule = {
  id: Role.MAIRE,
  family: Family.MAIRE,
  camp: Camp.VILLAGE,
  powers: [publish],
  maxDealt: 0,
};
