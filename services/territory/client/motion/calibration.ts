import { stored } from "#kit";
import type { Game } from "../../src/shared/index.ts";
import type { Calibration, Sensitivity } from "./reader.ts";

export type Scope = Game | "all";

// These stay on the device: another one is held another way.
const calibrations = stored<Partial<Record<Scope, Calibration>>>("motion.calibrations", {});
export const sensitivity = stored<Sensitivity>("motion.sensitivity", "medium");

export const hasOwnCalibration = (scope: Scope): boolean => scope in calibrations.value;

export function calibrationFor(scope: Scope): Calibration | undefined {
  return calibrations.value[scope] ?? calibrations.value.all;
}

/** One for all games replaces those that single games had. */
export function saveCalibration(scope: Scope, calibration: Calibration): void {
  calibrations.value = scope === "all" ? { all: calibration } : { ...calibrations.value, [scope]: calibration };
}
