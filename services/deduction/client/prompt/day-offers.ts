import { Action, Offer, Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import type { Memory } from "../match/memory.ts";
import { isElection } from "../steps.ts";

const isBallot = ({ power }: { power: Power }): boolean => power === Power.ELECT || power === Power.LYNCH;

/** The ballot that everyone takes the viewer to have, from public facts alone. It is asked for even if they have none. */
export function apparentBallot({ step, seats, me }: MatchView): Offer | undefined {
  const mine = seats[me?.seat ?? -1];
  if (!step || !mine || step.plea || step.kind === StepKind.TWILIGHT || mine.wounded || mine.repenti) return undefined;
  const elects = isElection(step.kind);
  const standing =
    step.candidates.length > 0 ? step.candidates : seats.filter(({ alive }) => alive).map(({ seat }) => seat);
  const targets = standing.filter((seat) => elects || seat !== mine.seat);
  return targets.length > 0
    ? Offer.create({ power: elects ? Power.ELECT : Power.LYNCH, targets, targetCount: 1 })
    : undefined;
}

/** What is done behind the lock, one thing at a time. Whoever has no power there notes a suspect, to look the same. */
export function privateOffers({ prompt, seats, me }: MatchView): Offer[] {
  const powers = prompt?.offers.filter((offer) => !isBallot(offer)) ?? [];
  const targets = seats.filter(({ seat, alive }) => alive && seat !== me?.seat).map(({ seat }) => seat);
  const offers = powers.length > 0 ? powers : [Offer.create({ power: Power.SUSPECT, targets, targetCount: 1 })];
  return offers.map((offer) => ({ ...offer, excludes: offers.map(({ power }) => power) }));
}

/** What the server is sent. A ballot that is only for show is dropped, and an extra one follows the voter's own. */
export function dayActions({ prompt }: MatchView, ballot: Action | undefined, hidden: Action | undefined): Action[] {
  const isOffered = ({ power }: Action): boolean => prompt?.offers.some((offer) => offer.power === power) ?? false;
  const second = hidden ?? (ballot && Action.create({ power: Power.EXTRA_BALLOT, targets: ballot.targets }));
  return [ballot ?? [], second ?? []].flat().filter(isOffered);
}

/** The reverse, after a reload or a pause. A ballot that is only for show comes back from what the device `picked`. */
export function dayChoice(
  { prompt, step }: MatchView,
  picked: Memory["picked"],
): { ballot: Action | undefined; hidden: Action | undefined } {
  const { chosen = [], offers = [] } = prompt ?? {};
  const ballot = chosen.find(isBallot);
  const hidden = chosen.find((action) => !isBallot(action) && (!ballot || action.targets[0] !== ballot.targets[0]));
  const isForShow = !offers.some(isBallot) && picked?.step === step?.number;
  return { ballot: isForShow ? picked?.ballot : ballot, hidden };
}
