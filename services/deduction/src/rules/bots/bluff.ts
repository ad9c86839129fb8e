import type { Statement } from "@orrery/protocol/deduction/v1/play";
import { required } from "../lists.ts";
import { ROLES } from "../roles/index.ts";
import type { Mind } from "./mind.ts";

/** Invented findings, and only such as could be true for all that the table knows: any other would be a confession. */
export function bluff(mind: Mind): Statement[] {
  if (!couldHaveLearned(mind)) return [];
  const { seats, table } = mind.view;
  const inPlay = required(table?.deck).families.filter(
    ({ family, count }) => count > seats.filter(({ card }) => card?.family === family).length,
  );
  const roles = ROLES.filter((role) => inPlay.some(({ family }) => family === role.family));
  const covers = roles.flatMap(({ powers }) => powers.flatMap((power) => power.bluff ?? []));
  return covers.length > 0 ? mind.random.pick(covers)(mind) : [];
}

/** Its role has never been public, and it was free to act last night. */
function couldHaveLearned({ view, me, day, livingLastNight }: Mind): boolean {
  const isRuledOut = view.journal.some(({ fact, day: told }) => {
    const tells =
      fact?.$case === "shown" || fact?.$case === "repented" || (fact?.$case === "wounded" && told === day - 1);
    return tells && fact.value.seats.includes(me.seat);
  });
  return !isRuledOut && livingLastNight.includes(me.seat);
}
