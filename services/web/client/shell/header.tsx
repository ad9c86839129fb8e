import type { GetProfileResponse } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { Avatar, Button, brand, connection, Icon, MuteButton } from "#kit";
import { Purse } from "../wallet/purse.tsx";
import "./header.css";
import { applyUpdate } from "#kit/installation.ts";
import { t } from "./messages.ts";

export function Header({ player }: { player: GetProfileResponse }): JSX.Element {
  return (
    <header class="header" data-steady data-connection={connection.value}>
      <a class="header-home" href="/" aria-label={t.homeLink}>
        <img src="/icon.svg" alt="" width="34" height="34" />
        <span dir="auto">{brand.name}</span>
      </a>
      <ConnectionBadge />
      {applyUpdate.value && connection.value === "online" && (
        <Button size="small" onClick={applyUpdate.value}>
          {t.update}
        </Button>
      )}
      <MuteButton kind="quiet" />
      <Purse />
      <a class="header-account" href="/profile" aria-label={t.profileLink(player.displayName)}>
        <bdi>{player.displayName}</bdi>
        <Avatar player={player} size={34} />
      </a>
    </header>
  );
}

/** Says nothing while all is well. */
export function ConnectionBadge(): JSX.Element {
  return (
    <div class="connection" role="status">
      {connection.value === "offline" && (
        <span class="chip" title={t.reconnecting}>
          <Icon name="offline" />
          {t.offline}
          <span class="connection-detail">· {t.reconnecting}</span>
        </span>
      )}
    </div>
  );
}
