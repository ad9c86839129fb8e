import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Choice } from "#kit";
import { calibrationFor, hasOwnCalibration, type Scope, saveCalibration, sensitivity } from "./calibration.ts";
import { Gauge } from "./gauge.tsx";
import { t } from "./messages.ts";
import { calibrationOf, type Sample, SENSITIVITIES, type Sensitivity } from "./reader.ts";
import { currentSample, readSensors, sensorState, turnOffSensors, turnOnSensors } from "./sensors.ts";
import { startTicker } from "./ticker.ts";

const CALIBRATING_TICKS = 45;

/** Permission, calibration and feedback, for one game or for all. Its screen calls `useSensors`. */
export function MotionPanel({ scope }: { scope: Scope }): JSX.Element {
  const state = sensorState.value;
  if (state === "on") return <Calibrator scope={scope} />;
  return (
    <div class="territory-motion stack">
      <p class="small muted" role="status">
        {t.states[state]}
      </p>
      {state !== "insecure" && (
        <Button icon="device" pending={state === "asking"} onClick={turnOnSensors}>
          {state === "denied" || state === "missing" ? t.askAgain : t.turnOn}
        </Button>
      )}
    </div>
  );
}

function Calibrator({ scope }: { scope: Scope }): JSX.Element {
  const isOwn = scope !== "all" && hasOwnCalibration(scope);
  const [target, setTarget] = useState<Scope>(isOwn ? scope : "all");
  const [isCalibrating, setCalibrating] = useState(false);

  useLayoutEffect(() => {
    const samples: Sample[] = [];
    return startTicker(() => {
      readSensors(scope);
      if (!isCalibrating || samples.push(currentSample()) !== CALIBRATING_TICKS) return;
      saveCalibration(target, calibrationOf(samples));
      setCalibrating(false);
    });
  }, [scope, target, isCalibrating]);

  const calibrated = isOwn ? t.calibratedForThis : t.calibratedForAll;
  const advice = calibrationFor(scope) ? calibrated : t.holdComfortably;
  const sensitivities = Object.keys(SENSITIVITIES) as Sensitivity[];
  const scopes = [
    { value: "all" as const, label: t.allGames },
    { value: scope, label: t.thisGame },
  ];
  return (
    <div class="territory-motion stack">
      <div class="territory-calibrator">
        <Gauge />
        <p class="small" role="status">
          {isCalibrating ? t.holdStill : advice}
        </p>
        <Button icon="target" pending={isCalibrating} onClick={() => setCalibrating(true)}>
          {t.calibrate}
        </Button>
      </div>
      <details open={scope === "all"}>
        <summary>{t.more}</summary>
        <div class="stack">
          {scope !== "all" && <Choice<Scope> label={t.scope} value={target} options={scopes} onChange={setTarget} />}
          <Choice
            label={t.sensitivity}
            value={sensitivity.value}
            options={sensitivities.map((value) => ({ value, label: t.sensitivities[value] }))}
            onChange={(value) => (sensitivity.value = value)}
          />
          <Button kind="quiet" onClick={turnOffSensors}>
            {t.turnOff}
          </Button>
        </div>
      </details>
    </div>
  );
}
