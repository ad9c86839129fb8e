export { BEACONS } from "./gaze.ts";
export { beaconDistance, type SentinelRun, sentinel } from "./sentinel.ts";
export { isHidden, METRE, STRETCH, THICKET, ticksToWave, WAVE_WARNING_TICKS } from "./twists.ts";
