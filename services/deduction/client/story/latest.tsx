import type { Line } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Portrait } from "../art/portrait.tsx";
import { t as match } from "../match/messages.ts";
import type { Village } from "../match/village.ts";
import { isNight, motionInForce } from "../steps.ts";
import { saidToday } from "../talk/square.ts";
import { signerOf, statementText } from "../talk/statement-text.ts";
import { cardName } from "../words/roles.ts";
import { motionText } from "../words/terms.ts";
import { entryText } from "./entry-text.ts";
import { t } from "./messages.ts";
import "./story.css";

const READING_MS = 2600;
/** With more than this waiting, each line gets half the time. */
const MAX_BACKLOG = 3;

/** Above the map: the last thing that everyone learned and then, if `isLive`, each new phrase of the square in turn. */
export function Latest({ village, isLive }: { village: Village; isLive?: boolean }): JSX.Element {
  const line = useNextLine(isLive ? saidToday(village.view) : []);
  const seat = line?.signature?.seat;
  if (line?.statement && seat !== undefined) {
    const said = statementText(line.statement, village);
    return (
      <div class="lyc-latest" role="status">
        <p key={`${seat}/${said}`} class="lyc-speech">
          <Portrait face={village.face(seat)} />
          <span>
            <b>{signerOf(line, village)}</b> {said}
          </span>
        </p>
      </div>
    );
  }
  const text = latestText(village);
  const motion = village.view.prompt ? undefined : motionInForce(village.view);
  return (
    <div class="lyc-latest" role="status">
      <p key={text}>{text}</p>
      {motion && <p>{match.today(motionText(motion))}</p>}
    </div>
  );
}

function useNextLine(lines: readonly Line[]): Line | undefined {
  const [sinceMs] = useState(lines.at(-1)?.atMs ?? 0);
  const [place, setPlace] = useState(0);
  const fresh = lines.filter(({ atMs }) => atMs > sinceMs);
  const backlog = fresh.length - 1 - place;
  const [isRead, setRead] = useState(false);
  useEffect(() => {
    if (fresh.length === 0) return;
    const timer = setTimeout(() => setRead(true), backlog > MAX_BACKLOG ? READING_MS / 2 : READING_MS);
    return () => clearTimeout(timer);
  }, [place, fresh.length > 0]);
  useEffect(() => {
    if (!isRead || backlog <= 0) return;
    setRead(false);
    setPlace(place + 1);
  }, [isRead, backlog > 0]);
  return fresh[place] ?? fresh.at(-1);
}

function latestText(village: Village): string {
  const { view, step } = village;
  const entry = view.journal.findLast(({ secret, fact }) => !secret && fact?.$case !== "death");
  if (!entry) return t.firstNight;
  const { fact } = entry;
  if (isNight(step.kind) && fact?.$case !== "motion") return t.night;
  if (fact?.$case === "shown") {
    const { seats } = fact.value;
    return t.shownAs(village.names(seats), cardName(view.seats[seats[0] ?? -1]?.card));
  }
  const text = entryText(entry, village);
  if (fact?.$case !== "tally" || step.candidates.length === 0) return text;
  return `${text} (${fact.value.totals
    .filter(({ seat }) => step.candidates.includes(seat))
    .map(({ ballots }) => ballots)
    .join(" – ")})`;
}
