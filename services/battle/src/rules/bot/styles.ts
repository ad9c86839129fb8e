/** The competent bot, two that each lack one of its skills, and one that has none. */
export const BOT_STYLES = ["competent", "star-blind", "random-draft", "random"] as const;
export type BotStyle = (typeof BOT_STYLES)[number];
