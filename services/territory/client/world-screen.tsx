import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Loaded, type ScreenProps } from "#kit";
import { InWorld, type Visit } from "./in-world.tsx";
import { Welcome } from "./intro/welcome.tsx";
import { MapScreen } from "./map/map-screen.tsx";
import { LocalPlay, sittings } from "./offline/local-play.tsx";
import { findSubmission } from "./offline/outbox.ts";
import { NoSignal, useSetAside } from "./offline/set-aside.tsx";
import { LiveQuiz } from "./play/live-quiz.tsx";
import { MiniGameScreen } from "./play/mini-game-screen.tsx";
import { ResultScreen } from "./play/result-screen.tsx";
import { ShutWorld } from "./shut-world.tsx";
import { storedByWorld } from "./stored-by-world.ts";
import { territory } from "./territory.ts";
import { useExpedition } from "./use-expedition.ts";

type Step = "challenge" | "result";

/** How far this device has got in showing an attempt, which ends on the server before its last answer has been read. */
const shown = storedByWorld<{ attemptId: string; step: Step }>("shown");

export default function WorldScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  // Plain HTTP has no service worker to fetch these before the signal goes.
  useEffect(() => {
    Promise.all([import("./records/inventory-screen.tsx"), import("./story/story-screen.tsx")]).catch(() => {});
  }, []);
  return (
    <InWorld worldId={worldId} staysWhenShut>
      {(visit) => <Steps key={worldId} {...visit} />}
    </InWorld>
  );
}

/** Map, challenge or result: the choice rests on the server's view and on what is stored, so a reload finds the same. */
function Steps({ world, journey, isStale, shutReason }: Visit): JSX.Element {
  const { worldId } = world;
  const expedition = useExpedition(world, journey, isStale || shutReason !== undefined);
  const abandon = territory.useCommand("abandonAttempt", { inline: true });
  const [introCellId, setIntroCellId] = useState<string | undefined>(undefined);
  const cellOf = ({ cellId }: { cellId: string }) => expedition.chart.value?.cellsById.get(cellId);
  const show = (attemptId?: string, step: Step = "result"): void => {
    setIntroCellId(undefined);
    shown.set(worldId, attemptId ? { attemptId, step } : undefined);
  };

  const sitting = sittings.get(worldId);
  const { attemptId, step } = shown.get(worldId) ?? {};
  const live = journey.attempt?.matchId ? undefined : journey.attempt;
  const isPlaying = live?.status === AttemptStatus.PLAYING;
  const isShown = live !== undefined && live.attemptId === attemptId;
  const submission = findSubmission(attemptId);
  const ended = submission?.counted ?? (isShown && live.result ? live : submission?.attempt);
  const [isAside, setAside] = useSetAside(expedition, isPlaying ? live : undefined);
  // A quiz's clock runs on the server, so every device shows it.
  const mustAnswer = isPlaying && !!live.quiz && !sitting && !submission && !isAside;
  useLayoutEffect(() => {
    if (mustAnswer) show(live.attemptId, "challenge");
  }, [mustAnswer, live?.attemptId]);

  if (sitting) {
    const { attempt } = sitting;
    return (
      <LocalPlay worldId={worldId} sitting={sitting} cell={cellOf(attempt)} onDone={() => show(attempt.attemptId)} />
    );
  }
  if (shutReason && mustAnswer) return <ShutWorld reason={shutReason} />;
  if (live?.quiz && (mustAnswer || (isShown && live.result && step === "challenge"))) {
    const props = { worldId, attempt: live, quiz: live.quiz, cell: cellOf(live) };
    return (
      <LiveQuiz key={live.attemptId} {...props} onDone={() => show(live.attemptId)}>
        <Welcome world={world} attempt={live} />
        {expedition.isAway && isPlaying && <NoSignal onLeave={setAside} />}
      </LiveQuiz>
    );
  }
  if (ended) {
    const goTo = (cellId: string): void => {
      show();
      setIntroCellId(cellId);
    };
    const props = { world, journey, chart: expedition.chart.value, attempt: ended, submission };
    return <ResultScreen {...props} onContinue={() => show()} onCell={goTo} />;
  }
  if (live?.miniGame && isShown && isPlaying) {
    const quit = (): void => {
      void abandon.run({ worldId, attemptId });
      show();
    };
    return <MiniGameScreen worldId={worldId} attempt={live} onDone={() => show(attemptId)} onQuit={quit} />;
  }
  if (shutReason) return <ShutWorld reason={shutReason} />;
  const intro = { introCellId, onIntro: setIntroCellId };
  const started = (id: string): void => shown.set(worldId, { attemptId: id, step: "challenge" });
  return (
    <Loaded from={expedition.chart}>
      {(chart) => (
        <MapScreen
          key={world.mapHash}
          expedition={expedition}
          chart={chart}
          {...intro}
          onStarted={started}
          onResult={show}
        />
      )}
    </Loaded>
  );
}
