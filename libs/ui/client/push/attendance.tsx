import { useEffect } from "preact/hooks";
import { language, screenPath } from "#kit";
import { installedGames } from "../kit/game.ts";
import { matchPath } from "../kit/match-path.ts";
import { closeNotifications, isWanted, keepSubscribed, push } from "./device.ts";

function matchIdAt(path: string): string {
  const found = [...installedGames.values()].map(({ room }) => room && matchPath(room.match(":matchId"), path));
  return found.find(Boolean)?.matchId ?? "";
}

/** On every screen, even with no subscription here: what this page shows need not reach the player's phone. */
export default function Attendance(): null {
  const matchId = matchIdAt(screenPath.value);
  useEffect(() => push.attend(matchId, (tags) => void closeNotifications(tags)), [matchId]);
  useEffect(() => {
    // The next visit tries again.
    if (isWanted()) keepSubscribed().catch(() => {});
  }, [language.value]);
  // The next player on this device finds none of this one's.
  useEffect(() => () => void closeNotifications(), []);
  return null;
}
