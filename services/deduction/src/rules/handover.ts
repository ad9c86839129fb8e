import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { Chat, type Deed, type Holder } from "@orrery/protocol/deduction/v1/play";
import { type Match, type Spoken, seatAt } from "./match.ts";
import { withSeat, withSetup, withTurn } from "./updates.ts";

export function givenToBot(match: Match, seat: number): Match {
  const { alive, paralysed } = seatAt(match, seat);
  const handed = withSeat(withPastCredited(match, seat), seat, { bot: true, leftDead: !alive, absent: false });
  if (!alive) return handed;
  const withBots = withSetup(handed, { botsPlayed: true });
  if (paralysed) return withBots;
  return withTurn(withBots, { botTurns: [{ task: BotTask.CHOOSE, afterMs: 0, seat }, ...match.turn.botTurns] });
}

export function reissued(match: Match, seat: number, playerId: string): Match {
  // The present holder comes last, even if they have had the seat before.
  const holders = new Map([...match.setup.holders].filter(([id]) => id !== playerId)).set(playerId, seat);
  const holder = { playerId, bot: false, leftDead: false, absent: false };
  return withSetup(withSeat(withPastCredited(match, seat), seat, holder), { holders });
}

/** Puts the name of a seat's holder on all that they did and signed, before someone else takes it. */
function withPastCredited(match: Match, seat: number): Match {
  const { playerId, bot } = seatAt(match, seat);
  const credit = <Act extends { readonly formerHolder?: Holder | undefined }>(act: Act): Act => ({
    ...act,
    formerHolder: act.formerHolder ?? { playerId, bot },
  });
  const inDeeds = (deeds: readonly Deed[]): Deed[] => deeds.map((deed) => (deed.seat === seat ? credit(deed) : deed));
  const inLine = (spoken: Spoken): Spoken =>
    spoken.line.signature?.seat === seat ? { ...spoken, line: credit(spoken.line) } : spoken;

  const lines = { ...match.lines };
  for (const chat of Object.values(Chat)) lines[chat] = lines[chat].map(inLine);
  const closed = match.closed.map(({ step, deeds }) => ({ step, deeds: inDeeds(deeds) }));
  const choices = match.turn.choices.map((choice, id) => (id === seat ? credit(choice) : choice));
  return withTurn({ ...match, lines, closed }, { choices, instants: inDeeds(match.turn.instants) });
}
