import { type Activity, GAMES } from "../crowd/games.ts";
import { accounts } from "./accounts.ts";
import { chat } from "./chat.ts";
import { friends } from "./friends.ts";
import { push } from "./push.ts";
import { queue } from "./queue.ts";
import type { Traces } from "./traces.ts";

/** What bots do with the platform's own features. A new one needs a file, and a word here. */
export const PLATFORM_ACTIVITIES: Record<string, Activity & { readonly traces?: Traces }> = {
  accounts,
  chat,
  friends,
  push,
  queue,
};

export const ACTIVITIES: Record<string, Activity> = Object.fromEntries([
  ...Object.entries(PLATFORM_ACTIVITIES),
  ...Object.entries(GAMES).flatMap(([game, { activities = {} }]) =>
    Object.entries(activities).map(([name, activity]) => [`${game} ${name}`, activity]),
  ),
]);
