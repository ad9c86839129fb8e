import { botName } from "@orrery/sdk";
import type { JSX } from "preact";
import { Avatar, Icon } from "#kit";
import { t } from "./messages.ts";
import "./person.css";
import type { RoomLink } from "./use-room.ts";

const BOT_ICON = "M6 8h12a1 1 0 011 1v9a1 1 0 01-1 1H6a1 1 0 01-1-1V9a1 1 0 011-1zm6 0V4m-3 8v2m6-2v2M2 12v3m20-3v3";
const CROWN_ICON = "M4 18h16l1-11-5 4-4-6-4 6-5-4z";

export function nameOf({ names }: RoomLink, playerId: string): string {
  return names.get(playerId)?.displayName ?? "…";
}

export function isAway({ presentIds, me, room }: RoomLink, playerId: string): boolean {
  if (room?.removedIds.includes(playerId)) return false;
  return presentIds !== undefined && playerId !== me?.playerId && !botName(playerId) && !presentIds.includes(playerId);
}

export function BotIcon(): JSX.Element {
  return <Icon path={BOT_ICON} />;
}

/** A member's picture, with a crown for the host. */
export function Portrait({ link, playerId }: { link: RoomLink; playerId: string }): JSX.Element {
  return (
    <span class={isAway(link, playerId) ? "portrait portrait-away" : "portrait"}>
      {botName(playerId) ? (
        <span class="portrait-bot">
          <BotIcon />
        </span>
      ) : (
        <Avatar player={link.names.get(playerId) ?? { playerId }} />
      )}
      {link.room?.hostId === playerId && (
        <span class="portrait-crown">
          <Icon path={CROWN_ICON} />
        </span>
      )}
    </span>
  );
}

/** Picture and name on one line. */
export function Person({ link, playerId }: { link: RoomLink; playerId: string }): JSX.Element {
  return (
    <span class="person">
      <Portrait link={link} playerId={playerId} />
      <bdi>{nameOf(link, playerId)}</bdi>
      {botName(playerId) && <span class="small muted">{t.bot}</span>}
      {isAway(link, playerId) && <span class="small muted">{t.away}</span>}
    </span>
  );
}
