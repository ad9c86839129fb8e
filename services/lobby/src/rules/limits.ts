export const MAX_SETTINGS_BYTES = 4096;
/** A class of forty can watch. */
export const MAX_UNSEATED = 50;
/** Beyond it, the player who was removed first may come back. */
export const MAX_REMOVED = 200;
export const MAX_HOSTED_ROOMS = 20;
/** That one player has started within a day, whether or not they have stayed. Bots that play on cost as much. */
export const MAX_RUNNING_MATCHES = 30;
export const MAX_LISTED_ROOMS = 50;
export const MAX_WRONG_CODES_PER_MINUTE = 20;

/** Long enough for a game's service to restart. */
export const START_WITHIN_MS = 30_000;
/** For the answer of a game that started at the last moment. */
export const ANSWER_WITHIN_MS = 15_000;
/** A match can take a day for each step. */
export const MATCH_IDLE_MS = 30 * 24 * 60 * 60_000;
export const HOST_AWAY_MS = 60_000;

export const DAY_MS = 24 * 60 * 60_000;
/** A best of five ranks whole. */
export const MAX_RANKED_WINS_PER_OPPONENT = 3;
export const OPPONENT_WINDOW_MS = 7 * DAY_MS;
/** A guest costs nothing to make, so all newcomers together are worth one opponent a day. */
export const MAX_RANKED_WINS_OVER_NEWCOMERS_PER_DAY = 3;
/** Bounds whoever takes the trouble to make guests look like players. */
export const MAX_RANKED_WINS_PER_DAY = 10;
