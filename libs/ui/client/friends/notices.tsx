import type { Invitation, PartyInvitation } from "@orrery/protocol/lobby/v1/friends";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, navigate, orrery, screenPath, toast, useTapGuard, useTimeLeft } from "#kit";
import { titleOf } from "../lobby/game-hook.ts";
import { lobby, partyPath, roomPath } from "../lobby/lobby.ts";
import { circle } from "./circle.ts";
import { friends } from "./friends.ts";
import { t } from "./messages.ts";
import { Who } from "./person-row.tsx";

/** On every screen: it keeps `circle` up to date, which shows the player as online, and tells what arrives. */
export default function FriendNotices(): JSX.Element | null {
  const { value } = friends.useView("getFriends", {});
  useLayoutEffect(() => {
    circle.value = value;
  }, [value]);
  useEffect(
    () => () => {
      circle.value = undefined;
    },
    [],
  );
  useRequestToasts(value?.askerIds);
  const invitation = value?.invitations[0] ?? value?.partyInvitations[0];
  return invitation ? <Banner key={invitation.invitationId} invitation={invitation} /> : null;
}

/** Once for each asker, and not for those who were waiting when the page opened. */
function useRequestToasts(askerIds: readonly string[] | undefined): void {
  const told = useRef<Set<string> | undefined>(undefined);
  useEffect(() => {
    if (!askerIds) return;
    const known = told.current ?? new Set(askerIds);
    told.current = new Set([...known, ...askerIds]);
    const newcomerId = askerIds.find((playerId) => !known.has(playerId));
    if (!newcomerId || screenPath.peek() === "/friends") return;
    orrery.names.get(newcomerId).then(
      (name) => name && toast(t.asks(name.displayName)),
      // The home screen still counts the request.
      () => {},
    );
  }, [askerIds]);
}

/** It covers the header, so it moves nothing and hides no board. */
function Banner({ invitation }: { invitation: Invitation | PartyInvitation }): JSX.Element | null {
  const { invitationId, fromPlayerId, game, expiresAtMs } = invitation;
  const join = lobby.useCommand("joinRoom");
  const decline = friends.useCommand("declineInvitation");
  useTapGuard(invitationId);
  if (useTimeLeft(expiresAtMs) <= 0) return null;
  async function accept(): Promise<void> {
    if ("partyIds" in invitation) navigate(partyPath(game, invitation.partyIds));
    else if (await join.run({ code: invitation.code })) navigate(roomPath(invitation.code));
  }
  return (
    <section class="friend-banner" aria-label={t.invitation}>
      <p role="alert">
        <Who playerId={fromPlayerId} note={t.invitesYou(titleOf(game))} />
      </p>
      <Button kind="primary" size="small" pending={join.pending} onClick={accept}>
        {t.join}
      </Button>
      <Button
        kind="quiet"
        icon="close"
        label={t.notNow}
        pending={decline.pending}
        onClick={() => decline.run({ fromPlayerId })}
      />
    </section>
  );
}
