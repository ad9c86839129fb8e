export { channelsFor } from "./chats.ts";
export { lycantyr } from "./lycantyr.ts";
export { hasStarted, type Match } from "./match.ts";
export { MATCH_EVENTS, type MatchCommand, type MatchEvent } from "./messages.ts";
export type { Presets, TablePreset } from "./table/preset.ts";
export { catalogue, checkTable, MAX_SEATS, MIN_SEATS } from "./table/settings.ts";
export { exportFor, publicView, viewFor } from "./view/view.ts";
