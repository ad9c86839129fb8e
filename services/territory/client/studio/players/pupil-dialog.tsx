import type { PupilAnswer } from "@orrery/protocol/territory/v1/class";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Loaded } from "#kit";
import { callSign } from "../../class/call-sign.ts";
import { PlayerCheckIns } from "../check-ins/player-check-ins.tsx";
import { classroom } from "../class/classroom.ts";
import { nameOfCell } from "../map/scene.ts";
import { type StepProps, useReloadOn } from "../use-draft.ts";
import { Tries } from "./answers.tsx";
import { t } from "./messages.ts";
import { Figures } from "./roll.tsx";
import type { PupilProps } from "./use-roll.ts";

/** In the order in which they were first answered. */
function byQuestion(answers: readonly PupilAnswer[]): PupilAnswer[][] {
  const tries = new Map<string, PupilAnswer[]>();
  for (const answer of answers) tries.set(answer.identity, [...(tries.get(answer.identity) ?? []), answer]);
  return [...tries.values()];
}

interface Props extends PupilProps, StepProps {
  onGiveBack(): void;
}

export function PupilDialog({ worldId, draft, pupil, onGiveBack, onClose }: Props): JSX.Element {
  const { playerId, name, lastCellId, lastPlayedAtMs, removed } = pupil;
  const work = classroom.useQuery("getPupil", { worldId, playerId });
  useReloadOn(`${draft.revision} ${lastPlayedAtMs}`, work);
  const [shown, show] = useState<"all" | "wrong">("all");
  const cell = lastCellId && nameOfCell(draft, lastCellId);
  return (
    <Dialog title={name} wide onClose={onClose}>
      <div class="stack pupils-tight">
        <Figures pupil={pupil} />
        <p class="small muted">
          {[cell && t.lastCell(cell), t.callSign(callSign(worldId, playerId))].filter(Boolean).join(" · ")}
        </p>
      </div>
      {!removed && (
        <div class="row">
          <Button size="small" icon="device" onClick={onGiveBack}>
            {t.giveBack}
          </Button>
        </div>
      )}
      {!removed && <PlayerCheckIns draft={draft} playerId={playerId} />}
      <Loaded from={work}>
        {({ answers }) => {
          const questions = byQuestion(answers);
          const wrong = questions.filter((tries) => tries.some(({ right }) => !right));
          if (questions.length === 0) return <p class="muted">{t.noAnswers}</p>;
          const options = [
            { value: "all", label: t.allAnswers(questions.length) },
            { value: "wrong", label: t.wrongAnswers(wrong.length) },
          ] as const;
          return (
            <>
              <Choice<typeof shown> label={t.answers} hideLabel value={shown} options={options} onChange={show} />
              <ol class="studio-list">
                {(shown === "all" ? questions : wrong).map((tries) => (
                  <Tries key={tries[0]?.identity} worldId={worldId} tries={tries} />
                ))}
              </ol>
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
