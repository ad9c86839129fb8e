import { Chat, Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family } from "@orrery/protocol/deduction/v1/table";
import { MAX_VOICES } from "./arguments.ts";
import { claimants, roomFor } from "./claims.ts";
import { hasClaimed, storyOf } from "./cover.ts";
import type { Mind } from "./mind.ts";
import { chargedBy, linesIn } from "./square.ts";
import { statement } from "./statement.ts";

/** At each of its turns. If only the honest disputed a claim, to do so would clear them. */
const CHANCE_OF_FALSE_DISPUTE = 0.08;

/** At each of its turns, as to dispute a claim shows the pack its own role. A person's claim is always answered. */
const CHANCE_OF_COMING_OUT = 0.1;

/** Speaks up when the deck has no room for both the bot's story and the others' claims. */
export function counterClaim(mind: Mind): Statement[] {
  const { view, me, roles } = mind;
  const family = storyOf(mind) ?? stolenRole(mind);
  if (!family || mind.evidence.isShownEnemy(me.seat)) return [];
  const rivals = claimants(view, family).filter((seat) => seat !== me.seat);
  const room = roomFor(view, roles, family);
  if (room < 1 || rivals.length < room) return [];

  const disputes = linesIn(view, Chat.SQUARE).filter(
    ({ statement: said }) => said?.claim === Claim.DISPUTE && said.family === family,
  );
  if (disputes.filter(({ day }) => day === mind.day).length >= MAX_VOICES) return [];
  const mine = disputes.flatMap((line) => (line.signature?.seat === me.seat ? (line.statement?.seats ?? []) : []));
  if (rivals.some((seat) => mine.includes(seat))) return [];
  const strangers = rivals.filter((seat) => !mind.isFriend(seat) && !view.seats[seat]?.card);
  const rival = mind.best(strangers, (seat) => mind.suspicionOf(seat));
  if (rival === undefined) return [];
  const canStayHidden = view.seats[rival]?.bot && storyOf(mind) && !hasClaimed(mind, me.seat);
  return canStayHidden && !mind.random.chance(CHANCE_OF_COMING_OUT)
    ? []
    : [statement(Claim.DISPUTE, [rival], { family })];
}

/** That of someone who has pointed at the bot or a friend today. */
function stolenRole(mind: Mind): Family | undefined {
  if (mind.camp === Camp.VILLAGE) return undefined;
  const threat = mind.today.findLast((said) => {
    const named = said.claim === Claim.WOLF_AMONG ? said.seats : [chargedBy(said) ?? []].flat();
    return mind.view.seats[said.speaker]?.claimed !== Family.UNSPECIFIED && named.some((seat) => mind.isFriend(seat));
  });
  return threat && mind.random.chance(CHANCE_OF_FALSE_DISPUTE) ? mind.view.seats[threat.speaker]?.claimed : undefined;
}
