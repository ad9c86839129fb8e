export { channelsFor } from "./chats.ts";
export { lycantyr } from "./lycantyr.ts";
export { hasStarted, type Match } from "./match.ts";
export { MATCH_EVENTS, type MatchCommand, type MatchEvent } from "./messages.ts";
export { catalogue, checkTable, MAX_SEATS, MIN_SEATS, type Presets } from "./table/settings.ts";
export { publicView, viewFor } from "./view/view.ts";
