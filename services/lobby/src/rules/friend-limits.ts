/** Counts the requests that a player has sent, since each may become a friend. */
export const MAX_FRIENDS = 200;
export const MAX_BLOCKS = 500;
/** Requests that wait for one player's answer. Each is read whenever their friends are shown. */
export const MAX_ASKERS = 1000;
export const MAX_ASKERS_SHOWN = 50;
/** Enough to invite a class. */
export const MAX_FRIEND_COMMANDS_PER_MINUTE = 60;
/** Eleven thousand million codes, so that guessing is no way to search the players. */
export const FRIEND_CODE_LENGTH = 8;

export const INVITATION_MS = 10 * 60_000;
/** In the life of one invitation. */
export const MAX_INVITATIONS_PER_FRIEND = 5;
