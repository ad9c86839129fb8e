import { Chat, Claim, type Line } from "@orrery/protocol/deduction/v1/play";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { isNight } from "../steps.ts";

const CHARGES: readonly (Claim | undefined)[] = [Claim.ACCUSE, Claim.INSIST, Claim.DISPUTE];
const CHALLENGES: readonly (Claim | undefined)[] = [...CHARGES, Claim.WOLF_AMONG, Claim.ASK_ROLE, Claim.ASK_WHY];

/** The day's set phrases in the square, oldest first. */
export function saidToday({ chats, step }: MatchView): Line[] {
  if (!step || isNight(step.kind)) return [];
  return chats.find(({ chat }) => chat === Chat.SQUARE)?.lines.filter(({ day }) => day === step.day) ?? [];
}

/** The seat that each speaker accuses, if they still do. */
export function accusationsToday(view: MatchView): (number | undefined)[] {
  const standing = new Map<number | undefined, number | undefined>();
  for (const { signature, statement } of saidToday(view)) {
    const [speaker, named] = [signature?.seat, statement?.seats[0]];
    if (CHARGES.includes(statement?.claim)) standing.set(speaker, named);
    if (statement?.claim === Claim.RETRACT && standing.get(speaker) === named) standing.delete(speaker);
  }
  return [...standing.values()];
}

/** The last question or accusation put to the viewer, if they have said nothing since. */
export function unanswered(view: MatchView): Line | undefined {
  const me = view.me?.seat ?? -1;
  const last = saidToday(view).findLast(
    ({ signature, statement }) =>
      signature?.seat === me || (CHALLENGES.includes(statement?.claim) && statement?.seats.includes(me)),
  );
  return last?.signature?.seat === me ? undefined : last;
}
