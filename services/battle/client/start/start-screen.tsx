import type { GetHomeResponse } from "@orrery/protocol/battle/v1/battle";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import type { JSX } from "preact";
import { formatDateTime, formatNumber, LinkButton, Loaded, Meter, Screen, words } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { AttributePair } from "../art/marks.tsx";
import { Portrait } from "../art/portraits.tsx";
import { battle } from "../battle.ts";
import { StarModeChoice } from "../guide/star-charts.tsx";
import { names } from "../names.ts";
import { text } from "../titles.ts";
import { joined, say, useGlossary } from "../wording.ts";
import { DailyPanel } from "./daily-panel.tsx";
import { t } from "./messages.ts";
import { NewRun } from "./new-run.tsx";
import "./start.css";
import { NextUnlock } from "./unlocks.tsx";

export default function StartScreen(): JSX.Element {
  useGlossary();
  const home = battle.useView("getHome", {});
  const rules = <LinkButton href="/rules/battle" icon="help" label={words.rules} />;
  return (
    <Screen title={text.title} back="/" actions={rules}>
      <Loaded from={home}>
        {(view) => (
          <div class="battle-start">
            <div class="stack">
              {view.activeRunId ? <RunUnderWay runId={view.activeRunId} /> : <NewRun home={view} />}
              <NextUnlock home={view} />
              {view.runs > 0 && <PastRuns home={view} />}
            </div>
            <div class="stack">
              {view.daily && <DailyPanel home={view} daily={view.daily} />}
              <section class="panel stack">
                <StarModeChoice />
                <LinkButton href="/battle/compendium" icon="book">
                  {names.compendium}
                </LinkButton>
              </section>
            </div>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function RunUnderWay({ runId }: { runId: string }): JSX.Element {
  const run = battle.useView("getRun", { runId }).value?.run;
  return (
    <section class="panel stack battle-under-way">
      {run?.map?.boss && <Portrait of={run.map.boss} />}
      <h2>{t.underWay}</h2>
      {run && (
        <>
          <p class="row spread">
            {joined([say(run.map?.name), names.floor(run.floor), names.modes[run.mode]], " · ")}
            <AttributePair attributes={run.attributes} named />
          </p>
          <Meter label={names.banner} value={run.health} max={run.maxHealth} />
          <p class="small muted">
            {joined(
              [names.healthOf(run.health, run.maxHealth), names.gold(run.gold), names.cards(run.deck.length)],
              " · ",
            )}
          </p>
        </>
      )}
      <LinkButton kind="primary" size="large" href={`/battle/run/${runId}`}>
        {t.resume}
      </LinkButton>
    </section>
  );
}

function PastRuns({ home }: { home: GetHomeResponse }): JSX.Element {
  const totals = { [t.runs]: home.runs, [t.victories]: home.victories, [t.best]: home.bestScore };
  return (
    <section class="panel stack">
      <h2>{t.record}</h2>
      <dl class="battle-totals">
        {Object.entries(totals).map(([label, total]) => (
          <div key={label}>
            <dt class="small muted">{label}</dt>
            <dd>{formatNumber(total)}</dd>
          </div>
        ))}
      </dl>
      <ol class="battle-ranking">
        {home.history.map((run) => (
          <li key={run.runId}>
            <Glyph icon={run.outcome === Outcome.VICTORY ? ICONS.victory : ICONS.defeat} />
            <span>
              <a href={`/battle/run/${run.runId}`}>
                {joined([names.outcomes[run.outcome], names.floor(run.floor), names.modes[run.mode]], " · ")}
              </a>
              <span class="small muted">{formatDateTime(run.endedAtMs)}</span>
            </span>
            <AttributePair attributes={run.attributes} />
            <b>{formatNumber(run.score)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
