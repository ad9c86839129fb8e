import { t } from "./messages.ts";
import type { Moment } from "./use-moment.ts";

type Holders = readonly { readonly playerId: string }[];

/** For a caption: who took whose seat between two frames, if anyone did. */
export function handoverNews({ nameOf }: Moment<unknown>, before: Holders = [], now: Holders = []): string {
  // Isolated, so that a right-to-left name does not reorder the sentence.
  const named = (playerId: string): string => `\u2068${nameOf(playerId)}\u2069`;
  const news = now.flatMap(({ playerId }, seat) => {
    const formerId = before[seat]?.playerId ?? playerId;
    return formerId === playerId ? [] : t.takesOver(named(playerId), named(formerId));
  });
  return news.join(" ");
}
