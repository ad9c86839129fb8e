import { Claim, Power, Reason, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import type { Random } from "@orrery/rules";
import type { Ledger } from "./ledger.ts";
import { chargedBy, type Said } from "./square.ts";

/** Each bot's own feeling, which is what scatters the ballots when little is known and so brings a second round. */
const FEELING = { firstRound: 3.5, secondRound: 2 };
const STANDS_BY_ITS_WORD = 3;
const STANDS_BY_ITS_BALLOT = 1;
const BEYOND_DOUBT: readonly (Reason | undefined)[] = [Reason.FINDING, Reason.SHOWN, Reason.LIE];

/** How much a bot wants each seat lynched. In a first round it takes another's word only as far as its mood lets it. */
export function leaning(
  view: MatchView,
  ledger: Ledger,
  today: readonly Said[],
  random: Random,
): (seat: number) => number {
  const isFirstRound = view.step?.kind === StepKind.LYNCH;
  const credulity = isFirstRound ? random.fraction() ** 2 : 1;
  const feeling = isFirstRound ? FEELING.firstRound : FEELING.secondRound;
  const last = today.findLast(
    (said) => said.speaker === view.me?.seat && (chargedBy(said) !== undefined || said.claim === Claim.RETRACT),
  );
  const word = last && chargedBy(last);
  const ballot = view.prompt?.chosen.find(({ power }) => power === Power.LYNCH)?.targets[0];
  return (seat) => {
    const suspicion = ledger.suspicion[seat] ?? 0;
    const isDoubtful = suspicion > 0 && !BEYOND_DOUBT.includes(ledger.groundAgainst(seat)?.reason);
    const loyalty = seat === word && suspicion > 0 ? STANDS_BY_ITS_WORD : seat === ballot ? STANDS_BY_ITS_BALLOT : 0;
    return (isDoubtful ? suspicion * credulity : suspicion) + loyalty + random.fraction() * feeling;
  };
}
