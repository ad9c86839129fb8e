import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Family } from "@orrery/protocol/deduction/v1/table";
import type { Account, SeatView, Table } from "@orrery/protocol/deduction/v1/view";
import { frozen, memoized } from "@orrery/rules";
import { wholeCard } from "../camps.ts";
import { familyCard } from "../cards.ts";
import { deathCard } from "../deaths.ts";
import { isPlayedOutByPerson, type Match, type Seat, type Setup, seemsAlive } from "../match.ts";
import { summarise } from "../table/deck.ts";

export const tableView = memoized(
  ({ matchId, roomId, hostId, dealt, houseRules, timers, pseudos, holders }: Setup): Table =>
    frozen({
      matchId,
      roomId,
      hostId,
      deck: summarise(dealt),
      houseRules,
      timers,
      pseudos,
      formerPlayerIds: formerHolders(holders),
    }),
);

function formerHolders(holders: Setup["holders"]): string[] {
  const bySeat = Map.groupBy(holders.keys(), (playerId) => holders.get(playerId));
  return [...bySeat.values()].flatMap((playerIds) => playerIds.slice(0, -1));
}

function seatView(seat: Seat, alive: boolean, card: Card | undefined): SeatView {
  const { id, playerId, bot, district } = seat;
  const repenti = alive && seat.repentedAs !== undefined;
  return {
    seat: id,
    playerId,
    bot,
    district,
    alive,
    wounded: alive && seat.wounded,
    repenti,
    card,
    absent: alive && seat.absent,
    claimed: alive ? seat.claimed : Family.UNSPECIFIED,
  };
}

function publicCard(seat: Seat): Card | undefined {
  if (!seemsAlive(seat)) return deathCard(seat);
  return seat.repentedAs ? familyCard(seat.repentedAs) : seat.shown;
}

const seatsInPlay = memoized((seats: readonly Seat[]) =>
  seats.map((seat) => frozen(seatView(seat, seemsAlive(seat), publicCard(seat)))),
);

export function seatViews({ seats, end }: Match): SeatView[] {
  if (!end) return seatsInPlay(seats);
  return seats.map((seat) => ({ ...seatView(seat, seat.alive, wholeCard(seat)), bot: !isPlayedOutByPerson(seat) }));
}

export function accountOf({ end, setup, closed, journal }: Match): Account | undefined {
  if (!end) return undefined;
  const byStep = Map.groupBy(journal, ({ entry }) => entry.step);
  const chapters = closed.map(({ step, deeds }) => ({ step, deeds, entries: byStep.get(step.number) ?? [] }));
  return { ending: end.ending, dealt: setup.dealt, chapters, coins: end.coins, feats: undefined };
}
