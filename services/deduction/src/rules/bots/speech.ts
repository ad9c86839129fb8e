import { type Action, Chat, Claim, Power, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { Move } from "../messages.ts";
import { MAX_SEATS_IN_PHRASE } from "../moves.ts";
import { linesIn } from "./evidence.ts";
import { statement } from "./findings.ts";
import type { Mind } from "./mind.ts";

const MAX_FINDINGS_A_DAY = 3;
const CHANCE_OF_BLUFFING = 0.15;
/** A bot with a reason of its own always gives it. If every follower spoke too, nobody could read the square. */
const CHANCE_OF_CHIMING_IN = 0.45;

function say(mind: Mind, chat: Chat, said: Statement, signedAs = ""): Move {
  return { type: "Say", step: mind.step.number, chat, statement: said, signedAs };
}

function isNews(mind: Mind, chat: Chat, { claim, seats, pseudo }: Statement): boolean {
  if (seats.length > 0 && !seats.some((seat) => mind.view.seats[seat]?.alive)) return false;
  return !linesIn(mind.view, chat).some(
    ({ statement: said }) => said?.claim === claim && said.pseudo === pseudo && said.seats.join() === seats.join(),
  );
}

/** Signed findings. A wolf keeps its own to itself, and sometimes invents one. */
export function report(mind: Mind): Move[] {
  if (mind.camp === Camp.WOLVES) return mind.random.chance(CHANCE_OF_BLUFFING) ? bluff(mind) : [];
  return mind.findings
    .filter((finding) => finding.claim !== Claim.WOLF_PSEUDO && isNews(mind, Chat.SQUARE, finding))
    .slice(-MAX_FINDINGS_A_DAY)
    .map((finding) => say(mind, Chat.SQUARE, finding));
}

function bluff(mind: Mind): Move[] {
  const stranger = mind.anyStranger(mind.living);
  const rest = mind.living.filter((seat) => seat !== stranger && seat !== mind.me.seat);
  if (stranger === undefined || rest.length === 0) return [];
  const other = mind.random.pick(rest);
  const claim = mind.isFriend(other) || mind.random.chance(0.3) ? Claim.NO_WOLF_AMONG : Claim.WOLF_AMONG;
  return [say(mind, Chat.SQUARE, statement(claim, mind.random.shuffled([stranger, other])))];
}

/** Unsigned lines: a wolf's pseudo in the tavern, and for the Sect, whom its members must not harm. */
export function whisper(mind: Mind): Move[] {
  if (mind.camp === Camp.WOLVES) return [];
  const moves = mind.findings
    .filter((finding) => finding.claim === Claim.WOLF_PSEUDO && isNews(mind, Chat.TAVERN, finding))
    .slice(-1)
    .map((finding) => say(mind, Chat.TAVERN, finding, mind.random.pick(required(mind.view.table).pseudos)));
  if (mind.camp !== Camp.SECT || mind.me.allies.length === 0) return moves;

  const members = [mind.me.seat, ...mind.me.allies].slice(0, MAX_SEATS_IN_PHRASE).sort((one, other) => one - other);
  const plea = statement(Claim.SPARE, members);
  return isNews(mind, Chat.SECT, plea) ? [...moves, say(mind, Chat.SECT, plea)] : moves;
}

/** What a bot says as it chooses. */
export function explain(mind: Mind, actions: readonly Action[]): Move[] {
  const { step, me, view } = mind;
  if (step.lynch > 0 && step.candidates.length > 0) {
    const pleads = step.candidates.includes(me.seat);
    return pleads ? [say(mind, Chat.SQUARE, statement(Claim.INNOCENT, []))] : [];
  }
  if (step.lynch > 0) return accuse(mind, actions);
  const moves: Move[] = [];
  for (const { power, targets } of actions) {
    const campaigns = power === Power.ELECT && step.candidates.length === 0 && !targets.includes(me.seat);
    if (campaigns && mind.random.chance(CHANCE_OF_CHIMING_IN / 2)) {
      moves.push(say(mind, Chat.SQUARE, statement(Claim.TRUST, targets)));
    } else if (power === Power.ATTACK && me.allies.length > 0 && view.prompt?.allyChoices.length === 0) {
      moves.push(say(mind, Chat.PACK, statement(Claim.TARGET, targets)));
    }
  }
  return moves;
}

/** A bot without a ballot accuses like the others, or its silence would give its role away. */
function accuse(mind: Mind, actions: readonly Action[]): Move[] {
  const accused = actions[0]?.targets[0] ?? mind.accused(mind.living);
  if (accused === undefined) return [];
  const reason = mind.evidence.reasonAgainst(accused);
  const hasOwnReason = reason === Reason.FINDING || (reason === Reason.HUNCH && mind.suspicionOf(accused) === 0);
  if (!hasOwnReason && !mind.random.chance(CHANCE_OF_CHIMING_IN)) return [];
  return [say(mind, Chat.SQUARE, statement(Claim.ACCUSE, [accused], "", reason))];
}
