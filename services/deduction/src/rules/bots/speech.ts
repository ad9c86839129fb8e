import { type Action, Chat, Claim, Power, Reason, type Statement, StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { Move } from "../messages.ts";
import { bluff } from "./bluff.ts";
import { linesIn } from "./evidence.ts";
import type { Mind } from "./mind.ts";
import { statement } from "./statement.ts";

// Whatever a bot says, a bot of any other camp might have said too. None speaks in the Sect's chat: its members know
// nothing of each other, and anything that their leader told them would help them to find him.

const MAX_FINDINGS_A_DAY = 3;
const CHANCE_OF_BLUFFING = 0.25;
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

/** A wolf keeps its own findings to itself. Outside the Village, a bot with none to tell sometimes invents some. */
function toTell(mind: Mind): Statement[] {
  const own = mind.camp === Camp.WOLVES ? [] : mind.findings;
  const bluffs = own.length === 0 && mind.camp !== Camp.VILLAGE && mind.random.chance(CHANCE_OF_BLUFFING);
  return bluffs ? bluff(mind) : own;
}

/** Signed findings. */
export function report(mind: Mind): Move[] {
  return toTell(mind)
    .filter((finding) => finding.claim !== Claim.WOLF_PSEUDO && isNews(mind, Chat.SQUARE, finding))
    .slice(-MAX_FINDINGS_A_DAY)
    .map((finding) => say(mind, Chat.SQUARE, finding));
}

/** A wolf's pseudo, in the tavern. */
export function whisper(mind: Mind): Move[] {
  return toTell(mind)
    .filter((finding) => finding.claim === Claim.WOLF_PSEUDO && isNews(mind, Chat.TAVERN, finding))
    .slice(-1)
    .map((finding) => say(mind, Chat.TAVERN, finding, mind.random.pick(required(mind.view.table).pseudos)));
}

/** What a bot says as it chooses. One without a ballot speaks like the others, or its silence would tell its role. */
export function explain(mind: Mind, actions: readonly Action[]): Move[] {
  const { step, me, view } = mind;
  const [chosen] = actions[0]?.targets ?? [];
  if (step.kind === StepKind.ELECTION) return campaign(mind, chosen ?? mind.favourite(mind.living));
  if (step.kind === StepKind.LYNCH) return accuse(mind, chosen ?? mind.accused(mind.living));
  if (step.kind === StepKind.LYNCH_ROUND_2 && step.candidates.includes(me.seat)) {
    return [say(mind, Chat.SQUARE, statement(Claim.INNOCENT, []))];
  }
  const attack = actions.find(({ power }) => power === Power.ATTACK);
  const leadsPack = attack && me.allies.length > 0 && view.prompt?.allyChoices.length === 0;
  return leadsPack ? [say(mind, Chat.PACK, statement(Claim.TARGET, attack.targets))] : [];
}

function campaign(mind: Mind, favourite: number | undefined): Move[] {
  if (favourite === undefined || favourite === mind.me.seat || !mind.random.chance(CHANCE_OF_CHIMING_IN / 2)) return [];
  return [say(mind, Chat.SQUARE, statement(Claim.TRUST, [favourite]))];
}

function accuse(mind: Mind, accused: number | undefined): Move[] {
  if (accused === undefined) return [];
  const reason = mind.evidence.reasonAgainst(accused);
  const hasOwnReason = reason === Reason.FINDING || (reason === Reason.HUNCH && mind.suspicionOf(accused) === 0);
  if (!hasOwnReason && !mind.random.chance(CHANCE_OF_CHIMING_IN)) return [];
  return [say(mind, Chat.SQUARE, statement(Claim.ACCUSE, [accused], "", reason))];
}
