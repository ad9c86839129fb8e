import type { JSX } from "preact";
import { defineMessages } from "../text/messages.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { isMuted, setMuted } from "./speaker.ts";

const t = defineMessages({
  en: { mute: "Turn the sound off", unmute: "Turn the sound on", sound: "Sound", on: "On", off: "Off" },
  fr: { mute: "Couper le son", unmute: "Activer le son", sound: "Son", on: "Activé", off: "Coupé" },
});

/** The header has one. A screen that covers the header needs its own. */
export function MuteButton({ kind }: { kind?: "quiet" }): JSX.Element {
  const muted = isMuted.value;
  return (
    <Button
      kind={kind}
      icon={muted ? "muted" : "sound"}
      label={muted ? t.unmute : t.mute}
      onClick={() => setMuted(!muted)}
    />
  );
}

/** The same, among other settings. */
export function SoundChoice(): JSX.Element {
  const options = (["on", "off"] as const).map((value) => ({ value, label: t[value] }));
  return (
    <Choice
      label={t.sound}
      value={isMuted.value ? "off" : "on"}
      options={options}
      onChange={(value) => setMuted(value === "off")}
    />
  );
}
