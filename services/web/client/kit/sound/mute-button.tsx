import type { JSX } from "preact";
import { defineMessages } from "../text/messages.ts";
import { Button } from "../ui/button.tsx";
import { isMuted, setMuted } from "./speaker.ts";

const t = defineMessages({
  en: { mute: "Turn the sound off", unmute: "Turn the sound on" },
  fr: { mute: "Couper le son", unmute: "Activer le son" },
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
