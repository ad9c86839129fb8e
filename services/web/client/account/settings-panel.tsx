import type { JSX } from "preact";
import { Button, Choice, Icon, motion, SoundChoice } from "#kit";
import { install } from "#kit/installation.ts";
import { PushChoice } from "#push/controls.tsx";
import { Extra } from "../shell/extra.tsx";
import { games } from "../shell/games.ts";
import { LanguageChoice } from "./language-choice.tsx";
import { t } from "./messages.ts";

const MOTIONS = ["device", "full", "reduced"] as const;

export function SettingsPanel(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{t.settings}</h2>
      <LanguageChoice />
      <SoundChoice />
      <Choice
        label={t.motion}
        value={motion.value}
        options={MOTIONS.map((value) => ({ value, label: t.motionOptions[value] }))}
        onChange={(value) => {
          motion.value = value;
        }}
      />
      <PushChoice />
      {games.map(({ name, settings }) => settings && <Extra key={name} load={settings} />)}
      {install.value && (
        <Button icon="device" onClick={install.value}>
          {t.install}
        </Button>
      )}
      {!isSecureContext && (
        <p class="small muted">
          <Icon name="lock" /> {t.insecure}
        </p>
      )}
    </section>
  );
}
