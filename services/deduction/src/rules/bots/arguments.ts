import { Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { hasClaimed, roleClaim } from "./cover.ts";
import type { Mind } from "./mind.ts";
import { report } from "./reports.ts";
import { chargedBy } from "./square.ts";
import { statement } from "./statement.ts";

/** Below this a bot has a leaning, and keeps it for its ballot. */
const WORTH_SAYING = 1;
const WORTH_DEFENDING = -1.5;
/** More would only be a crowd, and nobody could read the square. */
export const MAX_VOICES = 2;
const MAX_QUESTIONS_A_DAY = 2;
const CHANCE_OF_ASKING = 0.5;

/** With its reason. Undefined when the bot has none worth giving. */
export function caseAgainst(mind: Mind, seat: number, claim: Claim = Claim.ACCUSE): Statement | undefined {
  if (!mind.isFairGame(seat) || mind.suspicionOf(seat) < WORTH_SAYING) return undefined;
  const ground = mind.evidence.groundAgainst(seat);
  const witness = ground?.witness === mind.me.seat ? undefined : ground?.witness;
  return ground && statement(claim, [seat], { reason: ground.reason, witness });
}

/** Against whoever looks worst, of those who can still be lynched in this step. */
export function strongestCase(mind: Mind): Statement | undefined {
  const { candidates, lynch } = mind.step;
  const suspects = (lynch > 0 && candidates.length > 0 ? candidates : mind.living).filter((seat) =>
    caseAgainst(mind, seat),
  );
  const worst = mind.best(suspects, (seat) => mind.suspicionOf(seat));
  return worst === undefined ? undefined : caseAgainst(mind, worst);
}

/** Unless the bot has made it today, or enough others have. */
export function isFresh(mind: Mind, { claim, seats: [seat] }: Statement): boolean {
  const same = mind.today.filter((said) => said.claim === claim && said.seats[0] === seat);
  return same.length < MAX_VOICES && !same.some(({ speaker }) => speaker === mind.me.seat);
}

/** A bot's turn to speak: an accusation if it has grounds, or else a word for someone accused, or a question. */
export function argue(mind: Mind): Statement[] {
  const accusation = strongestCase(mind);
  if (accusation && isFresh(mind, accusation)) return [accusation];
  const wronged = mind.today
    .flatMap((said) => chargedBy(said) ?? [])
    .filter(
      (seat) => seat !== mind.me.seat && mind.view.seats[seat]?.alive && mind.suspicionOf(seat) <= WORTH_DEFENDING,
    )
    .map((seat) => statement(Claim.TRUST, [seat]))
    .find((vouching) => isFresh(mind, vouching));
  return wronged ? [wronged] : ask(mind);
}

function ask(mind: Mind): Statement[] {
  const asked = mind.today.flatMap(({ claim, seats }) =>
    claim === Claim.ASK_ROLE || claim === Claim.ASK_WHY ? seats : [],
  );
  if (asked.length >= MAX_QUESTIONS_A_DAY || !mind.random.chance(CHANCE_OF_ASKING)) return [];
  const unheard = mind.living.filter(
    (seat) => seat !== mind.me.seat && !asked.includes(seat) && !mind.today.some(({ speaker }) => speaker === seat),
  );
  // A silent person is brought into the talk first. Friends are asked too, or a question would clear one of the two.
  const people = asked.length === 0 ? unheard.filter((seat) => !mind.view.seats[seat]?.bot) : [];
  if (people.length > 0) return [statement(Claim.ASK_WHY, [mind.random.pick(people)])];
  if (mind.random.chance(0.5) && unheard.length > 0) return [statement(Claim.ASK_WHY, [mind.random.pick(unheard)])];
  const unknown = unheard.filter((seat) => !hasClaimed(mind, seat) && !mind.view.seats[seat]?.card);
  const seat = mind.best(unknown, (one) => mind.suspicionOf(one));
  return seat === undefined ? [] : [statement(Claim.ASK_ROLE, [seat])];
}

/** Its role and whatever it has kept back, or else its word. */
export function defence(mind: Mind): Statement[] {
  const isKnown = hasClaimed(mind, mind.me.seat) || mind.view.seats[mind.me.seat]?.card;
  return isKnown ? [statement(Claim.INNOCENT)] : comeOut(mind);
}

function comeOut(mind: Mind): Statement[] {
  const findings = report(mind, true);
  return findings[0]?.claim === Claim.ROLE ? findings : [roleClaim(mind)];
}

/** In a second round. With nothing new to say of itself, it says whom to lynch instead. */
export function plead(mind: Mind): Statement[] {
  const own = defence(mind);
  const instead = own[0]?.claim === Claim.INNOCENT ? strongestCase(mind) : undefined;
  return instead ? [...own, instead] : own;
}
