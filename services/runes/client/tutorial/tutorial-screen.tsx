import { MapKind, Settings } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, LinkButton, Notice, navigate, Screen, Sparks, stored, words } from "#kit";
import { DUALS } from "../../src/shared/index.ts";
import { Arena } from "../arena/arena.tsx";
import { WithBook } from "../arena/with-book.tsx";
import { runes } from "../runes.ts";
import { t as arenaText } from "../text/arena.ts";
import { places } from "../text/places.ts";
import { LESSON_SIZE, LESSONS, type Lesson } from "./lessons.ts";
import { t } from "./messages.ts";
import "./tutorial.css";

const reached = stored("runes.lesson", 0);

export default function TutorialScreen(): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const index = reached.value in LESSONS ? reached.value : 0;
  return (
    <Screen title={places.tutorial} hideTitle width="full">
      <LessonView key={`${index} ${attempt}`} index={index} onRetry={() => setAttempt(attempt + 1)} />
    </Screen>
  );
}

/** Each try is one turn in a sandbox of its own, so it runs on the real rules and always starts the same. */
function LessonView({ index, onRetry }: { index: number; onRetry(): void }): JSX.Element {
  const lesson = LESSONS[index] as Lesson;
  const [sandboxId, setSandboxId] = useState("");
  const sandbox = runes.useView("getSandbox", sandboxId ? { sandboxId } : undefined);
  const open = runes.useCommand("openSandbox", { inline: true });
  const place = runes.useCommand("placeElement", { inline: true });
  const play = runes.useCommand("playSandboxTurn");

  async function setScene(): Promise<void> {
    const opened = await open.run({ settings: Settings.create({ map: MapKind.PLAIN, size: LESSON_SIZE }) });
    if (!opened) return;
    const scene = { ...opened, turn: 1, element: Element.FIRE, cells: [...lesson.fire], countdown: 1 };
    if (lesson.fire.length === 0 || (await place.run(scene))) setSandboxId(opened.sandboxId);
  }
  useEffect(() => void setScene(), []);

  const retry = (
    <Button kind="primary" onClick={onRetry}>
      {words.retry}
    </Button>
  );
  const problem = open.problem ?? place.problem;
  if (problem) return <Notice text={problem}>{retry}</Notice>;

  return (
    <WithBook from={sandbox}>
      {(arena, book) => {
        const report = arena.turn > 1 ? arena.report : undefined;
        const isLearnt = report && lesson.isLearnt(report);
        return (
          <Arena
            {...{ arena, book }}
            names={[arenaText.you]}
            lesson={{ ...lesson, elements: DUALS }}
            top={
              <>
                <LinkButton href="/runes" icon="back" label={words.back} />
                <div class="runes-lesson">
                  <h2 class="eyebrow">{t.progress(index + 1, LESSONS.length)}</h2>
                  <p>{t[lesson.id].task}</p>
                </div>
              </>
            }
            instead={
              report && (
                <div class="runes-verdict runes-moral stack centred" role="status">
                  {isLearnt && <Sparks />}
                  <p>{isLearnt ? t[lesson.id].moral : t.missed}</p>
                  {isLearnt ? <Onward index={index} /> : retry}
                </div>
              )
            }
            pending={play.pending}
            onChoose={(choice) => play.run({ sandboxId, turn: arena.turn, choice })}
          />
        );
      }}
    </WithBook>
  );
}

function Onward({ index }: { index: number }): JSX.Element {
  const isLast = index === LESSONS.length - 1;
  function advance(): void {
    if (isLast) navigate("/runes");
    reached.value = isLast ? 0 : index + 1;
  }
  return (
    <Button kind="primary" onClick={advance}>
      {isLast ? t.finish : t.next}
    </Button>
  );
}
