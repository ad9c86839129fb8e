import { RecordsServiceDefinition } from "@orrery/protocol/lobby/v1/records";
import type { JSX } from "preact";
import { language, orrery, useAnswer } from "#kit";
import { t } from "./messages.ts";
import { rankingOf } from "./ranking-words.ts";

interface Props {
  readonly game: string;
  readonly matchId: string;
  worded?(ranking: string): string;
}

/** Tells someone who played the room's last match whether it counted, before they play another for the rank. */
export function LastRanking({ game, matchId, worded = t.lastRanking }: Props): JSX.Element | null {
  const { value } = useAnswer(`ranking ${matchId} ${language.value}`, async () => {
    const { matches } = await orrery.call(RecordsServiceDefinition, "listMatches", { game });
    const match = matches.find((each) => each.matchId === matchId);
    return match && rankingOf(match);
  });
  return value ? <p class="small muted">{worded(value)}</p> : null;
}
