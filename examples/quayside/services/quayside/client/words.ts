import { Action, type News, Outcome } from "@orrery/protocol/quayside/v1/game";
import { defineMessages, plural } from "#kit";

/** Someone in a sentence: the viewer is "you". */
export interface Who {
  readonly name: string;
  readonly isViewer: boolean;
}

// Isolated, so that a right-to-left name does not reorder the sentence.
const subject = ({ name, isViewer }: Who): string => (isViewer ? "You" : `\u2068${name}\u2069`);
const object = (who: Who): string => (who.isViewer ? "you" : subject(who));

function story({ outcome, animal, card, fish, forfeit }: News, claimant: Who, rival: Who): string {
  switch (outcome) {
    case Outcome.CAUGHT:
      return `${subject(claimant)} had a ${card}, not a ${animal}, and lost ${forfeit}. ${subject(rival)} called it and won ${fish}.`;
    case Outcome.CLEARED:
      return `${subject(claimant)} did have a ${animal}, and won ${fish}. ${subject(rival)} called it and lost ${forfeit}.`;
    case Outcome.CHASED:
      return `${subject(claimant)} kept ${fish} as a ${animal}, and ${object(rival)} chased the rest.`;
    default:
      return `${subject(claimant)} got away with ${fish} as a ${animal}.`;
  }
}

const ANSWERS: Partial<Record<Action, string>> = {
  [Action.PASS]: "Let it go",
  [Action.CALL]: "Fishy!",
  [Action.CHASE]: "Chase",
};

const SEALED: Partial<Record<Action, string>> = {
  [Action.PASS]: "You let it go.",
  [Action.CALL]: "You call, unless a nearer rival does.",
  [Action.CHASE]: "You chase, unless somebody calls or a nearer rival chases.",
};

export const t = defineMessages({
  en: {
    story,
    claim: (who: Who, animal: string) => `${subject(who)}: “I’m a ${animal}!”`,
    chase: (who: Who, animal: string) => `${subject(who)}: “Shoo, I’m a ${animal}!”`,
    atStake: "at stake.",
    kept: (who: Who, fish: number) => `${subject(who)} kept ${fish}.`,
    odds: (copies: number, animal: string, cards: number) => `${plural(copies, animal)} in ${cards} cards`,
    opening: "Raid a pile by claiming to be its animal. Any card will do, if nobody calls it.",
    round: (round: number, rounds: number) => (round < rounds ? `Round ${round} of ${rounds}` : "Last round"),
    players: "Players",
    you: "You",
    team: (team: number) => `Team ${team + 1}`,
    total: (team: number, fish: number) => `Team ${team + 1}: ${fish}`,
    toMove: "To move",
    record: (caught: number, cleared: number) => `lied in ${caught} of ${plural(caught + cleared, "call")}`,
    bluffs: (count: number) => `${plural(count, "bluff")} got by`,
    pile: (animal: string, fish: number) => `Raid as a ${animal}: ${fish} fish`,
    pickPile: "Pick a pile to raid.",
    pickCard: (animal: string) => `Lay a card as a ${animal}.`,
    lay: (card: string, isTrue: boolean) => `Lay the ${card}: ${isTrue ? "true" : "bluff"}`,
    isTrue: (isTrue: boolean) => (isTrue ? "True" : "Bluff"),
    hand: "Your cards",
    answer: (action: Action) => ANSWERS[action] ?? "",
    callTerms: (haul: number, forfeit: number) => `+${haul} or −${forfeit}`,
    callNeeds: (forfeit: number) => `needs ${forfeit} fish`,
    chaseTerms: (animal: string, haul: number) => `as ${animal}, +${haul}`,
    chaseNeeds: (isTooSmall: boolean) => (isTooSmall ? "too few fish" : "needs 2 cards"),
    back: "Back",
    sealed: (action: Action) => SEALED[action] ?? "",
    lately: "Lately",
  },
});
