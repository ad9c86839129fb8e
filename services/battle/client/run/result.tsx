import { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RunMode, type RunResult } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { AnimatedNumber, Button, formatNumber, LinkButton, Sparks } from "#kit";
import { ReplayLinks } from "#replay";
import { PaidAchievements, Payout } from "#wallet";
import { ICONS } from "../art/icons.ts";
import { battle } from "../battle.ts";
import { LogDialog } from "../fight/log.tsx";
import { t as fightWords } from "../fight/messages.ts";
import { names } from "../names.ts";
import { LatestUnlocks, NextUnlock } from "../start/unlocks.tsx";
import { useStart } from "../start/use-start.ts";
import { say } from "../wording.ts";
import { DailyRank } from "./daily-rank.tsx";
import { t } from "./messages.ts";
import type { StageProps } from "./moves.ts";
import { Scene } from "./scene.tsx";
import { DeckDialog } from "./status-bar.tsx";
import { Watching } from "./watching.ts";

export function Result({ run, stage }: StageProps<RunResult>): JSX.Element {
  const [open, setOpen] = useState<"deck" | "log" | undefined>(undefined);
  const { outcome, defeatedBy, lines, coins, seed, unlockedDifficulty, setId, startingRelic, day } = stage;
  const isOwn = useContext(Watching) === undefined;
  const home = battle.useView("getHome", isOwn ? {} : undefined).value;
  const { begin, pending } = useStart();
  const counts = run.mode === RunMode.STANDARD && outcome !== Outcome.ABANDONED;
  const isBest = counts && run.score > 0 && run.score === home?.bestScore;
  const { attributes, difficulty } = run;
  const hasWon = outcome === Outcome.VICTORY;
  const picture = hasWon
    ? { icon: ICONS.victory, attribute: Attribute.LIGHT }
    : (defeatedBy ?? { icon: ICONS.defeat, attribute: Attribute.UNSPECIFIED });
  const story = hasWon ? t.won : defeatedBy ? t.lost(say(defeatedBy.name)) : "";
  return (
    <Scene title={names.outcomes[outcome]} text={story} picture={picture}>
      {defeatedBy && <i class="small muted battle-lore">{say(defeatedBy.lore)}</i>}
      {unlockedDifficulty > 0 && <p class="chip good">{t.unlocked(unlockedDifficulty)}</p>}
      {isBest && <p class="chip good">{t.best}</p>}
      {isOwn && day > 0 && <DailyRank day={day} isContender={run.contender} />}
      <dl class="battle-score panel">
        {lines.map(({ label, count, points }) => (
          <div key={label?.en}>
            <dt>
              {say(label)} {count > 1 && <span class="muted">({formatNumber(count)})</span>}
            </dt>
            <dd>{formatNumber(points)}</dd>
          </div>
        ))}
        <div class="battle-score-total">
          <dt>{names.score}</dt>
          <dd>
            <AnimatedNumber value={run.score} from={0} />
            {hasWon && <Sparks />}
          </dd>
        </div>
        <div>
          <dt>{t.earned}</dt>
          <dd>
            <Payout amount={coins} causes={[`battle:run:${run.runId}`]} />
          </dd>
        </div>
      </dl>
      {isOwn && (
        <>
          {stage.feats && <PaidAchievements {...stage.feats} />}
          {home?.history[0]?.runId === run.runId && <LatestUnlocks home={home} />}
          {home && <NextUnlock home={home} />}
          <LinkButton kind="primary" size="large" class="battle-move battle-again" href="/battle">
            {t.again}
          </LinkButton>
          <ReplayLinks service={BattleServiceDefinition} game="battle" id={run.runId} />
          {run.mode === RunMode.DAILY && <p class="small muted">{t.sealed}</p>}
        </>
      )}
      <div class="row centred">
        <Button onClick={() => setOpen("deck")}>{t.seeDeck}</Button>
        {run.combat && <Button onClick={() => setOpen("log")}>{fightWords.log}</Button>}
      </div>
      {seed && isOwn && (
        <Button
          pending={pending}
          disabled={Boolean(home?.activeRunId)}
          onClick={() => begin({ attributes, difficulty, seed, setId, startingRelic })}
        >
          {t.retry}
        </Button>
      )}
      {seed && (
        <p class="small muted">
          {t.seed} <code class="battle-seed">{seed}</code>
        </p>
      )}
      {open === "deck" && <DeckDialog run={run} onClose={() => setOpen(undefined)} />}
      {open === "log" && <LogDialog run={run} onClose={() => setOpen(undefined)} />}
    </Scene>
  );
}
