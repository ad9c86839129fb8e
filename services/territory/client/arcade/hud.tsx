import type { JSX } from "preact";
import { Button, formatNumber, Icon, Meter, words } from "#kit";
import type { Game } from "../../src/shared/index.ts";
import { HEART } from "../art/looks.ts";
import "./hud.css";
import { gameWords, t } from "./messages.ts";
import type { Status } from "./session.ts";

const PAUSE = "M9 5v14M15 5v14";
const HURRY_SECONDS = 10;

export function Hud({ game, status, onPause }: { game: Game; status: Status; onPause(): void }): JSX.Element {
  const { goal, lives } = gameWords(game);
  const livesLeft = status.lives - status.mistakes;
  const time = `${Math.floor(status.secondsLeft / 60)}:${String(status.secondsLeft % 60).padStart(2, "0")}`;
  return (
    <div class="territory-scorebar">
      <p class="territory-scorebar-score">
        <span class="eyebrow">{t.score}</span>
        <b>{formatNumber(status.score)}</b>
      </p>
      <div class="territory-scorebar-goal">
        <p class="small">
          {goal} <b>{`${status.done} / ${status.goal}`}</b>
        </p>
        <Meter label={goal} value={Math.min(status.done, status.goal)} max={status.goal} />
      </div>
      <div class="territory-scorebar-lives">
        <div role="img" aria-label={`${lives} ${livesLeft} / ${status.lives}`}>
          {Array.from({ length: status.lives }, (_, life) => (
            <span key={life} data-lost={life >= livesLeft}>
              <Icon path={HEART} />
            </span>
          ))}
        </div>
        <p role="timer" aria-label={words.timeLeft(time)} class={status.secondsLeft <= HURRY_SECONDS ? "bad" : ""}>
          <Icon name="clock" /> {time}
        </p>
      </div>
      <Button class="button-round" label={t.pause} disabled={status.ending !== undefined} onClick={onPause}>
        <Icon path={PAUSE} />
      </Button>
    </div>
  );
}

/** The words over the field: the countdown, the cue of the moment and the ending. */
export function Callouts({ status: { count, cue, ending } }: { status: Status }): JSX.Element {
  return (
    <div class="territory-callouts" aria-live="assertive">
      {!ending && count === 0 && cue && (
        <p key={cue} class="territory-cue" data-cue={cue}>
          {t.cues[cue]}
        </p>
      )}
      {(ending || count > 0) && (
        <p key={ending ?? count} class="territory-callout" data-ending={ending}>
          {ending ? t.endings[ending] : count}
        </p>
      )}
    </div>
  );
}
