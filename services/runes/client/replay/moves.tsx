import { Direction, Fate } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse, ReplayFrame } from "@orrery/protocol/runes/v1/runes";
import type { ComponentChildren, JSX } from "preact";
import { formatList, words } from "#kit";
import { handoverNews, type Moment } from "#replay";
import { type ReportProps, SpellName, Who } from "../arena/report.tsx";
import { t as arenaWords } from "../text/arena.ts";
import { t } from "./messages.ts";

export function isResolution({ view, previous }: Moment<ReplayFrame>): boolean {
  return view.views[0]?.arena?.reportNumber !== previous?.views[0]?.arena?.reportNumber;
}

export function captionOf(moment: Moment<ReplayFrame>): string {
  const [now, before] = [moment.view.views[0], moment.previous?.views[0]];
  const named = (seats: readonly number[]): string =>
    formatList(seats.map((seat) => `\u2068${moment.names[seat]}\u2069`));
  if (!now?.arena || !before?.arena) return t.begins;
  const { outcome, readySeats, arena } = now;
  const was = before.arena.mages;
  const resigned = arena.mages.find(({ seat, fate }) => fate === Fate.RESIGNED && was[seat]?.fate !== fate);
  const chosen = readySeats.filter((seat) => !before.readySeats.includes(seat));
  const news = [
    isResolution(moment) && t.played(arena.report?.turn ?? arena.turn),
    resigned && t.resigns(named([resigned.seat])),
    handoverNews(moment, was, arena.mages),
    chosen.length > 0 && t.chosen(named(chosen), chosen.length),
    outcome?.aborted && words.aborted,
    outcome &&
      !outcome.aborted &&
      (outcome.winnerSeat === undefined ? arenaWords.drawAbout : `${named([outcome.winnerSeat])} ${arenaWords.wins}`),
  ];
  return news.filter(Boolean).join(" ") || (now.dueAtMs === before.dueAtMs ? t.changed : t.extended);
}

/** What each mage has chosen for this turn, as far as these views know. */
export function Choices({
  views,
  arena,
  book,
  names,
}: ReportProps & { views: readonly GetMatchResponse[] }): JSX.Element {
  const { outcome, readySeats = [] } = views[0] ?? {};
  function stateOf(seat: number, fate: Fate): ComponentChildren {
    const choice = views.find((view) => view.arena?.seat === seat)?.choice;
    if (fate !== Fate.UNSPECIFIED) return <span class="bad">{arenaWords.fates[fate]}</span>;
    if (outcome) return !outcome.aborted && <b class="good">{arenaWords.victory}</b>;
    if (!choice) return <span class="muted">{readySeats.includes(seat) ? t.sealed : t.choosing}</span>;
    return (
      <span>
        {choice.step !== Direction.UNSPECIFIED && `${arenaWords.steps[choice.step]} · `}
        <SpellName book={book} spellId={choice.spellId} />
      </span>
    );
  }
  return (
    <ul class="runes-choices">
      {arena.mages.map(({ seat, fate }) => (
        <li key={seat}>
          <Who seat={seat} names={names} /> {stateOf(seat, fate)}
        </li>
      ))}
    </ul>
  );
}
