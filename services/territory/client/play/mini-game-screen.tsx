import { type Attempt, AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Notice, Screen, words } from "#kit";
import { applyUpdate } from "#kit/installation.ts";
import type { Outcome } from "../../src/shared/index.ts";
import { ArcadeGame } from "../arcade/arcade-game.tsx";
import { kindName, setupOf } from "../kinds.ts";
import type { Submission } from "../offline/outbox.ts";
import { post } from "../offline/sender.ts";
import { GiveUp } from "./give-up.tsx";
import { t } from "./messages.ts";

interface MiniGameScreenProps {
  readonly worldId: string;
  readonly attempt: Attempt;
  /** For an attempt that the device started. */
  readonly ticket?: Submission["ticket"];
  readonly children?: ComponentChildren;
  onProgress?(progress: { percent: number; score: number }): void;
  onDone(): void;
  onQuit(): void;
}

/** Plays an attempt's mini-game, and leaves its inputs in the outbox. */
export function MiniGameScreen(props: MiniGameScreenProps): JSX.Element {
  const { worldId, attempt, ticket, children, onProgress, onDone, onQuit } = props;
  const setup = useMemo(() => setupOf(attempt), [attempt.attemptId, attempt.miniGame?.spareLives]);
  const [isLeaving, setLeaving] = useState(false);

  function finish(inputs: Uint8Array, { passed, score }: Outcome): void {
    const status = passed ? AttemptStatus.PASSED : AttemptStatus.FAILED;
    post({ worldId, ticket, attempt: { ...attempt, status, score } }, inputs);
    onDone();
  }

  if (!setup) {
    return (
      <Screen title={kindName(attempt.kind)} hideTitle>
        <Notice text={t.otherRules}>
          <Button kind="primary" onClick={applyUpdate.value ?? (() => location.reload())}>
            {t.reload}
          </Button>
          <Button onClick={onQuit}>{words.back}</Button>
        </Notice>
      </Screen>
    );
  }
  return (
    <>
      <ArcadeGame
        key={attempt.attemptId}
        setup={setup}
        onFinish={finish}
        onQuit={() => setLeaving(true)}
        onProgress={onProgress}
      >
        {children}
      </ArcadeGame>
      {isLeaving && <GiveUp isInTeam={attempt.matchId !== ""} onConfirm={onQuit} onClose={() => setLeaving(false)} />}
    </>
  );
}
