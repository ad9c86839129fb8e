import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { calibrationFor, saveCalibration } from "../motion/calibration.ts";
import { currentSample, sensorState, useSensors } from "../motion/sensors.ts";
import "./arcade.css";
import { loadImage } from "../art/load-image.ts";
import { Briefing } from "./briefing.tsx";
import { type ArcadeProps, Playfield } from "./playfield.tsx";
import { VIEWS } from "./views/views.ts";

export type { ArcadeProps, Progress } from "./playfield.tsx";

/** A mini-game from its briefing to its last tick. It uses no network, so it serves solo, team and offline play. */
export function ArcadeGame(props: ArcadeProps): JSX.Element {
  const { game } = props.setup;
  const [hasStarted, setStarted] = useState(false);
  useSensors();
  useLayoutEffect(() => {
    for (const picture of VIEWS[game].pictures) loadImage(picture);
  }, [game]);

  const start = (): void => {
    // Whoever skips the calibration is holding the phone as they mean to play.
    if (sensorState.value === "on" && !calibrationFor(game)) {
      saveCalibration("all", { ...currentSample().posture, tremor: 1 });
    }
    setStarted(true);
  };
  return hasStarted ? <Playfield {...props} /> : <Briefing {...props} onStart={start} />;
}
