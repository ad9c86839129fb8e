import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, formatDateTime, Icon, Meter } from "#kit";
import { standingText } from "../../class/goal-words.ts";
import { IconButton } from "../controls.tsx";
import { t } from "./messages.ts";
import type { Pupil } from "./use-roll.ts";

const PAGE_SIZE = 100;

export function Figures({ pupil }: { pupil: Pupil }): JSX.Element {
  const { standing, progress, lastPlayedAtMs, completedOffMap } = pupil;
  const played = [
    t.firstTry(pupil.rightFirstAnswers, pupil.firstAnswers),
    t.points(pupil.score),
    formatDateTime(lastPlayedAtMs),
  ];
  return (
    <>
      <p class={progress && standing.done >= standing.goal ? "small good" : "small"}>
        {progress && standing.done >= standing.goal && <Icon name="check" />} {standingText(standing)}
        {Boolean(progress?.late) && <span class="bad"> {t.late(progress?.late ?? 0)}</span>}
      </p>
      <Meter label={standingText(standing)} value={standing.done} max={standing.goal} />
      <p class="small muted">{lastPlayedAtMs ? played.join(" · ") : t.notStarted}</p>
      {completedOffMap > 0 && <p class="small muted">{t.offMap(completedOffMap)}</p>}
    </>
  );
}

interface Props {
  readonly pupils: readonly Pupil[];
  onOpen(playerId: string): void;
  onManage(playerId: string): void;
}

export function PupilList({ pupils, onOpen, onManage }: Props): JSX.Element {
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  return (
    <>
      <ul class="studio-list">
        {pupils.slice(0, shownCount).map((pupil) => {
          const { playerId, name, removed, isUnlisted } = pupil;
          return (
            <li key={playerId}>
              <div class="studio-player">
                <p>
                  <button type="button" class="pupils-open" aria-haspopup="dialog" onClick={() => onOpen(playerId)}>
                    <bdi>{name}</bdi>
                  </button>{" "}
                  {removed && <span class="chip bad">{t.removed}</span>}
                  {!removed && isUnlisted && <span class="chip">{t.unlisted}</span>}
                </p>
                <Figures pupil={pupil} />
              </div>
              <IconButton icon="edit" label={t.manage(name)} onClick={() => onManage(playerId)} />
            </li>
          );
        })}
      </ul>
      {pupils.length > shownCount && <Button onClick={() => setShownCount(shownCount + PAGE_SIZE)}>{t.more}</Button>}
    </>
  );
}
