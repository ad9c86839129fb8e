import type { JSX } from "preact";
import { Button, Icon } from "#kit";
import { t } from "./messages.ts";
import { play, sound, wakeAudio } from "./sounds.ts";

const SPEAKER = "M4 9h4l5-4v14l-5-4H4z";

export function SoundButton(): JSX.Element {
  const isOn = sound.value === "on";
  const toggle = (): void => {
    sound.value = isOn ? "off" : "on";
    wakeAudio();
    play("gain");
  };
  return (
    <Button class="button-round" label={isOn ? t.soundOff : t.soundOn} onClick={toggle}>
      <Icon path={SPEAKER + (isOn ? "M16 9q2 3 0 6m3-9q4 6 0 12" : "M16.5 9.5l5 5m0-5l-5 5")} />
    </Button>
  );
}
