export { BEACONS } from "./gaze.ts";
export { beaconDistance, METRE, type SentinelRun, sentinel, TOP_SPEED } from "./sentinel.ts";
