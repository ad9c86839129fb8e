import type { JSX } from "preact";
import type { Village } from "../match/village.ts";
import { isNight } from "../steps.ts";
import { DayTurn } from "./day-turn.tsx";
import { Frame } from "./frame.tsx";
import { t } from "./messages.ts";
import { NightTurn } from "./night-turn.tsx";

/** What one step asks of the viewer. */
export function Turn({ village }: { village: Village }): JSX.Element {
  const { prompt, me, pausedWithMs } = village.view;
  if (pausedWithMs !== undefined) return <Frame village={village} title={t.paused} help={t.pausedHelp} />;
  if (!me) {
    const toTable = <a href={`/deduction/table/${village.matchId}`}>{t.toTable}</a>;
    return <Frame village={village} title={t.watching} help={[t.watchingHelp, " ", toTable]} />;
  }
  // The paralysed must look dead from the next chair too. Their card tells them the truth.
  if (!prompt) return <Frame village={village} title={t.out} help={t.deadHelp} />;
  return isNight(village.step.kind) ? (
    <NightTurn village={village} prompt={prompt} />
  ) : (
    <DayTurn village={village} prompt={prompt} />
  );
}
