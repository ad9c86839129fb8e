import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LinkButton, Loaded, language, Notice, Screen, type ScreenProps, stored } from "#kit";
import { MapScreen } from "./map/map-screen.tsx";
import { useChart } from "./map/use-chart.ts";
import { t } from "./messages.ts";
import { QuizScreen } from "./quiz/quiz-screen.tsx";
import { ResultScreen } from "./quiz/result-screen.tsx";
import { territory } from "./territory.ts";
import { text } from "./titles.ts";

/** How far this device has got in showing an attempt, which ends on the server before its last answer has been read. */
const shown = stored<{ attemptId: string; step: "challenge" | "result" } | undefined>("territory.shown", undefined);

export default function WorldScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  const journey = territory.useView("getJourney", { worldId, language: language.value });
  const world = journey.value?.world;
  if (journey.value && world && !journey.problem) {
    return <Expedition key={world.mapHash} world={world} journey={journey.value} />;
  }
  return (
    <Screen title={text.title} hideTitle>
      {journey.code === "world_not_found" ? (
        <Notice text={journey.problem ?? ""}>
          <LinkButton kind="primary" href="/territory">
            {t.allWorlds}
          </LinkButton>
        </Notice>
      ) : (
        <Loaded from={journey}>{() => null}</Loaded>
      )}
    </Screen>
  );
}

/** The server's view decides between map, quiz and result, so a reload or another device finds the same one. */
function Expedition({ world, journey }: { world: WorldSummary; journey: GetJourneyResponse }): JSX.Element {
  const chart = useChart(world);
  const [introCellId, setIntroCellId] = useState<string | undefined>(undefined);
  const { attempt } = journey;
  const attemptId = attempt?.attemptId ?? "";
  const isPlaying = attempt?.status === AttemptStatus.PLAYING;

  const show = (step?: "challenge" | "result", cellId?: string): void => {
    setIntroCellId(cellId);
    shown.value = step && { attemptId, step };
  };
  useLayoutEffect(() => {
    if (isPlaying) show("challenge");
  }, [isPlaying, attemptId]);

  const cell = chart.value?.cellsById.get(attempt?.cellId ?? "");
  const step = attempt?.result && shown.value?.attemptId === attemptId ? shown.value.step : undefined;
  if (attempt?.quiz && (isPlaying || step === "challenge")) {
    const props = { worldId: world.worldId, attempt, quiz: attempt.quiz, cell };
    return <QuizScreen key={attemptId} {...props} onDone={() => show("result")} />;
  }
  if (attempt?.result && step === "result") {
    const props = { world, attempt, result: attempt.result, cell };
    return <ResultScreen {...props} onMap={() => show()} onReplay={() => show(undefined, attempt.cellId)} />;
  }
  return (
    <Loaded from={chart}>
      {(value) => (
        <MapScreen world={world} journey={journey} chart={value} introCellId={introCellId} onIntro={setIntroCellId} />
      )}
    </Loaded>
  );
}
