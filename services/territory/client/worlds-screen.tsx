import { CellState } from "@orrery/protocol/territory/v1/play";
import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { formatNumber, LinkButton, Loaded, Meter, Screen, words } from "#kit";
import { StateBadge, Vista } from "./art/hex.tsx";
import { standingText } from "./class/goal-words.ts";
import { standings } from "./class/standings.ts";
import { Speech } from "./guardians/speech.tsx";
import { t } from "./messages.ts";
import { stateNames } from "./names.ts";
import { text } from "./titles.ts";
import { useWorlds } from "./visits.ts";
import "./worlds.css";

export default function WorldsScreen(): JSX.Element {
  const list = useWorlds();
  const rules = <LinkButton href="/rules/territory" icon="help" label={words.rules} />;
  return (
    <Screen title={text.title} back="/" actions={rules}>
      <Loaded from={list}>
        {(worlds) => (
          <ul class="territory-worlds">
            {worlds.map((world) => (
              <WorldCard key={world.worldId} {...world} />
            ))}
          </ul>
        )}
      </Loaded>
      <div class="territory-errands row">
        <LinkButton size="small" icon="people" href="/play/territory">
          {t.asTeam}
        </LinkButton>
        <LinkButton size="small" icon="key" href="/join">
          {t.joinByPin}
        </LinkButton>
        <LinkButton size="small" icon="bag" href="/collection">
          {t.inventory}
        </LinkButton>
        <LinkButton size="small" icon="plus" href="/studio">
          {t.organise}
        </LinkButton>
      </div>
    </Screen>
  );
}

function WorldCard(world: WorldSummary): JSX.Element {
  const { worldId, name, description, cellCount, questionCount, builtIn, progress } = world;
  const { completedCells = 0, masteredCells = 0, level = 1 } = progress ?? {};
  const isNew = completedCells === 0;
  const standing = standings.get(worldId);
  const { done = completedCells, goal = cellCount } = standing ?? {};
  const advance = standing ? standingText(standing) : t.explored(done, goal);
  return (
    <li>
      <a class="territory-world panel" href={`/territory/${worldId}${isNew ? "?play" : ""}`}>
        <Vista seed={worldId} isRealPlace={!builtIn} />
        <div class="stack">
          <p class="eyebrow">
            {t.cells(cellCount)} · {t.questions(questionCount)}
          </p>
          <h2 dir="auto">{name}</h2>
          {isNew && builtIn ? (
            <Speech who="captain">{t.welcome}</Speech>
          ) : (
            <p class="territory-world-about muted" dir="auto">
              {description}
            </p>
          )}
          {!isNew && (
            <>
              <Meter label={advance} value={done} max={goal} />
              <p class="row spread small">
                <span>{advance}</span>
                <span title={stateNames[CellState.MASTERED]}>
                  {t.level(level)} · <StateBadge state={CellState.MASTERED} /> {formatNumber(masteredCells)}
                </span>
              </p>
            </>
          )}
          <span class="button button-primary button-large">{isNew ? t.playNow : t.resume}</span>
        </div>
      </a>
    </li>
  );
}
