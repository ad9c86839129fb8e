export const DAY_MS = 24 * 60 * 60_000;

export const MAX_LINE_CHARACTERS = 300;
/** Above the fastest typist in a quarrel. */
export const MAX_LINES_PER_WINDOW = 8;
export const RATE_WINDOW_MS = 10_000;
export const PAGE_LINES = 50;
/** Older lines are dropped. Counted by channel, or a flood in a secret one would show in the others. */
export const MAX_LINES_PER_CHANNEL = 5000;
export const MAX_MUTES_PER_PLAYER = 100;
export const MAX_REPORTS_PER_WINDOW = 30;
export const REPORT_WINDOW_MS = DAY_MS;
export const MAX_LISTED_REPORTS = 200;
export const NEIGHBOURS_EACH_WAY = 4;
export const KEEP_CHAT_DAYS = 30;
export const KEEP_REPORTS_DAYS = 90;
export const MAX_KEPT_DAYS = 3650;
