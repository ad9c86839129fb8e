import type { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, Icon, language, Problem } from "#kit";
import { gameOf } from "../kinds.ts";
import { t } from "../messages.ts";
import { sit } from "../offline/local-play.tsx";
import { t as offline } from "../offline/messages.ts";
import { isUnsent, MAX_UNSENT, submissions } from "../offline/outbox.ts";
import { hasRoom } from "../offline/room.ts";
import { ticketCell } from "../offline/use-ticket.ts";
import { territory } from "../territory.ts";
import type { Expedition } from "../use-expedition.ts";

interface StartButtonProps {
  readonly expedition: Expedition;
  readonly cellId: string;
  readonly kind: ChallengeKind;
  readonly difficulty: Difficulty;
  onStarted(attemptId: string): void;
}

/** Starts the challenge on the server or, when that is away, on the device. */
export function StartButton({ expedition, cellId, kind, difficulty, onStarted }: StartButtonProps): JSX.Element {
  const { world, download, playsOnDevice } = expedition;
  const { worldId } = world;
  const start = territory.useCommand("startAttempt", { inline: true });
  const abandon = territory.useCommand("abandonAttempt", { inline: true });
  // The challenge replaces this dialog when the live view catches up, a moment after the answer.
  const [hasStarted, setStarted] = useState(false);
  const hasGoneOffline = useRef(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  const isFull = playsOnDevice && submissions.value.filter(isUnsent).length >= MAX_UNSENT;
  const lacksRoom = useMemo(() => playsOnDevice && !hasRoom(), [playsOnDevice]);
  const quizNote = download.ticket?.deviceMarking ? offline.unrankedNote : offline.quizNote;

  async function startOnServer(): Promise<void> {
    const attemptId = (await start.run({ worldId, cellId, difficulty, language: language.value }))?.attempt?.attemptId;
    if (!attemptId) return;
    // The signal came back too late for it: the player has moved on.
    if (hasGoneOffline.current) return void abandon.run({ worldId, attemptId });
    setStarted(true);
    onStarted(attemptId);
  }

  function startOnDevice(): void {
    const cell = ticketCell(download.ticket, cellId);
    hasGoneOffline.current = true;
    if (download.ticket && cell) sit(worldId, download.ticket, cell, difficulty);
  }

  return (
    <>
      {playsOnDevice && (
        <p class="territory-delivery small">
          <Icon name="offline" /> {gameOf(kind) ? offline.gameNote : quizNote} {lacksRoom && offline.noRoom}
        </p>
      )}
      <Problem>{isFull ? offline.full : !playsOnDevice && start.problem}</Problem>
      <Button
        ref={button}
        kind="primary"
        size="large"
        disabled={isFull}
        pending={!playsOnDevice && (start.pending || hasStarted)}
        onClick={playsOnDevice ? startOnDevice : startOnServer}
      >
        {gameOf(kind) ? t.startGame : t.start}
      </Button>
    </>
  );
}
