import { Chat, Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { ROLES } from "../roles/index.ts";
import { rolesInPlay } from "../table/in-play.ts";
import { claimants } from "./claims.ts";
import { hasClaimed, storyOf } from "./cover.ts";
import type { Mind } from "./mind.ts";
import { villagerOf } from "./rulebook.ts";
import { linesIn } from "./square.ts";
import { statement } from "./statement.ts";

const CHANCE_OF_STARTING = 0.25;
/** One who has claimed to find things out would be known by their silence. */
const CHANCE_OF_GOING_ON = 0.8;

/**
 * Invented findings, after the claim that they need. Only such as could be true for all that the table knows, and as
 * fit the bot's story: any other would be a confession.
 */
export function bluff(mind: Mind): Statement[] {
  const story = storyOf(mind);
  const isBound = hasClaimed(mind, mind.me.seat);
  const goesOn = isBound && story !== undefined && villagerOf(mind.roles, story)?.findsOut;
  if (!mind.random.chance(goesOn ? CHANCE_OF_GOING_ON : CHANCE_OF_STARTING) || !couldHaveLearned(mind)) return [];
  const covers = rolesInPlay(mind.view, ROLES)
    .filter(({ findsOut, family }) => {
      if (!findsOut) return true;
      return story ? family === story : !claimants(mind.view, family).some((seat) => mind.isFriend(seat));
    })
    .flatMap((role) => role.powers.flatMap(({ bluff: invent }) => (invent ? { role, invent } : [])));
  if (covers.length === 0) return [];
  const { role, invent } = mind.random.pick(covers);
  const invented = invent(mind).filter((said) => !contradictsItself(mind, said));
  return [...(role.findsOut && !isBound ? [statement(Claim.ROLE, [], { family: role.family })] : []), ...invented];
}

/** It would clear someone whom the bot has pointed at, or the reverse. */
function contradictsItself({ view, me }: Mind, { claim, seats }: Statement): boolean {
  const opposite = claim === Claim.WOLF_AMONG ? Claim.NO_WOLF_AMONG : Claim.WOLF_AMONG;
  return linesIn(view, Chat.SQUARE).some(({ signature, statement: said }) => {
    if (signature?.seat !== me.seat || said?.claim !== opposite || claim === Claim.PSEUDO_OF) return false;
    const [guilty, cleared] = claim === Claim.WOLF_AMONG ? [seats, said.seats] : [said.seats, seats];
    return guilty.every((seat) => cleared.includes(seat));
  });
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
