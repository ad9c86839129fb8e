import { type GetTodayResponse, RunState } from "@orrery/protocol/battle/v1/records";
import type { JSX } from "preact";
import { Icon, LinkButton, orrery, profile } from "#kit";
import { text } from "../titles.ts";
import { progressOf, t } from "./messages.ts";
import "./today-panel.css";
import { useToday } from "./today.ts";

export default function TodayPanel(): JSX.Element | null {
  const today = useToday().value;
  if (!today) return null;
  const [headline, note] = newsOf(today);
  return (
    <section class="panel battle-today">
      <Icon name={today.daily?.state === RunState.WON ? "trophy" : "star"} />
      <div>
        <h2>{t.today}</h2>
        <p>{headline}</p>
        <p class="small muted">{note}</p>
      </div>
      <Action {...today} />
    </section>
  );
}

function newsOf({ active, daily, rank, players, dayEndsAtMs }: GetTodayResponse): [headline: string, note: string] {
  const minutes = Math.ceil((dayEndsAtMs - orrery.serverNowMs()) / 60_000);
  const left = minutes > 60 ? t.hoursLeft(Math.floor(minutes / 60)) : t.minutesLeft(minutes);
  const note = [text.title, minutes > 0 && left, players > 0 && t.finishers(players)].filter(Boolean).join(" · ");
  if (!daily) return [active ? t.busy : t.notBegun, note];
  if (daily.state === RunState.UNDER_WAY) return [`${t.underWay} · ${progressOf(daily)}`, note];
  const result =
    daily.state === RunState.WON ? t.won : daily.state === RunState.LOST ? t.lost(daily.floor) : t.abandoned;
  const standing = rank > 0 ? t.rank(rank, players) : profile.value?.username ? note : t.unranked;
  return [`${result} · ${t.points(daily.score)}`, standing];
}

function Action({ active, daily }: GetTodayResponse): JSX.Element | null {
  if (daily?.state === RunState.UNDER_WAY) {
    return (
      <LinkButton kind="primary" href={`/battle/run/${daily.runId}`}>
        {t.resume}
      </LinkButton>
    );
  }
  if (daily) return <LinkButton href="/profile/leaderboards?game=battle">{t.leaderboard}</LinkButton>;
  if (active) return null;
  // Only the first try is ranked, so it begins from a screen that says so.
  return (
    <LinkButton kind="primary" href="/battle/daily">
      {t.begin}
    </LinkButton>
  );
}
