import type { Entry } from "@orrery/protocol/deduction/v1/journal";
import type { Deed, Offer, Step } from "@orrery/protocol/deduction/v1/play";
import { type ChatView, type Prompt, PromptKind, type RoleCard } from "@orrery/protocol/deduction/v1/view";
import { memoized } from "@orrery/rules";
import { alliesOf, wholeCard } from "../camps.ts";
import { CHATS, canRead, canWrite, wasFor } from "../chats.ts";
import { required } from "../lists.ts";
import { isNight, type Match, type Seat, type Spoken, seatAt, seemsAlive } from "../match.ts";
import { offersTo, powerRule, powersOf } from "../offers.ts";
import { suspect } from "../powers/ballots.ts";

export function journalFor(match: Match, seat: Seat | undefined): Entry[] {
  const entries: Entry[] = [];
  for (const { entry, audience } of match.journal) {
    if (!entry.secret || (seat && audience.includes(seat.id))) entries.push(entry);
  }
  return entries;
}

const allLines = memoized((spoken: readonly Spoken[]) => spoken.map(({ line }) => line));

export function chatsFor(match: Match, seat: Seat | undefined): ChatView[] {
  const chats: ChatView[] = [];
  for (const rule of CHATS) {
    if (!canRead(match, seat, rule)) continue;
    const spoken = match.lines[rule.chat];
    const lines = rule.member
      ? spoken.filter(({ audience }) => wasFor(match, seat, audience)).map(({ line }) => line)
      : allLines(spoken);
    chats.push({ chat: rule.chat, mayWrite: canWrite(match, seat, rule), signing: rule.signing, lines });
  }
  return chats;
}

export function roleCardOf(match: Match, seat: Seat): RoleCard {
  return {
    seat: seat.id,
    card: wholeCard(seat),
    paralysed: seat.paralysed,
    allies: alliesOf(match, seat),
    lovers: seat.lovers,
    powers: powersOf(match, seat).map((rule) => ({ power: rule.id, usesLeft: rule.usesLeft?.(match, seat) })),
    uses: seat.uses,
  };
}

export function promptFor(match: Match, seat: Seat, allies: readonly number[]): Prompt | undefined {
  if (match.end || !seemsAlive(seat)) return undefined;
  const offers = offersTo(match, seat);
  const { actions, ready, formerHolder } = required(match.turn.choices[seat.id]);
  const kind = promptKind(match.turn.step, seat, offers);
  return { kind, offers, chosen: actions, ready, formerHolder, allyChoices: openBallots(match, seat, allies) };
}

function promptKind(step: Step, seat: Seat, offers: readonly Offer[]): PromptKind {
  if (step.plea && step.candidates.includes(seat.id)) return PromptKind.PLEAD;
  const main = offers.find(({ instant }) => !instant);
  if (!main) return PromptKind.WAIT;
  if (!isNight(step)) return PromptKind.VOTE;
  return main.power === suspect.id ? PromptKind.SUSPECT : PromptKind.ACT;
}

/** The open ballots that allies cast with a power which the viewer holds too. */
function openBallots(match: Match, seat: Seat, allies: readonly number[]): Deed[] {
  const deeds: Deed[] = [];
  for (const ally of allies) {
    const { actions, formerHolder } = required(match.turn.choices[ally]);
    for (const action of actions) {
      const rule = powerRule(match, seatAt(match, ally), action.power);
      if (rule.ballot === "open" && powersOf(match, seat).includes(rule))
        deeds.push({ seat: ally, action, formerHolder });
    }
  }
  return deeds;
}
