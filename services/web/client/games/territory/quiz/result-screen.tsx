import { type Attempt, AttemptStatus, CellState, type Result } from "@orrery/protocol/territory/v1/play";
import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AnimatedNumber, Button, Coins, Dialog, formatNumber, Icon, lookUp, Screen, Sparks, words } from "#kit";
import { Hex, StateBadge } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import type { ChartCell } from "../map/chart.ts";
import { reasons } from "../titles.ts";
import { t } from "./messages.ts";
import "./result.css";
import { rightAnswerOf } from "./verdict.tsx";

const PARTS = ["base", "timeBonus", "streakBonus", "perfectBonus"] as const;

interface ResultScreenProps {
  readonly world: WorldSummary;
  readonly attempt: Attempt;
  readonly result: Result;
  readonly cell: ChartCell | undefined;
  onMap(): void;
  onReplay(): void;
}

export function ResultScreen({ world, attempt, result, cell, onMap, onReplay }: ResultScreenProps): JSX.Element {
  const [isReviewing, setReviewing] = useState(false);
  const { rightAnswers = 0, questionCount = 0, passMark = 0 } = attempt.quiz ?? {};
  const total = attempt.score?.total ?? 0;
  const hasPassed = attempt.status === AttemptStatus.PASSED;
  const title = hasPassed ? (total >= attempt.masteryScore ? t.mastered : t.passed) : t.failed;

  return (
    <Screen title={title} hideTitle class="territory-result">
      <div class="territory-result-hero" data-passed={hasPassed}>
        <div class="territory-medal">
          {cell && <Hex look={terrainLook(cell.terrain, cell.cellId)} state={result.cellState} />}
          {hasPassed && <Sparks />}
        </div>
        <h2>{title}</h2>
        <p class="muted">
          {t.tally(rightAnswers, questionCount)}
          {!hasPassed && `. ${t.needed(passMark)}`}
        </p>
        {hasPassed && <Gains result={result} total={total} masteryScore={attempt.masteryScore} />}
      </div>
      <div class="stack">
        <div class="panel">
          <Breakdown attempt={attempt} result={result} />
          {hasPassed && result.previousBest > 0 && <p class="territory-note">{t.overBest(result.previousBest)}</p>}
          {result.coins > 0 && !world.builtIn && <p class="territory-note">{t.capped}</p>}
        </div>
        <Button kind="primary" size="large" onClick={hasPassed ? onMap : onReplay}>
          {hasPassed ? t.toMap : words.retry}
        </Button>
        <div class="dialog-actions">
          <Button size="small" onClick={hasPassed ? onReplay : onMap}>
            {hasPassed ? t.replay : t.toMap}
          </Button>
          <Button size="small" onClick={() => setReviewing(true)}>
            {t.review}
          </Button>
        </div>
      </div>
      {isReviewing && <Review attempt={attempt} onClose={() => setReviewing(false)} />}
    </Screen>
  );
}

function Gains({ result, total, masteryScore }: { result: Result; total: number; masteryScore: number }): JSX.Element {
  const opened = result.openedCellIds.length;
  return (
    <p class="territory-gains">
      {opened > 0 && (
        <span class="chip">
          <StateBadge state={CellState.AVAILABLE} /> {t.opened(opened)}
        </span>
      )}
      {result.newLevel > 0 && <span class="chip good">{t.newLevel(result.newLevel)}</span>}
      {result.previousBest > 0 && total > result.previousBest && <span class="chip good">{t.newBest}</span>}
      {result.cellState !== CellState.MASTERED && (
        <span class="chip">
          <StateBadge state={CellState.MASTERED} /> {t.toMastery(masteryScore)}
        </span>
      )}
    </p>
  );
}

function Breakdown({ attempt: { score }, result }: { attempt: Attempt; result: Result }): JSX.Element {
  const coins = result.achievements.reduce((sum, each) => sum + each.coins, result.coins);
  return (
    <dl class="territory-breakdown">
      {PARTS.map((part) => (
        <div key={part}>
          <dt>{t[part]}</dt>
          <dd>{formatNumber(score?.[part] ?? 0)}</dd>
        </div>
      ))}
      <div class="territory-sum">
        <dt>{t.total}</dt>
        <dd>
          <AnimatedNumber value={score?.total ?? 0} from={0} />
        </dd>
      </div>
      {result.achievements.map(({ name, coins }) => (
        <div key={name}>
          <dt>
            <Icon name="star" /> {lookUp(reasons, `territory.achievement.${name}`) ?? name}
          </dt>
          <dd>+{formatNumber(coins)}</dd>
        </div>
      ))}
      <div class="territory-sum territory-payout">
        <dt>{t.coins}</dt>
        <dd>
          <Coins amount={coins} from={0} />
        </dd>
      </div>
    </dl>
  );
}

function Review({ attempt, onClose }: { attempt: Attempt; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t.review} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <ol class="territory-review stack" tabIndex={0}>
        {attempt.quiz?.marked.map((marked) => (
          <li key={marked.number}>
            <span class={marked.right ? "good" : "bad"} role="img" aria-label={marked.right ? t.right : t.wrong}>
              <Icon name={marked.right ? "check" : "close"} />
            </span>
            <div>
              <p dir="auto">{marked.text}</p>
              <p class="small muted">
                {t.answerWas} <bdi class="good">{rightAnswerOf(marked)}</bdi>
              </p>
            </div>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
