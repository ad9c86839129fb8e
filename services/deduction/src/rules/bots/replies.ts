import { Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { caseAgainst, defence, isFresh, MAX_VOICES, strongestCase } from "./arguments.ts";
import { counterClaim } from "./counter-claim.ts";
import { hasClaimed, roleClaim } from "./cover.ts";
import type { Mind } from "./mind.ts";
import { chargedBy, isDefence, isGroundless, isReport, type Said } from "./square.ts";
import { statement } from "./statement.ts";

/** The same for every role, or a refusal would tell of a power. Asked twice, a bot answers. */
const CHANCE_OF_WITHHOLDING = 0.25;
const ROLE_ANSWERS: readonly Claim[] = [Claim.ROLE, Claim.DISPUTE, Claim.WITHHOLD];
const WHY_ANSWERS: readonly Claim[] = [Claim.ACCUSE, Claim.INSIST, Claim.UNSURE];
const VERDICTS: readonly Claim[] = [Claim.INSIST, Claim.RETRACT, Claim.ACQUIT];

/** The most pressing thing that the bot owes the square, if any. */
export function reply(mind: Mind): Statement[] {
  for (const answer of [counterClaim, giveRole, giveReason, defendItself, judgeDefence, heedPerson]) {
    const said = answer(mind);
    if (said.length > 0) return said;
  }
  return [];
}

function hasSaid({ today, me }: Mind, claim: Claim): boolean {
  return today.some((said) => said.speaker === me.seat && said.claim === claim);
}

function isAsked({ today, me }: Mind, question: Claim, answers: readonly Claim[]): boolean {
  const last = today.findLast(({ claim, seats, speaker }) =>
    speaker === me.seat ? answers.includes(claim) : claim === question && seats[0] === me.seat,
  );
  return last?.claim === question;
}

function giveRole(mind: Mind): Statement[] {
  if (!isAsked(mind, Claim.ASK_ROLE, ROLE_ANSWERS)) return [];
  const { seat } = mind.me;
  if (mind.evidence.isShownEnemy(seat)) return [statement(Claim.WITHHOLD)];
  if (hasClaimed(mind, seat) || mind.view.seats[seat]?.card) return [roleClaim(mind)];
  const isPressed = hasSaid(mind, Claim.WITHHOLD) || mind.today.some((said) => chargedBy(said) === seat);
  return !isPressed && mind.random.chance(CHANCE_OF_WITHHOLDING) ? [statement(Claim.WITHHOLD)] : defence(mind);
}

function giveReason(mind: Mind): Statement[] {
  return isAsked(mind, Claim.ASK_WHY, WHY_ANSWERS) ? [strongestCase(mind) ?? statement(Claim.UNSURE)] : [];
}

function defendItself(mind: Mind): Statement[] {
  const { seat } = mind.me;
  const last = mind.today.findLast((said) => (said.speaker === seat ? isDefence(said) : chargedBy(said) === seat));
  if (!last || last.speaker === seat || hasSaid(mind, Claim.INNOCENT)) return [];
  // A bare accusation is not worth a role.
  return isGroundless(last)
    ? [statement(Claim.INNOCENT), ...askOnce(mind, Claim.ASK_WHY, last.speaker)]
    : defence(mind);
}

/** Its accusers answer a defence. A person's is answered by someone in any case. */
function judgeDefence(mind: Mind): Statement[] {
  const { today, me, view } = mind;
  for (const [at, said] of today.entries()) {
    const seat = said.speaker;
    if (!isDefence(said) || seat === me.seat || !view.seats[seat]?.alive) continue;
    const isAbout = ({ claim, seats }: Said): boolean => VERDICTS.includes(claim) && seats[0] === seat;
    const isPerson = !view.seats[seat]?.bot;
    const verdicts = today.slice(isPerson ? at + 1 : 0).filter(isAbout);
    if (verdicts.length >= MAX_VOICES || verdicts.some(({ speaker }) => speaker === me.seat)) continue;
    const mine = today.slice(0, at).findLast((one) => one.speaker === me.seat && one.seats[0] === seat);
    const wasAccuser = mine !== undefined && chargedBy(mine) === seat;
    if (!wasAccuser && (!isPerson || verdicts.length > 0)) continue;
    return [caseAgainst(mind, seat, Claim.INSIST) ?? statement(wasAccuser ? Claim.RETRACT : Claim.ACQUIT, [seat])];
  }
  return [];
}

/** No person's accusation or report meets silence. */
function heedPerson(mind: Mind): Statement[] {
  const at = mind.today.findLastIndex(({ speaker }) => !mind.view.seats[speaker]?.bot);
  const said = mind.today[at];
  if (!said) return [];
  if (isGroundless(said)) return askOnce(mind, Claim.ASK_WHY, said.speaker);
  const credentials =
    isReport(said) && !hasClaimed(mind, said.speaker) ? askOnce(mind, Claim.ASK_ROLE, said.speaker) : [];
  const seat = chargedBy(said);
  if (credentials.length > 0 || seat === undefined || seat === mind.me.seat || !mind.view.seats[seat]?.alive) {
    return credentials;
  }
  const answer = caseAgainst(mind, seat) ?? statement(Claim.ACQUIT, [seat]);
  const isAnswered = mind.today.slice(at + 1).some(({ seats }) => seats[0] === seat);
  return !isAnswered && isFresh(mind, answer) ? [answer] : [];
}

function askOnce({ today }: Mind, question: Claim, seat: number): Statement[] {
  return today.some(({ claim, seats }) => claim === question && seats[0] === seat) ? [] : [statement(question, [seat])];
}
