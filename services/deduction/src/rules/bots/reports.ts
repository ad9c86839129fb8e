import { Chat, Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { bluff } from "./bluff.ts";
import { hasClaimed, roleClaim, storyOf } from "./cover.ts";
import type { Mind } from "./mind.ts";
import { villagerOf } from "./rulebook.ts";
import { isReport, linesIn } from "./square.ts";

const MAX_FINDINGS_A_DAY = 3;
/** To come out is to draw the pack, which is not always worth it on the first day, or with no wolf to point at. */
const CHANCE_OF_LYING_LOW = 0.55;

function isNews(mind: Mind, chat: Chat, { claim, seats, pseudo }: Statement): boolean {
  if (seats.length > 0 && !seats.some((seat) => mind.view.seats[seat]?.alive)) return false;
  return !linesIn(mind.view, chat).some(
    ({ statement: said }) => said?.claim === claim && said.pseudo === pseudo && said.seats.join() === seats.join(),
  );
}

/** A wolf keeps its own findings to itself. Outside the Village, a bot with none to tell sometimes invents some. */
function toTell(mind: Mind): Statement[] {
  const own = mind.camp === Camp.WOLVES ? [] : mind.findings;
  if (own.length === 0) return mind.camp === Camp.VILLAGE ? [] : bluff(mind);
  const story = storyOf(mind);
  const comesOut = story && !hasClaimed(mind, mind.me.seat) && villagerOf(mind.roles, story)?.findsOut;
  return comesOut ? [roleClaim(mind), ...own] : own;
}

/** Signed findings, after the role that gives them weight. */
export function report(mind: Mind, isPressed = false): Statement[] {
  const told = toTell(mind);
  const news = told
    .filter((said) => isReport(said) && said.claim !== Claim.WOLF_PSEUDO && isNews(mind, Chat.SQUARE, said))
    .slice(-MAX_FINDINGS_A_DAY);
  const role = told.filter(({ claim }) => claim === Claim.ROLE);
  const isUrgent = isPressed || (mind.day > 1 && news.some(({ claim }) => claim === Claim.WOLF_AMONG));
  const canWait = !isUrgent && role.length > 0;
  return news.length === 0 || (canWait && mind.random.chance(CHANCE_OF_LYING_LOW)) ? [] : [...role, ...news];
}

/** A wolf's pseudo, for the tavern. */
export function whisper(mind: Mind): Statement[] {
  return toTell(mind)
    .filter((finding) => finding.claim === Claim.WOLF_PSEUDO && isNews(mind, Chat.TAVERN, finding))
    .slice(-1);
}
