import type { ListedPlayer } from "@orrery/protocol/identity/v1/directory";
import type { JSX } from "preact";
import { Avatar, formatDateTime, lookUp } from "#kit";
import { t } from "./player-messages.ts";

export function PlayerSummary({ player }: { player: ListedPlayer }): JSX.Element {
  const { playerId, displayName, username, roles, banned, joinedAtMs } = player;
  return (
    <div class="console-who">
      <Avatar player={player} size={44} />
      <div>
        <p class="row">
          <strong dir="auto">{displayName}</strong>
          <bdi class="muted">{username ? `@${username}` : t.guest}</bdi>
          {roles.map((role) => (
            <span key={role} class="chip">
              {lookUp(t.roles, role) ?? role}
            </span>
          ))}
          {banned && <span class="chip bad">{t.banned}</span>}
        </p>
        <p class="row small muted">
          <code>{playerId}</code>
          <span>{t.joined(formatDateTime(joinedAtMs))}</span>
        </p>
      </div>
    </div>
  );
}
