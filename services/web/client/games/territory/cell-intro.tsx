import { Terrain } from "@orrery/protocol/territory/v1/map";
import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { GetChallengeResponse, Offer } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Choice, Coin, Dialog, defineSetting, formatNumber, Icon, Loaded, language, Problem } from "#kit";
import { StateBadge, Vista } from "./art/hex.tsx";
import { terrainLook } from "./art/looks.ts";
import "./cell-intro.css";
import { cellName } from "./map/cell-name.ts";
import type { ChartCell } from "./map/chart.ts";
import { t } from "./messages.ts";
import { difficultyNames, stateNames } from "./names.ts";
import { territory } from "./territory.ts";

const DIFFICULTIES = [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD];
const difficulty = defineSetting<Difficulty>("territory.difficulty", Difficulty.NORMAL, DIFFICULTIES);

interface CellIntroProps {
  readonly worldId: string;
  readonly cell: ChartCell;
  onClose(): void;
}

export function CellIntro({ worldId, cell, onClose }: CellIntroProps): JSX.Element {
  const { cellId, terrain } = cell;
  const challenge = territory.useQuery("getChallenge", { worldId, cellId, language: language.value });
  const centre = { look: terrainLook(terrain, cellId), state: challenge.value?.cell?.state };
  const banner = <Vista seed={cellId} isRealPlace={terrain === Terrain.UNSPECIFIED} centre={centre} />;
  return (
    <Dialog title={cellName(cell)} banner={banner} onClose={onClose}>
      <div class="territory-intro stack">
        <Loaded from={challenge}>{(value) => <Briefing worldId={worldId} cellId={cellId} challenge={value} />}</Loaded>
      </div>
    </Dialog>
  );
}

function Briefing(props: { worldId: string; cellId: string; challenge: GetChallengeResponse }): JSX.Element {
  const { worldId, cellId, challenge } = props;
  const { offers, masteryScore, regionName, topic } = challenge;
  const { state = CellState.AVAILABLE, bestScore = 0 } = challenge.cell ?? {};
  const offer = offers.find((each) => each.difficulty === difficulty.value) ?? (offers[0] as Offer);
  const start = territory.useCommand("startAttempt", { inline: true });
  // The quiz replaces this dialog when the live view catches up, a moment after the answer.
  const [hasStarted, setStarted] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);

  async function begin(): Promise<void> {
    if (await start.run({ worldId, cellId, difficulty: offer.difficulty, language: language.value })) setStarted(true);
  }

  return (
    <>
      <p class="territory-intro-tags">
        <span class="chip">
          <StateBadge state={state} /> {stateNames[state]}
        </span>
        {bestScore > 0 && <span class="chip">{t.best(bestScore)}</span>}
        <span class="small muted" dir="auto">
          {[...new Set([regionName, topic])].filter(Boolean).join(" · ")}
        </span>
      </p>
      <Choice
        label={t.difficulty}
        hideLabel
        value={offer.difficulty}
        options={offers.map(({ difficulty: value }, index) => ({
          value,
          label: <Rank value={value} pips={index + 1} />,
        }))}
        onChange={(value) => {
          difficulty.value = value;
        }}
      />
      <ul class="territory-terms">
        <li>
          <strong>
            <Icon name="check" /> {offer.passMark}/{offer.questionCount}
          </strong>
          {t.toPass}
        </li>
        <li>
          <strong>
            <Icon name="clock" /> {Math.round(offer.questionTimeMs / 1000)} s
          </strong>
          {t.perQuestion}
        </li>
        <li>
          <strong>
            <Coin /> {formatNumber(offer.maxCoins)}
          </strong>
          {t.coinsAtMost}
        </li>
      </ul>
      <p class="small muted">
        {state !== CellState.MASTERED && (offer.maxScore < masteryScore ? t.noMastery : t.mastery(masteryScore))}{" "}
        {bestScore > 0 ? t.replayPays : t.noRisk}
      </p>
      <Problem>{start.problem}</Problem>
      <Button ref={button} kind="primary" size="large" pending={start.pending || hasStarted} onClick={begin}>
        {t.start}
      </Button>
    </>
  );
}

function Rank({ value, pips }: { value: Difficulty; pips: number }): JSX.Element {
  return (
    <>
      <span class="territory-pips" style={{ "--pips": pips }} />
      {difficultyNames[value]}
    </>
  );
}
