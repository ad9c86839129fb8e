import type { GetClassResponse } from "@orrery/protocol/territory/v1/class";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, LinkButton, Loaded, linkTo, Screen, type ScreenProps, useWakeLock, words } from "#kit";
import { LocalOnlyNote, QrCode } from "#lobby/invitation.tsx";
import { deadlineText } from "../../class/deadline.ts";
import { grouped } from "../../class/digits.ts";
import { goalAmounts } from "../../class/goal-words.ts";
import { t as ofPupil } from "../../class/messages.ts";
import { useRoll } from "../players/use-roll.ts";
import { studio, wordsOf } from "../studio.ts";
import { classroom } from "./classroom.ts";
import { t } from "./messages.ts";
import { joinAddress } from "./pin.tsx";
import "./projector.css";
import { Race } from "./race.tsx";

function Door({ worldId, pin, publicUrl }: { worldId: string; pin: string; publicUrl: string }): JSX.Element {
  const url = linkTo(`/join/${worldId}`, publicUrl);
  return (
    <section class="projector-door panel">
      {pin && (
        <div>
          <p>
            {t.goTo} <strong>{joinAddress(publicUrl)}</strong>
          </p>
          <p class="eyebrow">{t.pin}</p>
          <p class="projector-pin">{grouped(pin)}</p>
        </div>
      )}
      <QrCode text={url.href} />
      <LocalOnlyNote url={url} />
    </section>
  );
}

function Terms({ assignment }: GetClassResponse): JSX.Element | null {
  if (!assignment) return null;
  const goal = ofPupil.goal(goalAmounts[assignment.goalKind](assignment.goal));
  return <p class="muted">{[goal, deadlineText(assignment.dueAtMs)].filter(Boolean).join(" · ")}</p>;
}

/** For the whole room to see. It starts without names each time, and shows no marks. */
export default function ProjectorScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  const draft = studio.useView("getDraft", { worldId });
  const group = classroom.useView("getClass", { worldId });
  const roll = useRoll(worldId, group.value);
  const [showsNames, setShowsNames] = useState(false);
  useWakeLock(true);
  const name = wordsOf(draft.value?.world?.title?.name);
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <Screen title={name || t.projector} hideTitle width="full" class="projector">
      <div class="projector-top">
        <LinkButton href={`/studio/${worldId}?step=players`} icon="back" label={words.back} />
        <div>
          <h2 dir="auto">{name}</h2>
          {group.value && <Terms {...group.value} />}
        </div>
        <Button icon="eye" aria-pressed={showsNames} onClick={() => setShowsNames(!showsNames)}>
          {t.showNames}
        </Button>
        {document.fullscreenEnabled && <Button icon="expand" label={t.fullScreen} onClick={toggleFullScreen} />}
      </div>
      <Loaded from={group}>
        {({ pin }) => (
          <>
            <Door worldId={worldId} pin={pin} publicUrl={draft.value?.publicUrl ?? ""} />
            {roll.value && <Race worldId={worldId} roll={roll.value} showsNames={showsNames} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
