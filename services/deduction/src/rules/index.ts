export { channelsFor } from "./chats.ts";
export type { Match } from "./match.ts";
export type { MatchCommand, MatchEvent } from "./messages.ts";
export type { Presets, TablePreset } from "./table/preset.ts";
export { catalogue, checkTable, MAX_SEATS, MIN_SEATS } from "./table/settings.ts";
export { viewFor } from "./view/view.ts";
