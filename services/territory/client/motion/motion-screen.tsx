import type { JSX } from "preact";
import { Screen } from "#kit";
import { t } from "./messages.ts";
import { MotionPanel } from "./motion-panel.tsx";
import { sensorState, useSensors } from "./sensors.ts";

export default function MotionScreen(): JSX.Element {
  useSensors();
  return (
    <Screen title={t.title} back="/territory" width="narrow">
      <div class="panel stack">
        {sensorState.value === "on" && <p class="muted">{t.tryIt}</p>}
        <MotionPanel scope="all" />
      </div>
    </Screen>
  );
}
