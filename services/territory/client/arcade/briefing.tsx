import type { ComponentChildren, JSX } from "preact";
import { Button, isBatteryLow, reducedMotion, Screen, useBack, useTapGuard } from "#kit";
import type { Setup } from "../../src/shared/index.ts";
import { MotionPanel } from "../motion/motion-panel.tsx";
import { gamePicture, LESSON_PICTURES } from "./art.ts";
import "./briefing.css";
import { steeringHint } from "./hint.ts";
import { gameWords, t } from "./messages.ts";
import { TwistNote } from "./twist-note.tsx";

interface BriefingProps {
  readonly setup: Setup;
  readonly children?: ComponentChildren;
  onStart(): void;
  onQuit(): void;
}

export function Briefing({ setup: { game, compass, twist }, children, onStart, onQuit }: BriefingProps): JSX.Element {
  const { name, lessons } = gameWords(game);
  useTapGuard(game);
  useBack(onQuit);
  const actions = <Button icon="close" label={t.giveUp} onClick={onQuit} />;
  return (
    <Screen title={name} actions={actions} class="territory-briefing">
      {children}
      <div class="territory-briefing-card panel">
        <img class="territory-briefing-cover" src={gamePicture(game)} alt="" width="480" height="300" />
        <div class="stack">
          <ul class="territory-lessons">
            {lessons.map((lesson, index) => (
              <li key={lesson}>
                <img src={LESSON_PICTURES[game][index]} alt="" width="44" height="44" />
                {lesson}
              </li>
            ))}
          </ul>
          {twist && <TwistNote game={game} twist={twist} />}
          {compass && game === "maze" && <p class="small good">{t.compass}</p>}
          {isBatteryLow.value && reducedMotion.value && <p class="small muted">{t.lowBattery}</p>}
          <MotionPanel scope={game} />
          <div class="territory-briefing-start stack">
            <p>{steeringHint(game)}</p>
            <Button kind="primary" size="large" onClick={onStart}>
              {t.start}
            </Button>
          </div>
        </div>
      </div>
    </Screen>
  );
}
