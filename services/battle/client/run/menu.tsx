import { RunMode, type RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Confirm, Dialog, formatNumber, LinkButton, language, motion, SoundChoice, words } from "#kit";
import { battle } from "../battle.ts";
import { restartLessons } from "../fight/lessons.ts";
import { IconCredit } from "../guide/credit.tsx";
import { StarModeChoice } from "../guide/star-charts.tsx";
import { names } from "../names.ts";
import { t } from "./messages.ts";

const LANGUAGES = [
  { value: "en", label: "English" },
  { value: "fr", label: "Français" },
] as const;

export function Menu({ run, onClose }: { run: RunView; onClose(): void }): JSX.Element {
  const abandon = battle.useCommand("abandonRun");
  const [isAbandoning, setAbandoning] = useState(false);
  if (isAbandoning) {
    return (
      <Confirm
        title={t.abandon}
        action={t.abandon}
        danger
        pending={abandon.pending}
        onConfirm={() => abandon.run({ runId: run.runId }).then(onClose)}
        onClose={onClose}
      >
        {run.mode === RunMode.DAILY && (
          <p>
            <b>{run.contender ? t.abandonRanked(formatNumber(run.score)) : t.abandonUnranked}</b>
          </p>
        )}
        <p>{t.abandonAbout}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={t.menu} onClose={onClose}>
      <SoundChoice />
      <StarModeChoice />
      <Choice
        label={t.language}
        value={language.value}
        options={LANGUAGES}
        onChange={(value) => {
          language.value = value;
        }}
      />
      <Choice
        label={t.animations}
        value={motion.value}
        options={(["device", "full", "reduced"] as const).map((value) => ({ value, label: t.motions[value] }))}
        onChange={(value) => {
          motion.value = value;
        }}
      />
      <div class="battle-menu">
        <LinkButton href="/rules/battle">{words.rules}</LinkButton>
        <LinkButton href="/battle/compendium">{names.compendium}</LinkButton>
        <Button
          onClick={() => {
            restartLessons();
            onClose();
          }}
        >
          {t.replayLessons}
        </Button>
        <Button kind="danger" disabled={run.stage?.$case === "result"} onClick={() => setAbandoning(true)}>
          {t.abandon}
        </Button>
      </div>
      <LinkButton kind="primary" icon="leave" href="/battle">
        {t.leave}
      </LinkButton>
      <IconCredit />
    </Dialog>
  );
}
