import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Button, LinkButton, Meter, words } from "#kit";
import { MarkBadge } from "../art/emblems.tsx";
import { StateBadge } from "../art/hex.tsx";
import { STATES } from "../art/looks.ts";
import { standingText } from "../class/goal-words.ts";
import { PlaceNote } from "../class/place-note.tsx";
import { usePlace } from "../class/use-place.ts";
import { type Guardian, KEEPERS } from "../guardians/cast.ts";
import { Speech } from "../guardians/speech.tsx";
import { t } from "../messages.ts";
import { stateNames } from "../names.ts";
import { t as offline } from "../offline/messages.ts";
import { isSaved, isUnsent } from "../offline/outbox.ts";
import type { Expedition } from "../use-expedition.ts";
import { isPreview } from "../visits.ts";
import { cellName } from "./cell-name.ts";
import { Pouch } from "./pouch.tsx";
import type { Quest } from "./quest.ts";

/** Above the map. */
export function Hud({ expedition }: { expedition: Expedition }): JSX.Element {
  const { world } = expedition;
  const place = usePlace(expedition);
  const { completedCells = 0, level = 1, totalScore = 0 } = world.progress ?? {};
  const { done = completedCells, goal = world.cellCount } = place?.standing ?? {};
  const progress = place?.standing ? standingText(place.standing) : t.explored(done, goal);
  return (
    <div class="territory-masthead">
      <LinkButton href="/territory" icon="back" label={t.allWorlds} />
      <div class="territory-standing">
        <h2 dir="auto">{world.name}</h2>
        <Meter label={progress} value={done} max={goal} />
        <p>
          <span>{progress}</span>
          <span class="territory-points">{t.points(totalScore)}</span>
          <span>{t.level(level)}</span>
        </p>
        <PlaceNote worldId={world.worldId} place={place} />
      </div>
      <LinkButton href="/rules/territory" icon="help" label={words.rules} />
    </div>
  );
}

interface DockProps {
  readonly expedition: Expedition;
  readonly isNew: boolean;
  readonly quest: Quest | undefined;
  readonly pending: boolean;
  /** Unset when nothing is left to win. */
  readonly onNext: (() => void) | undefined;
}

/** Who speaks beside the map, and what they say to do next. */
function adviceOf({ expedition: { world }, isNew, quest, onNext }: DockProps): [Guardian, string] {
  if (!onNext) return ["captain", t.allMastered];
  if (isNew) return ["captain", world.builtIn ? t.welcome : t.firstTip];
  if (quest?.site) return [KEEPERS[quest.artifact], t.treasureAt(cellName(quest.site))];
  if (world.progress?.completedCells === 1) return ["captain", t.secondTip];
  return quest ? [KEEPERS[quest.artifact], quest.clue || t.searchPatch] : ["captain", t.onwardTip];
}

/** Below the map, or beside it. */
export function Dock(props: DockProps): JSX.Element {
  const { expedition, isNew, quest, pending, onNext } = props;
  const { world, journey, submissions, isAway } = expedition;
  const unsent = submissions.filter(isUnsent);
  const matchId = !isAway && journey.attempt?.status === AttemptStatus.PLAYING && journey.attempt.matchId;
  const [who, advice] = adviceOf(props);
  return (
    <div class="territory-dock">
      {isPreview(world.worldId) && (
        <p class="territory-tip">
          {t.preview} <a href={`/studio/${world.worldId.replace(/^preview-|-[^-]*$/g, "")}`}>{t.toStudio}</a>
        </p>
      )}
      {unsent.length > 0 && (
        <p class="territory-tip" role="status">
          <MarkBadge mark="waiting" /> {unsent.every(isSaved) ? offline.unsent(unsent.length) : offline.noRoom}
        </p>
      )}
      <div class="territory-actions">
        <Speech who={who} isBrief>
          {advice}
        </Speech>
        {matchId && (
          <LinkButton kind="primary" href={`/team/${matchId}`}>
            {t.backToTeam}
          </LinkButton>
        )}
        {!matchId && onNext && (
          <Button kind="primary" pending={pending} onClick={onNext}>
            {isNew ? t.firstChallenge : quest?.site ? t.toTreasure : t.nextChallenge}
          </Button>
        )}
      </div>
      <Pouch artifacts={journey.artifacts} />
      <ul class="territory-legend" aria-label={t.legend}>
        {STATES.map((state) => (
          <li key={state}>
            <StateBadge state={state} /> {stateNames[state]}
          </li>
        ))}
      </ul>
    </div>
  );
}
