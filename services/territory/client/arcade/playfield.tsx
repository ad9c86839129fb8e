import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Icon, MuteButton, Screen, useBack, useKeys, useWakeLock } from "#kit";
import { type Outcome, outcomeOf, type Setup } from "../../src/shared/index.ts";
import { Gauge } from "../motion/gauge.tsx";
import { MotionPanel } from "../motion/motion-panel.tsx";
import { sensorState } from "../motion/sensors.ts";
import { steeringHint } from "./hint.ts";
import { Callouts, Hud } from "./hud.tsx";
import { gameWords, t } from "./messages.ts";
import { usePlay } from "./use-play.ts";

export interface Progress {
  readonly percent: number;
  readonly score: number;
}

export interface ArcadeProps {
  /** Read once, but for its spare lives: give the component a new `key` for another run. */
  readonly setup: Setup;
  /** Shown above the field, such as a team's progress. */
  readonly children?: ComponentChildren;
  onFinish(inputs: Uint8Array, outcome: Outcome): void;
  onQuit(): void;
  /** At most once a second, and only after a change. */
  onProgress?(progress: Progress): void;
}

export function Playfield({ setup, children, onFinish, onQuit, onProgress }: ArcadeProps): JSX.Element {
  const { game } = setup;
  const [wantsPause, setPaused] = useState(false);
  const { session, status, isOver, canvas, surface, pressSpecial } = usePlay(setup, wantsPause);
  const { name, summary } = gameWords(game);
  const pause = (): void => setPaused(!session.run.ending);
  const resume = (): void => setPaused(false);

  useWakeLock(!wantsPause && !isOver);
  useKeys({ escape: pause, p: pause });
  useBack(pause);

  const isHandedIn = useRef(false);
  function handIn(): void {
    if (!session.run.ending || isHandedIn.current) return;
    isHandedIn.current = true;
    onFinish(session.recorder.bytes(), outcomeOf(setup, session.run));
  }

  // Whoever leaves during the last look at the field has finished all the same.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onVisibility = (): void => {
      if (!document.hidden) return;
      pause();
      handIn();
    };
    document.addEventListener("visibilitychange", onVisibility, listening);
    addEventListener("pagehide", handIn, listening);
    screen.orientation?.addEventListener("change", pause, listening);
    return () => {
      listening.abort();
      handIn();
    };
  }, []);

  useLayoutEffect(() => {
    if (isOver) handIn();
  }, [isOver]);

  const [told] = useState({ percent: 0, score: 0 });
  useLayoutEffect(() => {
    const progress = { percent: Math.min(100, Math.floor((100 * status.done) / status.goal)), score: status.score };
    if (progress.percent === told.percent && progress.score === told.score) return;
    Object.assign(told, progress);
    onProgress?.(progress);
  }, [status.secondsLeft]);

  return (
    <Screen title={name} hideTitle width="full">
      <div ref={surface} class="territory-arcade">
        <Hud game={game} status={status} onPause={pause} />
        {children && <div class="territory-arcade-team">{children}</div>}
        <div class="territory-arcade-room" data-steady>
          <div class="territory-arcade-field">
            <canvas ref={canvas} role="img" aria-label={summary} />
            <Callouts status={status} />
          </div>
        </div>
        <div class="territory-arcade-foot">
          {sensorState.value === "on" && !wantsPause && <Gauge />}
          <p class="small">
            {status.showsHint || status.combo < 2 ? (
              steeringHint(game)
            ) : (
              <span key={status.combo} class="territory-combo chip">
                <Icon name="flame" /> {t.combo(status.combo)}
              </span>
            )}
          </p>
          {status.charge !== undefined && <NovaButton charge={status.charge} onPress={pressSpecial} />}
        </div>
      </div>
      {wantsPause && (
        <Dialog title={t.paused} onClose={resume}>
          <Button kind="primary" size="large" onClick={resume}>
            {t.resume}
          </Button>
          <MotionPanel scope={game} />
          <div class="row spread">
            <MuteButton />
            <Button kind="danger" onClick={onQuit}>
              {t.giveUp}
            </Button>
          </div>
        </Dialog>
      )}
    </Screen>
  );
}

/** It acts on the press, since a second finger makes no click. */
function NovaButton({ charge, onPress }: { charge: number; onPress(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="territory-nova"
      style={{ "--charge": `${100 * charge}%` }}
      aria-disabled={charge < 1}
      onPointerDown={onPress}
      onClick={onPress}
    >
      {t.nova}
    </button>
  );
}
